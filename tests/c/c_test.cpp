#include "support/support.hpp"

#include <stage/headless_gl.hpp>
#include <stage/stage.h>

#include <cmath>

namespace stage::test {
namespace {

using namespace std::string_literals;

template <class Enum>
constexpr bool same(int constant, Enum enumerator) {
    return constant == static_cast<int>(enumerator);
}

// Programs in other languages hold these numbers and sizes, so neither side may change them.
static_assert(same(STAGE_BUTTON_MIDDLE, Button::middle) && same(STAGE_STICK_RIGHT, Stick::right));
static_assert(same(STAGE_KEY_TAB, Key::tab) && same(STAGE_KEY_DELETE, Key::del) && same(STAGE_KEY_LEFT, Key::left) &&
              same(STAGE_KEY_SHIFT, Key::shift) && same(STAGE_KEY_F1, Key::f1) && same(STAGE_KEY_F12, Key::f12));
static_assert(same(STAGE_PAD_UP, PadButton::up) && same(STAGE_PAD_LEFT_SHOULDER, PadButton::left_shoulder) &&
              same(STAGE_PAD_START, PadButton::start));
static_assert(same(STAGE_NAV_LEFT, Nav::left) && same(STAGE_NAV_BACK, Nav::back));
static_assert(same(STAGE_EVENT_BACK, EventType::back) && same(STAGE_EVENT_WHEEL, EventType::wheel) &&
              same(STAGE_EVENT_COMPOSE, EventType::compose) && same(STAGE_EVENT_BLUR, EventType::blur));
static_assert(sizeof(void*) != 8 || (sizeof(StageNode) == 24 && sizeof(StageEvent) == 136));

/// A stage of 400 by 100 pixels with, in a row from the top left and each 100 by 50: the red button `play`, the field
/// `name` and the slider `volume`.
struct CStage {
    explicit CStage(const StageFiles* files = nullptr) : ui(stage_create(files)) {
        stage_set_viewport(ui, 400, 100, 1);
        scene = stage_load_text(ui, R"({"stage": 1, "data": {"volume": 0}, "tokens": {"sky": "#0000ff"},
            "styles": {"box": {"width": 100, "height": 50, "radius": 0}},
            "layers": [{"id": "row", "align_items": "start", "children": [
            {"type": "button", "id": "play", "class": "box", "background": "red", "on_click": "start"},
            {"type": "field", "id": "name", "class": "box"},
            {"type": "slider", "id": "volume", "class": "box", "step": 0.25, "bind": {"value": "volume"}}]}]})",
                                nullptr);
        REQUIRE_MESSAGE(stage_scene_exists(scene), error());
        play = stage_find(ui, "play");
    }
    ~CStage() { stage_destroy(ui); }
    CStage(const CStage&) = delete;
    CStage& operator=(const CStage&) = delete;

    std::string error() const { return stage_error(ui); }
    bool click(float x, float y) const {
        stage_pointer_down(ui, STAGE_MOUSE, x, y, STAGE_BUTTON_PRIMARY, 0);
        return stage_pointer_up(ui, STAGE_MOUSE, x, y, STAGE_BUTTON_PRIMARY);
    }

    StageUi* ui;
    StageScene scene{};
    StageNode play{};
};

void count_event(StageEvent* /*event*/, void* count) {
    ++*static_cast<int*>(count);
}

void keep_event(StageEvent* event, void* kept) {
    *static_cast<StageEvent*>(kept) = *event;
}

} // namespace

