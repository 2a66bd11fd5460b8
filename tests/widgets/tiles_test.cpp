#include "support/support.hpp"

#include <stage/widgets.hpp>
#include <stage/widgets/sprites.hpp>
#include <stage/widgets/tilemap.hpp>
#include <stage/world.hpp>

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <random>

namespace stage::test {
namespace {

constexpr Color white = rgb(0xffffff);

/// A stage of 320 by 160 with one node, and a sheet of four tiles of 16 by 16.
struct Rig {
    explicit Rig(LayerSpace space = LayerSpace::world, std::string_view type = "tilemap") {
        must(add_widgets(ui));
        ui.set_viewport(320, 160);
        files->contents["sheet.png"] = must(solid_bitmap(32, 32, white).encode_png());
        must(ui.add_image("dot", solid_bitmap(2, 2, white)));
        layer = ui.add_scene().add_layer();
        layer.set(prop::space, space);
        node = layer.add(type);
    }

    /// `members` replace those of a map with that sheet.
    Result<> load(std::string_view layers, std::string_view members = "") {
        Json map = must(Json::parse(R"({"type": "map", "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16,
            "tilesets": [{"firstgid": 1, "image": "sheet.png", "tilewidth": 16, "tileheight": 16}]})"));
        const Json more = must(Json::parse(fmt::format("{{{}}}", members)));
        for (const Json::Member& member : more.members()) map.set(member.key, member.value);
        map.set("layers", must(Json::parse(fmt::format("[{}]", layers))));
        const std::string path = fmt::format("map{}.json", files->contents.size());
        files->contents[path] = map.pretty();
        return node.set(prop::map, path);
    }

    std::vector<Quad> quads(QuadKind kind = QuadKind::image) {
        std::vector<Quad> found;
        for (const Quad& quad : ui.frame().quads) {
            if (quad.kind() == kind) found.push_back(quad);
        }
        return found;
    }

    /// Counts how often each cell is asked for.
    void count_cells() {
        node.set(prop::tile_width, 16);
        node.set(prop::tile_height, 16);
        must(TileMap{node}.set_cells([this](TileIndex at) {
            ++asked[{at.x, at.y}];
            return Cell{.tile = {"dot"}};
        }));
    }

    View view() const { return World{layer.scene()}.view(); }

    std::shared_ptr<MemoryFiles> files = std::make_shared<MemoryFiles>();
    Stage ui{files};
    Node layer;
    Node node;
    std::map<std::pair<int, int>, int> asked;
};

std::string base64(std::string_view bytes) {
    std::string text;
    for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
        const auto byte = [&](std::size_t at) { return at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0; };
        const int digit = (byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63;
        text += "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[digit];
    }
    return text.append(-text.size() % 4, '=');
}

/// A layer of tiles, with its cells in base64.
std::string packed_layer(int width, int height, const std::vector<std::uint32_t>& gids, std::string_view compression) {
    std::string bytes;
    for (const std::uint32_t gid : gids) {
        for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(gid >> shift);
    }
    if (!compression.empty()) {
        std::string packed(bytes.size() + 100, 0);
        z_stream stream{};
        deflateInit2(&stream, 1, Z_DEFLATED, compression == "gzip" ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
        stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
        stream.avail_in = static_cast<uInt>(bytes.size());
        stream.next_out = reinterpret_cast<Bytef*>(packed.data());
        stream.avail_out = static_cast<uInt>(packed.size());
        REQUIRE(deflate(&stream, Z_FINISH) == Z_STREAM_END);
        bytes = packed.substr(0, stream.total_out);
        deflateEnd(&stream);
    }
    return fmt::format(R"({{"type": "tilelayer", "name": "a", "width": {}, "height": {}, "encoding": "base64",
        "compression": "{}", "data": "{}"}})",
                       width, height, compression, base64(bytes));
}

std::string csv_layer(std::string_view data, std::string_view more = R"("name": "a")") {
    return fmt::format(R"({{"type": "tilelayer", "width": 2, "height": 2, "data": [{}], {}}})", data, more);
}

