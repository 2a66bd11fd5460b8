#include "assets/images.hpp"

#include "assets/codecs.hpp"
#include "base/scale_steps.hpp"

#include <stage/premultiplied.hpp>

#include <algorithm>
#include <cstring>
#include <utility>

namespace stage {
namespace {

void write_premultiplied(Atlas& atlas, const AtlasRegion& region, const Bitmap& bitmap) {
    for (int y = 0; y < bitmap.height; ++y) {
        std::uint8_t* out = atlas.write_row(region, y).data();
        const auto width = static_cast<std::size_t>(bitmap.width);
        for (const Color straight : std::span{bitmap.pixels}.subspan(y * width, width)) {
            const Color color = straight.a == 0 ? Color{} : premultiplied(straight);
            std::memcpy(std::exchange(out, out + sizeof color), &color, sizeof color);
        }
    }
}

/// One of the texels that a texel of a halving covers, and how much of the latter it makes up.
struct Tap {
    int index;
    float weight;
};

/// An odd count does not halve evenly, so a texel covers parts of up to three.
std::array<Tap, 3> taps_of(int index, int from, int to) {
    const int start = index * from;
    std::array<Tap, 3> taps{};
    for (int step = 0; step < 3; ++step) {
        const int source = start / to + step;
        const int overlap = std::min(start + from, (source + 1) * to) - std::max(start, source * to);
        taps[step] = {std::min(source, from - 1), static_cast<float>(std::max(overlap, 0)) / static_cast<float>(from)};
    }
    return taps;
}

AtlasRegion halve(Atlas& atlas, const AtlasRegion& whole) {
    const AtlasRegion half = atlas.allocate(Texture::Format::rgba, (whole.width + 1) / 2, (whole.height + 1) / 2);
    std::vector<std::array<Tap, 3>> columns(half.width);
    for (int x = 0; x < half.width; ++x) columns[x] = taps_of(x, whole.width, half.width);
    std::vector<float> mixed;
    for (int y = 0; y < half.height; ++y) {
        mixed.assign(4 * whole.width, 0);
        for (const Tap tap : taps_of(y, whole.height, half.height)) {
            if (tap.weight == 0) continue;
            const auto row = atlas.row(whole, tap.index);
            for (std::size_t byte = 0; byte < row.size(); ++byte) mixed[byte] += tap.weight * row[byte];
        }
        const auto out = atlas.write_row(half, y);
        for (std::size_t byte = 0; byte < out.size(); ++byte) {
            float sum = 0.5F;
            for (const Tap tap : columns[byte / 4]) sum += tap.weight * mixed[4 * tap.index + byte % 4];
            out[byte] = static_cast<std::uint8_t>(sum);
        }
    }
    return half;
}

bool is_spare(const Image& image) {
    return !image.added && !image.name.has_copies();
}

std::size_t bytes_of(const Image& image) {
    std::size_t texels = image.region.width * image.region.height;
    for (const AtlasRegion& halving : image.halvings) texels += halving.width * halving.height;
    return 4 * texels;
}

} // namespace

Images::Images(Files& files, Atlas& atlas) : files_(files), atlas_(atlas) {}

Image* Images::find(std::string_view name) {
    const auto found = images_.find(name);
    return found == images_.end() ? nullptr : &found->second;
}

Result<Bitmap> Images::read(const std::string& path) {
    const auto bytes = files_.read(path, limits::asset_bytes);
    if (!bytes) return bytes.error();
    auto bitmap = Bitmap::decode(*bytes);
    if (!bitmap) return Error{bitmap.error().text(), path};
    return bitmap;
}

void Images::release_copies(Image& image) {
    for (const AtlasRegion& halving : std::exchange(image.halvings, {})) atlas_.release(halving);
    if (const std::shared_ptr<Image> copy = std::exchange(image.untrimmed, {})) release(*copy);
}

AtlasRegion Images::pack(const Bitmap& bitmap) {
    const AtlasRegion region = atlas_.allocate(Texture::Format::rgba, bitmap.width, bitmap.height);
    write_premultiplied(atlas_, region, bitmap);
    return region;
}

Bitmap Images::unpack(const Image& image) const {
    const Vec2 size = image.texels();
    const Rect kept = image.part_of({0, 0, size.x, size.y});
    Bitmap bitmap{static_cast<int>(size.x), static_cast<int>(size.y), {}};
    bitmap.pixels.resize(static_cast<std::size_t>(bitmap.width) * bitmap.height);
    for (int y = 0; y < image.region.height; ++y) {
        const auto row = atlas_.row(image.region, y);
        Color* out = &bitmap.pixels[(std::lround(kept.y) + y) * bitmap.width + std::lround(kept.x)];
        for (std::size_t at = 0; at < row.size(); at += 4) {
            const std::uint8_t alpha = row[at + 3];
            const auto straight = [&](std::size_t channel) {
                return static_cast<std::uint8_t>(alpha == 0 ? 0 : (row[at + channel] * 255 + alpha / 2) / alpha);
            };
            *out++ = {straight(0), straight(1), straight(2), alpha};
        }
    }
    return bitmap;
}

Image& Images::untrimmed(Image& image) {
    if (!image.is_trimmed()) return image;
    if (!image.untrimmed) {
        image.untrimmed = std::make_shared<Image>();
        image.untrimmed->region = pack(unpack(image));
        image.untrimmed->density = image.density;
        image.untrimmed->slice = image.slice;
    }
    return *image.untrimmed;
}

void Images::release(Image& image) {
    release_copies(image);
    if (image.region.width != 0) atlas_.release(image.region);
    image.region = {};
}

Image& Images::store(std::string_view name, const Bitmap& bitmap) {
    Image& image = images_[std::string{name}];
    if (image.name.empty()) image.name = name;
    release_copies(image);
    // Pixels that a game replaces every frame stay where they are.
    if (image.region.width != bitmap.width || image.region.height != bitmap.height ||
        !atlas_.has_texels(image.region)) {
        release(image);
        image.region = atlas_.allocate(Texture::Format::rgba, bitmap.width, bitmap.height);
    }
    write_premultiplied(atlas_, image.region, bitmap);
    return image;
}

Result<Image*> Images::load(std::string_view path) {
    Image* known = find(path);
    if (known && !is_spare(*known)) return known;
    // Nothing watches the file of a spare image, so it may have changed.
    const std::string file{path};
    const std::uint64_t revision = files_.revision(file);
    if (known && known->revision == revision) return known;
    const auto bitmap = read(file);
    if (!bitmap) return bitmap.error();
    Image& image = store(path, *bitmap);
    image.revision = revision;
    loaded_since_collect_ = true;
    return &image;
}

Result<Image*> Images::add(std::string_view name, const Bitmap& bitmap) {
    if (name.empty()) return Error{"an image needs a name"};
    if (const auto valid = check_bitmap(bitmap); !valid) return Error{valid.error().text(), std::string{name}};
    Image& image = store(name, bitmap);
    image.added = true;
    return &image;
}

Result<Image*> Images::adopt(std::string_view name, const GameTexture& texture) {
    if (name.empty()) return Error{"a texture needs a name"};
    if (texture.name == 0 || std::min(texture.width, texture.height) < 1 ||
        std::max(texture.width, texture.height) > limits::image_side)
        return Error{"a texture needs a GL name, and sides from 1 to " + std::to_string(limits::image_side),
                     std::string{name}};
    Image& image = images_[std::string{name}];
    if (image.name.empty()) image.name = name;
    if (image.region.width == 0 || atlas_.game_texture(image.region) != texture) {
        release(image);
        image.region = atlas_.adopt(texture);
    }
    image.added = true;
    return &image;
}

AtlasRegion Images::region_for(Image& image, float texels_per_pixel) {
    AtlasRegion region = image.region;
    if (!atlas_.has_texels(region)) return region;
    const auto levels = static_cast<std::size_t>(halvings_for(texels_per_pixel));
    for (std::size_t level = 0; level < levels && (region.width > 1 || region.height > 1); ++level) {
        if (level == image.halvings.size()) image.halvings.push_back(halve(atlas_, region));
        region = image.halvings[level];
    }
    return region;
}

std::vector<const Image*> Images::reload_changed(Error& errors) {
    std::vector<const Image*> reloaded;
    for (auto& [path, image] : images_) {
        if (image.added || is_spare(image)) continue;
        const std::uint64_t revision = files_.revision(path);
        if (std::exchange(image.revision, revision) == revision) continue;
        if (const auto bitmap = read(path)) {
            reloaded.push_back(&store(path, *bitmap));
        } else {
            const auto& problems = bitmap.error().problems;
            errors.problems.insert(errors.problems.end(), problems.begin(), problems.end());
        }
    }
    return reloaded;
}

void Images::collect(std::size_t budget) {
    if (!std::exchange(loaded_since_collect_, false) && budget != 0) return;
    std::size_t spare_bytes = 0;
    for (const auto& [name, image] : images_) spare_bytes += is_spare(image) ? bytes_of(image) : 0;
    if (spare_bytes <= budget) return;
    for (auto& [name, image] : images_) {
        if (is_spare(image)) release(image);
    }
    std::erase_if(images_, [](const auto& entry) { return is_spare(entry.second); });
}

} // namespace stage
