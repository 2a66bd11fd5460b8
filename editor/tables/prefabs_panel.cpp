// PrefabsPanel: the list, and one prefab's page.

#include "tables/prefabs_panel.hpp"

#include "document/node_search.hpp"
#include "document/scene_rewrite.hpp"
#include "document/table_actions.hpp"
#include "inspector/icons.hpp"
#include "inspector/json_editor.hpp"

#include <fmt/core.h>

#include <utility>

namespace stage::editor {

PrefabsPanel::PrefabsPanel(Context& context)
    : TablePanel(context, "Prefabs", icon::instance, Dock::right), inspector_(context.kit, context.stage) {
    add_commands();
}

void PrefabsPanel::add_commands() {
    const auto make = [this] {
        const Result<std::string> name = make_prefab(document_, document_.selection());
        if (!context_.note(name ? Result<>{} : name.error())) return;
        name_ = *name;
        is_to_be_named_ = true;
        selection_ = document_.selection();
        context_.show(title());
    };
    const auto on_instance = [this](auto action) {
        return [this, action] { context_.note(action(document_, NodePath{document_.selection()})); };
    };
    const auto is_instance = [this] { return instance() != nullptr; };
    Commands& commands = context_.commands;
    commands.add({"Scene",
                  "Make a prefab",
                  icon::instance,
                  {"Ctrl+Alt+K"},
                  make,
                  [this] { return document_.selection().size() > 1; },
                  true});
    commands.add({"Scene",
                  "Edit the prefab",
                  icon::edit_prefab,
                  {},
                  [this] { edit_on_canvas(prefab_in_view()); },
                  [this] { return !prefab_in_view().empty() && !context_.outer; }});
    commands.add({"Scene",
                  "Apply overrides to the prefab",
                  icon::apply,
                  {},
                  on_instance([](Document& document, const NodePath& path) { return apply_overrides(document, path); }),
                  is_instance});
    commands.add(
        {"Scene",
         "Revert overrides",
         icon::reset,
         {},
         on_instance([](Document& document, const NodePath& path) { return revert_overrides(document, path); }),
         is_instance});
    commands.add(
        {"Scene", "Unpack the instance", icon::unpack, {"Ctrl+Alt+B"}, on_instance(unpack_instance), is_instance});
}

const Json* PrefabsPanel::instance() const {
    const NodePath& path = document_.selection();
    return !path.empty() && document_.value(path, {"prefab"}) ? document_.value(path, {}) : nullptr;
}

std::string PrefabsPanel::prefab_in_view() const {
    return catalog_.find("prefabs", name_) ? name_ : instance() ? std::string{(*instance())["prefab"].string()} : "";
}

void PrefabsPanel::update() {
    TablePanel::update();
    // This panel is only updated again once the window has left the bench.
    bench_.reset();
    if (BenchView* view = bench_view_of(context_)) view->update();
    if (inner_id_.empty()) stand_in_.remove();
    if (std::exchange(selection_, document_.selection()) == selection_) return;
    inner_id_.clear();
    stand_in_.remove();
    inspector_.leave();
    if (instance() && (*instance())["prefab"].string() != name_) name_.clear();
}

void PrefabsPanel::edit_on_canvas(const std::string& prefab) {
    const std::optional<Catalog::Entry> entry = catalog_.find("prefabs", prefab);
    if (entry && !entry->is_own()) {
        name_ = prefab;
        return context_.show(title());
    }
    Result<std::unique_ptr<PrefabBench>> bench = PrefabBench::open(document_, prefab);
    if (context_.note(bench ? Result<>{} : bench.error()))
        bench_ = std::make_unique<BenchView>(context_, *std::move(bench));
}

void PrefabsPanel::draw_body() {
    if (!inner_id_.empty() && instance() && node()) return draw_override();
    const Pane pane{"prefabs", {}, {}};
    if (const std::optional<Catalog::Entry> prefab = catalog_.find("prefabs", name_)) return draw_prefab(*prefab);
    if (instance()) draw_instance(*instance());
    if (const BenchView* view = bench_view_of(context_)) return draw_bench(view->bench());
    if (instance()) section(kit_, "All prefabs");
    draw_list();
}

void PrefabsPanel::draw_list() {
    search_field(kit_, filter_, "Filter prefabs", room_before(1));
    ImGui::SameLine(0, 0);
    context_.commands.draw_button("Make a prefab");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(4, 1));
    draw_by_source(kit_, catalog_.entries("prefabs"), filter_,
                   "A prefab is a node that is made once and placed many times. Select a node to make one of it.",
                   [this](const Catalog::Entry& prefab) {
                       const std::size_t params = (*prefab.value)["params"].members().size();
                       if (entry_row(icon::instance, prefab.name, params > 0 ? count_of(params, "parameter") : "", 0,
                                     false, palette::token))
                           afterwards([this, name = prefab.name] { name_ = name; });
                   });
    ImGui::PopStyleVar();
}

