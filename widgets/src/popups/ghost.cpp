#include "popups/drag.hpp"

namespace stage::widgets {
namespace {

/// A larger subtree is copied in part.
constexpr int max_nodes = 128;

#define STAGE_KEY(name, ...) prop::name,
constexpr PropertyKey looks[] = {STAGE_PAINT_PROPERTIES(STAGE_KEY) STAGE_INHERITED_PROPERTIES(STAGE_KEY)
                                     STAGE_TEXT_PROPERTIES(STAGE_KEY) STAGE_IMAGE_PROPERTIES(STAGE_KEY) prop::padding,
                                 prop::border_width, prop::justify_content, prop::align_items, prop::flex_direction};
#undef STAGE_KEY
constexpr PropertyKey pose[] = {prop::rotation, prop::scale_x, prop::scale_y, prop::opacity};

void copy_values(Node from, Node to, std::span<const PropertyKey> keys) {
    for (const PropertyKey key : keys) {
        const std::optional<Value> value = from.get_value(key);
        if (value && value != to.get_value(key)) to.set_value(key, *value);
    }
}

/// The copy is scenery with the values that `source` shows, so it has no ids, bindings or behaviors.
Node add_copy(Node parent, Node source, int& room) {
    const Content content = source.stage()->find_type(source.type())->content;
    const Node copy = parent.add_part(content == Content::text    ? "label"
                                      : content == Content::image ? "image"
                                                                  : "panel");
    copy_values(source, copy, looks);
    copy.set(prop::outline_color, Color{});
    copy.set(prop::width, source.rect().width);
    copy.set(prop::height, source.rect().height);
    const Affine from_screen = source.to_screen().inverse().value_or(Affine{});
    for (Node child = source.first_child(); child && room > 0; child = child.next_sibling()) {
        if (child.get(prop::display) == Display::none) continue;
        const Node inner = add_copy(copy, child, --room);
        copy_values(child, inner, pose);
        inner.set(prop::position, Position::absolute);
        const Vec2 offset = from_screen(child.bounds().center()) - inner.rect().center();
        inner.set(prop::x, offset.x);
        inner.set(prop::y, offset.y);
    }
    return copy;
}

} // namespace

Node add_ghost(const Overlay& overlay, Node source) {
    const Node ghost = overlay.layer().add_part("panel", "drag_ghost");
    int room = max_nodes;
    const Node copy = add_copy(ghost, source, room);
    const Rect rect = source.rect();
    const Rect seen = overlay.from_screen()(source.bounds());
    if (!rect.empty()) {
        copy.set(prop::scale_x, seen.width / rect.width);
        copy.set(prop::scale_y, seen.height / rect.height);
    }
    ghost.set(prop::radius, source.get(prop::radius));
    // A shadow would draw a box around a bare picture.
    if (!source.get(prop::background).paints()) ghost.set(prop::shadow, Shadow{});
    return ghost;
}

} // namespace stage::widgets
