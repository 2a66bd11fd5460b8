#pragma once

#include "support/support.hpp"

#include <stage/world.hpp>

namespace stage::test {

/// A quad as a renderer would draw it.
struct Drawn {
    Quad quad;
    DrawEntry entry;
    Space space;
    /// How many pictures are open around it.
    int nesting = 0;
    bool hdr = false;

    Rect bounds() const { return space.to_screen(quad.ink()); }
    /// The tests name their boxes by their red.
    int name() const { return quad.color.r; }
};

inline std::vector<Drawn> drawn_in(const Frame& frame) {
    std::vector<Drawn> all;
    int nesting = 0;
    for (const Batch& batch : frame.batches) {
        nesting += batch.step == Step::open ? 1 : batch.step == Step::close ? -1 : 0;
        for (std::uint32_t i = batch.first; i < batch.first + batch.count; ++i) {
            const DrawEntry entry = batch.list < 0 ? DrawEntry{i} : frame.lists[batch.list].entries[i];
            const Quad& quad = frame.quads[entry.quad];
            if (quad.kind() == QuadKind::empty) continue;
            const Space& row = frame.spaces[quad.space()];
            all.push_back({quad, entry, batch.lens < 0 ? row : frame.lenses[batch.lens].seen(row, entry.sway), nesting,
                           batch.hdr});
        }
    }
    REQUIRE(nesting == 0);
    return all;
}

/// The names of the boxes, back to front.
inline std::vector<int> order_in(const Frame& frame) {
    std::vector<int> names;
    for (const Drawn& drawn : drawn_in(frame)) names.push_back(drawn.name());
    return names;
}

/// `keys` is the text after the version.
inline Scene load_scene(Stage& ui, std::string_view keys) {
    return must(ui.load_text(R"({"stage": 1, "styles": {"box": {"width": 20, "height": 20, "pointer": "block"}}, )" +
                             std::string{keys} + "}"));
}

inline Node add_box(Node parent, int name, Vec2 at) {
    const Node box = parent.add();
    must(box.set_classes("box"));
    must(box.set(prop::background, Color{static_cast<std::uint8_t>(name), 0, 0, 255}));
    must(box.set_pose(at, 0));
    return box;
}

} // namespace stage::test