/// Where a quad puts the point of its texels that has these shares, to the nearest unit.
Vec2 place_of(const Quad& quad, Vec2 share) {
    if (quad.tag & Quad::flipped) share.x = 1 - share.x;
    const Affine turn = Affine::rotation(static_cast<float>(quad.turn) * 360 / 65536);
    const Vec2 at = quad.rect.position() + turn(Vec2{share.x * quad.rect.width, share.y * quad.rect.height});
    return {std::round(at.x), std::round(at.y)};
}

} // namespace

TEST_CASE("a tile camera centers its focus, stays in its bounds and centers a small world") {
    TileCamera camera{.focus = {20.4, 9.6}, .size = {10, 5}};
    CHECK(camera.range() == TileRange{15, 8, 10, 5});
    CHECK(camera.scroll() == Point{});
    camera.focus = {0, 0};
    CHECK(camera.range() == TileRange{-5, -2, 10, 5});
    camera.bounds = TileRange{0, 0, 30, 20};
    CHECK(camera.origin() == Point{0, 0});
    camera.focus = {99, 99};
    CHECK(camera.origin() == Point{20, 15});
    camera.bounds = TileRange{0, 0, 7, 20};
    CHECK(camera.origin() == Point{-1, 15});

    camera.smooth = true;
    CHECK(camera.origin() == Point{-1.5, 15});
    camera = {.focus = {1.25, 7}, .size = {10, 4.5}, .smooth = true};
    CHECK(camera.origin() == Point{-3.75, 4.75});
    CHECK(camera.range() == TileRange{-4, 4, 11, 6});
    CHECK(camera.scroll() == Point{0.25, 0.75});
}

TEST_CASE("a tile camera maps a pane's spots to tiles, through its zoom") {
    TileCamera camera;
    camera.fit(81, 24);
    CHECK(camera.size == Point{40, 24});
    camera.focus = {20, 12};
    CHECK(camera.point_at(0, 0) == Point{0.25, 0.5});
    CHECK(camera.point_at(1, 0) == Point{0.75, 0.5});
    CHECK(camera.tile_at(2, 3) == TileIndex{1, 3});
    camera.zoom = 2;
    CHECK(camera.zoomed_size() == Point{20, 12});
    CHECK(camera.point_at(3, 1) == Point{10.875, 6.75});
    camera = {.focus = {0, 0}, .size = {4, 4}, .tile_spots = {16, 24}};
    CHECK(camera.tile_at(31, 48) == TileIndex{-1, 0});
    camera.fit(0, 0);
    CHECK(camera.size == Point{1, 1});
}

TEST_CASE("zooming a tile camera keeps the world under a spot, or keeps to the bounds") {
    std::mt19937 random{3};
    const auto between = [&](double least, double most) { return std::uniform_real_distribution{least, most}(random); };
    for (int round = 0; round < 100; ++round) {
        TileCamera camera{
            .focus = {between(-50, 50), between(-50, 50)}, .size = {40, 24}, .zoom = between(0.5, 4), .smooth = true};
        const Point before = camera.point_at(round % 80, round % 24);
        camera.zoom_about(round % 80, round % 24, between(0.5, 4));
        CHECK(camera.point_at(round % 80, round % 24).x == doctest::Approx(before.x));
        CHECK(camera.point_at(round % 80, round % 24).y == doctest::Approx(before.y));
    }
    TileCamera camera{.focus = {0, 0}, .size = {40, 24}, .zoom = 2, .bounds = TileRange{0, 0, 100, 100}};
    camera.zoom_about(79, 23, 1);
    CHECK(camera.focus == Point{20, 12});
}

