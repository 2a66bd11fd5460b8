#include "support/support.hpp"

#include <stage/headless_gl.hpp>
#include <stage/vector.hpp>
#include <stage/vector/renderer.hpp>
#include <stage/view3d.hpp>
#include <stage/view3d/renderer.hpp>
#include <stage/widgets.hpp>

#include <fmt/core.h>
#include <malloc.h>

#include <algorithm>
#include <cstdlib>

namespace stage::test {
namespace {

// `@` is another number at each opening, so that nothing that is cached by name or by value is met twice.
constexpr std::string_view form =
    R"x({"stage": 1, "tokens": {"gap@": 2}, "styles": {"item@": {"transition": 0.1, "states": {"over": {"x": 2}}}},
  "strings": {"en": {"coins": "{n, plural, one {# coin} other {# coins}}"}},
  "prefabs": {"slot": {"params": {"n": 0}, "node": {"type": "button", "class": "item@", "children": [
    {"type": "image", "id": "icon", "image": "heart.png", "width": 8}, {"type": "label", "bind": {"text": "{params.n}"}}]}}},
  "timelines": {"enter": {"tracks": [{"target": "top", "property": "opacity", "keys": [{"time": 0, "value": 0}, {"time": 0.05, "value": 1}]}]},
                "exit": {"tracks": [{"target": "top", "property": "x", "keys": [{"time": 0}, {"time": 0.05, "value": 9}]}]}},
  "layers": [{"id": "top", "flex_wrap": "wrap", "gap": "$gap@", "font_size": 6, "children": [
    {"type": "label", "id": "mover", "rich": true, "bind": {"text": "[b]é{frame}[/b] שלום {t('coins', 'n', frame)} [icon=heart.png]"}},
    {"type": "field", "id": "field", "width": 40, "autofocus": true, "bind": {"text": "{typed}"}},
    {"prefab": "slot", "id": "slot@", "tooltip": "Tip @", "bind": {"params.n": "frame"}},
    {"type": "list", "id": "list", "width": 40, "height": 30, "key": "item.id", "bind": {"items": "items"},
     "children": [{"type": "label", "bind": {"text": "{item.id}"}}]},
    {"type": "checkbox", "text": "@"}, {"type": "slider", "bind": {"value": "frame % 10 / 10"}},
    {"type": "dropdown", "id": "choice", "options": ["a@", "b@"]}, {"type": "toasts", "bind": {"message": "{news}"}},
    {"type": "dialog", "bind": {"open": "frame % 50 > 40"}, "children": [{"type": "button", "text": "@", "closes": true}]}]}]})x";

constexpr std::string_view world = R"x({"stage": 1, "views": [{"follow": "mover"}], "lighting": {"ambient": 0.5},
  "sheets": {"s": {"file": "heart.png", "columns": 3, "note": "@"}}, "sequences": {"beat": {"sheet": "s"}}, "masks": {"m": "heart.png"},
  "layers": [
    {"space": "world", "blur": 2, "children": [{"type": "tilemap", "map": "court.json"}, {"type": "starfield", "star_count": 20}]},
    {"space": "world", "sort": "y", "children": [
      {"type": "image", "id": "mover", "sequence": "beat", "children": [{"type": "light", "range": 50}, {"type": "trail"}]},
      {"type": "shape", "points": [[0, 0], [20, 0.@], [9, 20]], "fill": "navy", "glow": 1}, {"type": "emitter", "rate": 100}]},
    {"id": "top", "children": [
      {"type": "view3d", "width": 32, "height": 32, "children": [{"type": "prop3d", "model": "models/plinth.glb"},
        {"type": "box3d", "texture": "heart.png", "bind": {"opacity": "frame % 7 / 6"}}, {"type": "light3d", "toward": [-1, -2, -1]}]},
      {"width": 20, "height": 20, "mask": "m", "opacity": 0.5, "backdrop_blur": 4, "children": [{"type": "label", "text": "@"}]},
      {"width": 20, "height": 20, "shader": "effect.glsl"}]}]})x";