TEST_CASE_FIXTURE(CStage, "C: each setter means what the same value does in a scene file") {
    CHECK(stage_node_set_number(play, "x", 0.1));
    CHECK(stage_node_get_number(play, "x") == 0.1);
    CHECK(stage_node_set_number(play, "width", 80));
    CHECK(stage_node_bounds(stage_find(ui, "name")).x == 80);
    CHECK(stage_node_set_text(play, "width", "50%"));
    CHECK(stage_node_bounds(play).width == 200);
    stage_node_reset(play, "width");
    CHECK(stage_node_get_number(play, "width") == 100);

    CHECK(stage_node_set_number(play, "margin", 3));
    CHECK(stage_node_get_json(play, "margin") == "3"s);
    CHECK(stage_node_set_json(play, "margin", "[1, 2, 1, 2]"));
    CHECK(must(Json::parse(stage_node_get_json(play, "margin"))) == Json{Json::Array{1, 2}});
    CHECK(stage_node_set_bool(play, "disabled", true));
    CHECK(stage_node_get_bool(play, "disabled"));

    for (const char* name : {"background", "color"}) {
        CHECK(stage_node_set_color(play, name, 0xf1e2d3c4));
        CHECK(stage_node_get_text(play, name) == "#f1e2d3c4"s);
        CHECK(stage_node_set_text(play, name, "$sky"));
        CHECK(stage_node_get_color(play, name) == 0x0000ffff);
    }
    CHECK(stage_node_set_text(play, "text", "$sky"));
    CHECK(stage_node_set_text(play, "id", "go"));
    CHECK(stage_node_set_text(play, "class", "box primary"));
    // The strings of several calls are good at once.
    const char* read[] = {stage_node_get_text(play, "text"), stage_node_get_text(play, "id"),
                          stage_node_get_text(play, "class"), stage_node_get_text(play, "type")};
    CHECK(read[0] + "|"s + read[1] + "|" + read[2] + "|" + read[3] == "$sky|go|box primary|button");

    CHECK(stage_node_tween(play, "y", "40", 1, "in-quad"));
    stage_update(ui, 0.5);
    CHECK(stage_is_animating(ui));
    CHECK(stage_node_get_number(play, "y") == 10);
}

TEST_CASE_FIXTURE(CStage, "C: a call that fails says why and changes nothing") {
    const auto fails = [&](bool done, const char* reason) {
        CHECK_FALSE(done);
        CHECK_MESSAGE(error().find(reason) != std::string::npos, error());
    };
    fails(stage_node_set_number(play, "widht", 1), R"(did you mean "width")");
    for (const double number : {2.0, 1e300, std::nan("")})
        fails(stage_node_set_number(play, "opacity", number), "a number from 0 to 1");
    fails(stage_node_set_bool(play, "width", true), "width");
    fails(stage_node_set_color(play, "opacity", 0), "opacity");
    fails(stage_node_set_json(play, "width", "[1,"), "1:4");
    CHECK(stage_node_set_number(stage_find(ui, "volume"), "max", 2));
    fails(stage_node_set_number(play, "max", 2), "max");
    fails(stage_node_tween(play, "y", "1", 1, "wobbly"), "wobbly");
    fails(stage_node_tween(play, "y", "true", 1, nullptr), "y");
    fails(stage_node_set_number(play, "width", INFINITY), "width cannot be inf");
    fails(stage_node_bind(play, "visible", "1 +"), "1 +");
    fails(stage_scene_exists(stage_load_text(ui, R"({"stage": 1, "layrs": []})", "a.json")), "a.json:1:14");
    fails(stage_node_exists(stage_node_add(play, R"({"type": "buton"})")), "buton");
    fails(stage_on_event(ui, STAGE_EVENT_BLUR + 1, count_event, nullptr) != 0, "no type of event");
    fails(stage_add_image(ui, "huge", 1 << 30, 1 << 30, "") != 0, "huge");
    fails(stage_scene_set_zoom(scene, 1, 2), "no view 1");
    CHECK(stage_node_get_number(play, "opacity") == 1);
    CHECK(stage_node_get_number(play, "width") == 100);

    stage_on_action(ui, "start", [](StageEvent*, void*) { throw std::bad_alloc{}; }, nullptr);
    fails(click(50, 25), "out of memory");
}

