#include "assets/atlas.hpp"

#include "base/rects.hpp"

#include <cstdlib>
#include <utility>

namespace stage {
namespace {

constexpr int first_page_side = 128;

AtlasRegion region_at(std::size_t page, const PixelRect& rect) {
    const auto narrow = [](auto number) { return static_cast<std::uint16_t>(number); };
    return {narrow(page), narrow(rect.x), narrow(rect.y), narrow(rect.width), narrow(rect.height)};
}

} // namespace

void Atlas::Free::operator()(void* memory) const {
    std::free(memory);
}

void Atlas::Page::resize(int new_width, int new_height) {
    if (new_width != width) {
        // A shared page next grows downwards to a square, which then moves nothing.
        const std::size_t room = static_cast<std::size_t>(new_width) * (shared ? new_width : new_height);
        auto* const wider = static_cast<std::uint8_t*>(std::calloc(room, bytes(1)));
        if (!wider) std::abort();
        for (int y = 0; y < height; ++y) std::copy_n(&pixels[offset(0, y)], bytes(width), &wider[y * bytes(new_width)]);
        memory.reset(wider);
    }
    pixels = {memory.get(), bytes(static_cast<std::size_t>(new_width) * new_height)};
    width = new_width;
    height = new_height;
    is_resized = true;
}

std::optional<PixelRect> Atlas::Page::take(int wanted_width, int wanted_height) {
    int new_width = width;
    int new_height = height;
    auto rect = packer.take(wanted_width, wanted_height);
    while (!rect && shared && (new_width < page_side || new_height < page_side)) {
        (new_width <= new_height ? new_width : new_height) *= 2;
        packer.grow(new_width, new_height);
        rect = packer.take(wanted_width, wanted_height);
    }
    if (new_width != width || new_height != height) resize(new_width, new_height);
    return rect;
}

std::size_t Atlas::unused_page() {
    const auto found = std::ranges::find(pages_, 0, &Page::width);
    if (found != pages_.end()) return found - pages_.begin();
    pages_.emplace_back();
    return pages_.size() - 1;
}

AtlasRegion Atlas::allocate(Texture::Format format, int width, int height) {
    changed_ = true;
    const bool shared = std::max(width, height) <= page_side && width * height <= page_side * page_side / 4;
    for (std::size_t index = 0; shared && index < pages_.size(); ++index) {
        Page& page = pages_[index];
        if (!page.shared || page.format != format) continue;
        if (const auto rect = page.take(width, height)) return region_at(index, *rect);
    }
    const std::size_t index = unused_page();
    Page& page = pages_[index];
    page.format = format;
    page.shared = shared;
    page.resize(shared ? first_page_side : width, shared ? first_page_side : height);
    page.packer.grow(page.width, page.height);
    return region_at(index, *page.take(width, height));
}

AtlasRegion Atlas::adopt(const GameTexture& texture) {
    changed_ = true;
    const std::size_t index = unused_page();
    Page& page = pages_[index];
    page.width = texture.width;
    page.height = texture.height;
    page.game = texture;
    return region_at(index, {0, 0, texture.width, texture.height});
}

void Atlas::release(const AtlasRegion& region) {
    Page& page = pages_[region.texture];
    if (has_texels(region)) page.packer.give_back({region.x, region.y, region.width, region.height});
    if (!page.packer.empty()) return;
    page = {};
    changed_ = true;
}

void Atlas::clear(Texture::Format format) {
    for (Page& page : pages_) {
        if (page.format == format) page = {};
    }
    changed_ = true;
}

std::span<const std::uint8_t> Atlas::row(const AtlasRegion& region, int y) const {
    const Page& page = pages_[region.texture];
    return {&page.pixels[page.offset(region.x, region.y + y)], page.bytes(region.width)};
}

std::span<std::uint8_t> Atlas::write_row(const AtlasRegion& region, int y) {
    Page& page = pages_[region.texture];
    page.written = united(page.written, {region.x, region.y + y, region.width, 1});
    changed_ = true;
    return {&page.pixels[page.offset(region.x, region.y + y)], page.bytes(region.width)};
}

std::span<const Texture> Atlas::publish() {
    published_.clear();
    for (Page& page : pages_) {
        const PixelRect written = std::exchange(page.written, {});
        const PixelRect changed =
            std::exchange(page.is_resized, false) ? PixelRect{0, 0, page.width, page.height} : written;
        published_.push_back({page.format, page.width, page.height, page.pixels, changed, page.game, written});
    }
    changed_ = false;
    return published_;
}

} // namespace stage
