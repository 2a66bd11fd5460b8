#include "base/overloaded.hpp"
#include "tree/property_table.hpp"

#include <stage/property_json.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace stage {
namespace {

bool reads_tokens(const Json& json) {
    return json.string().starts_with('$') || std::ranges::any_of(json.items(), reads_tokens) ||
           std::ranges::any_of(json.members(), reads_tokens, &Json::Member::value);
}

/// Reads the parts of one value, and remembers whether any was malformed.
class ValueReader {
public:
    bool failed = false;

    float number(const Json& json) {
        require(json.is_number() && std::abs(json.number()) <= limits::number);
        return failed ? 0 : static_cast<float>(json.number());
    }

    Length length(const Json& json) {
        if (!json.is_string()) return number(json);
        const std::string_view text = json.string();
        if (text == "auto") return automatic;
        float amount = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), amount);
        require(error == std::errc{} && text.substr(end - text.data()) == "%");
        return percent(amount);
    }

    Gap gap(const Json& json) {
        if (json.items().size() == 2) return {length(json[0]), length(json[1])};
        return length(json);
    }

    /// Edges or corners.
    template <class Four>
    Four four(const Json& json) {
        if (json.items().size() == 4) return {length(json[0]), length(json[1]), length(json[2]), length(json[3])};
        if (json.items().size() == 2) return {length(json[0]), length(json[1]), length(json[0]), length(json[1])};
        return length(json);
    }

    Color color(const Json& json) {
        const auto parsed = Color::parse(json.string());
        require(parsed.has_value());
        return parsed.value_or(Color{});
    }

    Keyword keyword(const Json& json, const Domain& domain) {
        const auto found = std::ranges::find(domain.choices, json.string(), &Domain::Choice::name);
        require(found != domain.choices.end());
        return failed ? Keyword{} : found->keyword;
    }

    Shadow shadow(const Json& json) {
        Shadow read{.color = color(json["color"])};
        for (const auto& [key, value, offset] : json.members()) {
            float* part = key == "x"        ? &read.x
                          : key == "y"      ? &read.y
                          : key == "blur"   ? &read.blur
                          : key == "spread" ? &read.spread
                                            : nullptr;
            require(part || key == "color");
            if (part) *part = number(value);
        }
        return read;
    }

    Fill fill(const Json& json) {
        if (!json.is_object()) return color(json);
        Gradient read;
        const bool radial = json["gradient"].string() == "radial";
        require(radial || json["gradient"].string() == "linear");
        read.shape = radial ? Gradient::Shape::radial : Gradient::Shape::linear;
        for (const auto& [key, value, offset] : json.members()) {
            if (key == "stops") {
                read.stops = stops(value.items());
            } else if (key == "angle" && !radial) {
                read.angle = number(value);
            } else if (key == "radius" && radial) {
                read.radius = number(value);
            } else if (key == "center" && radial && value.items().size() == 2) {
                read.center_x = number(value[0]);
                read.center_y = number(value[1]);
            } else {
                require(key == "gradient");
            }
        }
        return read;
    }

    void require(bool condition) { failed |= !condition; }

private:
    /// As in CSS, stops with no place are spread evenly between those that have one.
    std::vector<Gradient::Stop> stops(std::span<const Json> items) {
        require(items.size() <= limits::gradient_stops);
        std::vector<Gradient::Stop> read;
        for (std::size_t i = 0, anchor = 0; i < items.size() && !failed; ++i) {
            const bool placed = items[i].items().size() == 2;
            read.push_back({color(placed ? items[i][0] : items[i]), placed   ? number(items[i][1])
                                                                    : i == 0 ? 0.0F
                                                                             : 1.0F});
            if (!placed && i + 1 < items.size()) continue;
            for (std::size_t between = anchor + 1; between < i; ++between) {
                const float share = static_cast<float>(between - anchor) / static_cast<float>(i - anchor);
                read[between].at = std::lerp(read[anchor].at, read[i].at, share);
            }
            anchor = i;
        }
        return read;
    }
};

Json length_json(Length length) {
    if (length.is_auto()) return "auto";
    return length.is_percent() ? Json{Json{length.value}.compact() + "%"} : Json{length.value};
}

Json four_json(Length a, Length b, Length c, Length d) {
    if (a != c || b != d) return Json::Array{length_json(a), length_json(b), length_json(c), length_json(d)};
    return a == b ? length_json(a) : Json::Array{length_json(a), length_json(b)};
}