TEST_CASE_FIXTURE(CStage, "C: handles are checked, and nulls do no harm") {
    const StageNode row = stage_node_parent(play);
    CHECK(stage_node_equals(row, stage_scene_find(scene, "row")));
    const StageNode name = stage_node_next_sibling(play);
    CHECK(stage_node_move(name, row, play));
    CHECK(stage_node_equals(stage_node_first_child(row), name));
    CHECK(stage_node_equals(stage_pick(ui, 150, 25), play));

    stage_node_remove(play);
    stage_update(ui, 0);
    const StageNode heir = stage_node_add(row, R"({"id": "heir", "width": 7})");
    CHECK(stage_node_equals(stage_node_find(row, "heir"), heir));
    for (const StageNode absent : {play, StageNode{}, stage_find(ui, nullptr), stage_find(nullptr, "name")}) {
        CHECK_FALSE(stage_node_exists(absent));
        CHECK_FALSE(stage_node_set_number(absent, "width", 1));
        CHECK_FALSE(stage_node_exists(stage_node_add(absent, "{}")));
        CHECK(stage_node_get_number(absent, "width") == 0);
        CHECK(stage_node_get_text(absent, "id") == ""s);
        CHECK(stage_node_on_event(absent, STAGE_EVENT_CLICK, count_event, nullptr) == 0);
        stage_node_remove(absent);
    }
    CHECK(stage_node_get_number(heir, "width") == 7);
    CHECK_FALSE(stage_node_move(heir, CStage{}.play, {}));

    CHECK_FALSE(stage_node_set_text(heir, nullptr, nullptr));
    CHECK_FALSE(stage_data_set_json(ui, "a", nullptr));
    CHECK_FALSE(stage_scene_exists(stage_load(ui, nullptr)));
    CHECK_FALSE(stage_add_image(ui, "none", 2, 2, nullptr));
    CHECK_FALSE(stage_software_draw(ui, nullptr, 2, 2, 0, STAGE_PIXELS_RGBA));
    CHECK_FALSE(stage_gl_draw(ui, stage_gl_create(nullptr)));
    CHECK_FALSE(stage_pad_down(ui, 0, 200));
    CHECK_FALSE(stage_nav(ui, 0, -1));
    CHECK(stage_on_action(ui, "start", nullptr, nullptr) == 0);
    CHECK(stage_data_get_text(nullptr, nullptr) == ""s);
    stage_update(nullptr, 1);
    stage_destroy(nullptr);

    stage_scene_unload(scene);
    CHECK_FALSE(stage_scene_exists(scene));
    CHECK_FALSE(stage_node_exists(heir));
    CHECK_FALSE(stage_scene_play(scene, "intro"));
}

TEST_CASE_FIXTURE(CStage, "C: data reaches bindings, and the player's edits come back") {
    CHECK(stage_node_bind(play, "text", "{who.name} {who.hp} {who.awake} {len(bag)}"));
    CHECK(stage_data_set_text(ui, "who.name", "Ann"));
    CHECK(stage_data_set_number(ui, "who.hp", 80));
    CHECK(stage_data_set_bool(ui, "who.awake", true));
    CHECK(stage_data_set_json(ui, "bag", R"(["b", "x"])"));
    CHECK(stage_data_insert(ui, "bag", 0, R"("a")"));
    CHECK(stage_data_insert(ui, "bag", -1, R"("c")"));
    stage_data_erase(ui, "bag.2");
    CHECK(stage_node_get_text(play, "text") == "Ann 80 true 3"s);
    CHECK(must(Json::parse(stage_data_get_json(ui, "bag"))) == Json{Json::Array{"a", "b", "c"}});
    CHECK(stage_data_get_text(ui, "who.name") == "Ann"s);
    CHECK(stage_data_get_bool(ui, "who.awake"));

    stage_node_focus(stage_find(ui, "volume"), 0);
    CHECK(stage_nav(ui, 0, STAGE_NAV_RIGHT));
    CHECK(stage_pad_down(ui, 0, STAGE_PAD_RIGHT));
    stage_pad_up(ui, 0, STAGE_PAD_RIGHT);
    CHECK(stage_pad_stick(ui, 0, STAGE_STICK_LEFT, 1, 0));
    CHECK(stage_data_get_number(ui, "volume") == 0.75);

    std::string problem;
    stage_on_problem(ui, [](const char* text, void* kept) { *static_cast<std::string*>(kept) = text; }, &problem);
    stage_data_erase(ui, "who");
    stage_update(ui, 0);
    CHECK(problem.find("who.name") != std::string::npos);
}

