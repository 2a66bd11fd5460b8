#pragma once

#include "style/tokens.hpp"

#include <memory>

namespace stage {

/// Some of a locale's messages, in ICU's message format.
struct StringTable {
    std::string locale;
    /// As it is written back: the path of its file, or else its messages.
    std::string file;
    Json source;
    /// Nested keys are joined with dots.
    std::shared_ptr<const Table<std::string>> messages;
    bool imported = false;
};

/// The tag in its usual spelling (`pt_br` gives `pt-BR`), or an error that says what a tag is.
Result<std::string> canonical_locale(std::string_view tag);
bool is_right_to_left(const std::string& locale);
/// With the locale's digits and separators.
std::string format_number(const std::string& locale, double number, int decimals);
/// Whether ICU can read the message.
Result<> check_message(std::string_view message);

/// A scene's messages in all its locales.
class Strings {
public:
    /// Of two tables for one locale, the later wins.
    std::vector<StringTable> tables;
    /// Where a message is looked for when the player's language lacks it.
    std::string default_locale = "en";

    /// `escapes` makes the arguments safe in rich text.
    Result<std::string> format(const std::string& locale, std::string_view key, const Json& arguments,
                               bool escapes) const;

private:
    struct Cache;
    /// Made when first wanted. It goes by what tables hold, and so stays true as they change.
    mutable std::shared_ptr<Cache> cache_;
};

} // namespace stage
