#include "art/colors.hpp"

#include "art/plane.hpp"

#include <stage/messages.hpp>

#include <fmt/core.h>

namespace stage {
namespace {

Color from_hue(double degrees, float saturation, float value) {
    const auto channel = [&](double sector) {
        const double k = sector + degrees / 60 - 6 * std::floor((sector + degrees / 60) / 6);
        const double level = value * (1 - saturation * std::clamp(std::min(k, 4 - k), 0.0, 1.0));
        return static_cast<std::uint8_t>(std::lround(255 * std::clamp(level, 0.0, 1.0)));
    };
    return {channel(5), channel(3), channel(1), 255};
}

/// Goes from 0 to 1 as `travelled` goes to `span`, and back.
double folded(double travelled, double span) {
    return span == 0 ? 0 : std::abs(std::remainder(travelled / span, 2));
}

} // namespace

Color vector::mixed(Color from, Color to, float share) {
    const auto mix = [&](float a, float b) { return static_cast<std::uint8_t>(std::lround(std::lerp(a, b, share))); };
    return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), mix(from.a, to.a)};
}

Color vector::faded(Color color, float share) {
    return mixed({color.r, color.g, color.b, 0}, color, share);
}

std::optional<std::vector<Color>> vector::palette_from(const Json& json) {
    if (json.items().empty() || json.items().size() > limits::palette_colors) return std::nullopt;
    std::vector<Color> palette;
    for (const Json& item : json.items()) {
        const std::optional<Color> color = Color::parse(item.string());
        if (!color) return std::nullopt;
        palette.push_back(*color);
    }
    return palette;
}

std::vector<Color> rainbow_ramp(bool closed) {
    std::vector<Color> ramp;
    for (int hue = 0; hue < (closed ? 360 : 420); hue += 60) ramp.push_back(from_hue(hue, 1, 1));
    return ramp;
}

ColorSource::ColorSource(Color color) : color_of_([color](std::uint64_t) { return color; }) {}

ColorSource::ColorSource(std::vector<Color> palette) {
    if (!palette.empty())
        color_of_ = [colors = std::move(palette)](std::uint64_t i) { return colors[i % colors.size()]; };
}

ColorSource ColorSource::rainbow(float step) {
    return ColorSource{[step](std::uint64_t i) { return from_hue(static_cast<double>(i) * step, 1, 1); }};
}

ColorSource ColorSource::hues(float from, float to, float step, float saturation, float value) {
    return ColorSource{[=](std::uint64_t i) {
        return from_hue(from + (to - from) * folded(static_cast<double>(i) * step, to - from), saturation, value);
    }};
}

ColorSource ColorSource::between(Color from, Color to, float step) {
    return ColorSource{[=](std::uint64_t i) {
        return vector::mixed(from, to, static_cast<float>(folded(static_cast<double>(i) * step, 180)));
    }};
}

Result<ColorSource> ColorSource::from_json(const Json& json) {
    if (json.is_null()) return ColorSource{};
    if (json.string() == "rainbow") return rainbow();
    if (const std::optional<Color> color = Color::parse(json.string())) return ColorSource{*color};
    if (std::optional<std::vector<Color>> palette = vector::palette_from(json)) return ColorSource{*std::move(palette)};

    std::size_t keys = 0;
    bool is_sound = true;
    const auto number = [&](const Json* given, float otherwise) {
        is_sound &= !given || (given->is_number() && std::abs(given->number()) <= limits::number);
        return given && is_sound ? static_cast<float>(given->number()) : otherwise;
    };
    const auto key = [&](std::string_view name) { return keys += json.find(name) ? 1 : 0, json.find(name); };
    const float step = number(key("step"), 1);
    ColorSource source;
    if (const Json* arc = key("hue"); arc && arc->items().size() == 2) {
        const float from = number(&(*arc)[0], 0);
        const float to = number(&(*arc)[1], 0);
        const float saturation = number(key("saturation"), 1);
        source = hues(from, to, step, saturation, number(key("value"), 1));
    } else if (const auto ends = vector::palette_from(Json::Array{json["from"], json["to"]}); ends && !arc) {
        keys += 2;
        source = between((*ends)[0], (*ends)[1], step);
    }
    if (source && is_sound && keys == json.members().size()) return source;
    return Error{fmt::format(R"(colors cannot be {}: expected "rainbow", a colour, up to {} colours, )"
                             R"({{"hue": [from, to], "step", "saturation", "value"}} or {{"from", "to", "step"}})",
                             shown(json), limits::palette_colors)};
}

} // namespace stage
