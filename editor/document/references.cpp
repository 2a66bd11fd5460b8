#include "document/references.hpp"

#include "document/binding_text.hpp"
#include "document/node_names.hpp"
#include "inspector/property_kinds.hpp"

#include <algorithm>

namespace stage::editor {
namespace {

class ReferenceFinder {
public:
    explicit ReferenceFinder(const Renames& renames, const Json* tokens = nullptr)
        : renames_(renames), tokens_(tokens) {}

    void in_scene(const Json& scene) {
        each(scene, "layers", [&](const Json& layer) { in_node(layer); });
        each(scene, "styles", [&](const Json& style) { in_node(style); });
        each(scene, "prefabs",
             [&](const Json& prefab) { at(prefab, "node", [&](const Json& top) { in_scope(top); }); });
        each(scene, "views", [&](const Json& view) {
            for (const char* key : {"node", "follow"}) at(view, key, [&](const Json& name) { note(name); });
            each(view, "layers", [&](const Json& name) { note(name); });
        });
        in_timelines(scene);
    }

    void in_timelines(const Json& scene) {
        each(scene, "timelines", [&](const Json& timeline) {
            each(timeline, "tracks",
                 [&](const Json& track) { at(track, "target", [&](const Json& name) { note(name); }); });
        });
    }

    /// Or a style, or a block of either.
    void in_node(const Json& node) {
        for (const Json::Member& member : node.members()) {
            const std::string_view key = member.key;
            if (member.value.is_string()) {
                if (names_node(key)) at(node, key, [&](const Json& name) { note(name); });
            } else if (key == "bind") {
                at(node, key, [&](const Json& bindings) { in_bindings(bindings); });
            } else if (key == "children" && is_list(node)) {
                each(node, key, [&](const Json& top) { in_scope(top); });
            } else if (key == "children" || key == "states" || key == "overrides" || key == "when") {
                each(node, key, [&](const Json& inner) { in_node(inner); });
            }
        }
    }

    std::vector<Reference> found;

private:
    using Visit = std::function<void(const Json&)>;

    /// In a template or a prefab, a name means the node that has it there.
    void in_scope(const Json& top) {
        scopes_.push_back(&top);
        in_node(top);
        scopes_.pop_back();
    }

    void in_bindings(const Json& bindings) {
        for (const Json::Member& binding : bindings.members()) {
            if (!names_node(binding.key)) continue;
            at(bindings, binding.key, [&](const Json& source) {
                std::string text = replace_results(source.string(), [&](std::string_view id) { return renamed(id); });
                if (text != source.string()) found.push_back({path_, std::move(text)});
            });
        }
    }

    std::string renamed(std::string_view name) const {
        const auto is_own = [&](const Json* top) { return has_id({top, 1}, name.substr(0, name.find('/'))); };
        for (std::size_t end = name.size(); end != name.npos && end > 0; end = name.rfind('/', end - 1)) {
            const auto rename = renames_.find(name.substr(0, end));
            if (rename != renames_.end() && std::ranges::none_of(scopes_, is_own))
                return rename->second + std::string{name.substr(end)};
        }
        return std::string{name};
    }

    void note(const Json& value) {
        const std::string_view token = value.string().starts_with('$') && tokens_ ? value.string().substr(1) : "";
        const std::string_view name = token.empty() ? value.string() : (*tokens_)[token].string();
        if (std::string text = renamed(name); text != name)
            found.push_back({token.empty() ? path_ : ValuePath{"tokens", token}, std::move(text)});
    }

    void enter(Subscript step, const Json& value, const Visit& visit) {
        path_.push_back(std::move(step));
        visit(value);
        path_.pop_back();
    }

    void at(const Json& object, std::string_view key, const Visit& visit) { enter(key, object[key], visit); }

    void each(const Json& object, std::string_view key, const Visit& visit) {
        at(object, key, [&](const Json& holder) {
            for (std::size_t i = 0; i < holder.items().size(); ++i) enter(i, holder[i], visit);
            for (const Json::Member& member : holder.members()) enter(member.key, member.value, visit);
        });
    }

    const Renames& renames_;
    const Json* tokens_;
    ValuePath path_;
    std::vector<const Json*> scopes_;
};

} // namespace

std::vector<Reference> references_in_scene(const Json& scene, const Renames& renames) {
    ReferenceFinder finder{renames, scene.find("tokens")};
    if (!renames.empty()) finder.in_scene(scene);
    return std::move(finder.found);
}

std::vector<Reference> references_in_timelines(const Json& scene, const Renames& renames) {
    ReferenceFinder finder{renames};
    finder.in_timelines(scene);
    return std::move(finder.found);
}

std::vector<Reference> references_in_node(const Json& node, const Renames& renames) {
    ReferenceFinder finder{renames};
    finder.in_node(node);
    return std::move(finder.found);
}

void redirect(Json& top, std::span<const Reference> references) {
    for (const auto& [path, renamed] : references) const_cast<Json&>(*find_value(top, path)) = renamed;
}

void walk_scope(std::span<const Json> nodes, const std::function<void(const Json&)>& visit) {
    for (const Json& node : nodes) {
        visit(node);
        if (const Json* children = node.find("children"); children && !is_list(node))
            walk_scope(children->items(), visit);
    }
}

bool has_id(std::span<const Json> nodes, std::string_view id) {
    bool found = false;
    walk_scope(nodes, [&](const Json& node) { found |= node["id"].string() == id; });
    return found;
}

} // namespace stage::editor
