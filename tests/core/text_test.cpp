#include "assets/images.hpp"
#include "support/support.hpp"
#include "text/markup.hpp"
#include "text/typesetter.hpp"

#include <cmath>
#include <random>

using namespace stage;
using namespace stage::test;

namespace {

constexpr float unbounded = std::numeric_limits<float>::infinity();

/// A typesetter with no stage around it. Labels take `style` and `family` as they are when the label is made.
struct Press {
    DiskFiles files;
    Atlas atlas;
    Fonts fonts{files};
    Images images{files, atlas};
    NodeTypes types;
    Tree tree{nullptr, types};
    Typesetter typesetter{tree, fonts, atlas, images, {}};
    InheritedStyle style;
    std::shared_ptr<const FontFamily> family = fonts.default_family();

    Press() { fonts.uses_system = false; }

    void use_dejavu() { family = must(fonts.load({{std::string{STAGE_TEST_FONT}}})); }

    NodeIndex label(std::string_view text) {
        const NodeIndex node = tree.add(Tree::root, no_node, 0, tree.recipes().make({types.find("label")}));
        const auto fill = [&](Look& look) {
            look.style.inherited = style;
            look.font = family;
        };
        tree.set_look(node, tree.looks().intern(node, [](const Look&) { return false; }, fill));
        tree.set_text(node, text);
        return node;
    }

    TextExtent measure(std::string_view text, float width = unbounded) {
        return typesetter.measure(label(text), width);
    }

    std::vector<Quad> emit(std::string_view text, const TextFrame& frame = {{}, 1000}) {
        std::vector<Quad> quads;
        typesetter.emit(label(text), frame, quads);
        return quads;
    }

    /// Which glyphs show, from left to right. At this size a glyph has one sprite wherever it stands.
    std::vector<ImageDetail> sprites(std::string_view text) {
        std::vector<ImageDetail> found;
        std::vector<Quad> quads = emit(text, {{}, 1000, 0, 8});
        std::ranges::sort(quads, {}, [](const Quad& quad) { return quad.rect.x; });
        found.reserve(quads.size());
        for (const Quad& quad : quads) found.push_back(quad.as<ImageDetail>());
        return found;
    }

    /// Whether a text shows as these characters, each set alone, from left to right.
    bool shows_as(std::string_view text, std::initializer_list<std::string_view> characters) {
        return std::ranges::equal(sprites(text), characters,
                                  [&](const ImageDetail& sprite, std::string_view character) {
                                      const Direction direction = std::exchange(style.direction, Direction::ltr);
                                      const ImageDetail alone = sprites(character).at(0);
                                      style.direction = direction;
                                      return sprite.x == alone.x && sprite.y == alone.y;
                                  });
    }
};

} // namespace

TEST_CASE_FIXTURE(Press, "text measures as it does in Chromium") {
    struct Case {
        std::string text;
        float max_width;
        /// With `white-space: pre-wrap` and no hinting. A width of 0 was not measured.
        TextExtent browser;
        float size = 16;
        float weight = 400;
        float line_height = 0;
        bool dejavu = false;
    };
    const Case cases[]{
        {"Start game", unbounded, {83.875, 20, 16}},
        {"AVATAR To 1,234", unbounded, {133.406, 20, 16}, 16, 700},
        {"12:30 -> 3x4 (A)", unbounded, {185.844, 29, 23}, 24},
        {"Größe Привет", unbounded, {108.047, 20, 16}},
        {"end  ", unbounded, {37.625, 20, 16}},
        {"a\tb", unbounded, {45.938, 20, 16}},
        {"one\r\n\nthree\n", unbounded, {39.781, 60, 16}},
        {"a well-known   adventurer ", 82.297, {82.297, 60, 16}},
        {"no\u00a0break here", 0, {66.078, 40, 16}},
        {"The quick brown fox jumps over the lazy dog", 120, {0, 80, 16}},
        {"an incomprehensibly long word", 60, {0, 90, 16}, 15, 400, 1.5},
        {"Title", unbounded, {99.547, 48, 41}, 48, 400, 1},
        {"office affair", unbounded, {90.640625, 19, 15}, 16, 400, 0, true},
        {"مرحبا بالعالم", unbounded, {105.5, 24, 19}, 20, 400, 0, true},
    };
    for (const Case& each : cases) {
        INFO(each.text);
        if (each.dejavu) use_dejavu();
        style.font_size = each.size;
        style.font_weight = each.weight;
        style.line_height = each.line_height;
        const TextExtent extent = measure(each.text, each.max_width);
        // The browser rounds widths up to a 64th.
        if (each.browser.width != 0) CHECK(std::abs(extent.width - each.browser.width) < 0.02);
        CHECK(extent.height == each.browser.height);
        CHECK(extent.baseline == each.browser.baseline);
    }
}

