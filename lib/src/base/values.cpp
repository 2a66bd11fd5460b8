#include <stage/json.hpp>
#include <stage/values.hpp>

namespace stage {

String::String(std::string_view text) {
    if (!text.empty())
        shared_ = std::make_shared<Shared>(Shared{std::hash<std::string_view>{}(text), std::string{text}});
}

Themed token(std::string_view name) {
    return {Json{std::string{"$"}.append(name)}.compact()};
}

} // namespace stage
