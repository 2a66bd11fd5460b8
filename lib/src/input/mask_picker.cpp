#include "input/mask_picker.hpp"

#include "assets/art.hpp"
#include "layout/layout_pass.hpp"
#include "paint/quad_writer.hpp"

namespace stage {
namespace {

/// Fainter than this cannot be seen, and the black of a JPEG is seldom 0.
constexpr std::uint8_t least_alpha = 8;

bool is_solid(const Atlas& atlas, const AtlasRegion& region, Vec2 texel) {
    if (!atlas.has_texels(region)) return true;
    const auto index = [](float at, int side) {
        return static_cast<int>(std::clamp(at, 0.0F, static_cast<float>(side - 1)));
    };
    return atlas.row(region, index(texel.y, region.height))[4 * index(texel.x, region.width) + 3] >= least_alpha;
}

/// Of a mask that is stretched over the box, and hides all outside it.
bool covers(const Atlas& atlas, const Image& mask, Vec2 box, Vec2 point, bool flipped = false) {
    if (!Rect{0, 0, box.x, box.y}.contains(point)) return false;
    if (flipped) point.x = std::nextafter(box.x - point.x, 0.0F);
    const Vec2 texels = mask.texels();
    return is_solid(atlas, mask.region, {point.x * texels.x / box.x, point.y * texels.y / box.y});
}

/// Reads an image quad as a renderer does.
bool covers(const Atlas& atlas, const Quad& quad, Vec2 point) {
    if (!quad.rect.contains(point)) return false;
    const auto detail = quad.as<ImageDetail>();
    const Vec2 texels{static_cast<float>(detail.width), static_cast<float>(detail.height)};
    Vec2 at = point - quad.rect.position();
    if (quad.tag & Quad::flipped) at.x = std::nextafter(quad.rect.width - at.x, 0.0F);
    if (detail.texel_size == 0) {
        at = {at.x * texels.x / quad.rect.width, at.y * texels.y / quad.rect.height};
    } else if (quad.tag & Quad::tiled) {
        at = {std::fmod(at.x / detail.texel_size, texels.x), std::fmod(at.y / detail.texel_size, texels.y)};
    } else {
        at = (at - quad.rect.size() / 2) / detail.texel_size + texels / 2;
    }
    return is_solid(atlas, {quad.resource, detail.x, detail.y, detail.width, detail.height}, at);
}

} // namespace

bool MaskPicker::hides(NodeIndex node, Vec2 point) const {
    const NodeRecord& record = tree_[node];
    return record.look->mask && !covers(images_.atlas(), *record.look->mask, record.box.size(), point);
}

bool MaskPicker::has_hole(NodeIndex node, Vec2 point) const {
    const NodeRecord& record = tree_[node];
    const Picture picture = tree_.picture(node);
    if (const Image* mask = record.look->hit_mask)
        return !covers(images_.atlas(), *mask, record.box.size(), point, picture.flipped);
    if (!picture.image || record.look->world().hit_mask.view() != own_image_mask) return false;

    // The quads that painting would give, so that the two cannot disagree; but never those of a halving.
    Gradients unused;
    QuadWriter writer{images_, unused};
    writer.raster_scale = limits::number;
    writer.picture(record, picture, layout_.padding_basis(node));
    return std::ranges::none_of(writer.quads, [&](const Quad& quad) { return covers(images_.atlas(), quad, point); });
}

} // namespace stage
