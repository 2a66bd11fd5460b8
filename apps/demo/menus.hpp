#pragma once

#include <stage/stage.hpp>

namespace demo {

/// Gives the actions of the settings, the inventory and the chat their meaning. The stage's data is all they change.
void connect_menus(stage::Stage& ui);

/// Of the items in a slot, which is null once it is empty.
void take_one(const stage::Data& stack);
/// Adds to the stack of that kind, or else to the first empty slot. False if there is neither.
bool add_one(const stage::Data& slots, const std::string& kind);

} // namespace demo
