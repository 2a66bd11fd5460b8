#pragma once

#include <stage/widgets.hpp>

namespace stage::widgets {

// Each adds its types, and then its theme.
Result<> add_controls(Stage& ui);
Result<> add_popups(Stage& ui);
Result<> add_tiles(Stage& ui);

/// Stops at the first type that is refused.
Result<> add_family(Stage& ui, std::initializer_list<NodeType (*)()> types, std::string_view theme);

/// For `NodeType::make_behavior`.
template <class T>
std::unique_ptr<Behavior> make() {
    return std::make_unique<T>();
}

} // namespace stage::widgets
