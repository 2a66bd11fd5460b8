#pragma once

#include "assets/asset_cache.hpp"
#include "assets/fonts.hpp"
#include "style/strings.hpp"
#include "tree/recipe.hpp"

#include <stage/geometry.hpp>

namespace stage {

class Art;

/// What separates the names in `class`.
inline constexpr std::string_view class_separators = " \t\r\n";

constexpr bool is_valid_style_name(std::string_view name) {
    return !name.empty() && name.find_first_of(class_separators) == std::string_view::npos;
}

struct StyleVariant {
    Condition condition;
    Declarations declarations;
};

/// The keys of an `if`.
struct ConditionBound {
    std::string_view name;
    float Condition::* member;
};
inline constexpr ConditionBound condition_bounds[] = {
    {"min_width", &Condition::min_width},   {"max_width", &Condition::max_width},
    {"min_height", &Condition::min_height}, {"max_height", &Condition::max_height},
    {"min_aspect", &Condition::min_aspect}, {"max_aspect", &Condition::max_aspect}};

struct NamedStyle {
    Declarations declarations;
    std::vector<StyleVariant> variants = {};
    bool imported = false;
};

struct NamedFont {
    std::shared_ptr<const FontFamily> family;
    std::vector<std::string> files;
    bool imported = false;
};

/// What a scene and its imports define.
struct SheetTables {
    Tokens tokens;
    Table<NamedStyle> styles;
    Table<NamedFont> fonts;
    Strings strings;
    /// Null if there are no sheets, sequences or masks.
    std::shared_ptr<const Art> art;
};

/// What a node's type and classes declare, weakest first, with tokens replaced. Its text may still name a string.
struct Cascade {
    std::vector<Declaration> declarations;
    StateBits styled_states = 0;
    /// Which of `checked` and `disabled` it turns on.
    StateBits states = 0;
};

/// What every sheet of a stage works with.
struct SheetContext {
    const NodeTypes& types;
    Images& images;
    Fonts& fonts;
    AssetCache& assets;
    std::string locale = "en";
    /// The last version that a sheet took.
    std::uint64_t version = 0;
};

/// A scene's styles, tokens and fonts, over the default theme. To change them, make another.
class Sheet {
public:
    Sheet(SheetContext& context, SheetTables tables, Sheet* theme);

    const SheetTables& tables() const { return tables_; }
    /// Differs between any two sheets.
    std::uint64_t version() const { return version_; }
    /// Only while the sheet is being read, before any node uses it.
    void add_style(std::string name, NamedStyle style) { tables_.styles[std::move(name)] = std::move(style); }

    /// Sets the scene's layout area and safe-area insets, in units. True if any style may now differ.
    bool set_area(Vec2 area, const Edges& insets);
    const Edges& insets() const { return insets_; }
    /// For the theme: takes over the tokens and styles. The sheets over it must then be renewed.
    void absorb(const SheetTables& tables);

    std::vector<std::string> style_names() const;
    std::vector<std::string> font_names() const;
    /// The default font for a name that is not in the table.
    const std::shared_ptr<const FontFamily>& font(const String& name) const;
    /// A frame of one of the scene's sheets, or an image that is loaded.
    Image* image(std::string_view name) const;

    /// Checks a value that is being authored, and loads what it names. An image's name is replaced by the cache's
    /// copy of it, which keeps the image loaded.
    Result<> admit(Declaration& declaration);
    /// The same for JSON in `file`.
    Result<Declaration> admit_json(PropertyId property, State state, const Json& json, std::string_view file);
    Result<> check_classes(std::string_view classes) const;
    /// Whether everything that the recipe names is here.
    Result<> check(const Recipe& recipe);

    const Cascade& cascade(const Recipe& recipe);
    /// The value with its tokens replaced; null if they do not fit the property.
    const Value* resolved(const Declaration& declaration, bool as_markup = false) {
        return std::holds_alternative<Themed>(declaration.value) ? resolved_themed(declaration, as_markup)
                                                                 : &declaration.value;
    }
    /// Forgets what was resolved, after a change of locale, theme or layout area.
    void renew();

private:
    struct CascadeKey {
        const TypeInfo* type;
        RecipeRef base;
        String classes;
        bool operator==(const CascadeKey&) const = default;
    };
    struct ThemedKey {
        PropertyId property;
        String json;
        bool as_markup = false;
        bool operator==(const ThemedKey&) const = default;
    };
    struct KeyHash {
        std::size_t operator()(const CascadeKey& key) const {
            return mix(key.classes.hash() + (key.base ? key.base.hash() : 0),
                       reinterpret_cast<std::uintptr_t>(key.type));
        }
        std::size_t operator()(const ThemedKey& key) const {
            return mix(key.json.hash(), static_cast<std::uint64_t>(key.property));
        }
    };

    const NamedStyle* find_style(std::string_view name) const;
    Result<> load_named(const PropertyInfo& row, String& name);
    Result<Value> read(const PropertyInfo& row, const Json& json, std::string_view file);
    Result<Value> read_string(const Json& json, bool as_markup) const;
    Result<Value> read_tokens(const PropertyInfo& row, const Json& json);
    const Result<Value>& resolve(const ThemedKey& key);
    const Value* resolved_themed(const Declaration& declaration, bool as_markup);
    void append_classes(const Recipe& recipe, Cascade& cascade);
    void append(const NamedStyle& style, Cascade& cascade, Sheet* fallback = nullptr);
    void append_style(std::string_view name, Cascade& cascade);
    void append(const Declarations& declarations, Cascade& cascade, Sheet* fallback = nullptr);

    SheetContext& context_;
    SheetTables tables_;
    Sheet* theme_;
    std::uint64_t version_;
    Vec2 area_;
    Edges insets_;
    std::unordered_map<CascadeKey, Cascade, KeyHash> cascades_;
    std::unordered_map<ThemedKey, Result<Value>, KeyHash> themed_;
    /// How many of those may gather before the ones that nothing holds are dropped.
    std::size_t themed_limit_ = 256;
};

/// The sheet of each scene, by its index.
using Sheets = std::vector<std::unique_ptr<Sheet>>;

/// `checked` and `disabled` are properties that are also states: applies such a declaration to `states`.
inline void apply_state_property(PropertyId property, const Value& value, StateBits& states) {
    if (property != PropertyId::checked && property != PropertyId::disabled) return;
    const StateBits state = bit(property == PropertyId::checked ? State::checked : State::disabled);
    states = from_value<bool>(value) ? states | state : states & ~state;
}

} // namespace stage
