#pragma once

#include <stage/stage.hpp>

/// A stage as `stage dump` prints it and scripts expect it.
namespace stage::app {

/// Hears the events that a dump lists, as it lists them.
void on_reported_events(Stage& ui, const std::function<void(Json)>& hear);

/// The whole dump.
Json state_of(Stage& ui, Json::Array events);

/// Fails unless the node's entry in the dump has that value, or would but for its being the default.
/// Any spelling of a property's value will do, and numbers need only be close.
Result<> expect_value(Stage& ui, Node node, std::string_view key, const Json& wanted);

} // namespace stage::app