TEST_CASE_FIXTURE(CStage, "C: events reach handlers, which can stop them and remove their nodes") {
    int starts = 0;
    StageEvent heard{};
    const uint64_t listener = stage_on_action(ui, "start", count_event, &starts);
    stage_on_event(ui, STAGE_EVENT_POINTER_DOWN, keep_event, &heard);
    CHECK(click(50, 25));
    CHECK_FALSE(click(350, 75));
    CHECK(starts == 1);

    CHECK(stage_pointer_down(ui, 7, 10, 20, STAGE_BUTTON_PRIMARY, STAGE_MOD_SHIFT | STAGE_MOD_ALT));
    CHECK(stage_node_equals(heard.target, play));
    CHECK((heard.pointer == 7 && heard.x == 10 && heard.y == 20 && heard.index == -1));
    CHECK(heard.modifiers == (STAGE_MOD_SHIFT | STAGE_MOD_ALT));
    stage_pointer_leave(ui, 7);

    const uint64_t stopper =
        stage_node_on_event(play, STAGE_EVENT_CLICK, [](StageEvent* event, void*) { event->stop = true; }, nullptr);
    click(50, 25);
    stage_off(ui, stopper);
    stage_off(ui, listener);
    click(50, 25);
    CHECK(starts == 1);

    const StageHandler remove = [](StageEvent* event, void*) {
        CHECK(event->action == "start"s);
        stage_node_remove(event->target);
    };
    stage_on_action(ui, "start", remove, nullptr);
    click(50, 25);
    CHECK_FALSE(stage_node_exists(play));
}

TEST_CASE_FIXTURE(CStage, "C: keys, an input method and the clipboard edit a field") {
    std::string clipboard = "!";
    stage_set_clipboard(
        ui, [](void* held) { return static_cast<std::string*>(held)->c_str(); },
        [](const char* text, void* held) { *static_cast<std::string*>(held) = text; }, &clipboard);
    CHECK_FALSE(stage_text_input(ui, "lost"));
    CHECK_FALSE(stage_wants_text(ui, nullptr));
    click(150, 25);
    const StageNode name = stage_focused(ui, 0);
    StageRect caret{};
    CHECK(stage_wants_text(ui, &caret));
    CHECK((caret.x >= 100 && caret.x < 200 && caret.height > 0));

    CHECK(stage_compose(ui, "ㅎ", -1));
    CHECK(stage_text_input(ui, "한a"));
    CHECK(stage_key_down(ui, STAGE_KEY_BACKSPACE, 0, false));
    stage_key_up(ui, STAGE_KEY_BACKSPACE, 0);
    for (const char key : {'v', 'a', 'c'}) CHECK(stage_key_down(ui, key, STAGE_MOD_CTRL, false));
    CHECK(stage_node_get_text(name, "text") == "한!"s);
    CHECK(clipboard == "한!");
}

TEST_CASE("C: the game's own files are read, written and reloaded") {
    using Archive = std::map<std::string, std::string>;
    Archive archive{{"ui/a.json", R"({"stage": 1, "import": ["theme.json"], "layers": [{"id": "a", "x": "$far"}]})"},
                    {"ui/theme.json", R"({"stage": 1, "tokens": {"far": 1}})"}};
    static constexpr auto files_of = [](void* user) -> Archive& { return *static_cast<Archive*>(user); };
    const StageFiles files{
        .user = &archive,
        .size = [](const char* path, void* user) -> int64_t {
            if (path == "vast.json"s) return INT64_MAX;
            return files_of(user).contains(path) ? std::ssize(files_of(user)[path]) : -1;
        },
        .read = [](const char* path, void* bytes, int64_t size,
                   void* user) { return files_of(user)[path].copy(static_cast<char*>(bytes), size) > 0; },
        .write = [](const char* path, const void* bytes, int64_t size,
                    void* user) { return !files_of(user)[path].assign(static_cast<const char*>(bytes), size).empty(); },
        .revision = [](const char* path, void* user) -> uint64_t {
            return files_of(user).contains(path) ? files_of(user)[path].size() : 0;
        }};
    const CStage game{&files};
    const StageScene screen = stage_push_screen(game.ui, "ui/a.json");
    const StageNode layer = stage_scene_find(screen, "a");
    CHECK(stage_node_get_number(layer, "x") == 1);
    archive["ui/theme.json"] = R"({"stage": 1, "tokens": {"far": 22}})";
    CHECK(stage_reload_changed(game.ui));
    CHECK(stage_node_get_number(layer, "x") == 22);
    CHECK(stage_scene_save(screen, "b.json"));
    CHECK(must(Json::parse(archive["b.json"]))["import"][0] == Json{"ui/theme.json"});
    stage_pop_screen(game.ui);
    stage_update(game.ui, 0);
    CHECK_FALSE(stage_scene_exists(screen));

    CHECK_FALSE(stage_scene_exists(stage_load(game.ui, "vast.json")));
    CHECK(game.error() == "vast.json: the file is over the limit of 64 MiB");
    CHECK_FALSE(stage_scene_exists(stage_load(game.ui, "none.json")));
    CHECK(game.error() == "none.json: there is no such file");
}

