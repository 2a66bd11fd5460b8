#pragma once

// Where text goes in a laid-out node.

#include "layout/flex.hpp"
#include "layout/layout_pass.hpp"
#include "tree/shape.hpp"

namespace stage {

/// The box inside the border and the padding, in the node's own units.
inline Rect content_box(const Tree& tree, const LayoutPass& layout, NodeIndex node) {
    const NodeRecord& record = tree[node];
    if (const BoxMetrics& metrics = record.look->metrics; !metrics.has_percent_padding) {
        return {metrics.x.first_edge, metrics.y.first_edge, metrics.x.inner(record.box.width),
                metrics.y.inner(record.box.height)};
    }
    const LayoutStyle& style = record.style().layout;
    const RoundedRect border_box{{0, 0, record.box.width, record.box.height}};
    return border_box.inset(style.border_width).inset(style.padding, layout.padding_basis(node)).rect;
}

/// Where text sits in the spare room of its box, from 0 to 1. It follows the flex alignment, as bare text does in a
/// browser, unless `text_align` says otherwise.
inline Vec2 text_shares(const ComputedStyle& style) {
    static constexpr LayoutStyle bare_text;
    const Vec2 shares = layout::flex_static_position(style, bare_text);
    switch (style.inherited.text_align) {
    case TextAlign::left: return {0, shares.y};
    case TextAlign::right: return {1, shares.y};
    case TextAlign::center: return {0.5F, shares.y};
    case TextAlign::end: return {style.inherited.direction == Direction::rtl ? 0.0F : 1.0F, shares.y};
    case TextAlign::start: break;
    }
    return shares;
}

} // namespace stage
