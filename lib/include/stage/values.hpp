#pragma once

#include <stage/keywords.hpp>

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace stage {

/// sRGB with straight alpha. The default is transparent.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    /// `#rgb`, `#rrggbb`, `#rrggbbaa` or a CSS name.
    static std::optional<Color> parse(std::string_view text);
    /// `#rrggbb`, or `#rrggbbaa` unless opaque.
    std::string hex() const;
    bool operator==(const Color&) const = default;
};

/// `rgba(0xffb45480)`
constexpr Color rgba(std::uint32_t hex) {
    const auto byte = [hex](int shift) { return static_cast<std::uint8_t>(hex >> shift); };
    return {byte(24), byte(16), byte(8), byte(0)};
}

/// `rgb(0xffb454)`
constexpr Color rgb(std::uint32_t hex) {
    return rgba(hex << 8 | 0xff);
}

template <class T>
concept Number = std::integral<T> || std::floating_point<T>;

/// A number of units, `percent(50)` or `automatic`.
struct Length {
    enum class Unit : std::uint32_t { units, percent, automatic };

    float value = 0;
    Unit unit = Unit::units;

    constexpr Length() = default;
    constexpr Length(Number auto units) : value(static_cast<float>(units)) {}
    constexpr Length(float amount, Unit kind) : value(amount), unit(kind) {}

    constexpr bool is_auto() const { return unit == Unit::automatic; }
    constexpr bool is_percent() const { return unit == Unit::percent; }
    /// In units, with a percentage taken of `whole`. Auto is 0.
    constexpr float of(float whole) const { return is_percent() ? value * whole / 100 : value; }
    bool operator==(const Length&) const = default;
};

inline constexpr Length automatic{0, Length::Unit::automatic};

constexpr Length percent(float amount) {
    return {amount, Length::Unit::percent};
}

struct Gap {
    Length row;
    Length column;

    constexpr Gap() = default;
    constexpr Gap(std::convertible_to<Length> auto both) : row(both), column(both) {}
    constexpr Gap(Length between_rows, Length between_columns) : row(between_rows), column(between_columns) {}
    bool operator==(const Gap&) const = default;
};

struct Edges {
    Length top;
    Length right;
    Length bottom;
    Length left;

    constexpr Edges() = default;
    constexpr Edges(std::convertible_to<Length> auto all) : Edges(all, all, all, all) {}
    constexpr Edges(Length vertical, Length horizontal) : Edges(vertical, horizontal, vertical, horizontal) {}
    constexpr Edges(Length t, Length r, Length b, Length l) : top(t), right(r), bottom(b), left(l) {}
    bool operator==(const Edges&) const = default;
};

/// Corner radii. A percentage is of the box's shorter side.
struct Corners {
    Length top_left;
    Length top_right;
    Length bottom_right;
    Length bottom_left;

    constexpr Corners() = default;
    constexpr Corners(std::convertible_to<Length> auto all) : Corners(all, all, all, all) {}
    constexpr Corners(Length tl, Length tr, Length br, Length bl)
        : top_left(tl), top_right(tr), bottom_right(br), bottom_left(bl) {}
    bool operator==(const Corners&) const = default;
};

/// As CSS's `box-shadow`: it falls outside the box only.
struct Shadow {
    float x = 0;
    float y = 0;
    float blur = 0;
    float spread = 0;
    Color color;

    bool operator==(const Shadow&) const = default;
};

struct Gradient {
    enum class Shape : std::uint8_t { linear, radial };
    struct Stop {
        Color color;
        /// From 0 to 1, never less than the stop before.
        float at = 0;
        bool operator==(const Stop&) const = default;
    };

    Shape shape = Shape::linear;
    std::vector<Stop> stops;
    /// Linear, as in CSS: 0 runs upwards, 90 to the right, and the ends touch the box's corners.
    float angle = 180;
    /// Radial, as shares of the box. The ellipse has the box's proportions; a radius of 0.5 touches its sides.
    float center_x = 0.5F;
    float center_y = 0.5F;
    float radius = 0.70710677F;

    bool operator==(const Gradient&) const = default;
};

/// A colour or a gradient.
class Fill {
public:
    Fill() = default;
    Fill(Color color) : color_(color) {}
    Fill(Gradient gradient) : gradient_(std::make_shared<const Gradient>(std::move(gradient))) {}

    /// Transparent for a gradient.
    Color color() const { return color_; }
    const Gradient* gradient() const { return gradient_.get(); }
    bool paints() const { return color_.a != 0 || gradient_; }
    bool operator==(const Fill& other) const {
        return color_ == other.color_ &&
               (gradient_ == other.gradient_ || (gradient_ && other.gradient_ && *gradient_ == *other.gradient_));
    }

private:
    Color color_;
    std::shared_ptr<const Gradient> gradient_;
};

/// Immutable UTF-8 that is cheap to copy, hash and compare.
class String {
public:
    String() = default;
    String(std::string_view text);
    String(const char* text) : String(std::string_view{text}) {}
    String(const std::string& text) : String(std::string_view{text}) {}

    std::string_view view() const { return shared_ ? shared_->text : std::string_view{}; }
    std::string str() const { return std::string{view()}; }
    bool empty() const { return !shared_; }
    std::size_t hash() const { return shared_ ? shared_->hash : 0; }
    /// Whether any copy of this string is alive; caches use it to tell what is still named.
    bool has_copies() const { return shared_.use_count() > 1; }
    bool operator==(const String& other) const {
        return shared_ == other.shared_ || (hash() == other.hash() && view() == other.view());
    }

private:
    struct Shared {
        std::size_t hash;
        std::string text;
    };
    std::shared_ptr<const Shared> shared_;
};

/// Any of the enumerations that properties take.
struct Keyword {
    std::uint8_t number = 0;
    bool operator==(const Keyword&) const = default;
};

/// A value that reads the scene's tokens or strings, held as its JSON text, such as `["$gap",4]`.
struct Themed {
    String json;
    bool operator==(const Themed&) const = default;
};

/// `token("accent")` is what a scene file writes as `"$accent"`.
Themed token(std::string_view name);

/// The value of any property.
using Value = std::variant<bool, float, Keyword, Length, Gap, Edges, Corners, Color, Fill, Shadow, String, Themed>;

} // namespace stage