TEST_CASE_FIXTURE(CStage, "C: the pointer hovers and scrolls, and what is held can be let go of") {
    const StageNode list = stage_node_add(stage_node_parent(play), R"({"width": 100, "height": 50, "overflow": "scroll",
        "children": [{"id": "tall", "width": 100, "height": 500, "background": "blue"}]})");
    CHECK(stage_pointer_move(ui, STAGE_MOUSE, 350, 25));
    CHECK(stage_wheel(ui, 0, 1));
    stage_update(ui, 1);
    CHECK(stage_node_bounds(stage_node_first_child(list)).y < 0);
    CHECK_FALSE(stage_pointer_move(ui, STAGE_MOUSE, 350, 75));

    int starts = 0;
    stage_on_action(ui, "start", count_event, &starts);
    stage_pointer_down(ui, STAGE_MOUSE, 50, 25, STAGE_BUTTON_PRIMARY, 0);
    stage_cancel_input(ui);
    stage_pointer_up(ui, STAGE_MOUSE, 50, 25, STAGE_BUTTON_PRIMARY);
    stage_node_focus(play, 0);
    stage_pad_down(ui, 0, STAGE_PAD_SOUTH);
    stage_cancel_pad(ui, 0);
    stage_pad_up(ui, 0, STAGE_PAD_SOUTH);
    CHECK(starts == 0);
}

TEST_CASE_FIXTURE(CStage, "C: the scale, the safe area and the locale reach the scene") {
    stage_set_scale(ui, 0.5F);
    CHECK(stage_node_bounds(play).width == 50);
    stage_load_text(ui, R"({"stage": 1, "strings": {"en": {"go": "Go"}, "de": {"go": "Los"}}, "layers": [
        {"safe_area": true, "children": [{"type": "label", "id": "go", "text": {"string": "go"}}]}]})",
                    nullptr);
    stage_set_safe_area(ui, 1, 2, 3, 4);
    CHECK(stage_node_bounds(stage_find(ui, "go")).x == 4);
    CHECK(stage_node_bounds(stage_find(ui, "go")).y == 1);
    CHECK(stage_set_locale(ui, "de-AT"));
    CHECK(stage_node_get_text(stage_find(ui, "go"), "text") == "Los"s);
}

TEST_CASE("C: a confined stage reads its folder and no other") {
    const TempFolder folder;
    folder.write("mod/inside.json", R"({"stage": 1})");
    const std::string outside = folder.write("outside.json", R"({"stage": 1})");
    StageUi* ui = stage_create_confined(folder.path("mod").c_str());
    CHECK(stage_preload(ui, "inside.json"));
    CHECK_FALSE(stage_preload(ui, "../outside.json"));
    CHECK(stage_scene_exists(stage_load(ui, "inside.json")));
    CHECK_FALSE(stage_scene_exists(stage_load(ui, "../outside.json")));
    CHECK_FALSE(stage_scene_exists(stage_load(ui, outside.c_str())));
    stage_destroy(ui);
}

TEST_CASE_FIXTURE(CStage, "C: a preloaded image is not read again until it is forgotten") {
    const TempFolder folder;
    folder.write("a.png", must(solid_bitmap(4, 4, rgb(0xff0000)).encode_png()));
    const std::string menu = folder.write("menu.json", R"({"stage": 1, "layers": [{"image": "a.png"}]})");
    REQUIRE(stage_preload(ui, menu.c_str()));
    folder.write("a.png", "no picture");
    const StageScene first = stage_load(ui, menu.c_str());
    CHECK_MESSAGE(stage_scene_exists(first), error());
    stage_scene_unload(first);
    stage_forget_preloaded(ui, menu.c_str());
    std::vector<Color> pixels(400 * 100);
    REQUIRE(stage_software_draw(ui, pixels.data(), 400, 100, 0, STAGE_PIXELS_BGRA));
    CHECK_FALSE(stage_scene_exists(stage_load(ui, menu.c_str())));
}

