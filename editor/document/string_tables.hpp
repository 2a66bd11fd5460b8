#pragma once

#include "document/catalog.hpp"

#include <map>

namespace stage::editor {

/// A scene's messages by key and locale, wherever they are written: in it, in the files that it names, or in imports.
struct StringTables {
    struct Message {
        std::string text;
        /// False for an import's.
        bool is_own = false;
    };
    struct Column {
        std::string locale;
        /// Those that the scene names for it.
        std::vector<std::string> files = {};
        std::map<std::string, Message, std::less<>> messages = {};
    };

    StringTables() = default;
    StringTables(const Document& document, const Catalog& catalog);

    std::vector<Column> columns;
    /// In the order that they are written, with nested ones joined by dots.
    std::vector<std::string> keys;
};

/// Sets a message where it is written, or else in the locale's last table; with no text, erases it. It is part of the
/// present gesture, and is refused if it is not a sound message.
Result<> set_message(Document& document, const std::string& locale, const std::string& key,
                     const std::optional<std::string>& text);

// Each of these is one undo step.

/// In every locale. Texts and calls of `t` that name it follow.
Result<> rename_message(Document& document, const std::string& from, const std::string& to);
Result<> delete_message(Document& document, const std::string& key);
/// Has the scene read a locale's inline messages from a new file instead.
Result<> move_strings_to_file(Document& document, const std::string& locale, const std::string& path);

} // namespace stage::editor