TEST_CASE_FIXTURE(Press, "lines break where they must, and only there") {
    CHECK(measure("").width == 0);
    CHECK(measure("", 0).height == 20);
    CHECK(measure("unbreakable", 5).width == measure("unbreakable").width);
    const float two_words = measure("one two").width;
    CHECK(measure("one two        three", two_words).width == two_words);
    CHECK(measure("one two        three", two_words).height == 40);
    CHECK(measure("one two", two_words - 0.1F).height == 40);
    CHECK(measure("日本語。", 0).height == 60);
    style.text_wrap = TextWrap::nowrap;
    CHECK(measure("one two\nsix", 0).width == two_words);
    CHECK(measure("one two\nsix", 0).height == 40);
}

TEST_CASE_FIXTURE(Press, "text does not wrap further at the width that it measured") {
    std::mt19937 random{5};
    const std::array<std::string_view, 8> pieces{"To", "é", " ", " ", "1.5", "-", "WAVE", "\n"};
    for (int round = 0; round < 500; ++round) {
        std::string text;
        while (random() % 12 != 0) text += pieces[random() % pieces.size()];
        style.font_size = 5 + static_cast<float>(random() % 500) / 7;
        const NodeIndex node = label(text);
        for (const float width : {unbounded, 150.0F}) {
            const TextExtent extent = typesetter.measure(node, width);
            if (extent.width > width) continue;
            const float through_layout = (extent.width + 1234.567F) - 1234.567F;
            REQUIRE_MESSAGE(typesetter.measure(node, through_layout).height == extent.height, text);
        }
    }
}

TEST_CASE_FIXTURE(Press, "simple text draws as the same text does when it is shaped in full") {
    for (const std::string text : {"1234567", "AVATAR Today", "80 / 100 "}) {
        for (const float scale : {1.0F, 1.25F, 2.0F, 40.0F}) {
            const TextFrame frame{{3, 7}, 300, 0.5F, scale};
            CHECK(emit(text, frame) == emit(text + '\n', frame));
        }
    }
}

TEST_CASE_FIXTURE(Press, "short cuts for ASCII break and order it as ICU does") {
    use_dejavu();
    std::mt19937 random{9};
    const std::string_view alphabet = "0123456789AVa.,:/%- ";
    for (int round = 0; round < 3000; ++round) {
        std::string text(1 + random() % 6, ' ');
        for (char& character : text) character = alphabet[random() % alphabet.size()];
        style.direction = static_cast<Direction>(random() % 2);
        // A line break at the end adds no line, but takes the text down the full path.
        for (const float width : {0.0F, 30.0F, 100.0F}) {
            REQUIRE_MESSAGE(emit(text, {{}, width}) == emit(text + '\n', {{}, width}), text);
            REQUIRE_MESSAGE(measure(text, width).width == measure(text + '\n', width).width, text);
        }
    }
}

TEST_CASE_FIXTURE(Press, "glyphs stand on whole pixels, in a clear border, and follow the alignment") {
    const auto quads = emit("Wrap this, é", {{10, 20}, 50, 0.5F, 1.25F});
    CHECK(quads.size() == 10);
    for (const Quad& quad : quads) {
        const auto source = quad.as<ImageDetail>();
        CHECK(std::abs(std::remainder((quad.rect.x - 10) * 1.25F, 1)) < 1e-3);
        CHECK(std::abs(std::remainder((quad.rect.y - 20) * 1.25F, 1)) < 1e-3);
        CHECK(quad.rect.width * 1.25F == doctest::Approx(source.width));
        const AtlasRegion region{quad.resource, source.x, source.y, source.width, source.height};
        int border = std::ranges::max(atlas.row(region, 0)) + std::ranges::max(atlas.row(region, region.height - 1));
        for (int y = 0; y < region.height; ++y) border += atlas.row(region, y).front() + atlas.row(region, y).back();
        CHECK(border == 0);
    }
    const float width = measure("42").width;
    const float left = emit("42")[0].rect.x;
    CHECK(emit("42", {{}, width + 100, 1})[0].rect.x == left + 100);
    CHECK(emit("42", {{}, width + 100, 0.5F})[0].rect.x == left + 50);
    CHECK(emit("42", {{}, 1, 1})[0].rect.x == left);
}

