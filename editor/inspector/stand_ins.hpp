#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace stage::editor {

/// ImGui's text box holds 16-bit characters, and would turn an emoji into U+FFFD. So each character that it cannot
/// hold is lent a rare one that it can, for as long as the text is in the box.
class StandIns {
public:
    /// Nothing once all stand-ins are lent.
    std::optional<char32_t> hide(char32_t character);
    std::optional<std::string> hide(std::string_view text);
    std::string restore(std::string_view text) const;
    /// Takes back all that are lent.
    void clear();

private:
    std::vector<char32_t> hidden_;
    std::unordered_map<char32_t, char32_t> lent_;
};

} // namespace stage::editor
