#include "scenery.hpp"

#include "embedded/glow_frag.hpp"
#include "embedded/glow_vert.hpp"
#include "embedded/landscape_frag.hpp"
#include "embedded/landscape_vert.hpp"

#include <glad/gl.h>

#include <cmath>

namespace demo {
namespace {

stage::Result<GLuint> link(std::string_view vertex, std::string_view fragment) {
    const GLuint program = glCreateProgram();
    for (const auto& [kind, source] : {std::pair{GL_VERTEX_SHADER, vertex}, {GL_FRAGMENT_SHADER, fragment}}) {
        const GLuint shader = glCreateShader(kind);
        const char* text = source.data();
        const auto length = static_cast<GLint>(source.size());
        glShaderSource(shader, 1, &text, &length);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) return program;
    char log[1024] = {};
    glGetProgramInfoLog(program, sizeof log, nullptr, log);
    return stage::Error{std::string{"cannot build the scenery's shaders: "} + log};
}

} // namespace

stage::Result<Scenery> Scenery::create(GlFunction (*load)(const char*)) {
    if (!gladLoadGL(load)) return stage::Error{"cannot load OpenGL's functions"};
    const auto landscape = link(stage::embedded::landscape_vert(), stage::embedded::landscape_frag());
    const auto lights = link(stage::embedded::glow_vert(), stage::embedded::glow_frag());
    if (!landscape || !lights) return (landscape ? lights : landscape).error();
    Scenery scenery;
    scenery.landscape_ = *landscape;
    scenery.lights_ = *lights;
    glGenVertexArrays(1, &scenery.vertex_array_);
    return scenery;
}

void Scenery::draw_title(Vec2 size, float seconds, bool is_mirrored) const {
    draw_landscape(size, seconds * 0.04F);
    const auto across = [&](float share) { return size.x / size.y * (is_mirrored ? 1 - share : share); };
    // Far lanterns, spread by the golden ratio, drift up from behind the hills.
    for (int i = 1; i <= 9; ++i) {
        const auto n = static_cast<float>(i);
        const float climb = std::fmod(n * 0.618F + seconds * (0.004F + n * 0.0008F), 1.0F);
        const Vec2 center{across(0.44F + 0.54F * std::fmod(n * 0.755F, 1.0F)), 0.62F - 0.7F * climb};
        draw_light(Light::lantern, center, 0.025F + 0.005F * n, std::fmin(1.0F, climb * 6) * 0.85F);
    }
    draw_light(Light::lantern, {across(0.76F), 0.3F + 0.012F * std::sin(seconds * 0.8F)}, 0.26F, 1);
}

void Scenery::draw_flight(Vec2 size, const Flight& flight) const {
    draw_landscape(size, flight.distance);
    for (const auto& [place, is_sleet] : flight.motes)
        draw_light(is_sleet ? Light::sleet : Light::ember, place, 0.05F + 0.006F * std::sin(place.x * 25), 1);
    if (const float burst = (Flight::flare_recharge - flight.flare_wait) * 2; burst < 1)
        draw_light(Light::ember, flight.lantern, Flight::flare_reach * burst, 1 - burst);
    draw_light(Light::lantern, flight.lantern, 0.17F, 0.6F + 0.004F * flight.flame);
}

void Scenery::clear() {
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Scenery::draw_landscape(Vec2 size, float distance) const {
    constexpr int columns = 160;
    glViewport(0, 0, static_cast<GLsizei>(size.x), static_cast<GLsizei>(size.y));
    glBindVertexArray(vertex_array_);
    glDisable(GL_BLEND);
    glUseProgram(landscape_);
    glUniform2f(glGetUniformLocation(landscape_, "size"), size.x, size.y);
    glUniform1f(glGetUniformLocation(landscape_, "flown"), distance);
    glUniform1f(glGetUniformLocation(landscape_, "columns"), columns);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 2 * (columns + 1));

    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(lights_);
    glUniform2f(glGetUniformLocation(lights_, "size"), size.x, size.y);
}

void Scenery::draw_light(Light light, Vec2 center, float radius, float brightness) const {
    glUniform3f(glGetUniformLocation(lights_, "circle"), center.x, center.y, radius);
    glUniform1f(glGetUniformLocation(lights_, "brightness"), brightness);
    glUniform1i(glGetUniformLocation(lights_, "kind"), static_cast<GLint>(light));
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

} // namespace demo
