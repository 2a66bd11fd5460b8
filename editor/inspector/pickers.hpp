#pragma once

#include "inspector/controls.hpp"

/// Fields whose value is a name, which can be typed or picked from a list.
namespace stage::editor {

/// An entry of such a list.
struct Offer {
    std::string name;
    /// Shown faintly beside it.
    std::string aside = {};
    const char* icon = nullptr;
};

struct Chooser {
    /// Called as the list opens, and again with each new filter. It may give more than match.
    std::function<std::vector<Offer>(std::string_view filter)> offers;
    /// Said when there is none.
    const char* lacking = "There is nothing to pick";
    /// Draws a picture of an entry, if it has one.
    std::function<bool(const ImRect& box, const Offer& offer)> draw_picture = {};
};

/// A button that opens the list, with a filter, and gives the name that is picked.
std::optional<std::string> pick_button(Kit& kit, const Chooser& chooser, const char* icon, std::string_view tip);
/// The list alone, as the popup "offers".
std::optional<std::string> pick_popup(Kit& kit, const Chooser& chooser);
Change picker_field(Kit& kit, const Shown& shown, const Chooser& chooser, float width);
/// For the key of one of the scene's messages.
Change message_field(Kit& kit, Scene scene, const Shown& key, float width);

/// A field with a magnifier, and a button that clears it. `after` follows that.
void search_field(Kit& kit, std::string& text, const char* hint, float width, const Adornment& after = {});

} // namespace stage::editor
