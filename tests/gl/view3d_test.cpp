#include "gl/game.hpp"
#include "view3d/models.hpp"

#include <stage/view3d/renderer.hpp>

#include <algorithm>

namespace stage::test {
namespace {

/// The camera looks down z from 5 away, and at z = 0 a unit is 10 pixels.
struct Studio : Game {
    View3dRenderer views{renderer, HeadlessGl::get_proc_address};
    TempFolder folder;
    Node view;

    Studio() {
        must(add_view3d(ui));
        view = put(
            R"({"type": "view3d", "width": 100, "height": 100, "eye": [0, 0, 5], "target": [0, 0, 0], "field_of_view": 90})",
            layer);
    }

    Node put(std::string_view json, Node parent = {}) const {
        return must((parent ? parent : view).add_json(json_of(json)));
    }

    /// Flat, and in its own color whatever the light.
    Node card(Vec3 center, float half, Color color) const {
        const Node box = must(View3d{view}.add_box(center, {half, half, 0}, color));
        must(box.set(prop::emission, 1));
        must(box.set(prop::specular, 0));
        return box;
    }

    Bitmap look(Color backdrop = black) {
        ui.update(0);
        Bitmap seen = picture(backdrop);
        must(views.status());
        return seen;
    }
};

bool is_near(Color a, Color b, int tolerance = 2) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)}) <= tolerance;
}

} // namespace

TEST_CASE_FIXTURE(Studio, "a 3D view is upright, clear behind, and clipped, rounded and faded as any node is") {
    const Node card = this->card({2, 2, 0}, 1, rgb(0xff8040));
    const Bitmap seen = look(blue);
    CHECK(difference(seen,
                     reference(seen, [](Vec2 at) { return Rect{60, 20, 20, 20}.contains(at) ? rgb(0xff8040) : blue; }),
                     1) == "");

    must(card.set(prop::half, Vec3{9, 9, 0}));
    must(card.set(prop::color, white));
    must(view.set(prop::radius, Corners{40, 0, 0, 0}));
    must(view.set(prop::opacity, 0.5F));
    const Node clipper = add({0, 0, 90, 90});
    must(clipper.set(prop::overflow, Overflow::hidden));
    must(clipper.set(prop::radius, Corners{0, 0, 40, 0}));
    must(view.move_to(clipper));
    const Bitmap cut = look();
    for (const auto& [x, y] : {std::pair{5, 5}, {85, 85}, {95, 20}}) CHECK(cut.at(x, y) == black);
    for (const auto& [x, y] : {std::pair{85, 5}, {5, 85}, {50, 50}}) CHECK(is_near(cut.at(x, y), rgb(0x808080)));
}

TEST_CASE_FIXTURE(Studio, "a 3D view is drawn again only when it changes") {
    const Node card = this->card({}, 1, red);
    put(R"({"type": "light3d", "shadows": true})");
    look();
    must(view.set(prop::x, 10));
    must(view.set(prop::opacity, 0.9F));
    add({20, 20, 10, 10}, green);
    ui.pointer_move({50, 50});
    look();
    CHECK(views.stats().pictures == 1);

    must(view.set(prop::opacity, 1));
    must(view.set(prop::eye, Vec3{0, 0, 4}));
    look();
    CHECK(views.stats().pictures == 2);
    CHECK(views.stats().shadow_maps == 1);
    must(card.set(prop::opacity, 0.5F));
    CHECK(is_near(look().at(60, 50), rgb(0x800000)));
    must(card.tween(prop::opacity, 1, 1));
    ui.update(0.5);
    CHECK(is_near(look().at(60, 50), rgb(0xbf0000)));
    card.remove();
    CHECK(look().at(60, 50) == black);
    CHECK(views.stats().meshes_uploaded == 1);
}

