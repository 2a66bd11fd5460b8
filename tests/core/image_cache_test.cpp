#include "assets/images.hpp"
#include "support/support.hpp"

#include <algorithm>
#include <random>

using namespace stage;
using namespace stage::test;

namespace {

Color texel(const Atlas& atlas, const AtlasRegion& region, int x, int y) {
    const auto bytes = atlas.row(region, y).subspan(4 * x);
    return {bytes[0], bytes[1], bytes[2], bytes[3]};
}

std::size_t bytes_held(Atlas& atlas) {
    std::size_t bytes = 0;
    for (const Texture& page : atlas.publish()) bytes += page.pixels.size();
    return bytes;
}

struct Cache {
    MemoryFiles files;
    Atlas atlas;
    Images images{files, atlas};

    void save(const std::string& path, int side, Color color) {
        files.contents[path] = must(solid_bitmap(side, side, color).encode_png());
    }
};

} // namespace

TEST_CASE("atlas regions keep their texels, and freed room is used again") {
    Atlas atlas;
    std::mt19937 random{7};
    std::array<AtlasRegion, 200> regions{};
    std::size_t early_bytes = 0;
    for (int step = 0; step < 20'000; ++step) {
        const auto slot = static_cast<std::uint8_t>(random() % regions.size());
        AtlasRegion& region = regions[slot];
        if (region.width != 0) {
            bool intact = true;
            for (int y = 0; y < region.height; ++y)
                intact &= std::ranges::count(atlas.row(region, y), slot) == region.width;
            REQUIRE(intact);
            atlas.release(region);
        }
        region = atlas.allocate(Texture::Format::coverage, 1 + random() % 70, 1 + random() % 70);
        for (int y = 0; y < region.height; ++y) std::ranges::fill(atlas.write_row(region, y), slot);
        if (step == 2000) early_bytes = bytes_held(atlas);
    }
    CHECK(bytes_held(atlas) == early_bytes);
    CHECK(atlas.publish().size() == 1);
    for (const AtlasRegion& region : regions) atlas.release(region);
    CHECK(bytes_held(atlas) == 0);
}

TEST_CASE("the atlas publishes what changed, and gives a large image its own page") {
    Atlas atlas;
    const AtlasRegion small = atlas.allocate(Texture::Format::rgba, 10, 10);
    const AtlasRegion large = atlas.allocate(Texture::Format::rgba, 3000, 5);
    const AtlasRegion wide = atlas.allocate(Texture::Format::rgba, 2048, 3);
    CHECK(wide.texture == small.texture);
    CHECK(atlas.publish()[large.texture].changed == PixelRect{0, 0, 3000, 5});
    CHECK(!atlas.changed());
    atlas.write_row(small, 4);
    CHECK(atlas.changed());
    const auto pages = atlas.publish();
    CHECK(pages[small.texture].changed == PixelRect{small.x, small.y + 4, 10, 1});
    CHECK(pages[large.texture].changed.empty());
}

TEST_CASE_FIXTURE(Cache, "images are premultiplied, and halved by area") {
    Image& image = *must(images.add("a", {3, 1, {{255, 0, 0, 255}, {0, 255, 0, 0}, {0, 0, 250, 153}}}));
    CHECK(texel(atlas, image.region, 1, 0) == Color{});
    CHECK(texel(atlas, image.region, 2, 0) == Color{0, 0, 150, 153});
    CHECK(images.region_for(image, 1.9F) == image.region);
    const AtlasRegion half = images.region_for(image, 2);
    REQUIRE(half.width == 2);
    CHECK(texel(atlas, half, 0, 0) == Color{170, 0, 0, 170});
    CHECK(texel(atlas, half, 1, 0) == Color{0, 0, 100, 102});
    CHECK(texel(atlas, images.region_for(image, 1e30F), 0, 0) == Color{85, 0, 50, 136});

    must(images.add("a", solid_bitmap(3, 1, rgb(0x102030))));
    CHECK(texel(atlas, images.region_for(image, 2), 0, 0) == rgb(0x102030));
}

TEST_CASE_FIXTURE(Cache, "a bad image is refused by name") {
    files.contents["notes.png"] = "hello";
    CHECK(images.load("notes.png").error().text() == "notes.png: this is not a PNG or JPEG image");
    CHECK(images.add("a", {2, 3, {{}, {}}}).error().text() == "a: the bitmap is 2x3 but has 2 pixels");
    CHECK(!images.add("a", {-1, -1, {Color{}}}));
    CHECK(!images.add("a", {}));
    CHECK(!images.find("a"));
}

TEST_CASE_FIXTURE(Cache, "an image reloads in place, and a broken file is reported once") {
    save("a.png", 4, rgb(0xff0000));
    const Image* image = must(images.load("a.png"));
    const String in_use = image->name;
    Error errors;
    CHECK(images.reload_changed(errors).empty());
    save("a.png", 9, rgb(0x00ff00));
    CHECK(images.reload_changed(errors) == std::vector{image});
    files.contents["a.png"].resize(40);
    CHECK(images.reload_changed(errors).empty());
    CHECK(images.reload_changed(errors).empty());
    CHECK(errors.text() == "a.png: the PNG image is damaged: it is cut short");
    CHECK(texel(atlas, image->region, 8, 8) == rgb(0x00ff00));
}

TEST_CASE_FIXTURE(Cache, "only files that nothing names are collected") {
    for (const char* path : {"kept.png", "spare.png"}) save(path, 10, rgb(0xff0000));
    const String in_use = must(images.load("kept.png"))->name;
    must(images.load("spare.png"));
    must(images.add("added", solid_bitmap(1, 1, {})));
    images.collect(400);
    CHECK(images.find("spare.png"));
    save("spare.png", 11, rgb(0x0000ff));
    CHECK(must(images.load("spare.png"))->region.width == 11);
    images.collect(400);
    CHECK(!images.find("spare.png"));
    CHECK(images.find("kept.png"));
    CHECK(images.find("added"));
}
