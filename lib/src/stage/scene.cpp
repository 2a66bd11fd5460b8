#include "base/source.hpp"
#include "base/spelling.hpp"
#include "scene/strings_reader.hpp"
#include "stage/located.hpp"

#include <stage/replace_tables.hpp>

#include <fmt/core.h>

namespace stage {

namespace {

Result<> admit_all(const NodeTypes& types, Sheet& sheet, std::span<const Style::Entry> entries, Declarations& into) {
    for (const Style::Entry& entry : entries) {
        const auto property = types.properties().find(entry.key);
        if (!property) return Error{unknown_name("property", entry.key.name, types.property_names(nullptr))};
        Declaration declaration{*property, entry.state, entry.value};
        if (Result<> admitted = sheet.admit(declaration); !admitted) return admitted;
        declare(into, std::move(declaration));
    }
    return {};
}

} // namespace

Scene::operator bool() const {
    return static_cast<bool>(LocatedScene{*this});
}

Node Scene::find(std::string_view id) const {
    const LocatedScene scene{*this};
    if (scene) core_->settle_for(id);
    return scene ? core_->tree.handle(core_->tree.ids().find(scene.index(), id)) : Node{};
}

std::vector<Node> Scene::layers() const {
    std::vector<Node> nodes;
    if (const LocatedScene scene{*this}; scene) {
        for (const NodeIndex layer : core_->scenes.layers(scene.index())) {
            if (!core_->tree.locals(layer).part) nodes.push_back(core_->tree.handle(layer));
        }
    }
    return nodes;
}

Node Scene::add_layer(Node before) const {
    const LocatedScene scene{*this};
    if (!scene.writable() || core_->tree.count() >= limits::nodes) return {};
    if (before && (before.scene() != *this || before.parent())) return {};
    Tree& tree = core_->tree;
    const NodeIndex next = before ? tree.index_of(before) : core_->scenes.layer_after(scene.index());
    core_->scenes.needs_fit = true;
    return tree.handle(tree.add(Tree::root, next, scene.index(), tree.recipes().make({&core_->types.layer()})));
}

Node Scene::add_overlay() const {
    const Node layer = add_layer();
    if (!layer) return {};
    NodeLocals& flags = core_->tree.flags(core_->tree.index_of(layer));
    flags.generated = flags.part = true;
    return layer;
}

Result<> Scene::set_style(std::string_view name, const Style& style) const {
    const LocatedScene scene{*this};
    if (!scene.writable()) return scene.refusal();
    if (!is_valid_style_name(name)) return Error{fmt::format("a style's name is one word, not {}", in_quotes(name))};
    NamedStyle named;
    Result<> admitted = admit_all(core_->types, scene.sheet(), style.entries, named.declarations);
    for (const auto& [condition, entries] : style.variants) {
        StyleVariant& variant = named.variants.emplace_back(StyleVariant{condition, {}});
        if (admitted) admitted = admit_all(core_->types, scene.sheet(), entries, variant.declarations);
    }
    if (!admitted) return admitted;
    SheetTables tables = scene.sheet().tables();
    tables.styles[std::string{name}] = std::move(named);
    return core_->scenes.change_tables(scene.index(), std::move(tables));
}

Result<> Scene::set_token(std::string_view name, const Json& value) const {
    const LocatedScene scene{*this};
    if (!scene.writable()) return scene.refusal();
    SheetTables tables = scene.sheet().tables();
    tables.tokens.own[std::string{name}] = {value, scene->path};
    if (const Result<Json> expanded = tables.tokens.expand(value); !expanded) return expanded.error();
    return core_->scenes.change_tables(scene.index(), std::move(tables));
}

Result<> Scene::set_prefab(std::string_view name, const Json& prefab) const {
    const LocatedScene scene{*this};
    return scene.writable() ? core_->scenes.set_prefab(scene.index(), name, prefab) : scene.refusal();
}

std::vector<std::string> Scene::prefab_names() const {
    std::vector<std::string> names;
    if (const LocatedScene scene{*this}; scene) append_names(scene->header.prefabs, names);
    return names;
}

Result<> Scene::set_font(std::string_view name, const std::vector<std::string>& files) const {
    const LocatedScene scene{*this};
    if (!scene.writable()) return scene.refusal();
    if (name.empty() || files.empty()) return Error{"a font needs a name and at least one file"};
    auto family = core_->fonts.load(files);
    if (!family) return family.error();
    SheetTables tables = scene.sheet().tables();
    tables.fonts[std::string{name}] = {*std::move(family), files};
    return core_->scenes.change_tables(scene.index(), std::move(tables));
}

Result<> Scene::add_strings(std::string_view tag, const Json& messages) const {
    const LocatedScene scene{*this};
    if (!scene.writable()) return scene.refusal();
    const Result<std::string> locale = canonical_locale(tag);
    if (!locale) return locale.error();
    Report report;
    SheetTables tables = scene.sheet().tables();
    tables.strings.tables.push_back({*locale, {}, messages, read_messages({}, messages, report)});
    if (!report.empty()) return report.finish();
    return core_->scenes.change_tables(scene.index(), std::move(tables));
}

Result<std::string> Scene::translate(std::string_view key, const Json& arguments) const {
    const LocatedScene scene{*this};
    if (!scene) return scene.refusal();
    return scene.sheet().tables().strings.format(core_->sheet_context.locale, key, arguments, false);
}

std::vector<std::string> Scene::style_names() const {
    const LocatedScene scene{*this};
    return scene ? sorted_once(scene.sheet().style_names()) : std::vector<std::string>{};
}

std::vector<std::string> Scene::token_names() const {
    const LocatedScene scene{*this};
    return scene ? sorted_once(scene.sheet().tables().tokens.names()) : std::vector<std::string>{};
}

std::vector<std::string> Scene::font_names() const {
    const LocatedScene scene{*this};
    return scene ? scene.sheet().font_names() : std::vector<std::string>{};
}

std::string Scene::path() const {
    const LocatedScene scene{*this};
    return scene ? scene->path : std::string{};
}

std::vector<Problem> Scene::problems() const {
    const LocatedScene scene{*this};
    return scene ? scene->problems : std::vector<Problem>{};
}

Json Scene::to_json() const {
    const LocatedScene scene{*this};
    return scene ? scene.json_for(scene->path) : Json{};
}

Result<> Scene::save(const std::string& path) const {
    const LocatedScene scene{*this};
    if (!scene) return scene.refusal();
    if (!scene->problems.empty())
        return Error{"not saved: parts of the scene were skipped at load, and would be lost", path};
    const Json json = scene.json_for(path);
    if (const Result<> sound = core_->scenes.check_saved(scene.index(), path, json); !sound)
        return Error{"not saved, as it would not load: " + sound.error().text(), path};
    const std::string text = json.pretty() + '\n';
    if (Result<> fits = check_scene_size(text, path); !fits) return fits;
    if (Result<> written = core_->files->write(path, text); !written) return written;
    core_->scenes.note_saved(scene.index(), path);
    return {};
}

Result<> Scene::reload() const {
    const LocatedScene scene{*this};
    return scene.writable() ? core_->scenes.reload(scene.index()) : scene.refusal();
}

Result<> Scene::replace(const Json& document) const {
    const LocatedScene scene{*this};
    return scene.writable() ? core_->scenes.replace(scene.index(), document) : scene.refusal();
}

Result<> replace_tables(Scene handle, const Json& document) {
    const LocatedScene scene{handle};
    return scene.writable() ? scene.core().scenes.replace_tables(scene.index(), document) : scene.refusal();
}

void Scene::unload() const {
    if (const LocatedScene scene{*this}; scene.writable()) core_->scenes.unload(scene.index());
}

} // namespace stage
