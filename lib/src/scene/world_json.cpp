#include "scene/world_json.hpp"

#include "base/source.hpp"

#include <stage/property_json.hpp>

#include <fmt/core.h>

namespace stage {
namespace {

/// One key of an object that stands for a `T`. The reader, the writer and the schema are all made from these.
template <class T>
struct Key {
    const char* name;
    const char* help;
    /// What it takes: to follow "must be", and as a schema.
    const char* expected;
    const char* schema;
    /// False if the JSON is not of that kind.
    bool (*read)(const Json&, T&);
    /// Null to write nothing.
    Json (*write)(const T&);
};

bool are_numbers(const Json& json, std::size_t count) {
    return json.items().size() == count && std::ranges::all_of(json.items(), &Json::is_number);
}

/// Held to what a float takes; `check` then refuses what is too large.
float narrowed(const Json& number) {
    return static_cast<float>(std::clamp(number.number(), -1e30, 1e30));
}

const PropertyInfo length_row{"rect", Length{}, {}, {.takes_percent = true, .takes_auto = true}};

bool read_rect(const Json& json, ViewSettings& view) {
    if (json.items().size() != view.rect.size()) return false;
    for (std::size_t i = 0; i < view.rect.size(); ++i) {
        const std::optional<Value> length = from_json(length_row, json[i]);
        if (!length) return false;
        view.rect[i] = from_value<Length>(*length);
    }
    return true;
}

Json write_rect(const ViewSettings& view) {
    Json json;
    for (const Length length : view.rect) json.array().push_back(to_json(length_row, length));
    return json;
}

template <bool centered>
constexpr Key<ViewSettings> camera_key(const char* name, const char* help) {
    return {name,
            help,
            "[x, y]",
            R"({"type": "array", "items": {"type": ["number", "string"]}, "minItems": 2, "maxItems": 2})",
            [](const Json& json, ViewSettings& view) {
                view.camera = {json[0].number(), json[1].number()};
                view.centered = centered;
                return are_numbers(json, 2);
            },
            [](const ViewSettings& view) {
                return view.centered == centered ? Json{Json::Array{view.camera.x, view.camera.y}} : Json{};
            }};
}

template <std::string ViewSettings::* member>
constexpr Key<ViewSettings> name_key(const char* name, const char* help) {
    return {name,
            help,
            "a string",
            R"({"type": "string"})",
            [](const Json& json, ViewSettings& view) { return view.*member = json.string(), json.is_string(); },
            [](const ViewSettings& view) { return Json{view.*member}; }};
}

template <class T, bool T::* member>
constexpr Key<T> flag_key(const char* name, const char* help) {
    return {name,
            help,
            "true or false",
            R"({"type": "boolean"})",
            [](const Json& json, T& into) { return into.*member = json.boolean(), json.is_bool(); },
            [](const T& from) { return Json{from.*member}; }};
}

template <float Post::* member>
constexpr Key<Lighting> post_key(const char* name, const char* help) {
    return {
        name,
        help,
        "a number",
        R"({"type": "number", "minimum": 0})",
        [](const Json& json, Lighting& lighting) { return lighting.post.*member = narrowed(json), json.is_number(); },
        [](const Lighting& lighting) { return Json{lighting.post.*member}; }};
}

template <class Enum, std::size_t count>
bool read_keyword(const Json& json, const std::array<std::string_view, count>& names, Enum& into) {
    const auto found = std::ranges::find(names, json.string());
    if (found != names.end()) into = static_cast<Enum>(found - names.begin());
    return found != names.end();
}

bool read_ambient(const Json& json, Lighting& lighting) {
    if (const std::optional<Color> color = Color::parse(json.string())) {
        const auto level = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
        lighting.ambient = {level(color->r), level(color->g), level(color->b)};
        return true;
    }
    for (std::size_t i = 0; i < 3; ++i) lighting.ambient[i] = narrowed(json.is_array() ? json[i] : json);
    return json.is_number() || are_numbers(json, 3);
}

Json write_ambient(const Lighting& lighting) {
    const auto [red, green, blue] = lighting.ambient;
    return red == green && green == blue ? Json{red} : Json::Array{red, green, blue};
}

constexpr std::array<std::string_view, 2> mode_names = {"pixel", "sprite"};
constexpr std::array<std::string_view, 4> tone_map_names = {"soft", "none", "reinhard", "aces"};
constexpr const char* four_items =
    R"({"type": "array", "items": {"type": ["number", "string"]}, "minItems": 4, "maxItems": 4})";

constexpr Key<ViewSettings> view_keys[] = {
    name_key<&ViewSettings::id>("id", "Unique among the scene's views."),
    {"rect", "Its place in the window.", "[x, y, width, height], each a length", four_items, read_rect, write_rect},
    name_key<&ViewSettings::node>("node", "The id of a screen node, whose box is used in place of rect."),
    camera_key<false>("camera", "The world point at its top left."),
    camera_key<true>("focus", "The world point at its centre."),
    name_key<&ViewSettings::follow>("follow", "The id of a node whose origin is kept at its centre."),
    {"zoom", "How many times larger the world is drawn.", "a number", R"({"type": "number", "exclusiveMinimum": 0})",
     [](const Json& json, ViewSettings& view) { return view.zoom = json.number(), json.is_number(); },
     [](const ViewSettings& view) { return Json{view.zoom}; }},
    {"bounds", "It shows nothing outside these, and centres them where they are smaller.", "[x, y, width, height]",
     four_items,
     [](const Json& json, ViewSettings& view) {
         view.bounds = {json[0].number(), json[1].number(), json[2].number(), json[3].number()};
         return are_numbers(json, 4);
     },
     [](const ViewSettings& view) {
         const std::optional<Area>& area = view.bounds;
         return area ? Json{Json::Array{area->x, area->y, area->width, area->height}} : Json{};
     }},
    flag_key<ViewSettings, &ViewSettings::snap>("snap", "Whether layers are drawn a whole number of pixels along."),
    {"layers", "The ids of the layers that it shows; with none, all.", "an array of ids",
     R"({"type": "array", "items": {"type": "string"}})",
     [](const Json& json, ViewSettings& view) {
         for (const Json& id : json.items()) view.layers.emplace_back(id.string());
         return json.is_array() && std::ranges::all_of(json.items(), &Json::is_string);
     },
     [](const ViewSettings& view) { return Json{Json::Array{view.layers.begin(), view.layers.end()}}; }},
    {"background", "Under its layers.", "a colour", R"({"type": "string"})",
     [](const Json& json, ViewSettings& view) {
         const std::optional<Color> color = Color::parse(json.string());
         return view.background = color.value_or(Color{}), color.has_value();
     },
     [](const ViewSettings& view) { return Json{view.background.hex()}; }},
    flag_key<ViewSettings, &ViewSettings::lit>("lit", "False shows the world in full light, as for a map."),
};

constexpr Key<Lighting> lighting_keys[] = {
    {"ambient", "The light that is everywhere.", "a number, a colour or [red, green, blue]",
     R"({"type": ["number", "string", "array"], "minimum": 0, "minItems": 3, "maxItems": 3})", read_ambient,
     write_ambient},
    {"mode", "Whether light is taken at each pixel, or at each node's origin.", R"("pixel" or "sprite")",
     R"({"enum": ["pixel", "sprite"]})",
     [](const Json& json, Lighting& lighting) { return read_keyword(json, mode_names, lighting.mode); },
     [](const Lighting& lighting) { return Json{mode_names[static_cast<std::size_t>(lighting.mode)]}; }},
    flag_key<Lighting, &Lighting::hdr>("hdr", "Gives world layers exposure, bloom and tone mapping."),
    post_key<&Post::exposure>("exposure", "With hdr, multiplies the picture."),
    post_key<&Post::bloom>("bloom", "With hdr, the share of what is over the threshold that glows."),
    post_key<&Post::bloom_threshold>("bloom_threshold", "The level above which a colour glows."),
    post_key<&Post::bloom_radius>("bloom_radius", "How far the glow spreads."),
    {"tone_map", "With hdr, the curve that brings levels down to the screen's.",
     R"("soft", "none", "reinhard" or "aces")", R"({"enum": ["soft", "none", "reinhard", "aces"]})",
     [](const Json& json, Lighting& lighting) { return read_keyword(json, tone_map_names, lighting.post.tone_map); },
     [](const Lighting& lighting) { return Json{tone_map_names[static_cast<std::size_t>(lighting.post.tone_map)]}; }},
};

struct Reading {
    const Document& document;
    const Tokens& tokens;
    Report& report;