TEST_CASE("a tile camera reads each cell once, and gives them as text") {
    TileCamera camera{.focus = {0, 0}, .size = {5, 1}, .bounds = TileRange{0, 0, 3, 1}};
    std::vector<int> asked;
    const CellSource cell_at = [&](TileIndex at) {
        asked.push_back(at.x);
        Cell cell{.tile = {.glyph = "..", .color = rgb(0x804020)}};
        if (at.x == 1) cell.tint = rgb(0x80ff00);
        if (at.x == 2) cell.overlays = {{.glyph = "$ "}, {.glyph = "@ ", .color = rgb(0x00ff00)}, {.image = "smoke"}};
        return cell;
    };
    const TextCell nothing{"  ", rgb(0x101010)};
    const std::vector<TextCell> expected{
        nothing, {"..", rgb(0x804020)}, {"..", rgb(0x404000)}, {"@ ", rgb(0x00ff00)}, nothing};
    CHECK(must(camera.read(cell_at)).text({"  ", rgb(0x101010)}) == expected);
    CHECK(asked == std::vector{0, 1, 2});
    for (const double zoom : {0.0, -1.0, 1e-12, std::nan("")}) {
        camera.zoom = zoom;
        CHECK(!camera.read(cell_at));
    }
}

TEST_CASE("a tilemap asks once for each visible cell, however many views see it") {
    Rig rig;
    rig.count_cells();
    const World world{rig.layer.scene()};
    must(world.set_views(
        {{.rect = {0, 0, 160, 160}, .camera = {-30, 2}}, {.rect = {160, 0, 160, 160}, .camera = {18, 2}}}));
    // Columns -2 to 8 and 1 to 11, and rows 0 to 10.
    CHECK(rig.quads().size() == 14 * 11);
    CHECK(rig.asked.size() == 14 * 11);
    CHECK(rig.asked.begin()->first == std::pair{-2, 0});

    const std::uint64_t painted = rig.ui.stats().nodes_painted;
    world.view(1).set_camera({31, 15});
    CHECK(rig.ui.frame().changed_quads.empty());
    CHECK(rig.ui.stats().nodes_painted == painted);
    world.view(1).set_camera({33, 15});
    rig.ui.frame();
    CHECK(rig.asked.size() == 15 * 11);
    for (const auto& [at, times] : rig.asked) REQUIRE(times == 1);

    rig.asked.clear();
    TileMap{rig.node}.refresh({12, 10, INT_MAX, INT_MAX});
    rig.ui.frame();
    CHECK(rig.asked == decltype(rig.asked){{{12, 10}, 1}});
    TileMap{rig.node}.refresh();
    rig.ui.frame();
    CHECK(rig.asked.size() == 15 * 11);
    CHECK(TileMap{rig.node}.tile_at({-1, 47}) == TileIndex{-1, 2});
}

TEST_CASE("a bounded tilemap has its world's size in a screen layer, and asks for nothing outside") {
    Rig rig{LayerSpace::screen};
    rig.count_cells();
    rig.node.set(prop::map_columns, 1000);
    rig.node.set(prop::map_rows, 3);
    CHECK(rig.node.rect() == Rect{0, 0, 16000, 48});
    CHECK(rig.quads().size() == 21 * 3);
    rig.layer.set(prop::overflow, Overflow::scroll);
    rig.layer.scroll_to({8000, 0});
    rig.ui.frame();
    CHECK(rig.asked.contains({510, 2}));
    CHECK(rig.asked.size() == 2 * 21 * 3);
    rig.node.set(prop::map_rows, 2);
    CHECK(rig.quads().size() == 21 * 2);
    CHECK(!TileMap{rig.layer}.set_cells({}));
}