TEST_CASE("C: the system's fonts can be left out") {
    for (const bool use : {true, false}) {
        const CStage stage;
        stage_use_system_fonts(stage.ui, use);
        const StageNode label =
            stage_node_add(stage_find(stage.ui, "row"), R"({"type": "label", "text": "你好", "font_size": 20})");
        // An ideograph is one em wide, and the box that stands for a missing one is not.
        CHECK((std::abs(stage_node_bounds(label).width - 40) < 0.01F) == use);
    }
}

TEST_CASE_FIXTURE(CStage, "C: both renderers draw, and a camera moves the world") {
    const std::uint8_t blue[] = {0, 0, 255, 255};
    REQUIRE(stage_add_image(ui, "blue", 1, 1, blue));
    const StageScene world = stage_load_text(ui, R"({"stage": 1, "layers": [{"space": "world", "children": [
        {"type": "image", "image": "blue", "x": 1050, "y": 10, "width": 10, "height": 10},
        {"type": "shape", "x": 1075, "y": 10, "points": [[0, 0], [10, 0], [10, 10], [0, 10]], "closed": true,
         "fill": "lime"}]}]})",
                                             nullptr);
    // The image is now from (300, 70) to (320, 90), and the shape from (350, 70).
    CHECK_MESSAGE(stage_scene_set_focus(world, 0, 1000, 0), error());
    CHECK(stage_scene_set_zoom(world, 0, 2));
    std::vector<Color> pixels(400 * 100);
    CHECK(stage_software_draw(ui, pixels.data(), 400, 100, 0, STAGE_PIXELS_BGRA));
    CHECK(pixels[25 * 400 + 50] == rgb(0x0000ff));
    CHECK(pixels[80 * 400 + 310] == rgb(0xff0000));

    const HeadlessGl context = must(HeadlessGl::create());
    StageGlRenderer* renderer = stage_gl_create(HeadlessGl::get_proc_address);
    const uint32_t texture = stage_gl_draw_to_texture(ui, renderer);
    REQUIRE_MESSAGE(texture != 0, error());
    const auto call = []<class... Arguments>(const char* name, Arguments... arguments) {
        reinterpret_cast<void (*)(Arguments...)>(HeadlessGl::get_proc_address(name))(arguments...);
    };
    constexpr unsigned texture_2d = 0x0de1, rgba = 0x1908, bytes = 0x1401, framebuffer = 0x8d40, color0 = 0x8ce0;
    const auto check_texture = [&] {
        call("glGetTexImage", texture_2d, 0, rgba, bytes, pixels.data());
        CHECK(pixels[(99 - 25) * 400 + 50] == rgb(0xff0000));
        CHECK(pixels[(99 - 80) * 400 + 310] == rgb(0x0000ff));
        CHECK(pixels[(99 - 80) * 400 + 360] == rgb(0x00ff00));
    };
    call("glBindTexture", texture_2d, texture);
    check_texture();

    unsigned own_texture = 0;
    unsigned own_framebuffer = 0;
    call("glGenTextures", 1, &own_texture);
    call("glBindTexture", texture_2d, own_texture);
    const std::vector<Color> clear(pixels.size());
    call("glTexImage2D", texture_2d, 0, rgba, 400, 100, 0, rgba, bytes, clear.data());
    call("glGenFramebuffers", 1, &own_framebuffer);
    call("glBindFramebuffer", framebuffer, own_framebuffer);
    call("glFramebufferTexture2D", framebuffer, color0, texture_2d, own_texture, 0);
    CHECK_MESSAGE(stage_gl_prepare(ui, renderer), error());
    CHECK_MESSAGE(stage_gl_draw(ui, renderer), error());
    check_texture();
    stage_gl_destroy(renderer);
}

} // namespace stage::test
