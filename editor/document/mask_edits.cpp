#include "document/mask_edits.hpp"

#include "document/art_stage.hpp"
#include "document/catalog.hpp"
#include "document/scene_rewrite.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace stage::editor {
namespace {

/// Of a mask that is made here, in pixels.
constexpr float longest_side = 2048;
constexpr Vec2 usual_size{256, 256};

Result<Coverage> alpha_in(const Result<Bitmap>& picture) {
    if (!picture) return picture.error();
    Coverage coverage{picture->width, picture->height, std::vector<std::uint8_t>(picture->pixels.size())};
    std::ranges::transform(picture->pixels, coverage.bytes.begin(), &Color::a);
    return coverage;
}

/// Of a file or a sheet's frame.
Result<Vec2> size_in_pixels(const Document& document, ArtStage& art, std::string_view image) {
    const Result<Node> node = art.show(Json::Object{{"type", "image"}, {"image", image}});
    if (!node) return node.error();
    const std::optional<Catalog::Entry> sheet = Catalog{document}.find("sheets", image.substr(0, image.find('#')));
    const double density = sheet ? (*sheet->value)["density"].number() : 0;
    return node->rect().size() * static_cast<float>(density > 0 ? density : 1);
}

} // namespace

Bitmap Coverage::tinted(Color color, bool where_solid) const {
    Bitmap bitmap{width, height, std::vector<Color>(bytes.size(), color)};
    for (std::size_t i = 0; i < bytes.size(); ++i)
        bitmap.pixels[i].a = static_cast<std::uint8_t>((where_solid ? bytes[i] : 255 - bytes[i]) * color.a / 255);
    return bitmap;
}

Result<Coverage> alpha_of(const Document& document, Node image) {
    const std::optional<SequenceState> playing = image.sequence_state();
    if (!playing && image.get_json("image").string().empty()) return Error{"select a node that shows a picture"};
    if (image.rect().empty()) return Error{"the node has no size"};
    Json node = Json::Object{{"type", "image"}};
    playing ? node.set("sequence", playing->name) : node.set("image", image.get_json("image"));
    if (playing || image.get(prop::frame) != 0) node.set("frame", image.get_json("frame"));
    ArtStage art{document};
    const Result<Node> bare = art.show(node);
    if (!bare) return bare.error();

    const Vec2 pixels = bare->rect().size();
    const Vec2 box = image.rect().size();
    for (const char* key : {"fit", "slice", "filter", "padding"}) bare->set_json(key, image.get_json(key));
    bare->set(prop::width, box.x);
    bare->set(prop::height, box.y);
    const bool is_stretched = image.get(prop::fit) == Fit::fill && image.get(prop::slice) == Edges{};
    const float scale = std::max({pixels.x / box.x, pixels.y / box.y, is_stretched ? 0.0F : 1.0F});
    return alpha_in(art.picture(std::min(scale, longest_side / std::max(box.x, box.y))));
}

Coverage blank_for(Node node) {
    Vec2 size = node.rect().empty() ? usual_size : node.rect().size();
    size = size * std::min(1.0F, longest_side / std::max(size.x, size.y));
    const auto width = static_cast<int>(std::ceil(size.x));
    const auto height = static_cast<int>(std::ceil(size.y));
    return {width, height, std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height, 255)};
}

Result<Coverage> read_mask(const Document& document, const std::string& name) {
    const Catalog catalog{document};
    const std::optional<Catalog::Entry> found = catalog.find("masks", name);
    if (!found) return Error{fmt::format(R"(there is no mask "{}")", name)};
    const Json& entry = *found->value;
    const Json& rows = entry["coverage"];
    ArtStage art{document};
    const Result<Vec2> size =
        rows.is_array() ? Vec2{static_cast<float>(rows[0].string().size()) / 2, static_cast<float>(rows.items().size())}
                        : size_in_pixels(document, art, (entry.is_string() ? entry : entry["file"]).string());
    if (!size) return size.error();
    // Drawing through it leaves the meaning of each kind of entry to the stage.
    const Result<Node> node =
        art.show(Json::Object{{"width", size->x}, {"height", size->y}, {"background", "white"}, {"mask", name}});
    return node ? alpha_in(art.picture(1)) : node.error();
}

std::string mask_file(const Document& document, const std::string& name) {
    const Json& masks = document.json()["masks"];
    const std::string_view present = masks[name].string();
    const bool is_its_own = std::ranges::count(masks.members(), masks[name], &Json::Member::value) == 1;
    if (is_its_own && present.starts_with("masks/") && present.ends_with(".png") && present.find("..") == present.npos)
        return std::string{present};
    std::string stem = name;
    std::ranges::replace_if(stem, std::not_fn(is_in_name), '_');
    const auto is_taken = [&](const std::string& path) { return static_cast<bool>(document.read_file(path + ".png")); };
    return free_name("masks/" + stem, is_taken) + ".png";
}

Result<> write_mask(Document& document, const std::string& name, const Coverage& coverage) {
    const std::string file = mask_file(document, name);
    Result<std::string> png = coverage.tinted(rgb(0xffffff)).encode_png();
    if (!png) return png.error();
    return document.transact([&] {
        const Result<> written = document.set_file(file, std::move(*png));
        return written ? document.set_value({}, {"masks", name}, file) : written;
    });
}

Stroke::Stroke(Coverage before, Vec2 radius, float hardness, std::uint8_t paint)
    : before_(std::move(before)), now_(before_), hardness_(hardness), paint_(paint) {
    // The smallest brush still reaches the middle of the pixel that it is in.
    constexpr float least_radius = 0.75F;
    radius_ = {std::max(radius.x, least_radius), std::max(radius.y, least_radius)};
}

bool Stroke::line(Vec2 from, Vec2 to) {
    const auto span = [](float a, float b, float reach, int side) {
        const auto held = [&](float at) { return static_cast<int>(std::clamp(at, 0.0F, static_cast<float>(side))); };
        return std::pair{held(std::min(a, b) - reach), held(std::max(a, b) + reach + 1)};
    };
    const auto [left, right] = span(from.x, to.x, radius_.x, now_.width);
    const auto [top, bottom] = span(from.y, to.y, radius_.y, now_.height);
    // In these units the brush is a circle of radius 1.
    const Affine to_brush = Affine::scaling({1 / radius_.x, 1 / radius_.y}) * Affine::translation(from * -1);
    const Vec2 way = to_brush(to);
    const float squared = way.x * way.x + way.y * way.y;
    bool changed = false;
    for (int y = top; y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            const Vec2 point = to_brush(Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
            const float along = squared > 0 ? std::clamp((point.x * way.x + point.y * way.y) / squared, 0.0F, 1.0F) : 0;
            const Vec2 off = point - way * along;
            const float distance = std::sqrt(off.x * off.x + off.y * off.y);
            if (distance >= 1) continue;
            const float ramp = distance <= hardness_ ? 1 : (1 - distance) / (1 - hardness_);
            const std::size_t index = static_cast<std::size_t>(y) * now_.width + x;
            const auto wanted = static_cast<std::uint8_t>(
                std::lround(std::lerp(before_.bytes[index], paint_, ramp * ramp * (3 - 2 * ramp))));
            if (std::abs(wanted - paint_) >= std::abs(now_.bytes[index] - paint_)) continue;
            now_.bytes[index] = wanted;
            changed = true;
        }
    }
    return changed;
}

} // namespace stage::editor