constexpr int frames_a_screen = 50;

int from_environment(const char* name, int otherwise) {
    const char* value = std::getenv(name);
    return value ? std::stoi(value) : otherwise;
}

/// All that the process has from `malloc`: the stage's, the text libraries' and the GL driver's.
std::size_t heap_bytes() {
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/// Counts the GL objects of all kinds that are made and not deleted through its `load`.
struct GlCensus {
    static inline std::int64_t alive = 0;

    static GlRenderer::Function load(const char* name) {
        const auto real = reinterpret_cast<GlRenderer::Function>(HeadlessGl::get_proc_address(name));
        const std::string_view call = name;
        if (call == "glCreateProgram") return counted<0, 1, unsigned>(real);
        if (call == "glCreateShader") return counted<1, 1, unsigned, unsigned>(real);
        if (call == "glDeleteProgram") return counted<2, -1, void, unsigned>(real);
        if (call == "glDeleteShader") return counted<3, -1, void, unsigned>(real);
        return of_kinds(call, real, std::make_index_sequence<kinds.size()>{});
    }

private:
    static constexpr std::array<std::string_view, 7> kinds = {"Buffers",  "Framebuffers", "Renderbuffers", "Samplers",
                                                              "Textures", "VertexArrays", "Queries"};

    template <std::size_t... kind>
    static GlRenderer::Function of_kinds(std::string_view call, GlRenderer::Function real,
                                         std::index_sequence<kind...> /*all*/) {
        ((real = call == fmt::format("glGen{}", kinds[kind])      ? counted<4 + kind, 1, void, int, unsigned*>(real)
                 : call == fmt::format("glDelete{}", kinds[kind]) ? counted<4 + kind, -1, void, int, unsigned*>(real)
                                                                  : real),
         ...);
        return real;
    }

    // Deleting the name 0 does nothing.
    static std::int64_t named() { return 1; }
    static std::int64_t named(unsigned name) { return name == 0 ? 0 : 1; }
    static std::int64_t named(int count, unsigned* names) { return count - std::count(names, names + count, 0U); }

    /// `slot` gives each call a place of its own for the real function.
    template <std::size_t slot, int sign, class Returned, class... Arguments>
    static GlRenderer::Function counted(GlRenderer::Function function) {
        static Returned (*real)(Arguments...) = nullptr;
        real = reinterpret_cast<decltype(real)>(function);
        return reinterpret_cast<GlRenderer::Function>(+[](Arguments... arguments) -> Returned {
            if constexpr (std::is_void_v<Returned>) {
                real(arguments...);
                alive += sign * named(arguments...);
            } else {
                ++alive;
                return real(arguments...);
            }
        });
    }
};

/// A game that opens a form over a world, plays with both, and closes them.
class Session {
public:
    Session() {
        for (const char* name : {"heart.png", "weave.png", "lantern.png", "court.json", "models/plinth.glb"})
            files_->contents[name] = read_file(fmt::format("{}/assets/art/{}", STAGE_SOURCE_DIR, name));
        files_->contents["effect.glsl"] = "vec4 effect(vec2 uv) { return vec4(uv, 0, 1); }";
        must(add_widgets(ui));
        must(add_vector(ui));
        must(add_view3d(ui));
        ui.set_viewport(96, 64);
        ui.on_problem([](const Problem& problem) { FAIL(problem.text()); });
        must(ui.data().merge(Json::Object{{"typed", ""}, {"news", ""}, {"items", Json::Array{}}}));
    }

    void play(int frame) {
        const int step = frame % frames_a_screen;
        must(ui.data().set("frame", frame));
        if (step == 0) open(frame / frames_a_screen % 2 == 0 ? form : world, frame);
        if (step == frames_a_screen - 1) ui.pop_screen();
        if (step % 10 == 1) {
            must(ui.find("mover").tween(prop::x, static_cast<float>(step), 0.5));
            ui.find("top").on(EventType::click, [kept = std::string(100, 'x')](const Event&) {});
            ui.off(std::exchange(listener_, ui.on(fmt::format("action{}", frame), [](const Event&) {})));
            must(ui.data().append("items", Json::Object{{"id", frame}}));
            if (ui.data().get("items").items().size() > 12) ui.data().erase("items.0");
        }
        if (step == 5) must(ui.data().merge(Json::Object{{"typed", ""}, {"news", fmt::format("News {}", frame)}}));
        if (step > 5 && step < 20) ui.text_input(std::to_string(frame % 97));
        if (step == 20) ui.find("choice").focus();
        if (step == 21 || step == 30) ui.nav(Nav::accept);
        ui.find("list").scroll_to({0, 3.0 * step});
        ui.pointer_move({static_cast<float>(2 * step), 20});
        ui.update(1.0 / 60);
    }

private:
    void open(std::string_view screen, int number) {
        std::string& text = files_->contents["screen.json"] = {};
        for (const char letter : screen) text += letter == '@' ? std::to_string(number) : std::string{letter};
        must(ui.push_screen("screen.json"));
    }

    std::shared_ptr<MemoryFiles> files_ = std::make_shared<MemoryFiles>();
    Listener listener_;

public:
    Stage ui{files_};
};

} // namespace