TEST_CASE("a minimap of a huge world is coarse, and covers each cell once beside a close view") {
    Rig rig;
    rig.count_cells();
    rig.node.set(prop::map_columns, 10'000);
    rig.node.set(prop::map_rows, 10'000);
    must(World{rig.layer.scene()}.set_views({{.camera = {5003, 7001}}, {.rect = {0, 0, 160, 160}, .zoom = 0.001}}));
    const std::vector<Quad> quads = rig.quads();
    CHECK(quads.size() < 160 * 160);
    double area = 0;
    for (const Quad& quad : quads) {
        area += quad.rect.width * quad.rect.height;
        if (Rect{5003, 7001, 320, 160}.contains(quad.rect.center())) REQUIRE(quad.rect.size() == Vec2{16, 16});
    }
    CHECK(area == 160'000.0 * 160'000);
}

TEST_CASE("a Tiled map's cells read the same in each encoding, and flip as the format says") {
    const std::vector<std::uint32_t> gids{1, 0, 4, 0x8000'0002};
    for (const std::string& layer : {csv_layer("1, 0, 4, 2147483650"), packed_layer(2, 2, gids, ""),
                                     packed_layer(2, 2, gids, "zlib"), packed_layer(2, 2, gids, "gzip")}) {
        Rig rig{LayerSpace::screen};
        must(rig.load(layer));
        const auto map = TileMap{rig.node}.map();
        CHECK(rig.node.rect() == Rect{0, 0, 32, 32});
        CHECK(rig.quads().size() == 3);
        CHECK(map->tile_at("a", {0, 1})->part == PixelRect{16, 16, 16, 16});
        CHECK(!map->tile_at("a", {1, 0}));
        CHECK(map->layer("a")->cells.at({1, 1}).flips() == Flips{.x = true});
    }
    for (std::uint32_t flags = 0; flags < 8; ++flags) {
        Rig rig;
        must(rig.load(packed_layer(1, 1, {flags << 29 | 1}, "")));
        Vec2 expected = flags & 1 ? Vec2{0, 4} : Vec2{4, 0};
        if (flags & 4) expected.x = 16 - expected.x;
        if (flags & 2) expected.y = 16 - expected.y;
        CHECK(place_of(rig.quads().at(0), {0.25F, 0}) == expected);
    }
}

TEST_CASE("a Tiled map's tiles are cut, placed, ordered and tinted") {
    Rig rig;
    rig.files->contents["sets/tall.json"] = "\xef\xbb\xbf"
                                            R"({"type": "tileset", "image": "..\\sheet.png", "margin": 2,
        "spacing": 3, "tilewidth": 10, "tileheight": 24, "tileoffset": {"x": 1, "y": -2}})";
    must(rig.load(R"({"type": "group", "offsetx": 100, "opacity": 0.5, "tintcolor": "#ff0000", "layers": [)" +
                      csv_layer("7, 8, 8, 7", R"("offsety": 50, "tintcolor": "#80ffffff")") + "]}",
                  R"("renderorder": "left-up", "tilesets": [{"firstgid": 7, "source": "sets/tall.json"}])"));
    const std::vector<Quad> quads = rig.quads();
    REQUIRE(quads.size() == 4);
    CHECK(quads[0].rect == Rect{117, 56, 10, 24});
    CHECK(quads[1].rect == Rect{101, 56, 10, 24});
    CHECK(quads[3].rect == Rect{101, 40, 10, 24});
    CHECK(quads[0].color == rgba(0x40000040));
    CHECK(TileMap{rig.node}.map()->tiles.at(1).part == PixelRect{15, 2, 10, 24});
}

TEST_CASE("an infinite Tiled map lies where its chunks do, and a tall tile shows from a cell out of view") {
    Rig rig;
    rig.files->contents["tower.png"] = must(solid_bitmap(16, 800, white).encode_png());
    must(rig.load(
        R"({"type": "tilelayer", "name": "a", "chunks": [{"x": -17, "y": -1, "width": 2, "height": 1, "data": [6, 0]},
                    {"x": 3, "y": 50, "width": 1, "height": 1, "data": [6]}]})",
        R"("infinite": true, "tilesets": [{"firstgid": 1, "tiles": [{"id": 5, "image": "tower.png"}]}])"));
    CHECK(TileMap{rig.node}.map()->extent == TileRange{-17, -1, 21, 52});
    CHECK(TileMap{rig.node}.map()->tile_at("a", {-17, -1})->id == 5);
    REQUIRE(rig.quads().size() == 1);
    CHECK(rig.quads()[0].rect == Rect{48, 16, 16, 800});
}

