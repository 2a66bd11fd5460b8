#include "assets/face.hpp"
#include "assets/fonts.hpp"
#include "support/support.hpp"
#include "text/line_order.hpp"
#include "text/shaper.hpp"

#include <unicode/unistr.h>

#include <random>
#include <sstream>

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

TEST_CASE("files make families by their names, which give weights and slants") {
    DiskFiles files;
    Fonts fonts{files};
    const std::string noto = STAGE_TEST_NOTO "/";
    const auto font = must(fonts.load(
        {{noto + "NotoSerif-Regular.ttf", STAGE_TEST_FONT, noto + "NotoSerif-Italic.ttf", STAGE_TEST_COLLECTION}}));
    CHECK(font->nearest({400, true}).italic());
    CHECK(!font->nearest({700}).italic());
    CHECK(font->nearest({}, 1).family_name() == "DejaVu Sans");
    CHECK(font->nearest({}, 3).family_name() == "Noto Sans CJK KR");

    const auto stem = [&](FaceStyle style) {
        Face& face = font->nearest(style, 1);
        hb_codepoint_t glyph = 0;
        hb_font_get_nominal_glyph(face.shaping_font(), 'I', &glyph);
        return face.rasterize(glyph, 96, 0);
    };
    CHECK(stem({700}).width == stem({400}).width + 4);
    CHECK(std::abs(stem({400, true}).width - stem({400}).width - stem({400}).height / 4) <= 1);
}

TEST_CASE("a variable font follows its weight axis") {
    DiskFiles files;
    Fonts fonts{files};
    const auto font = must(fonts.load({{std::string{STAGE_TEST_VARIABLE_FONT}}}));
    int lighter_advance = 0;
    int lighter_ink = 0;
    for (const float weight : {100.0F, 350.0F, 900.0F}) {
        Face& face = font->nearest({weight});
        CHECK(face.weight() == weight);
        const Placed placed = place_by_harfbuzz(face, "I");
        CHECK(placed[1].second > lighter_advance);
        lighter_advance = placed[1].second;
        const int ink = face.rasterize(placed[0].first, 100, 0).width;
        CHECK(ink > lighter_ink);
        lighter_ink = ink;
    }
    check_pair_table(font->nearest({650}));
}

TEST_CASE("runs are ordered as Unicode's BidiCharacterTest.txt has it") {
    MemoryFiles files;
    Fonts fonts{files};
    fonts.uses_system = false;
    Shaper shaper{fonts};
    LineOrder order;
    ShapedText shaped;
    Look look;
    std::istringstream cases{read_file(STAGE_TEST_BIDI)};
    int count = 0;
    for (std::string line; std::getline(cases, line);) {
        if (line.empty() || line[0] == '#') continue;
        std::array<std::istringstream, 5> fields;
        std::istringstream row{line};
        for (std::string field; auto& stream : fields) stream.str(std::getline(row, field, ';') ? field : "");

        std::string text;
        std::vector<std::uint32_t> offsets;
        for (UChar32 character = 0; fields[0] >> std::hex >> character;) {
            offsets.push_back(text.size());
            icu::UnicodeString{character}.toUTF8String(text);
        }
        look.style.inherited.direction = fields[2].str() == "1" ? Direction::rtl : Direction::ltr;
        shaper.shape(text, look, shaped);

        // Characters are compared where each side has them: the file drops controls, and shaping joins marks.
        std::vector<std::uint32_t> expected;
        for (std::size_t index = 0; fields[4] >> index;) expected.push_back(offsets.at(index));
        std::vector<std::uint32_t> seen;
        for (const LinePiece& piece : order.pieces(shaped, shaped.line_of(0, shaped.glyphs.size()))) {
            for (std::uint32_t step = 0; step < piece.size(); ++step) {
                seen.push_back(shaped.glyphs[piece.glyph(step)].cluster);
            }
        }
        seen.erase(std::unique(seen.begin(), seen.end()), seen.end());
        const std::size_t characters = expected.size();
        std::erase_if(seen, [&](std::uint32_t offset) { return std::ranges::count(expected, offset) == 0; });
        std::erase_if(expected, [&](std::uint32_t offset) { return std::ranges::count(seen, offset) == 0; });
        CHECK_MESSAGE(seen == expected, line);
        count += seen.size() == characters ? 1 : 0;
    }
    CHECK(count > 90'000);
}
