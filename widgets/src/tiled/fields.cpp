#include "tiled/fields.hpp"

#include <stage/limits.hpp>
#include <stage/messages.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace stage::widgets {
namespace {

/// One mistake is often in every object of a layer.
constexpr std::size_t most_problems = 20;

} // namespace

Result<> TiledFile::read(AssetSource& source, std::string_view what) {
    Result<std::string> bytes = source.read(path, limits::scene_bytes);
    if (!bytes) return bytes.error();
    text = *std::move(bytes);
    if (const std::size_t first = text.find_first_not_of("\xef\xbb\xbf \t\r\n");
        first != text.npos && text[first] == '<')
        return Error{fmt::format("Tiled's XML formats (TMX and TSX) are not supported; save the {} as JSON", what),
                     path};
    Result<Json> parsed = Json::parse(text, path);
    if (!parsed) return parsed.error();
    json = *std::move(parsed);
    // The oldest files do not say what they are.
    if (json.find("type") ? json["type"].string() != what : !json.find("tilewidth"))
        return Error{fmt::format("this is not a Tiled {}", what), path};
    return {};
}

Fields::Fields(const TiledFile& file, const Json& json) : file_(&file), json_(&json) {
    if (!json.is_object()) fail({}, fmt::format("expected an object, not {}", shown(json)));
}

void Fields::fail(std::string_view key, std::string message) const {
    std::vector<Problem>& problems = file_->errors->problems;
    if (problems.size() >= most_problems || std::ranges::count(problems, message, &Problem::message) > 0) return;
    const Json* member = json_->find(key);
    problems.push_back(problem_at(file_->path, file_->text, (member ? member : json_)->offset(), std::move(message)));
}

void Fields::unsupported(std::string_view key, std::string_view feature, std::string_view advice) const {
    fail(key, fmt::format("{} is not supported{}{}", feature, advice.empty() ? "" : "; ", advice));
}

void Fields::expected(std::string_view key, std::string_view what) const {
    fail(key, has(key) ? fmt::format("{} cannot be {}: expected {}", key, shown((*this)[key]), what)
                       : fmt::format("{} is missing: expected {}", key, what));
}

double Fields::number(std::string_view key, double fallback, double least, double greatest) const {
    const Json& value = (*this)[key];
    if (value.is_number() && value.number() >= least && value.number() <= greatest) return value.number();
    if (has(key)) expected(key, fmt::format("a number from {} to {}", least, greatest));
    return fallback;
}

int Fields::integer(std::string_view key, std::optional<int> fallback, int least, int greatest) const {
    const double value = (*this)[key].number();
    if ((*this)[key].is_number() && value >= least && value <= greatest && value == std::floor(value))
        return static_cast<int>(value);
    if (has(key) || !fallback) expected(key, fmt::format("a whole number from {} to {}", least, greatest));
    return fallback.value_or(std::max(least, 0));
}

Vec2 Fields::pair(std::string_view x, std::string_view y, float fallback) const {
    return {static_cast<float>(number(x, fallback)), static_cast<float>(number(y, fallback))};
}

bool Fields::flag(std::string_view key, bool fallback) const {
    if ((*this)[key].is_bool()) return (*this)[key].boolean();
    if (has(key)) expected(key, "true or false");
    return fallback;
}

std::string Fields::text(std::string_view key) const {
    if (has(key) && !(*this)[key].is_string()) expected(key, "a string");
    return std::string{(*this)[key].string()};
}

std::optional<Color> Fields::color(std::string_view key) const {
    std::string digits = text(key);
    if (digits.empty()) return std::nullopt;
    if (digits.starts_with('#')) digits.erase(0, 1);
    if (digits.size() == 8) std::ranges::rotate(digits, digits.begin() + 2);
    const std::optional<Color> parsed = Color::parse('#' + digits);
    if (!parsed) expected(key, R"("#rrggbb" or "#aarrggbb")");
    return parsed;
}

std::span<const Json> Fields::list(std::string_view key) const {
    if (has(key) && !(*this)[key].is_array()) expected(key, "an array");
    return (*this)[key].items();
}

std::size_t Fields::choice(std::string_view key, std::initializer_list<std::string_view> names) const {
    const std::string value = text(key);
    const auto found = std::ranges::find(names, value);
    if (found != names.end()) return found - names.begin();
    if (!value.empty())
        unsupported(key, fmt::format("{} {}", key, shown(value)),
                    fmt::format(R"(use "{}")", fmt::join(names, R"(" or ")")));
    return 0;
}

Json Fields::properties() const {
    // Before Tiled 1.2 they were an object.
    const Json& all = (*this)["properties"];
    Json values = all.is_object() ? all : Json{};
    for (const Json& property : all.items()) values.object().push_back({of(property).text("name"), property["value"]});
    return values;
}

} // namespace stage::widgets