TEST_CASE_FIXTURE(Studio, "what is translucent in 3D is drawn back to front, and no material reaches the next object") {
    const Node front = card({0, 0, 1}, 1, rgba(0xff000080));
    card({0, 0, 0}, 1, rgba(0x00ff0080));
    card({0, 0, -1}, 1, blue);
    CHECK(is_near(look().at(50, 50), rgb(0x804040)));

    View3d{view}.clear();
    CHECK(!front);
    const Node plain = put(R"({"type": "box3d", "center": [2, 0, 0]})");
    const Color alone = look().at(72, 50);
    const Node fancy =
        put(R"({"type": "box3d", "center": [-2, 0, 0], "tint": "#ff0", "specular": 0, "shininess": 2, "emission": 1})");
    must(fancy.set_json("texture", folder.write("t.png", must(solid_bitmap(2, 2, rgb(0x4080ff)).encode_png()))));
    must(fancy.move_to(view, plain));
    CHECK(look().at(72, 50) == alone);
    CHECK(is_near(look().at(28, 50), rgb(0x408000)));
}

TEST_CASE_FIXTURE(Studio, "lights fall off and are stopped by boxes and by batches, of one call a pass") {
    must(view.set(prop::ambient, black));
    put(R"({"type": "box3d", "center": [0, 0, -1], "half": [9, 9, 1], "specular": 0})");
    const Node light = put(R"({"type": "light3d", "center": [0, 0, 2], "range": 4})");
    // Half of its range away it gives a quarter, which is written as 137.
    CHECK(is_near(look().at(50, 50), rgb(0x898989)));
    CHECK(look().at(90, 50) == black);

    std::vector<Instance3d> instances(10'000, {.center = {-1, 0, 1}, .scale = {0.01F, 0.01F, 0.01F}});
    instances.back().scale = {0.5F, 0.5F, 0.5F};
    const Node batch = must(View3d{view}.add_batch("", instances));
    must(batch.set(prop::shininess, 9));
    must(light.set(prop::shadows, true));
    CHECK(look().at(28, 50) == black);
    CHECK(look().at(72, 50).r > 30);

    light.reset(prop::center);
    must(light.set(prop::toward, Vec3{1, 0, -1}));
    const std::uint64_t calls = views.stats().draw_calls;
    CHECK(look().at(50, 50) == black);
    CHECK(views.stats().draw_calls - calls == 4);
    CHECK(is_near(look().at(80, 20), rgb(0xdbdbdb)));
    CHECK(View3d{view}.counts().drawn == 2);
    must(batch.set(prop::casts_shadow, false));
    CHECK(is_near(look().at(50, 50), rgb(0xdbdbdb)));
}

TEST_CASE_FIXTURE(Studio, "the opaque copies of a batch hide what is behind them, beside a translucent one") {
    // The slab's middle is nearer than the cube's, but its face is further.
    const std::vector<Instance3d> instances{{.center = {2, 0, -1}, .scale = {0.5F, 0.5F, 4}, .color = red},
                                            {.center = {}, .scale = {20, 20, 0.01F}, .color = green},
                                            {.center = {-3, 0, 1}, .color = rgba(0x0000ff80)}};
    const Node batch = must(View3d{view}.add_batch("", instances));
    must(batch.set(prop::emission, 1));
    must(batch.set(prop::specular, 0));
    CHECK(is_near(look().at(75, 50), red));
}

TEST_CASE_FIXTURE(Studio, "culling changes no pixel") {
    for (int i = 0; i < 200; ++i) {
        const auto turn = static_cast<float>(i);
        must(View3d{view}.add_box(Vec3{std::sin(turn), std::cos(3 * turn), std::cos(turn)} * 9, {0.6F, 0.3F, 0.9F}));
    }
    const Bitmap culled = look();
    CHECK(View3d{view}.counts().culled > 50);
    must(view.set(prop::culling, false));
    CHECK(difference(look(), culled) == "");
}

TEST_CASE_FIXTURE(Studio, "a game's shader colors and moves surfaces, and one that is wrong is named") {
    card({}, 1, red);
    must(view.set(prop::shader_values, Edges{3, 0, 0, 0}));
    must(view.set_json("surface_shader", folder.write("a.glsl", R"(#ifdef VERTEX
vec3 displace(vec3 position, vec3 normal) { return position + vec3(shader_values.x, 0, 0); }
#else
vec4 shade(Surface surface) { return lit(surface).grba; }
#endif)")));
    CHECK(look().at(80, 50) == green);
    must(view.set_json("surface_shader", folder.write("b.glsl", "vec4 shade(Surface surface) {\nreturn nothing;\n}")));
    ui.update(0);
    CHECK(picture().at(50, 50) == red);
    CHECK(views.status().error().text().starts_with(folder.path("b.glsl") + ":2"));
    view.reset(prop::surface_shader);
    CHECK(look().at(50, 50) == red);
}

TEST_CASE_FIXTURE(Studio, "a view is drawn through the game's own program and matrix") {
    card({5, 5, 0}, 5, red);
    const GLuint program = gl.CreateProgram();
    for (const auto& [stage, text] :
         {std::pair<GLenum, const char*>{GL_VERTEX_SHADER, R"(#version 330 core
            layout(location = 0) in vec3 p; layout(location = 4) in mat4 m; uniform mat4 view_projection;
            void main() { gl_Position = view_projection * m * vec4(p, 1); })"},
          {GL_FRAGMENT_SHADER, "#version 330 core\nout vec4 c; void main() { c = vec4(0, 0, 1, 1); }"}}) {
        const GLuint shader = gl.CreateShader(stage);
        gl.ShaderSource(shader, 1, &text, nullptr);
        gl.CompileShader(shader);
        gl.AttachShader(program, shader);
    }
    const Mat4 tenth{0.1F, 0, 0, 0, 0, 0.1F, 0, 0, 0, 0, 0.1F, 0, 0, 0, 0, 1};
    CHECK(!views.draw_into(view, program, tenth));
    gl.LinkProgram(program);
    gl.Viewport(0, 0, 100, 100);
    const auto before = state();
    must(views.draw_into(view, program, tenth));
    CHECK(state() == before);
    const Bitmap seen = read();
    CHECK(difference(seen, reference(seen, [](Vec2 at) { return at.x > 50 && at.y < 50 ? blue : black; })) == "");
}

TEST_CASE_FIXTURE(Studio, "the host's GL state neither spoils a 3D view nor differs afterwards") {
    put(R"({"type": "box3d", "center": [2, -2, 0], "half": 1})");
    put(R"({"type": "box3d", "center": [0, 0, -3], "half": [4, 4, 1], "color": "red"})");
    put(R"({"type": "light3d", "shadows": true})");
    const Bitmap expected = look();
    spoil_state();
    gl.FrontFace(GL_CW);
    gl.DepthMask(GL_FALSE);
    gl.DepthRange(1, 0);
    gl.Disable(GL_MULTISAMPLE);
    const auto whole_state = [&] {
        std::vector<GLint> all = state();
        for (const GLenum name : {GL_FRONT_FACE, GL_DEPTH_WRITEMASK, GL_DEPTH_RANGE, GL_DEPTH_FUNC, GL_MULTISAMPLE,
                                  GL_CULL_FACE_MODE, GL_RENDERBUFFER_BINDING}) {
            std::array<GLint, 2> values = {};
            gl.GetIntegerv(name, values.data());
            all.push_back(values[0]);
        }
        return all;
    };
    const auto before = whole_state();
    {
        GlRenderer fresh{HeadlessGl::get_proc_address};
        const View3dRenderer fresh_views{fresh, HeadlessGl::get_proc_address};
        must(fresh.draw(ui.frame()));
    }
    CHECK(whole_state() == before);
    CHECK(gl.GetError() == GL_NO_ERROR);
    CHECK(difference(read(), expected) == "");
}

TEST_CASE_FIXTURE(Studio, "a bare view frames and lights each public model" * doctest::skip(test_data().empty())) {
    view.remove();
    view = put(R"({"type": "view3d", "width": 100, "height": 100})", layer);
    const auto count_in = [&](const char* name, auto is_wanted) {
        View3d{view}.clear();
        must(View3d{view}.add_prop(test_data() + "/gltf/" + name));
        const Bitmap seen = look({});
        for (int i = 0; i < 100; ++i)
            CHECK(seen.at(i, 0).a + seen.at(i, 99).a + seen.at(0, i).a + seen.at(99, i).a == 0);
        return std::ranges::count_if(seen.pixels, is_wanted);
    };
    CHECK(count_in("Box.glb", [](Color c) { return c.r > 120 && c.g < 60; }) > 2500);
    CHECK(count_in("OrientationTest.glb", [](Color c) { return c.b > 120 && c.r < c.b; }) > 1500);
    CHECK(count_in("Fox.glb", [](Color c) { return c.r > 120 && c.r > c.g && c.g > 2 * c.b; }) > 300);
    // It stands on y = 0, and is 79 high.
    const auto corners = *View3d{view}.corners_of(view.first_child());
    CHECK((std::abs(corners[0].y) < 1 && std::abs(corners[7].y - 79) < 1));
}

} // namespace stage::test
