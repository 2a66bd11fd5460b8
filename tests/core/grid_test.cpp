#include "support/support.hpp"

#include <fmt/core.h>

using namespace stage;
using namespace stage::test;

namespace {

/// Fills a grid whose implicit tracks are one unit each, so that a rectangle is a grid area.
std::vector<Node> fill_grid(Stage& ui, std::string_view columns, int count, std::string_view item_text) {
    const Node layer =
        load_layer(ui, R"("display": "grid", "grid_auto_rows": "1px", "grid_auto_columns": "1px")").layers()[0];
    must(layer.set_json("grid_template_columns", columns));
    const Json item = must(Json::parse(item_text));
    for (int i = 0; i < count; ++i) must(layer.add_json(item));
    return layer.children();
}

} // namespace

TEST_CASE("bad grid text is refused with its cause, by a setter and at load") {
    struct Case {
        const char* property;
        const char* text;
        const char* cause;
    };
    Stage ui;
    const Node node = ui.add_scene().add_layer();
    for (const auto& [property, text, cause] : std::initializer_list<Case>{
             {"grid_template_columns", "1fr 20em", R"(found "20em")"},
             {"grid_template_columns", "100", "such as 40px"},
             {"grid_template_columns", "-5px", "from 0 to 1e9"},
             {"grid_template_columns", "1e99px", "from 0 to 1e9"},
             {"grid_template_columns", "minmax(1fr, 20px)", "cannot be in fr"},
             {"grid_template_columns", "minmax(1px 2px)", R"(expected ",")"},
             {"grid_template_columns", "repeat(2, 1px", "found the end"},
             {"grid_template_columns", "repeat(2, repeat(2, 1px))", "a track size"},
             {"grid_template_columns", "repeat(auto-fill, 1fr)", "every track needs a size"},
             {"grid_template_rows", "repeat(auto-fill, 1px) repeat(auto-fit, 1px)", "only one"},
             {"grid_template_rows", "repeat(99999999999, 1px)", "from 1 to 10000"},
             {"grid_template_rows", "repeat(5001, 1px 1px)", "limit of 10000 tracks"},
             {"grid_template_rows", "repeat(10000, 1px) 1px", "limit of 10000 tracks"},
             {"grid_auto_rows", "repeat(2, 1px)", "a track size"},
             {"grid_column", "1 / -1", "a line from 1"},
             {"grid_column", "1 / 2 / 3", "expected the end"},
             {"grid_column", "span 3 / 2", "before line 1"},
             {"grid_row", "span 10001", "a span from 1 to 10000"},
             {"grid_row", "9000 / span 2000", "limit of 10000 tracks"},
         }) {
        INFO(std::string_view{text});
        const Result<> set = node.set_json(property, text);
        const Result<Scene> loaded =
            ui.load_text(fmt::format(R"({{"stage": 1, "layers": [{{"{}": "{}"}}]}})", property, text));
        REQUIRE(!set);
        REQUIRE(!loaded);
        for (const std::string& message : {set.error().text(), loaded.error().text()}) {
            CHECK_MESSAGE(message.find(cause) != std::string::npos, message);
        }
    }
    CHECK(!node.set(prop::grid_row, "span"));
    CHECK(!node.set_json("grid_row", 1.5));
}

TEST_CASE("an absolute child that names one line twice spans one track") {
    Stage ui;
    const Node child = fill_grid(ui, "10px 20px 30px", 1, R"({"position": "absolute", "left": 0, "right": 0})")[0];
    must(child.set(prop::grid_column, "2 / 2"));
    CHECK(child.rect() == Rect{10, 0, 20, 0});
}

TEST_CASE("large grids") {
    Stage ui;
    SUBCASE("place ten thousand cells in order") {
        CHECK(fill_grid(ui, "repeat(100, 1px)", 10'000, "{}").back().rect() == Rect{99, 99, 1, 1});
    }
    SUBCASE("place them along a row that they name") {
        CHECK(fill_grid(ui, "", 10'000, R"({"grid_row": 3})").back().rect() == Rect{9999, 2, 1, 1});
    }
    SUBCASE("reach the last line of both axes") {
        const std::vector<Node> items = fill_grid(ui, "", 3, "{}");
        must(items[0].set(prop::grid_row, "1 / 10001"));
        must(items[0].set(prop::grid_column, "1 / 10001"));
        must(items[2].set(prop::grid_column, "10000"));
        CHECK(items[1].rect() == Rect{0, 10'000, 1, 1});
        CHECK(items[2].rect() == Rect{9999, 10'000, 1, 1});
    }
    SUBCASE("repeat automatically up to the limit") {
        const Node item = fill_grid(ui, "repeat(auto-fill, 2px)", 1, R"({"grid_column": 10000})")[0];
        const Node grid = item.parent().add();
        must(grid.set(prop::display, Display::grid));
        must(grid.set(prop::grid_template_columns, "repeat(auto-fill, 2px)"));
        must(grid.set(prop::max_width, 1e9F));
        must(grid.set(prop::justify_self, Align::start));
        CHECK(grid.rect().width == 2 * limits::grid_tracks);
    }
    SUBCASE("do not multiply huge spans by the number of items") {
        CHECK(fill_grid(ui, "", 1000, R"({"grid_row": "span 10000"})").back().rect().y < 4 * limits::grid_tracks);
    }
}

TEST_CASE("text in a grid takes its own width in an auto column, and wraps in a narrow one") {
    Stage ui;
    load_layer(ui, R"("display": "free", "line_height": 1.25, "children": [
        {"id": "alone", "type": "label", "text": "Master volume"},
        {"display": "grid", "width": 400, "grid_template_columns": "auto min-content 1fr", "align_items": "start",
         "children": [
            {"id": "whole", "type": "label", "text": "Master volume"},
            {"id": "wrapped", "type": "label", "text": "Master volume"}]}])");
    CHECK(ui.find("whole").rect() == ui.find("alone").rect());
    CHECK(ui.find("wrapped").rect().height == 40);
}
