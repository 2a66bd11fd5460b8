#include "gl/random_edits.hpp"
#include "gl/screen.hpp"
#include "paint/step_bounds.hpp"

#include <stage/world.hpp>

#include <algorithm>
#include <sstream>

namespace stage::test {
namespace {

/// A quad with what it refers to, in place of the indices, which depend on the stage's history.
struct Drawn {
    Quad quad;
    Space space;
    DrawEntry entry = {};
    std::vector<Clip> clips = {};
    Gradient gradient = {};

    bool operator==(const Drawn&) const = default;
};

std::vector<Drawn> drawn_by(const Frame& frame) {
    std::vector<Drawn> list;
    for (const Batch& batch : frame.batches) {
        for (std::uint32_t i = batch.first; i < batch.first + batch.count; ++i) {
            DrawEntry entry = entry_at(frame, batch, i);
            const Quad& quad = frame.quads[std::exchange(entry.quad, 0)];
            if (quad.kind() == QuadKind::empty) continue;
            const Space seen = seen_by(frame, batch, quad.space(), entry.sway);
            // What a list holds that is out of view depends on where the camera has been.
            if (batch.list >= 0 && pixels_under(frame, seen, quad.ink(), 0).empty()) continue;
            Drawn& drawn = list.emplace_back(Drawn{quad, seen, entry});
            for (float next = std::exchange(drawn.space.clip, 0); next >= 0;
                 next = std::exchange(drawn.clips.back().next, 0)) {
                drawn.clips.push_back(frame.clips[static_cast<std::size_t>(next)]);
            }
            if (quad.kind() == QuadKind::gradient) drawn.gradient = frame.gradients[quad.resource];
            if (quad.kind() == QuadKind::image || quad.kind() == QuadKind::glyph) drawn.quad.detail[0] = 0;
            drawn.quad.resource = 0;
            drawn.quad.tag -= quad.space();
        }
    }
    return list;
}

void copy_scroll(const std::vector<Node>& live, const std::vector<Node>& rebuilt) {
    for (std::size_t i = 0; i < std::min(live.size(), rebuilt.size()); ++i) {
        rebuilt[i].scroll_to(live[i].scroll());
        copy_scroll(live[i].children(), rebuilt[i].children());
    }
}

std::string first_difference(const std::vector<Drawn>& live, const std::vector<Drawn>& rebuilt) {
    const auto [ours, theirs] = std::ranges::mismatch(live, rebuilt);
    std::ostringstream text;
    const auto describe = [&](const char* side, const Drawn& drawn) {
        text << side << ": kind " << static_cast<int>(drawn.quad.kind()) << ' ' << drawn.quad.color << " at "
             << drawn.quad.rect << ", on screen " << drawn.space.to_screen(drawn.quad.rect) << ". ";
    };
    if (ours != live.end()) describe("live", *ours);
    if (theirs != rebuilt.end()) describe("rebuilt", *theirs);
    return text.str();
}

void require_same_boxes(const std::vector<Node>& live, const std::vector<Node>& rebuilt) {
    REQUIRE(live.size() == rebuilt.size());
    for (std::size_t i = 0; i < live.size(); ++i) {
        REQUIRE(live[i].rect() == rebuilt[i].rect());
        REQUIRE(live[i].state() == rebuilt[i].state());
        require_same_boxes(live[i].children(), rebuilt[i].children());
    }
}

} // namespace

TEST_CASE("after random edits, layout, the display list and damage redraw equal a rebuild from nothing") {
    Screen screen;
    GlRenderer full_redraw{HeadlessGl::get_proc_address};
    const char* longer = std::getenv("STAGE_RANDOM_RUNS");
    bool with_world = false;
    SUBCASE("on screen") {}
    SUBCASE("with a world") {
        with_world = true;
    }
    for (unsigned seed = 0; seed < (longer ? std::stoul(longer) : with_world ? 2 : 8); ++seed) {
        Stage ui;
        ui.set_viewport(240, 160);
        RandomEdits edits{ui, seed, with_world};
        for (int frame = 0; frame < 80; ++frame) {
            CAPTURE(seed);
            CAPTURE(frame);
            for (int count = 1 + frame % 7 / 5 * 6; count > 0; --count) edits.edit();
            // Each node that a handler removes puts another under the mouse.
            for (Node hovered; std::exchange(hovered, ui.hovered()) != hovered;) ui.update(0);
            ui.update(0);
            // A sway never ends.
            for (int step = 0; step < (with_world ? 9 : 100) && ui.is_animating(); ++step) ui.update(0.25);
            REQUIRE((with_world || !ui.is_animating()));
            must(ui.validate());

            Stage rebuilt;
            prepare_for_random_edits(rebuilt);
            const Scene copy = must(rebuilt.load_text(edits.scene().to_json().compact()));
            edits.copy_surroundings(rebuilt);
            copy_scroll(edits.scene().layers(), copy.layers());
            World{copy}.set_time(World{edits.scene()}.time());
            rebuilt.update(0);
            require_same_boxes(edits.scene().layers(), copy.layers());
            INFO(edits.scene().to_json().compact());
            REQUIRE(first_difference(drawn_by(ui.frame()), drawn_by(rebuilt.frame())) == "");

            must(screen.renderer.draw_to_texture(ui.frame(), black));
            must(full_redraw.draw_to_texture(rebuilt.frame(), black));
            // The two atlases hold the same texels in other places, which filtering rounds differently.
            REQUIRE(difference(screen.renderer.read_texture(), full_redraw.read_texture(), 2) == "");
        }
    }
}

} // namespace stage::test