// STAGE_SOAK_FRAMES sets the length, and STAGE_SOAK_DRAWN how many of the frames go through GL.
TEST_CASE("opening and closing screens leaves the heap and GL's objects flat") {
    constexpr int cycle = 2 * frames_a_screen;
    constexpr int parts = 4;
    const int cycles = std::max(from_environment("STAGE_SOAK_FRAMES", 8000) / cycle / parts, 1);
    const int drawn_every = std::clamp(cycles * cycle * parts / from_environment("STAGE_SOAK_DRAWN", 800), 1, cycles);

    const HeadlessGl context = must(HeadlessGl::create());
    {
        GlRenderer renderer{GlCensus::load};
        const VectorRenderer lines{renderer, GlCensus::load};
        const View3dRenderer views{renderer, GlCensus::load};
        Session session;
        // Caches fill and empty, so each part of the run is known by its least. A leak raises that.
        std::array<std::size_t, parts> heap{};
        std::array<std::int64_t, parts> objects{};
        for (int part = 0, frame = 0, drawn = 0; part < parts; ++part) {
            heap[part] = SIZE_MAX;
            for (int round = 0; round < cycles; ++round) {
                const bool draws = round % drawn_every == 0;
                for (const int end = frame + cycle; frame < end; ++frame, drawn += draws ? 1 : 0) {
                    session.play(frame);
                    const Frame& shown = session.ui.frame();
                    if (draws) must(renderer.draw_to_texture(shown));
                }
                // This waits for the driver to finish.
                if (draws) renderer.read_texture();
                heap[part] = std::min(heap[part], heap_bytes());
            }
            objects[part] = GlCensus::alive;
            if (std::getenv("STAGE_SOAK_FRAMES"))
                fmt::print("{} frames, {} drawn: heap {} bytes, {} GL objects\n", frame, drawn, heap[part],
                           objects[part]);
        }
        must(session.ui.validate());
        must(lines.status());
        must(views.status());
        CHECK(lines.stats().draw_calls > 0);
        CHECK(objects[1] > 0);
        CHECK(objects[3] == objects[1]);
        // Each world that is drawn has a new shape, and the line renderer keeps an entry for each until its buffer is
        // full, which takes thousands.
        const std::size_t for_shapes = std::size_t{64} * (cycles / drawn_every);
        CHECK(heap[3] <= heap[2] + (8 << 10) + for_shapes);
    }
    CHECK(GlCensus::alive == 0);
}

} // namespace stage::test