void PrefabsPanel::draw_prefab(const Catalog::Entry& prefab) {
    const std::string& name = prefab.name;
    if (icon_button(icon::back, "All prefabs")) afterwards([this] { name_.clear(); });
    ImGui::SameLine(0, 0);
    if (!prefab.is_own()) {
        heading(kit_, name);
        empty_note(fmt::format("From {}. Edit it there, or make a copy that this scene uses instead.", prefab.source));
        if (action_button(icon::open_scene, "Open that file", {}, true))
            context_.open_scene(document_.resolve(prefab.source));
        ImGui::SameLine();
        if (action_button(icon::duplicate, "Copy into this scene"))
            later([=, this] { return set_strictly(document_, {"prefabs", name}, *prefab.value); });
        return;
    }
    if (std::exchange(is_to_be_named_, false)) kit_.text_boxes.focus_next();
    entry_name_field("prefabs", name, room_before(1), [this](const std::string& renamed) { name_ = renamed; });
    if (row_button(icon::trash, "Delete the prefab")) delete_later("prefabs", name);
    if (!context_.outer && action_button(icon::edit_prefab, "Edit on the canvas", {}, true))
        context_.commands.choose("Edit the prefab");
    if (!context_.outer) ImGui::SameLine();
    if (action_button(icon::pick, "Select its instances"))
        document_.select_all(
            find_nodes(document_.json(), [&](const Json& node) { return node["prefab"].string() == name; }));
    {
        const IdScope id{"note"};
        row_name("Note");
        edit(words_field(kit_, (*prefab.value)["note"].string(), "None", room(), true), {"prefabs", name, "note"});
    }
    draw_params(name, {"prefabs", name, "params"});
}

void PrefabsPanel::draw_params(const std::string& prefab, const ValuePath& path) {
    const Json* params = document_.value({}, path);
    const auto inside = [&](const std::string& key) {
        ValuePath longer = path;
        longer.emplace_back(key);
        return longer;
    };
    section(kit_, "Parameters", 1);
    if (row_button(icon::add, "New parameter")) {
        const std::string name =
            free_name("value", [&](const std::string& key) { return params && params->find(key); });
        edit(Change::to(""), inside(name));
    }
    if (!params || params->members().empty())
        return empty_note("Each instance gives its own value for a parameter, and bindings inside read params.name.");
    for (const Json::Member& param : params->members()) {
        const std::string& name = param.key;
        const IdScope id{name};
        const bool is_hovered = is_line_hovered();
        {
            const IdScope name_id{"name"};
            name_field(name, "Name", px(104), [=, this](const std::string& to) {
                const BenchView* view = bench_view_of(context_);
                if (view && view->bench().prefab() == prefab) return view->bench().rename_param(name, to);
                return rename_param(document_, prefab, name, to);
            });
        }
        ImGui::SameLine();
        edit(json_field(kit_, param.value, room_before(1), document_.live().scene()), inside(name));
        if (row_button(icon::trash, "Delete the parameter", palette::faint, is_hovered)) {
            later([=, this] {
                const Result<> whole = check_whole_scene();
                return whole ? delete_param(document_, prefab, name) : whole;
            });
        }
        if (!has_rows(param.value, document_.live().scene())) continue;
        ImGui::Indent(px(12));
        edit(json_control(kit_, param.value, room_before(1), document_.live().scene()), inside(name));
        ImGui::Unindent(px(12));
    }
}

void PrefabsPanel::draw_bench(PrefabBench& bench) {
    section(kit_, "Editing " + bench.prefab());
    const NodePath& path = document_.selection();
    const bool is_slot = path.size() > 1 && has_class(*document_.value(path, {}), PrefabBench::slot_class);
    if (action_button(icon::check, "Done", {}, true)) context_.commands.choose("Finish editing the prefab");
    if (path.size() > 1) {
        ImGui::SameLine();
        if (action_button(icon::slot, is_slot ? "Have no slot" : "Make the selection the slot",
                          "An instance's own children go in the slot, or else in the top node."))
            later([&bench, slot = is_slot ? NodePath{} : path] { return bench.set_slot(slot); });
    }
    draw_params(bench.prefab(), {"data", "params"});
}

} // namespace stage::editor
