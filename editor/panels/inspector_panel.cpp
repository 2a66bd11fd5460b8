#include "panels/inspector_panel.hpp"

#include "document/node_actions.hpp"
#include "document/node_names.hpp"
#include "document/starters.hpp"
#include "inspector/icons.hpp"

#include <stage/property_json.hpp>

#include <algorithm>
#include <utility>

namespace stage::editor {
namespace {

void draw_nothing_selected() {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    ImRect line{corner, corner + ImVec2{room.x, px(24)}};
    line.TranslateY(std::floor(room.y * 0.4F));
    for (const auto& [text, color] : {std::pair{icon::pick, palette::accent},
                                      {"Nothing is selected", palette::text},
                                      {"Click a node on the canvas or in the hierarchy.", palette::faint}}) {
        draw_text(line, text, color, 0.5F);
        line.TranslateY(px(24));
    }
}

/// A node with as much of `json` as it takes, less its children and what only a row can read.
Node add_copy(Node parent, const Json& json) {
    const std::string_view made_by = json.find("prefab") ? "prefab" : "type";
    const Result<Node> made = parent.add_json(Json::Object{{std::string{made_by}, json[made_by]}});
    const Node copy = made ? *made : parent.add();
    for (const Json::Member& member : json.members()) {
        if (member.key != "id") copy.set_json(member.key, member.value);
    }
    return copy;
}

/// Whether a key of a node can change the values of properties that the node has no key for.
bool bears_on_others(std::string_view key) {
    constexpr std::string_view keys[] = {"class", "prefab", "params", "bind", "states", "checked", "disabled"};
    return std::ranges::count(keys, key) > 0;
}

} // namespace

InspectorPanel::InspectorPanel(Context& context)
    : Panel("Inspector", icon::pick, Dock::right), inspector_(context.kit, context.stage), context_(context),
      document_(context.document) {
    const auto find = [this] {
        context_.show(title());
        inspector_.focus_filter();
    };
    context.commands.add(
        {"Edit", "Find a property", icon::search, {"Ctrl+F"}, find, [this] { return !document_.selection().empty(); }});
}

Node InspectorPanel::live_node(const NodePath& path) const {
    const Node node = document_.live().node(path);
    if (node || path.size() < 2 || find_node(document_.json(), parent_of(path))->find("prefab")) return node;
    Node child = live_node(parent_of(path)).first_child();
    for (std::size_t i = 0; i < path.back(); ++i) child = child.next_sibling();
    return child;
}

void InspectorPanel::refresh() {
    seen_ = {document_.revision(), document_.live().loads()};
    mixed_.clear();
    types_.clear();
    std::exchange(stand_in_, {}).remove();
    node_ = shown_.empty() ? Node{} : live_node(shown_.back());
    if (!node_ && !shown_.empty()) {
        stand_in_ = document_.live().scene().add_overlay();
        stand_in_.set(prop::display, Display::none);
        node_ = add_copy(stand_in_, own());
    }
    can_change_type_ = true;
    own_keys_.clear();
    samples_.clear();
    std::set<std::string, std::less<>> sampled;
    std::string kind;
    Node parent;
    for (const NodePath& path : shown_) {
        const Json& json = *find_node(document_.json(), path);
        const Node node = shown_.size() == 1 ? node_ : live_node(path);
        const std::string_view type = node ? node.type() : type_of(json, false);
        if (std::ranges::count(types_, type) == 0) types_.emplace_back(type);
        can_change_type_ &= path.size() > 1 && !json.find("prefab");

        // A parent's children are usually selected together.
        if (std::exchange(parent, node.parent()) != node.parent()) sampled.clear();
        kind = type;
        for (const auto& [key, value, offset] : json.members()) {
            if (!own_keys_.contains(key)) own_keys_.insert(key);
            if (bears_on_others(key)) kind.append(key).append(value.is_string() ? value.string() : value.compact());
        }
        if (sampled.insert(kind).second) samples_.push_back(node);
    }
}

void InspectorPanel::draw() {
    const bool is_new = shown_ != document_.selected();
    if (is_new) {
        shown_ = document_.selected();
        inspector_.leave();
    }
    if (is_new || !node_ || seen_ != std::pair{document_.revision(), document_.live().loads()}) refresh();
    if (!node_) return draw_nothing_selected();
    inspector_.draw(*this);
}

bool InspectorPanel::is_mixed(const std::string& key, State state) const {
    if (shown_.size() < 2) return false;
    const auto [entry, is_new] = mixed_.try_emplace({key, state});
    if (!is_new) return entry->second;
    const auto written = [&](const Json& node) -> const Json& {
        return (state == State::always ? node : node["states"][name_of(state)])[key];
    };
    const Json& primary = written(own());
    if (!primary.is_null() || own_keys_.contains(state == State::always ? key : "states")) {
        const auto differs = [&](const NodePath& path) {
            return written(*find_node(document_.json(), path)) != primary;
        };
        if (std::ranges::any_of(shown_, differs)) return entry->second = true;
    }
    const std::optional<Value> present = primary.is_null() ? node_.get_value({key}) : std::nullopt;
    const auto differs = [&](Node node) { return node && node.get_value({key}) != present; };
    return entry->second = present && std::ranges::any_of(samples_, differs);
}

Result<> InspectorPanel::edit_each(const std::function<Result<>(const NodePath&)>& edit) {
    const auto edit_all = [&]() -> Result<> {
        for (const NodePath& path : shown_) {
            if (Result<> done = edit(path); !done) return done;
        }
        return {};
    };
    // Outside a transaction, a gesture sees that a value is back where it began, and is then no step.
    Result<> done = shown_.size() == 1 ? edit_all() : document_.transact(edit_all);
    refresh();
    return done;
}

Result<> InspectorPanel::set(const std::string& key, std::optional<Json> value, State state) {
    if (key == "id") {
        // Each keystroke renames from the first id, so that none that is passed on the way takes over references.
        document_.cancel_gesture();
        const std::string id{value ? value->string() : ""};
        return edit_each([&](const NodePath& path) { return rename_node(document_, path, id); });
    }
    if (key == "class") {
        // A class that is passed on the way must take nothing from the node.
        document_.cancel_gesture();
        const Catalog catalog{document_};
        return edit_each([&](const NodePath& path) {
            const Result<> set = document_.set(path, key, value);
            return set ? let_classes_show(document_, path, catalog) : set;
        });
    }
    if (key == "type") return edit_each([&](const NodePath& path) { return document_.set_value(path, {key}, value); });
    if (key == "font" && value) {
        const Result<Json> font = adopt_font(document_, *value);
        refresh();
        if (!font) return font.error();
        value = *font;
    }
    // The document has no node of a template to judge a value by.
    if (value && !document_.live().node(shown_.back())) {
        if (const Result<Json> taken = resolve_value(node_, key, *value); !taken) return taken.error();
    }
    return edit_each([&](const NodePath& path) { return document_.set(path, key, value, state); });
}

Result<> InspectorPanel::set_entry(const std::string& table, const std::string& key, std::optional<Json> value) {
    return edit_each([&](const NodePath& path) { return document_.set_value(path, {table, key}, value); });
}

void InspectorPanel::cancel_gesture() {
    document_.cancel_gesture();
    refresh();
}

} // namespace stage::editor
