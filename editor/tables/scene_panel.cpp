#include "tables/scene_panel.hpp"

#include "document/scene_rewrite.hpp"
#include "document/table_actions.hpp"
#include "inspector/icons.hpp"
#include "inspector/json_editor.hpp"
#include "tables/rows.hpp"

#include <algorithm>

namespace stage::editor {
namespace {

constexpr std::string_view scale_modes[] = {"none", "fit", "integer", "fit_scaled"};

Json usual_size() {
    return Json::Array{1280, 720};
}

Json::Array files_of(const Json& value) {
    return value.is_string() ? Json::Array{value} : Json::Array{value.items().begin(), value.items().end()};
}

} // namespace

ScenePanel::ScenePanel(Context& context) : TablePanel(context, "Scene", icon::scene_settings, Dock::right) {}

void ScenePanel::draw_body() {
    const Pane pane{"scene_settings", {}, {}};
    const Json& scene = document_.json();
    draw_size();
    const auto text_row = [&](const char* key, std::string_view name, std::string_view help, const char* hint) {
        const IdScope id{key};
        row_name(name, help);
        edit(words_field(kit_, scene[key].string(), hint, room(), key == std::string_view{"note"}), {key});
    };
    text_row("default_locale", "Default locale", "Whose messages are shown where the player's locale has none.", "en");
    text_row("note", "Note", "A comment, which is saved with the scene.", "None");
    text_row("$schema", "Schema", "The path of scene.schema.json, for text editors.", "None");
    draw_imports();

    const IdScope id{"fonts"};
    section(kit_, "Fonts", 1);
    ImGui::SameLine(0, 0);
    if (const std::optional<std::string> file = pick_file(FileKind::font, "Add a font")) {
        std::string stem{name_part(*file)};
        std::ranges::replace(stem, ' ', '_');
        edit(Change::to(*file), {"fonts", catalog_.new_name("fonts", stem.substr(0, stem.find_first_of("-.")))});
    }
    if (scene["fonts"].members().empty())
        empty_note("Text is set in Inter. The system's fonts give the characters that it lacks.");
    for (const Json::Member& font : scene["fonts"].members()) draw_font(font);
    draw_user();
}

void ScenePanel::draw_size() {
    const Json& scene = document_.json();
    const Json size = scene["size"].items().size() == 2 ? scene["size"] : usual_size();
    row_name("Design size", "The size that the scene is made for, in units.");
    const float width = half_of(room_before(1));
    for (const std::size_t axis : {0, 1}) {
        if (axis == 1) ImGui::SameLine();
        const Json* side = scene.find("size") ? &size[axis] : nullptr;
        const Change change = number_field(kit_, axis == 0 ? "W" : "H", side, size[axis], {1, 1}, width);
        if (change.kind == Change::Kind::reset) continue;
        edit(change.within([&](Json value) {
            Json changed = size;
            changed.array()[axis] = std::move(value);
            return changed;
        }),
             {"size"});
    }
    if (row_button(icon::reset, "Have no design size", palette::faint, scene.find("size"))) {
        later([this] {
            return rewrite_scene(document_, [](Json& changed) -> Result<> {
                changed.erase("size");
                changed.erase("scale_mode");
                return {};
            });
        });
    }
    row_name("Scale mode", "none: a unit is a pixel times the UI scale.\nfit: the design size fills the window.\n"
                           "integer: the same in whole steps.\nfit_scaled: fit, times the player's UI scale.");
    const Change mode =
        choice_field(scale_modes, scene.find("scale_mode") ? scene["scale_mode"].string() : scale_modes[0], room());
    edit(mode, [this, size](const std::optional<Json>& chosen) {
        if (chosen->string() == scale_modes[0]) return set_strictly(document_, {"scale_mode"}, std::nullopt);
        return edit_strictly(document_, [&] {
            const Result<> sized = document_.set_value({}, {"size"}, size);
            return sized ? document_.set_value({}, {"scale_mode"}, chosen) : sized;
        });
    });
}

void ScenePanel::draw_imports() {
    const IdScope id{"import"};
    section(kit_, "Imports", 1);
    ImGui::SameLine(0, 0);
    Json::Array files = files_of(document_.json()["import"]);
    if (const std::optional<std::string> file = pick_file(FileKind::scene, "Import a scene's tables")) {
        files.emplace_back(*file);
        later([=, this] { return set_files({"import"}, files); });
    }
    if (!document_.json().find("import"))
        empty_note("An import brings its styles, tokens, prefabs, timelines, strings and data. Later ones win.");
    draw_files({"import"}, true);
}

void ScenePanel::draw_font(const Json::Member& font) {
    const IdScope id{font.key};
    const ValuePath path{"fonts", font.key};
    entry_name_field("fonts", font.key, room_before(2));
    ImGui::SameLine(0, 0);
    if (const std::optional<std::string> file = pick_file(FileKind::font, "Add a face, or a font to fall back on")) {
        Json::Array files = files_of(font.value);
        files.emplace_back(*file);
        later([=, this] { return set_files(path, files); });
    }
    if (row_button(icon::trash, "Delete the font")) delete_later("fonts", font.key);
    ImGui::Indent(px(12));
    draw_files(path, false);
    ImGui::Unindent(px(12));
}

void ScenePanel::draw_files(const ValuePath& path, bool are_scenes) {
    const Json* value = document_.value({}, path);
    const Json::Array files = value ? files_of(*value) : Json::Array{};
    for (std::size_t i = 0; i < files.size(); ++i) {
        const IdScope id{i};
        const bool is_hovered = is_line_hovered();
        const std::string_view file = files[i].string();
        if (entry_row(are_scenes ? icon::scene_file : icon::asset_font, file, {}, 2) && are_scenes)
            context_.open_scene(document_.resolve(file));
        tooltip(are_scenes ? "Open it" : "");
        Json::Array changed = files;
        if (row_button(icon::up, "Move up", palette::muted, is_hovered && i > 0)) std::swap(changed[i], changed[i - 1]);
        if (row_button(icon::close, "Remove", palette::muted, is_hovered && (are_scenes || files.size() > 1)))
            changed.erase(changed.begin() + i);
        if (changed != files) later([=, this] { return set_files(path, changed); });
    }
}

Result<> ScenePanel::set_files(const ValuePath& path, Json::Array files) {
    // Nodes that need an import are listed as problems once it is gone, and are kept.
    const bool has_fewer = files.size() < files_of(document_.json()["import"]).size() && path.size() == 1;
    const std::optional<Json> value = files.empty() ? std::nullopt : std::optional<Json>{std::move(files)};
    return has_fewer ? document_.set_value({}, path, value) : set_strictly(document_, path, value);
}

std::optional<std::string> ScenePanel::pick_file(FileKind kind, std::string_view tip) {
    const auto offers = [this, kind](std::string_view typed) {
        // What is typed may lead to another folder, such as "../fonts/".
        std::vector<Offer> found;
        for (const ListedFile& file : list_files(document_.file().path(), folder_part(typed), true)) {
            if (file.kind == kind && file.path != document_.file().name()) found.push_back({file.path});
        }
        return found;
    };
    return pick_button(kit_, {offers, "No such file is here. Type a folder, such as ../"}, icon::add, tip);
}

void ScenePanel::draw_user() {
    const IdScope id{"user"};
    const Json* user = document_.json().find("user");
    section(kit_, "The game's own values", 1);
    if (row_button(user ? icon::trash : icon::add, user ? "Delete them" : "Keep values of the game's in the scene"))
        edit(user ? Change{Change::Kind::reset} : Change::to(Json::Object{}), {"user"});
    if (user) edit(json_control(kit_, *user, room()), {"user"});
}

} // namespace stage::editor