Json gradient_json(const Gradient& gradient) {
    const Gradient usual;
    const bool radial = gradient.shape == Gradient::Shape::radial;
    Json json;
    json.set("gradient", radial ? "radial" : "linear");
    if (!radial && gradient.angle != usual.angle) json.set("angle", gradient.angle);
    if (radial && (gradient.center_x != usual.center_x || gradient.center_y != usual.center_y)) {
        json.set("center", Json::Array{gradient.center_x, gradient.center_y});
    }
    if (radial && gradient.radius != usual.radius) json.set("radius", gradient.radius);
    Json::Array& stops = json.set("stops", {}).array();
    for (const Gradient::Stop& stop : gradient.stops) {
        const bool implied = stops.empty() ? stop.at == 0 : &stop == &gradient.stops.back() && stop.at == 1;
        stops.push_back(implied ? Json{stop.color.hex()} : Json::Array{stop.color.hex(), stop.at});
    }
    return json;
}

Json shadow_json(const Shadow& shadow) {
    Json json;
    for (const auto& [key, part] :
         {std::pair{"x", shadow.x}, {"y", shadow.y}, {"blur", shadow.blur}, {"spread", shadow.spread}}) {
        if (part != 0) json.set(key, part);
    }
    json.set("color", shadow.color.hex());
    return json;
}

Json parsed_or_null(const String& text) {
    Result<Json> parsed = Json::parse(text.view());
    return parsed ? *std::move(parsed) : Json{};
}

} // namespace

std::optional<Value> from_json(const PropertyInfo& property, const Json& json) {
    const StringUse use = property.domain.use;
    if (property.domain.takes_tokens() && reads_tokens(json)) return Themed{json.compact()};
    if (use == StringUse::text && json.find("string")) return Themed{json.compact()};
    ValueReader read;
    Value value = std::visit(Overloaded{
                                 [&](bool) -> Value { return read.require(json.is_bool()), json.boolean(); },
                                 [&](float) -> Value { return read.number(json); },
                                 [&](Keyword) -> Value { return read.keyword(json, property.domain); },
                                 [&](Length) -> Value { return read.length(json); },
                                 [&](const Gap&) -> Value { return read.gap(json); },
                                 [&](const Edges&) -> Value { return read.four<Edges>(json); },
                                 [&](const Corners&) -> Value { return read.four<Corners>(json); },
                                 [&](Color) -> Value { return read.color(json); },
                                 [&](const Fill&) -> Value { return read.fill(json); },
                                 [&](const Shadow&) -> Value { return read.shadow(json); },
                                 [&](const String&) -> Value {
                                     if (use == StringUse::json) return String{json.is_null() ? "" : json.compact()};
                                     if (use == StringUse::grid_lines && json.is_number())
                                         return String{json.compact()};
                                     return read.require(json.is_string()), String{json.string()};
                                 },
                                 [](const Themed& themed) -> Value { return themed; },
                             },
                             property.initial);
    if (read.failed || !admits(property, value)) return std::nullopt;
    return value;
}

Json to_json(const PropertyInfo& property, const Value& value) {
    return std::visit(
        Overloaded{
            [](bool flag) -> Json { return flag; },
            [](float number) -> Json { return number; },
            [&](Keyword keyword) -> Json {
                const auto found = std::ranges::find(property.domain.choices, keyword, &Domain::Choice::keyword);
                return found == property.domain.choices.end() ? Json{} : Json{found->name};
            },
            [](Length length) { return length_json(length); },
            [](const Gap& gap) { return four_json(gap.row, gap.column, gap.row, gap.column); },
            [](const Edges& e) { return four_json(e.top, e.right, e.bottom, e.left); },
            [](const Corners& c) { return four_json(c.top_left, c.top_right, c.bottom_right, c.bottom_left); },
            [](Color color) -> Json { return color.hex(); },
            [](const Fill& fill) { return fill.gradient() ? gradient_json(*fill.gradient()) : fill.color().hex(); },
            [](const Shadow& shadow) { return shadow_json(shadow); },
            [&](const String& text) {
                return property.domain.use == StringUse::json ? parsed_or_null(text) : text.view();
            },
            [](const Themed& themed) { return parsed_or_null(themed.json); },
        },
        value);
}

std::string_view name_of(State state) {
    constexpr std::string_view names[] = {"", "focused", "checked", "over", "down", "disabled"};
    return names[static_cast<std::size_t>(state)];
}

} // namespace stage