TEST_CASE("a Tiled map's tile objects are drawn, and its shapes are data") {
    Rig rig;
    must(rig.load(R"({"type": "objectgroup", "objects": [
        {"name": "chest", "gid": 1, "x": 100, "y": 90, "width": 40, "height": 20, "rotation": 90,
         "properties": [{"name": "gold", "type": "int", "value": 7}]},
        {"gid": 5, "x": 50, "y": 60}, {"gid": 1, "visible": false}, {"gid": 1, "x": 9000},
        {"name": "pond", "class": "water", "x": 3, "y": 4, "polygon": [{"x": 0, "y": 0}, {"x": 5, "y": 6}]}]})",
                  R"("tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "image": "sheet.png", "properties":
                       [{"name": "gold", "value": 1}, {"name": "solid", "value": true}]}]},
                     {"firstgid": 5, "objectalignment": "center", "tiles": [{"id": 0, "image": "sheet.png"}]}])"));
    const std::vector<Quad> quads = rig.quads();
    REQUIRE(quads.size() == 2);
    CHECK(quads[0].rect == Rect{34, 44, 32, 32});
    CHECK(place_of(quads[1], {0, 1}) == Vec2{100, 90});
    CHECK(place_of(quads[1], {1, 0}) == Vec2{120, 130});
    const auto map = TileMap{rig.node}.map();
    CHECK(map->property(*map->object("chest"), "gold") == Json{7});
    CHECK(map->property(*map->object("chest"), "solid") == Json{true});
    CHECK(map->object("pond")->type == "water");
    CHECK(map->object("pond")->points.at(1) == Vec2{5, 6});
}

TEST_CASE("a Tiled map's animated tiles repaint when their frame changes, and only then") {
    Rig rig;
    must(rig.load(csv_layer("1, 0, 0, 0"),
                  R"("tilesets": [{"firstgid": 1, "image": "sheet.png", "tilewidth": 16, "tileheight": 16,
        "tiles": [{"id": 0, "animation": [{"tileid": 0, "duration": 100}, {"tileid": 1, "duration": 300}]}]}])"));
    const int first = rig.quads().at(0).as<ImageDetail>().x;
    for (int step = 1; step <= 16; ++step) {
        rig.ui.update(0.05);
        CHECK(rig.quads().at(0).as<ImageDetail>().x - first == (step % 8 < 2 ? 0 : 16));
    }
    rig.layer.set(prop::time_scale, 0);
    rig.ui.update(0.2);
    CHECK(rig.quads().at(0).as<ImageDetail>().x == first);
}

TEST_CASE("a Tiled map's image layers repeat, and its parallax is from the view's center") {
    Rig rig;
    must(rig.load(R"({"type": "imagelayer", "image": "sheet.png", "offsety": 5, "repeatx": true, "parallaxx": 0.5})",
                  R"("parallaxoriginx": 160)"));
    rig.view().set_camera({-1020, 0});
    float covered = 0;
    for (const Quad& quad : rig.quads()) {
        CHECK(std::fmod(quad.rect.x + 510, 32) == 0);
        CHECK(quad.rect.y == 5);
        covered += std::max(std::min(quad.rect.right(), -700.0F) - std::max(quad.rect.x, -1020.0F), 0.0F);
    }
    CHECK(covered == 320);
    rig.node.set(prop::map_parallax, false);
    CHECK(std::fmod(rig.quads().at(0).rect.x, 32) == 0);
}

