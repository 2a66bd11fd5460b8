#include "paint/node_painter.hpp"

#include "assets/art.hpp"
#include "layout/text_box.hpp"
#include "text/edit_behavior.hpp"

namespace stage {
namespace {

constexpr float focus_ring_offset = 2;
constexpr float focus_ring_width = 2;

/// Of the players after the first, whose ring is the node's `focus_ring`.
constexpr Color ring_colors[limits::players - 1] = {rgb(0x4cc2ff), rgb(0xff6fae), rgb(0x5fe08a), rgb(0xb892ff),
                                                    rgb(0xf5ee6b), rgb(0x4be3d4), rgb(0xff6b57)};

} // namespace

std::span<const Quad> NodePainter::paint(NodeIndex node) {
    const NodeRecord& record = tree_[node];
    const Look& look = *record.look;
    const PaintStyle& style = look.style.paint;
    const bool has_ring = (record.states & focus_ring_bit) != 0;
    if (look.type->spec.make_behavior) sprite_sets_.empty(node);
    writer_.texels_per_unit = 0;
    if (record.hidden() || !(look.draws() || has_ring)) return {};

    node_ = node;
    last_image_ = nullptr;
    const Place outer = placement_.outer(node);
    writer_.quads.clear();
    writer_.place = outer;
    writer_.raster_scale = spaces_.raster_scale(outer.row);
    const RoundedRect shape = look.has_box || has_ring ? border_shape(record) : RoundedRect{};
    if (look.own_world && (look.world().backdrop_blur > 0 || !look.world().shader.empty()))
        writer_.blank({0, 0, record.box.width, record.box.height});
    if (look.has_box) {
        writer_.shadow(shape, style.shadow);
        writer_.box(shape, style.background, look.style.layout.border_width, style.border_color);
    }
    const std::size_t under_picture = writer_.quads.size();
    if (look.picture) paint_picture(record);
    picture_ = {static_cast<std::uint32_t>(under_picture),
                static_cast<std::uint32_t>(writer_.quads.size() - under_picture)};

    writer_.place = placement_.inner(node);
    if (look.font) {
        EditBehavior* field = look.type->spec.make_behavior ? EditBehavior::of(tree_, node) : nullptr;
        field ? field->draw(tree_.handle(node), writer_) : paint_text();
    }
    if (look.type->spec.make_behavior) {
        if (Behavior* behavior = tree_.behavior(node)) behavior->paint(tree_.handle(node), *this);
    }

    writer_.place = outer;
    if (look.has_box) writer_.outline(shape, style.outline_offset, style.outline_width, style.outline_color);
    if (has_ring) paint_rings(shape);
    return finish(node);
}

std::span<const Quad> NodePainter::paint_scrollbars(NodeIndex node, const ScrollStates& states) {
    if (tree_[node].hidden()) return {};
    writer_.quads.clear();
    writer_.place = placement_.outer(node);
    for (const Axis axis : both_axes) {
        const std::optional<Scrollbar> bar = states.bar(node, axis);
        if (!bar) continue;
        const Rect thumb = bar->thumb.grown(-Scrollbar::thumb_margin);
        writer_.box(rounded(thumb, std::min(thumb.width, thumb.height) / 2), tree_[node].style().paint.scrollbar_color,
                    {}, {});
    }
    return finish(node);
}

/// Bakes in the blend of a node that is no group, and the tint and turn of one that has no row for them.
std::span<const Quad> NodePainter::finish(NodeIndex node) {
    const Blend blend = tree_[node].look->world().blend;
    if (blend != Blend::normal && !is_group(tree_[node], pose_of(tree_, node))) writer_.blend_all(blend);
    if (!placement_.owns_row(node)) {
        const PaintStyle& style = tree_[node].style().paint;
        const Pose pose = pose_of(tree_, node);
        if (is_tinted(style, pose)) writer_.tint_all(tint_of(style, pose.opacity));
        if (pose.rotation != 0) QuadWriter::turn(writer_.quads, pose.rotation, placement_.outer(node).offset);
    }
    return writer_.quads;
}

/// One outside another, where players share a node.
void NodePainter::paint_rings(const RoundedRect& shape) {
    float offset = focus_ring_offset;
    for (int player = 0; player < limits::players; ++player) {
        if (tree_.index_of(tree_.ringed[player]) != node_) continue;
        const Color color = player == 0 ? tree_[node_].style().paint.focus_ring : ring_colors[player - 1];
        writer_.outline(shape, offset, focus_ring_width, color);
        offset += focus_ring_width + 1;
    }
}

Rect NodePainter::content() const {
    return content_box(tree_, layout_, node_);
}

void NodePainter::paint_picture(const NodeRecord& record) {
    const bool is_padded = record.style().layout.padding != Edges{};
    writer_.picture(record, tree_.picture(node_), is_padded ? layout_.padding_basis(node_) : 0);
}

Image* NodePainter::find_image(std::string_view name) const {
    Image* frame = or_none(tree_[node_].look->art).image(name);
    return frame ? frame : images_.find(name);
}

TextFrame NodePainter::text_frame() const {
    const Rect area = content();
    const Vec2 shares = text_shares(tree_[node_].style());
    return {area.position(), area.width, shares.x, 1, area.height, shares.y};
}

void NodePainter::paint_text() {
    TextFrame frame = text_frame();
    frame.origin = frame.origin + writer_.place.offset;
    frame.raster_scale = writer_.raster_scale;
    frame.space = writer_.place.row;
    typesetter_.emit(node_, frame, writer_.quads);
}

const std::string* NodePainter::link_at(NodeIndex node, Vec2 pixel) {
    const Look* look = node == no_node || !tree_[node].look ? nullptr : &*tree_[node].look;
    if (!look || !look->font || !look->style.text.rich || EditBehavior::of(tree_, node)) return nullptr;
    const std::optional<Affine> to_local = to_screen(tree_, node).inverse();
    node_ = node;
    return to_local ? typesetter_.link_at(node, text_frame(), (*to_local)(pixel)) : nullptr;
}

void NodePainter::box(const Rect& rect, const BoxPaint& paint) {
    const Gradient* gradient = paint.fill.gradient();
    if (gradient && !is_sound(*gradient)) return;
    writer_.box(rounded(rect, paint.radius), paint.fill, paint.border_width, paint.border_color);
}

void NodePainter::image(const Rect& rect, std::string_view name, Color tint) {
    if (Image* found = find_image(name))
        writer_.image({rect}, *found, {.filter = tree_[node_].style().image.filter}, tint);
}

void NodePainter::image(const Rect& rect, const ImagePaint& paint) {
    // A frame has no name of its own to be known again by.
    Image* image = last_image_ && !last_image_->sheet && last_image_->name.view() == paint.name
                       ? last_image_
                       : find_image(paint.name);
    last_image_ = image;
    if (!image) return;
    writer_.texels(rect, paint.part.empty() ? *image : images_.untrimmed(*image), paint,
                   tree_[node_].style().image.filter);
}

bool NodePainter::sprites(std::span<const Sprite> sprites, std::span<const String> frames) {
    // The node's image is then for its sprites, and no skin.
    const auto skin = writer_.quads.begin() + picture_.first;
    writer_.quads.erase(skin, skin + std::exchange(picture_.count, 0));
    frames_.clear();
    int texture = -1;
    for (const String& name : frames) {
        SpriteFrame& frame = frames_.emplace_back();
        const Image* image = find_image(name.view());
        if (!image) continue;
        const AtlasRegion& region = image->region;
        if (texture >= 0 && texture != region.texture) return false;
        texture = region.texture;
        const Vec2 size = image->size();
        frame = {{region.x, region.y, region.width, region.height},
                 image->part_of({-size.x / 2, -size.y / 2, size.x, size.y})};
    }
    if (texture >= 0 && !sprites.empty())
        writer_.sprites(sprite_sets_.set(node_, sprites, frames_, texture), tree_[node_].style().image.filter);
    return true;
}

} // namespace stage
