#include "assets/sprite_sheet.hpp"

#include "base/rects.hpp"
#include "base/source.hpp"

#include <fmt/core.h>

#include <charconv>

namespace stage {
namespace {

/// Rows under a picture, for what is not upright in it.
class Annex {
public:
    explicit Annex(const Bitmap& picture) : width(picture.width), height(picture.height), top_(picture.height) {}

    PixelRect take(int wanted_width, int wanted_height) {
        if (left_ + wanted_width > width) {
            left_ = 0;
            top_ = height;
        }
        const PixelRect room{std::exchange(left_, left_ + wanted_width), top_, wanted_width, wanted_height};
        width = std::max(width, wanted_width);
        height = std::max(height, top_ + wanted_height);
        return room;
    }

    /// With the picture.
    int width;
    int height;

private:
    int left_ = 0;
    int top_;
};

void copy_upright(const Bitmap& from, const PixelRect& source, bool rotated, Bitmap& to, const PixelRect& place) {
    for (int y = 0; y < place.height; ++y) {
        Color* out = &to.pixels[static_cast<std::size_t>(place.y + y) * to.width + place.x];
        for (int x = 0; x < place.width; ++x)
            out[x] =
                rotated ? from.at(source.x + source.width - 1 - y, source.y + x) : from.at(source.x + x, source.y + y);
    }
}

} // namespace

bool is_outdated(const Revisions& revisions, Files& files) {
    return std::ranges::any_of(revisions, [&](const auto& file) { return files.revision(file.first) != file.second; });
}

bool is_opaque(const Bitmap& bitmap) {
    return std::ranges::all_of(bitmap.pixels, [](Color color) { return color.a == 255; });
}

Result<std::shared_ptr<SpriteSheet>> SpriteSheet::make(Images& images, SheetPlan plan, Bitmap picture, float density) {
    const PixelRect all{0, 0, picture.width, picture.height};
    Annex annex{picture};
    std::vector<PixelRect> places;
    for (const std::vector<Cut>* cuts : {&plan.frames, &plan.slices}) {
        for (const auto& [info, kept, frame] : *cuts) {
            if (!kept.empty() && !encloses(to_rect(all), to_rect(info.source))) {
                return Error{fmt::format("frame {} reaches outside {}, which is {} by {} pixels", in_quotes(info.name),
                                         plan.picture, picture.width, picture.height)};
            }
            // A frame with nothing in it is one transparent texel.
            places.push_back(kept.empty()   ? annex.take(1, 1)
                             : info.rotated ? annex.take(kept.width, kept.height)
                                            : info.source);
        }
    }
    if (annex.height > limits::image_side) {
        return Error{fmt::format("with its rotated frames set upright, {} is over the limit of {} pixels a side",
                                 plan.picture, limits::image_side)};
    }

    auto sheet = std::make_shared<SpriteSheet>(images, std::move(plan));
    const std::vector<Cut>& frames = sheet->plan_.frames;
    sheet->is_opaque_ = stage::is_opaque(picture);
    if (annex.height > picture.height) {
        Bitmap grown{annex.width, annex.height,
                     std::vector<Color>(static_cast<std::size_t>(annex.width) * annex.height)};
        copy_upright(picture, all, false, grown, all);
        for (std::size_t i = 0; i < frames.size(); ++i) {
            if (frames[i].info.rotated && !frames[i].kept.empty())
                copy_upright(picture, frames[i].info.source, true, grown, places[i]);
        }
        picture = std::move(grown);
    }
    sheet->region_ = images.pack(picture);
    for (int i = 0; i < sheet->count(); ++i) sheet->add_cut(frames[i], places[i], i, density);
    for (const Cut& slice : sheet->plan_.slices)
        sheet->add_cut(slice, places[sheet->cuts_.size()], slice.frame, density);
    sheet->index_names();
    return sheet;
}

SpriteSheet::~SpriteSheet() {
    for (Image& cut : cuts_) images_.release_copies(cut);
    if (region_.width != 0) images_.atlas().release(region_);
}

void SpriteSheet::add_cut(const Cut& cut, const PixelRect& texels, int frame, float density) {
    const auto texel = [](int number) { return static_cast<std::uint16_t>(number); };
    const Rect kept = cut.kept.empty() ? Rect{0, 0, 1, 1} : to_rect(cut.kept);
    const Vec2 size = cut.info.size;
    Image& image = cuts_.emplace_back();
    image.region = {region_.texture, texel(region_.x + texels.x), texel(region_.y + texels.y), texel(texels.width),
                    texel(texels.height)};
    image.part = {kept.x / size.x, kept.y / size.y, kept.width / size.x, kept.height / size.y};
    image.sheet = this;
    image.frame = frame;
    image.density = density;
    image.slice = cut.info.slice;
}

/// The first to claim a name keeps it.
void SpriteSheet::index_names() {
    for (std::size_t i = 0; i < plan_.slices.size(); ++i) names_.emplace(plan_.slices[i].info.name, count() + i);
    for (int i = 0; i < count(); ++i) names_.emplace(plan_.frames[i].info.name, i);
    for (int i = 0; i < count(); ++i) {
        const std::string& name = plan_.frames[i].info.name;
        names_.emplace(name.substr(0, name.rfind('.')), i);
    }
    names_.erase("");
}

Image* SpriteSheet::find(std::string_view name) {
    std::size_t index = 0;
    const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), index);
    if (error == std::errc{} && end == name.data() + name.size() && index < plan_.frames.size()) return &cuts_[index];
    const auto found = names_.find(name);
    return found == names_.end() ? nullptr : &cuts_[found->second];
}

Result<Image*> SpriteSheet::require(std::string_view name) {
    if (Image* image = find(name)) return image;
    if (std::ranges::count(plan_.tags, name, &SheetTag::name) > 0)
        return Error{fmt::format(R"({} is a tag, not a frame; "sequence" plays it)", in_quotes(name))};
    if (names_.empty() || name.find_first_not_of("-0123456789") == std::string_view::npos)
        return Error{fmt::format("there is no frame {}: the sheet has frames 0 to {}", in_quotes(name), count() - 1)};
    std::vector<std::string> names;
    for (const auto& entry : names_) names.push_back(entry.first);
    std::ranges::sort(names);
    return Error{unknown_name("frame", name, names)};
}

SheetInfo SpriteSheet::describe(std::string_view name) const {
    SheetInfo info{.picture = plan_.picture, .tags = plan_.tags};
    for (std::size_t i = 0; i < cuts_.size(); ++i) {
        const bool is_frame = i < plan_.frames.size();
        SheetFrame cut = is_frame ? plan_.frames[i].info : plan_.slices[i - count()].info;
        cut.image = fmt::format("{}#{}", name, is_frame ? std::to_string(i) : cut.name);
        cut.size = cuts_[i].size();
        (is_frame ? info.frames : info.slices).push_back(std::move(cut));
    }
    return info;
}

} // namespace stage