    /// A key whose value is wrong is reported, and leaves `into` as it was.
    template <class T>
    void read_object(const Json& json, std::string_view what, std::span<const Key<T>> keys, T& into) const {
        report.expect(document, json, json.is_object(), what, "an object");
        for (const auto& [name, written, offset] : json.members()) {
            if (name == "note" && written.is_string()) continue;
            const auto key =
                std::ranges::find(keys, name, [](const Key<T>& each) { return std::string_view{each.name}; });
            if (key == keys.end()) {
                report.add_unknown(document, offset, "key", name, [&] {
                    std::vector<std::string> names;
                    for (const Key<T>& each : keys) names.emplace_back(each.name);
                    return names;
                });
                continue;
            }
            const Result<Json> value = tokens.expand(written);
            if (!value) report.add(document, written, value.error().text());
            T changed = into;
            if (!value || !report.expect(document, written, key->read(*value, changed), name, key->expected)) continue;
            const Result<> sound = check(changed);
            if (!sound) report.add(document, written, sound.error().text());
            if (sound) into = std::move(changed);
        }
    }

    void add_view(const Json& json, std::string_view id, std::vector<ViewSettings>& views) const {
        if (views.size() > limits::views) return;
        read_object<ViewSettings>(json, "a view", view_keys, views.emplace_back(ViewSettings{.id = std::string{id}}));
        if (json.find("camera") && json.find("focus"))
            report.add(document, json["focus"], "a view has a camera or a focus, not both");
        if (const Result<> sound = check(views); !sound) report.add(document, json, sound.error().text());
    }
};

/// What the file has for a view: the entry with its id or, if it has none, the one in its place.
const Json& as_authored(const Json& views, const ViewSettings& view, std::size_t index) {
    static const Json nothing;
    if (view.id.empty()) return views[index].find("id") ? nothing : views[index];
    const auto named = std::ranges::find(views.items(), view.id, [](const Json& each) { return each["id"].string(); });
    return named == views.items().end() ? views[view.id] : *named;
}

template <class T>
Json write_object(std::span<const Key<T>> keys, const T& from, const T& usual, const Json& authored,
                  const Tokens& tokens) {
    Json json = Json::Object{};
    if (const Json* note = authored.find("note")) json.set("note", *note);
    for (const Key<T>& key : keys) {
        // A token stays for as long as it gives the value.
        const Json& written = authored[key.name];
        const Result<Json> expanded = tokens.expand(written);
        T as_written = from;
        if (expanded && *expanded != written && key.read(*expanded, as_written) && as_written == from) {
            json.set(key.name, written);
        } else if (Json value = key.write(from); !value.is_null() && value != key.write(usual)) {
            json.set(key.name, std::move(value));
        }
    }
    return json;
}

template <class T>
Json schema_of(std::span<const Key<T>> keys) {
    Json properties = Json::Object{{"note", Json::Object{{"type", "string"}}}};
    const Json token = Json::Object{{"$ref", "#/definitions/token"}};
    for (const Key<T>& key : keys)
        properties.set(
            key.name, Json::Object{{"description", key.help}, {"anyOf", Json::Array{*Json::parse(key.schema), token}}});
    return Json::Object{{"type", "object"}, {"additionalProperties", false}, {"properties", std::move(properties)}};
}

} // namespace

void read_world(const Document& document, bool is_import, const Tokens& tokens, Report& report,
                WorldSettings& settings) {
    const Reading reading{document, tokens, report};
    if (const Json* lighting = document.json->find("lighting"))
        reading.read_object<Lighting>(*lighting, "lighting", lighting_keys, settings.lighting);
    const Json* views = document.json->find("views");
    if (views && report.expect(document, *views, views->is_array() || views->is_object(), "views", "an array")) {
        settings.views.clear();
        for (const Json& view : views->items()) reading.add_view(view, {}, settings.views);
        for (const auto& [id, view, offset] : views->members()) reading.add_view(view, id, settings.views);
        settings.views.resize(std::clamp<std::size_t>(settings.views.size(), 1, limits::views));
    }
    if (!is_import) return;
    settings.imported_views = settings.views;
    settings.imported_lighting = settings.lighting;
}

// `scene` comes with the two as the file had them, for their notes and tokens.
void write_world(const WorldSettings& settings, const Tokens& tokens, Json& scene) {
    Json lighting =
        write_object<Lighting>(lighting_keys, settings.lighting, settings.imported_lighting, scene["lighting"], tokens);
    Json::Array views;
    for (const ViewSettings& view : settings.views)
        views.push_back(
            write_object<ViewSettings>(view_keys, view, {}, as_authored(scene["views"], view, views.size()), tokens));
    const bool has_own_views = scene.find("views") || settings.views != settings.imported_views;
    scene.erase("lighting");
    scene.erase("views");
    if (!lighting.members().empty()) scene.set("lighting", std::move(lighting));
    if (has_own_views) scene.set("views", std::move(views));
}

void define_world(Json& definitions) {
    definitions.set("view", schema_of<ViewSettings>(view_keys));
    definitions.set("lighting", schema_of<Lighting>(lighting_keys));
}

} // namespace stage
