#include "support/support.hpp"

#include <stage/widgets.hpp>

namespace stage::test {

TEST_CASE("adding the widgets twice is the same as adding them once") {
    Stage ui;
    must(add_widgets(ui));
    const Json schema = ui.schema();
    must(add_widgets(ui));
    CHECK(ui.schema() == schema);
}

TEST_CASE("a widget whose name the game has taken is reported") {
    Stage ui;
    must(ui.add_type({.name = "radio_group"}));
    CHECK(add_widgets(ui).error().text().find("radio_group") != std::string::npos);
}

} // namespace stage::test
