#include "assets/face.hpp"
#include "assets/fonts.hpp"
#include "support/support.hpp"

#include <random>

using namespace stage;
using namespace stage::test;

namespace {

/// Each glyph and where it stands, and last the width.
using Placed = std::vector<std::pair<unsigned, int>>;

Placed place_by_harfbuzz(const Face& face, const std::string& text) {
    const Owned<hb_buffer_t, hb_buffer_destroy> buffer{hb_buffer_create()};
    hb_buffer_add_utf8(buffer.get(), text.c_str(), -1, 0, -1);
    hb_buffer_set_direction(buffer.get(), HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer.get(), HB_SCRIPT_LATIN);
    hb_shape(face.shaping_font(), buffer.get(), nullptr, 0);
    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    Placed placed;
    int pen = 0;
    for (unsigned index = 0; index < count; pen += positions[index++].x_advance) {
        placed.emplace_back(positions[index].y_offset == 0 ? infos[index].codepoint : 0,
                            pen + positions[index].x_offset);
    }
    placed.emplace_back(0, pen);
    return placed;
}

void check_pair_table(Face& face) {
    // The small alphabets are dense in what fonts have rules for.
    const std::array<std::string_view, 5> alphabets{"", "0123456789 ", "12x:-+/ .", "<=>-() AVa1", "ffilt jTo."};
    std::mt19937 random{3};
    int simple = 0;
    constexpr int rounds = 20'000;
    for (int round = 0; round < rounds; ++round) {
        const std::string_view alphabet = alphabets[round % alphabets.size()];
        std::string text(1 + random() % 8, ' ');
        for (char& character : text) {
            character =
                alphabet.empty() ? static_cast<char>(' ' + random() % 95) : alphabet[random() % alphabet.size()];
        }
        const auto width = face.pairs().width(text);
        if (!width) continue;
        ++simple;
        Placed placed;
        face.pairs().place(text, [&](unsigned glyph, int x) { placed.emplace_back(glyph, x); });
        placed.emplace_back(0, *width);
        REQUIRE_MESSAGE(placed == place_by_harfbuzz(face, text), text);
    }
    CHECK(simple > rounds / 2);
    for (const char* text : {"0123456789", "80 / 100", "1,234.5", "Start game", "Quit"}) {
        CHECK_MESSAGE(face.pairs().width(text), std::string{text});
    }
}

} // namespace

TEST_CASE("the pair table gives exactly what HarfBuzz gives") {
    DiskFiles files;
    Fonts fonts{files};
    check_pair_table(fonts.default_family()->nearest({400}));
    check_pair_table(fonts.default_family()->nearest({700}));
    check_pair_table(must(fonts.load({{std::string{STAGE_TEST_FONT}}}))->nearest({400}));
}

TEST_CASE("a weight picks the face that CSS picks") {
    MemoryFiles files;
    Fonts fonts{files};
    const std::map<float, float> picks{{1, 400},   {400, 400}, {500, 400}, {501, 600},
                                       {600, 600}, {601, 700}, {1000, 700}};
    for (const auto& [wanted, weight] : picks) CHECK(fonts.default_family()->nearest({wanted}).weight() == weight);
}

TEST_CASE("a font file is opened once, read again when it changes, and closed with its last family") {
    MemoryFiles files;
    Fonts fonts{files};
    const std::vector<std::string> paths{"my fonts/é.ttf"};
    files.contents[paths[0]] = read_file(STAGE_TEST_FONT);
    const auto face_id = [&] { return must(fonts.load(paths))->nearest({400}).id(); };
    auto family = must(fonts.load(paths));
    const std::uint64_t first = family->nearest({400}).id();
    CHECK(face_id() == first);
    files.contents[paths[0]] += '\0';
    family = must(fonts.load(paths));
    const std::uint64_t second = family->nearest({400}).id();
    CHECK(second != first);
    family.reset();
    CHECK(face_id() != second);

    for (const std::size_t size : {1000, 0}) {
        files.contents[paths[0]].resize(size);
        CHECK(fonts.load(paths).error().text() ==
              "my fonts/é.ttf: this is not a TrueType or OpenType font, or it is damaged");
    }
}
