#include <stage/vector.hpp>
#include <stage/vector/renderer.hpp>

#include <GLFW/glfw3.h>

void play(stage::Stage& ui, stage::GlRenderer& renderer);

void start(stage::Stage& ui, stage::GlRenderer& renderer) {
    const stage::Result<stage::VectorArt> art = stage::add_vector(ui);
    const stage::VectorRenderer lines{renderer, glfwGetProcAddress}; // for as long as it lives
    if (art) art->seed(7);
    play(ui, renderer);
}

void shoot(stage::Stage& ui, stage::Vec2 shot) {
    if (const stage::Node rock = stage::shape_at(ui.find("rocks"), shot, {.tolerance = 0})) {
        stage::Shape{rock}.shatter();
        stage::Emitter{ui.find("sparks")}.burst(
            {.at = shot, .count = 20, .colors = stage::ColorSource::hues(20, 60, 5)});
    }
}

void draw_reticle(stage::Node node, stage::Vec2 aim, int range) {
    const stage::Sketch sketch{node};
    sketch.disc(aim, 40, stage::rgba(0x00ff8012));
    sketch.arc(aim, 40, 0, 270, {.color = stage::rgb(0x00ff80), .glow = 1, .dash = 12});
    sketch.text(std::to_string(range), aim + stage::Vec2{0, 52}, 12, {}, stage::TextAlign::center);
}
