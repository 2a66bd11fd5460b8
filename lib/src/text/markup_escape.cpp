#include <stage/text.hpp>

namespace stage {

std::string escape_markup(std::string_view text) {
    std::string escaped;
    for (const char byte : text) escaped.append(byte == '[' ? 2 : 1, byte);
    return escaped;
}

} // namespace stage
