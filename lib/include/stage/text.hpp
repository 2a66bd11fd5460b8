#pragma once

#include <stage/json.hpp>
#include <stage/values.hpp>

#include <functional>

namespace stage {

/// A message of the scene's `strings`, which follows the locale: `label.set(prop::text, localized("menu.play"))`.
/// `arguments` is an object of the numbers and strings that the message names. They are never read as markup.
Themed localized(std::string_view key, const Json& arguments = {});

/// Makes a player's text safe to put inside rich text.
std::string escape_markup(std::string_view text);

/// The system's clipboard, as UTF-8.
struct Clipboard {
    std::function<std::string()> get;
    std::function<void(const std::string&)> set;
};

} // namespace stage