TEST_CASE_FIXTURE(Press, "runs are put in order by the base direction") {
    use_dejavu();
    CHECK(shows_as("a אב 12 ג b!", {"a", "ג", "1", "2", "ב", "א", "b", "!"}));
    style.direction = Direction::rtl;
    CHECK(shows_as("א (ב) ab!", {"!", "a", "b", "(", "ב", ")", "א"}));
    CHECK(shows_as("ab!", {"!", "a", "b"}));
}

TEST_CASE_FIXTURE(Press, "what cannot be shown has a stand-in") {
    const auto inter = sprites("\u20b9\ue12c");
    CHECK(shows_as("\U0010fffd", {"\U0010fffc"}));
    CHECK(emit("\u200b\x01\u200d").empty());
    use_dejavu();
    CHECK(shows_as("a\xff\xe2\x82z\xed\xa0", {"a", "\ufffd", "\ufffd", "z", "\ufffd", "\ufffd"}));
    const auto mixed = sprites("\u20b9\ue12c"); // DejaVu has only the first.
    CHECK((mixed[0].x != inter[0].x || mixed[0].y != inter[0].y));
    CHECK((mixed[1].x == inter[1].x && mixed[1].y == inter[1].y));
}

TEST_CASE_FIXTURE(Press, "any bytes at any size give finite quads") {
    std::mt19937 random{11};
    const std::array<std::string_view, 12> pieces{"a",      " ",      "\n",     "\t", "\r", "ب",
                                                  "\u0301", "\u202e", "\u2067", "ก",  "😀", "("};
    for (int round = 0; round < 400; ++round) {
        std::string text;
        while (random() % 16 != 0) {
            text += random() % 4 == 0 ? std::string(1, static_cast<char>(random())) : pieces[random() % pieces.size()];
        }
        style.font_size = std::array{0.0F, 1e-30F, 0.3F, 16.0F, 4096.0F}[random() % 5];
        style.direction = static_cast<Direction>(random() % 2);
        const TextFrame frame{
            {}, std::array{0.0F, 40.0F, 1e9F}[random() % 3], 1, std::array{1e-6F, 1.0F, 1e6F}[random() % 3]};
        CHECK(measure(text, frame.width).width <= measure(text).width);
        for (const Quad& quad : emit(text, frame)) {
            REQUIRE(std::isfinite(quad.rect.right() + quad.rect.bottom()));
            REQUIRE(quad.as<ImageDetail>().height < 512);
        }
    }
}

TEST_CASE_FIXTURE(Press, "a line longer than a shaping block loses nothing") {
    std::string text;
    for (int word = 0; word < 30'000; ++word) text += "né ";
    CHECK(measure(text, 0).height == 30'000 * 20);
    CHECK(measure(text).width == doctest::Approx(30'000 * measure("né ").width));
}

TEST_CASE_FIXTURE(Press, "a long pile of marks loses none") {
    std::string text = "x";
    for (int mark = 0; mark < 1000; ++mark) text += "\u0301";
    CHECK(emit(text).size() == 1001);
}

TEST_CASE_FIXTURE(Press, "a changing number allocates nothing") {
    const NodeIndex node = label("");
    std::vector<Quad> quads;
    const auto count_allocations = [&](int first) {
        const std::uint64_t before = allocations();
        for (int number = first; number < first + 2000; ++number) {
            tree.set_text(node, std::to_string(100'000 + number * 7919 % 900'000));
            typesetter.measure(node, 0);
            quads.clear();
            typesetter.emit(node, {{}, 80, 1}, quads);
        }
        return allocations() - before;
    };
    count_allocations(0);
    CHECK(count_allocations(2000) == 0);
}

TEST_CASE_FIXTURE(Press, "a text slot that is reused shows its new text") {
    const float expected = measure("né").width;
    const NodeIndex old = label("something\nelse");
    typesetter.measure(old, 50);
    tree.remove(old);
    const NodeIndex node = label("né");
    CHECK(typesetter.measure(node, 50).width == expected);
    typesetter.forget_removed();
    tree.sweep();
    CHECK(typesetter.measure(node, 0).width == expected);
}

TEST_CASE_FIXTURE(Press, "the glyph atlas is emptied when over budget, but not over and over") {
    const auto draw = [&](int sizes) {
        for (int step = 0; step < sizes; ++step) emit("WM@%", {{}, 1000, 0, 16 - static_cast<float>(step) / 4});
    };
    draw(1);
    CHECK(!typesetter.trim());
    draw(32);
    CHECK(typesetter.trim());
    CHECK(atlas.publish()[0].pixels.empty());
    draw(32);
    CHECK(!typesetter.trim());
}