TEST_CASE("a tilemap shows the layers that it names, and follows its file") {
    Rig rig;
    must(rig.load(csv_layer("1, 0, 0, 0") + R"(, {"type": "group", "name": "above", "layers": [)" +
                      csv_layer("1, 1, 0, 0", R"("name": "b")") + "," +
                      csv_layer("1, 1, 1, 1", R"("name": "c", "visible": false)") + "]}",
                  R"("backgroundcolor": "#102030")"));
    CHECK(rig.quads().size() == 3);
    CHECK(rig.quads(QuadKind::box).at(0).color == rgb(0x102030));
    must(rig.node.set(prop::map_layers, R"(["above"])"));
    CHECK(rig.quads().size() == 2);
    CHECK(rig.quads(QuadKind::box).empty());
    must(rig.node.set(prop::map_layers, R"(["a", "c"])"));
    CHECK(rig.quads().size() == 5);
    CHECK(!rig.node.set(prop::map_layers, "[1]"));
    CHECK(rig.node.children().empty());

    std::string& file = rig.files->contents[rig.node.get(prop::map).str()];
    file.replace(file.find("\"c\""), 3, "\"d\"");
    CHECK(must(rig.ui.reload_changed()));
    CHECK(rig.quads().size() == 1);
    must(rig.ui.validate());
}

TEST_CASE("a huge Tiled map costs what is visible") {
    Rig rig;
    must(rig.load(packed_layer(512, 512, std::vector<std::uint32_t>(std::size_t{512} * 512, 1), "zlib"),
                  R"("width": 512, "height": 512)"));
    rig.view().set_camera({4000, 4000});
    CHECK(rig.quads().size() < 2 * 21 * 11);
    rig.view().set_camera({4015, 3990});
    CHECK(rig.ui.frame().changed_quads.empty());
    must(rig.view().set({.zoom = 0.01}));
    CHECK(rig.quads().size() == 128 * 128);
}

TEST_CASE("what a Tiled map cannot have is named in an error, and the node keeps its map") {
    Rig rig;
    must(rig.load(csv_layer("1, 1, 1, 1")));
    rig.files->contents["old.tsx"] = R"(<?xml version="1.0"?><tileset/>)";
    const auto object = [](std::string_view members) {
        return fmt::format(R"({{"type": "objectgroup", "objects": [{{{}}}]}})", members);
    };
    const std::array<std::string, 3> cases[] = {
        {"", R"("orientation": "isometric")", R"(orientation "isometric" is not supported)"},
        {"", R"("type": "tileset")", "not a Tiled map"},
        {"", R"("tilewidth": 0)", "tilewidth cannot be 0"},
        {"", R"("tilesets": [{"firstgid": 1, "source": "old.tsx"}])", "TSX"},
        {"", R"("tilesets": [{"firstgid": 1, "source": "lost.json"}])", "lost.json"},
        {"", R"("tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "image": "lost.png"}]}])", "lost.png"},
        {packed_layer(1, 1, {1}, "zstd"), "", R"("zstd" is not supported)"},
        {packed_layer(1, 1, std::vector<std::uint32_t>(100'000), "zlib"), "", "the 1 cells"},
        {packed_layer(8000, 8000, {1}, "zlib"), "", "the 64000000 cells"},
        {packed_layer(100'000, 100'000, {1}, "zlib"), "", "limit of 67108864 cells"},
        {R"({"width": 1, "height": 1, "compression": "zlib", "data": "AAAA"})", "", "cannot be inflated"},
        {R"({"width": 1, "height": 1, "data": "????"})", "", "not base64"},
        {csv_layer("1, 1, 1"), "", "the 4 cells"},
        {csv_layer("1, 1, 1, 5"), "", "global id 5"},
        {csv_layer("1, 1, 1, -1"), "", "-1 in data"},
        {csv_layer("1, 1, 1, 1", R"("mode": "overlay")"), "", R"("overlay" is not supported)"},
        {object(R"("template": "a.tx")"), "", "template is not supported"},
        {object(R"("text": {"halign": "justify"})"), "", R"("justify" is not supported)"},
    };
    for (const auto& [layers, members, message] : cases) {
        const std::string error = rig.load(layers, members).error().text();
        CHECK_MESSAGE(error.find(message) != error.npos, message, " in: ", error);
    }
    CHECK(rig.quads().size() == 4);
    rig.files->contents["bad.json"] = "{\"tilewidth\": 1, \"tileheight\": 1, \"width\": 1,\r\n  \"height\": -1}";
    CHECK(rig.node.set(prop::map, "bad.json").error().text().starts_with("bad.json:2:13: height cannot be -1"));
}

TEST_CASE("the public Tiled maps load at their size and draw" * doctest::skip(test_data().empty())) {
    for (const char* name :
         {"arcade/tiled_maps/level_1", "arcade/tiled_maps/map_with_ladders", "arcade/tiled_maps/test_map_7",
          "arcade/tiled_maps/test_objects", "sticker-knight/title"}) {
        INFO(name);
        const std::string path = fmt::format("{}/tiled/{}.json", test_data(), name);
        const Json file = must(Json::parse(read_file(path)));
        Stage ui;
        must(add_widgets(ui));
        ui.set_viewport(5120, 2560);
        const Node node = ui.add_scene().add_layer().add("tilemap");
        must(node.set(prop::map, path));
        CHECK(node.rect().width == file["width"].number() * file["tilewidth"].number());
        CHECK(node.rect().height == file["height"].number() * file["tileheight"].number());
        CHECK(std::ranges::count(ui.frame().quads, QuadKind::image, &Quad::kind) >= 4);
    }
}

TEST_CASE("a sprites node hands the game's own memory to the renderer, in one call") {
    Rig rig{LayerSpace::world, "sprites"};
    must(rig.node.set(prop::image, "dot"));
    rig.node.set(prop::width, 50);
    rig.node.set(prop::height, 50);
    must(rig.node.set(prop::instances,
                      R"([{"x": 1, "y": 2, "rotation": 3, "scale": 4, "tint": "red", "flipped": true}])"));
    const Sprites sprites{rig.node};
    must(sprites.resize(1000));
    CHECK(sprites.read()[0] == Sprite{1, 2, 3, 4, rgb(0xff0000), 0, 1});
    const SpriteSet set = rig.ui.frame().sprite_sets[0];
    CHECK(set.sprites.data() == sprites.read().data());
    CHECK(set.sprites.size() == 1000);
    CHECK(rig.ui.stats().draw_calls == 1);
    CHECK(rig.quads().empty());

    CHECK(rig.ui.frame().sprite_sets[0].version == set.version);
    sprites.edit()[5].x = 9;
    CHECK(rig.ui.frame().sprite_sets[0].version != set.version);
    const std::uint64_t before = allocations();
    sprites.edit()[5].x = 10;
    rig.ui.frame();
    CHECK(allocations() == before);

    CHECK(!sprites.resize(limits::sprites + 1));
    CHECK(rig.node.set(prop::instances, R"([{}, {"rotaton": 1}])").error().text() ==
          R"(instances[1]: unknown key "rotaton"; did you mean "rotation"?)");
    CHECK(!rig.node.set(prop::instances, R"([{"frame": 1.5}])"));
    rig.node.remove();
    CHECK(sprites.edit().empty());
    CHECK(rig.quads(QuadKind::sprites).empty());
}

TEST_CASE("sprites and cells show the frames of a sheet") {
    Rig rig{LayerSpace::world, "sprites"};
    must(rig.layer.scene().set_sheet("land", must(Json::parse(R"({"file": "sheet.png", "columns": 4, "rows": 2})"))));
    must(rig.node.set(prop::image, "land#2"));
    must(Sprites{rig.node}.resize(1));
    const std::span<const SpriteFrame> frames = rig.ui.frame().sprite_sets[0].frames;
    REQUIRE(frames.size() == 6);
    CHECK(frames[3].rect == Rect{-4, -8, 8, 16});
    const ImageDetail texels = frames[3].texels;
    must(TileMap{rig.layer.add("tilemap")}.set_cells([](TileIndex) { return Cell{.tile = {"land#5"}}; }));
    CHECK(rig.quads().at(0).as<ImageDetail>() == texels);
}

} // namespace stage::test
