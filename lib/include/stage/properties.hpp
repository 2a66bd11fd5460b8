#pragma once

#include <stage/asset.hpp>
#include <stage/limits.hpp>
#include <stage/property_list.hpp>
#include <stage/values.hpp>

#include <type_traits>

namespace stage {

/// A row of a stage's property table. Those of a game's own node types follow the built-in ones.
enum class PropertyId : std::uint16_t {
#define STAGE_ROW(name, ...) name,
#define STAGE_GROUP(group, Struct, ROWS) ROWS(STAGE_ROW)
    STAGE_PROPERTY_GROUPS(STAGE_GROUP)
#undef STAGE_ROW
        first_custom,
    by_name = UINT16_MAX,
};

struct PropertyKey {
    std::string_view name;
    PropertyId id = PropertyId::by_name;
};

/// Names a property and its C++ type. For a node type of your own: `constexpr Property<float> heat{"heat"};`
template <class T>
struct Property : PropertyKey {
    constexpr explicit Property(std::string_view property, PropertyId row = PropertyId::by_name)
        : PropertyKey{property, row} {}
};

/// The built-in properties, named as in scene files: `node.set(prop::width, 240)`.
namespace prop {
#define STAGE_ROW(name, Type, ...) inline constexpr Property<Type> name{#name, PropertyId::name};
STAGE_PROPERTY_GROUPS(STAGE_GROUP)
#undef STAGE_ROW
#undef STAGE_GROUP
} // namespace prop

template <class T>
Value to_value(const T& value) {
    if constexpr (std::is_enum_v<T>) {
        return Keyword{static_cast<std::uint8_t>(value)};
    } else {
        return Value{std::in_place_type<T>, value};
    }
}

/// A value of another type gives `T{}`.
template <class T>
T from_value(const Value& value) {
    if constexpr (std::is_enum_v<T>) {
        return static_cast<T>(from_value<Keyword>(value).number);
    } else {
        const T* held = std::get_if<T>(&value);
        return held ? *held : T{};
    }
}

/// When a declared value applies. Later ones outrank earlier ones.
enum class State : std::uint8_t {
    always,
    focused,
    checked,
    over,
    down,
    disabled,
    /// Always too. It is for what a binding or a control's code works out, and is never saved.
    driven,
};

/// What a string means.
enum class StringUse : std::uint8_t {
    name,        ///< May be a token.
    text,        ///< Never a token; may be one of the scene's strings.
    note,        ///< Read as it stands.
    image,       ///< A path, relative to the file that names it.
    font,        ///< An entry of the scene's `fonts`.
    json,        ///< Any JSON, held as text.
    track_list,  ///< CSS's `grid-template-columns`.
    auto_tracks, ///< CSS's `grid-auto-columns`.
    grid_lines,  ///< CSS's `grid-column`.
    file,        ///< A path, relative to the file that names it, which `Domain::load` reads.
    mask,        ///< An entry of the scene's `masks`.
    sequence,    ///< An entry of the scene's `sequences`, or a tag of a sheet.
};

/// The values that a property takes, within its type.
struct Domain {
    struct Choice {
        std::string name;
        Keyword keyword;
    };

    /// For a number, and each length in a value.
    float min = -limits::number;
    float max = limits::number;
    bool takes_percent = false;
    bool takes_auto = false;
    std::vector<Choice> choices = {};
    StringUse use = StringUse::name;
    /// False for what decides a state, and so cannot depend on one.
    bool in_states = true;
    /// For `StringUse::file`. A file that it refuses is an error of the scene or the setter that names it.
    AssetLoader load = nullptr;

    bool is_path() const { return use == StringUse::image || use == StringUse::file; }
    bool takes_tokens() const { return use != StringUse::text && use != StringUse::note && use != StringUse::json; }
};

/// The pass that a change to a property starts from.
enum class Effect : std::uint8_t { none, input, paint, transform, layout };

/// A row of the property table.
struct PropertyInfo {
    std::string name;
    /// The default; its type is the property's type.
    Value initial;
    std::string help = {};
    Domain domain = {};
    Effect effect = Effect::paint;
    bool inherited = false;
    /// The heading that it stands under in the reference and the inspector.
    std::string group = {};
    /// False for what the player steps through, which must never stand between two steps because of a `transition`.
    bool transitions = true;

    /// Whether there are values between two of its values.
    bool animates() const {
        return !std::holds_alternative<bool>(initial) && !std::holds_alternative<Keyword>(initial) &&
               !std::holds_alternative<String>(initial);
    }
};

/// Bounds on a scene's layout area, in units; the aspect is its width over its height. Each includes its end.
struct Condition {
    float min_width = 0;
    float max_width = limits::number;
    float min_height = 0;
    float max_height = limits::number;
    float min_aspect = 0;
    float max_aspect = limits::number;
};

/// A named style in the making: `Style{}.set(prop::radius, 6).set(prop::tint, gold, State::over)`.
struct Style {
    struct Entry {
        PropertyKey key;
        State state;
        Value value;
    };
    struct Variant {
        Condition condition;
        std::vector<Entry> entries;
    };
    std::vector<Entry> entries;
    std::vector<Variant> variants = {};

    template <class T>
    Style& set(Property<T> property, const std::type_identity_t<T>& value, State state = State::always) {
        entries.push_back({property, state, to_value(value)});
        return *this;
    }
    /// Adds values that apply, over the rest, while the condition holds.
    Style& when(const Condition& condition, const Style& style) {
        variants.push_back({condition, style.entries});
        return *this;
    }
    Style& set(PropertyKey property, Themed value, State state = State::always) {
        entries.push_back({property, state, std::move(value)});
        return *this;
    }
};

} // namespace stage
