#include "style/sheet.hpp"

#include "assets/art.hpp"
#include "base/paths.hpp"
#include "base/source.hpp"
#include "base/spelling.hpp"
#include "tree/grid_syntax.hpp"

#include <stage/property_json.hpp>

#include <fmt/core.h>

namespace stage {
namespace {

/// A game can make up class lists without end; past this many, the cascades are worked out afresh.
constexpr std::size_t max_cascades = 4096;

bool holds(const Condition& condition, Vec2 area) {
    const float aspect = area.y > 0 ? area.x / area.y : 1;
    return area.x >= condition.min_width && area.x <= condition.max_width && area.y >= condition.min_height &&
           area.y <= condition.max_height && aspect >= condition.min_aspect && aspect <= condition.max_aspect;
}

std::vector<std::string_view> split_classes(std::string_view classes) {
    std::vector<std::string_view> names;
    for (std::size_t start = 0;
         (start = classes.find_first_not_of(class_separators, start)) != std::string_view::npos;) {
        names.push_back(classes.substr(start, classes.find_first_of(class_separators, start) - start));
        start += names.back().size();
    }
    return names;
}

/// A file that is not there may have been meant as a frame.
Error missing_image(const Art& art, std::string_view path, const Error& error) {
    const std::string_view name = path.substr(path.rfind('/', path.find('#')) + 1);
    if (art.sheets.contains(name))
        return Error{fmt::format("{} is a sheet; name a frame, as {}#0", in_quotes(name), name)};
    if (name.find('#') == std::string_view::npos || art.names_sheet(name)) return error;
    return Error{fmt::format("{}, nor is it a file: {}", art.require_image(name).error().text(), error.text())};
}

} // namespace

Sheet::Sheet(SheetContext& context, SheetTables tables, Sheet* theme)
    : context_(context), tables_(std::move(tables)), theme_(theme), version_(++context.version) {
    tables_.tokens.fallback = theme ? &theme->tables_.tokens : nullptr;
}

void Sheet::absorb(const SheetTables& tables) {
    for (const auto& [name, token] : tables.tokens.own) tables_.tokens.own[name] = token;
    for (const auto& [name, style] : tables.styles) tables_.styles[name] = style;
    renew();
}

std::vector<std::string> Sheet::style_names() const {
    std::vector<std::string> names = theme_ ? theme_->style_names() : std::vector<std::string>{};
    append_names(tables_.styles, names);
    return names;
}

std::vector<std::string> Sheet::font_names() const {
    std::vector<std::string> names;
    append_names(tables_.fonts, names);
    return names;
}

const std::shared_ptr<const FontFamily>& Sheet::font(const String& name) const {
    const auto found = name.empty() ? tables_.fonts.end() : tables_.fonts.find(name.view());
    return found != tables_.fonts.end() && found->second.family ? found->second.family
                                                                : context_.fonts.default_family();
}

const NamedStyle* Sheet::find_style(std::string_view name) const {
    if (const auto found = tables_.styles.find(name); found != tables_.styles.end()) return &found->second;
    return theme_ ? theme_->find_style(name) : nullptr;
}

Image* Sheet::image(std::string_view name) const {
    Image* frame = tables_.art ? tables_.art->image(name) : nullptr;
    return frame ? frame : context_.images.find(name);
}

Result<> Sheet::load_named(const PropertyInfo& row, String& name) {
    if (name.empty()) return {};
    const Art& art = or_none(tables_.art);
    if (row.domain.use == StringUse::image && art.names_sheet(name.view())) {
        if (const Result<Image*> frame = art.require_image(name.view()); !frame) return frame.error();
    } else if (row.domain.use == StringUse::image) {
        const Result<Image*> image = context_.images.load(name.view());
        if (!image) return missing_image(art, name.view(), image.error());
        name = (*image)->name;
    } else if (row.domain.use == StringUse::sequence) {
        if (const auto sequence = art.require_sequence(name.view()); !sequence) return sequence.error();
    } else if (row.domain.use == StringUse::mask) {
        if (name.view() != own_image_mask || row.name != "hit_mask") {
            if (const auto mask = art.require_mask(name.view()); !mask) return mask.error();
        }
    } else if (row.domain.load) {
        const Result<String> path = context_.assets.load(row.domain.load, name.view());
        if (!path) return path.error();
        name = *path;
    } else if (row.domain.use == StringUse::font && !tables_.fonts.contains(name.view())) {
        return Error{unknown_name("font", name.view(), font_names()) + R"( (fonts are named in "fonts"))"};
    } else if (row.domain.use == StringUse::json) {
        if (const Result<Json> parsed = Json::parse(name.view(), row.name); !parsed) return parsed.error();
    }
    return check_grid_text(row, name.view());
}

Result<Value> Sheet::read(const PropertyInfo& row, const Json& json, std::string_view file) {
    std::optional<Value> value = from_json(row, json);
    if (!value) return Error{describe_mismatch(row, json)};
    if (String* name = std::get_if<String>(&*value)) {
        if (row.domain.use == StringUse::image && !name->empty()) {
            const Image* known = context_.images.find(name->view());
            const bool is_frame = or_none(tables_.art).names_sheet(name->view());
            if (!is_frame && (!known || !known->added)) *name = path_beside(file, name->view());
        }
        if (row.domain.use == StringUse::file && !name->empty()) *name = path_beside(file, name->view());
        if (const Result<> loaded = load_named(row, *name); !loaded) return loaded.error();
    }
    return *std::move(value);
}

Result<Value> Sheet::read_string(const Json& json, bool as_markup) const {
    if (!json["string"].is_string() || json.members().size() != (json.find("args") ? 2 : 1)) {
        return Error{fmt::format(R"(text is a string, or {{"string": "key", "args": {{...}}}}, not {})", shown(json))};
    }
    const Result<std::string> text =
        tables_.strings.format(context_.locale, json["string"].string(), json["args"], as_markup);
    if (!text) return text.error();
    if (text->size() > limits::text_bytes) return text_too_long();
    return Value{String{*text}};
}

Result<Value> Sheet::read_tokens(const PropertyInfo& row, const Json& json) {
    if (!row.domain.takes_tokens()) return Error{fmt::format("{} does not read tokens", row.name)};
    const Token* token = nullptr;
    const Result<Json> expanded = tables_.tokens.expand(json, &token);
    if (!expanded) return expanded.error();
    if (!token) return Error{describe_mismatch(row, json)};
    Result<Value> value = read(row, *expanded, token->file);
    if (!value) return Error{fmt::format("in {}: {}", shown(json), value.error().text())};
    if (row.domain.use == StringUse::image) {
        const Image* image = context_.images.find(std::get<String>(*value).view());
        token->is_path = image && !image->added;
    }
    if (row.domain.use == StringUse::file) token->is_path = !std::get<String>(*value).empty();
    return value;
}

const Result<Value>& Sheet::resolve(const ThemedKey& key) {
    if (const auto found = themed_.find(key); found != themed_.end()) return found->second;
    if (themed_.size() >= themed_limit_) {
        std::erase_if(themed_,
                      [](const auto& entry) { return entry.first.as_markup || !entry.first.json.has_copies(); });
        themed_limit_ = 2 * themed_.size() + 256;
    }
    const PropertyInfo& row = context_.types.properties()[key.property];
    const Result<Json> json = Json::parse(key.json.view());
    if (!json) return themed_.emplace(key, json.error()).first->second;
    const bool is_string = row.domain.use == StringUse::text && json->is_object();
    return themed_.emplace(key, is_string ? read_string(*json, key.as_markup) : read_tokens(row, *json)).first->second;
}

const Value* Sheet::resolved_themed(const Declaration& declaration, bool as_markup) {
    const Result<Value>& value = resolve({declaration.property, std::get<Themed>(declaration.value).json, as_markup});
    return value ? &*value : nullptr;
}

void Sheet::renew() {
    version_ = ++context_.version;
    cascades_.clear();
    // What names a file stays, as it is what keeps that loaded.
    std::erase_if(themed_, [&](const auto& entry) {
        return !context_.types.properties()[entry.first.property].domain.is_path();
    });
}

Result<> Sheet::admit(Declaration& declaration) {
    const PropertyInfo& row = context_.types.properties()[declaration.property];
    if (declaration.state != State::always && declaration.state != State::driven && !row.domain.in_states) {
        return Error{fmt::format("{} decides a state, so it cannot be set in one", row.name)};
    }
    if (const auto* themed = std::get_if<Themed>(&declaration.value)) {
        const Result<Value>& value = resolve({declaration.property, themed->json});
        if (value) return {};
        // The failure is not remembered, as a missing file may be there at the next try.
        Error error = value.error();
        themed_.erase({declaration.property, themed->json});
        return error;
    }
    if (!admits(row, declaration.value)) return Error{fmt::format("{} must be {}", row.name, describe_values(row))};
    String* name = std::get_if<String>(&declaration.value);
    return name ? load_named(row, *name) : Result<>{};
}

Result<Declaration> Sheet::admit_json(PropertyId property, State state, const Json& json, std::string_view file) {
    Result<Value> value = read(context_.types.properties()[property], json, file);
    if (!value) return value.error();
    Declaration declaration{property, state, *std::move(value)};
    if (state == State::always && !std::holds_alternative<Themed>(declaration.value)) return declaration;
    if (const Result<> admitted = admit(declaration); !admitted) return admitted.error();
    return declaration;
}

Result<> Sheet::check_classes(std::string_view classes) const {
    Error error;
    for (const std::string_view name : split_classes(classes)) {
        if (find_style(name) || error.problems.size() == limits::problems) continue;
        error.problems.push_back({{}, 0, 0, unknown_name("class", name, style_names())});
    }
    return error;
}

Result<> Sheet::check(const Recipe& recipe) {
    for (Declaration declaration : recipe.own) {
        if (Result<> admitted = admit(declaration); !admitted) return admitted;
    }
    if (Result<> inherited = recipe.base ? check(*recipe.base) : Result<>{}; !inherited) return inherited;
    return check_classes(recipe.classes.view());
}

void Sheet::append(const Declarations& declarations, Cascade& cascade, Sheet* fallback) {
    for (const Declaration& declaration : declarations) {
        const Value* value = resolved(declaration);
        if (!value && fallback) value = fallback->resolved(declaration);
        if (!value) continue;
        const bool is_text = declaration.property == PropertyId::text;
        cascade.declarations.push_back({declaration.property, declaration.state, is_text ? declaration.value : *value});
        cascade.styled_states |= bit(declaration.state);
        apply_state_property(declaration.property, *value, cascade.states);
    }
}

void Sheet::append(const NamedStyle& style, Cascade& cascade, Sheet* fallback) {
    const auto applies = [&](const StyleVariant& variant) { return holds(variant.condition, area_); };
    if (std::ranges::none_of(style.variants, applies)) return append(style.declarations, cascade, fallback);
    // Merged, so that the style's states still outrank a variant's plain values.
    Declarations merged = style.declarations;
    for (const StyleVariant& variant : style.variants) {
        for (const Declaration& declaration : applies(variant) ? variant.declarations : Declarations{})
            declare(merged, declaration);
    }
    append(merged, cascade, fallback);
}

bool Sheet::set_area(Vec2 area, const Edges& insets) {
    const Vec2 old = std::exchange(area_, area);
    bool differs = std::exchange(insets_, insets) != insets;
    for (const Sheet* sheet = this; sheet; sheet = sheet->theme_) {
        for (const auto& [name, style] : sheet->tables_.styles) {
            for (const StyleVariant& variant : style.variants)
                differs |= holds(variant.condition, old) != holds(variant.condition, area);
        }
    }
    return differs;
}

void Sheet::append_style(std::string_view name, Cascade& cascade) {
    const auto own = tables_.styles.find(name);
    // A scene's style for a type adjusts the theme's, while its class replaces one that happens to share the name.
    // Likewise, where the scene uses one of the theme's token names for something else, the theme keeps its own.
    if (theme_ && (own == tables_.styles.end() || context_.types.find(name))) {
        if (const NamedStyle* themed = theme_->find_style(name)) append(*themed, cascade, theme_);
    }
    if (own != tables_.styles.end()) append(own->second, cascade);
}

void Sheet::append_classes(const Recipe& recipe, Cascade& cascade) {
    if (recipe.base) {
        append_classes(*recipe.base, cascade);
        append(recipe.base->own, cascade);
    }
    for (const std::string_view name : split_classes(recipe.classes.view())) append_style(name, cascade);
}

const Cascade& Sheet::cascade(const Recipe& recipe) {
    CascadeKey key{recipe.type, recipe.base, recipe.classes};
    if (const auto found = cascades_.find(key); found != cascades_.end()) return found->second;
    if (cascades_.size() == max_cascades) cascades_.clear();
    Cascade& made = cascades_[std::move(key)];
    append(recipe.type->defaults, made);
    append_style(recipe.type->spec.name, made);
    append_classes(recipe, made);
    return made;
}

} // namespace stage
