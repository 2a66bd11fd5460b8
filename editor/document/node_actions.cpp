#include "document/node_actions.hpp"

#include <fmt/core.h>

#include <unordered_map>

namespace stage::editor {
namespace {

/// Keeps the edits made while it lives apart from those before and after.
class OwnGesture {
public:
    explicit OwnGesture(Document& document) : document_(document) { document_.end_gesture(); }
    ~OwnGesture() { document_.end_gesture(); }
    OwnGesture(const OwnGesture&) = delete;
    OwnGesture& operator=(const OwnGesture&) = delete;

private:
    Document& document_;
};

Json starter(std::string_view type) {
    Json node = Json::Object{};
    if (type == "layer") return node;
    if (type != "panel") node.set("type", type);
    if (type == "label") node.set("text", "Label");
    if (type == "button") node.set("text", "Button");
    if (type == "panel" || type == "image") {
        node.set("width", 160);
        node.set("height", 96);
    }
    if (type == "panel") node.set("background", "#303a52");
    return node;
}

NodePath end_of(const Json& scene, const NodePath& parent) {
    return child_of(parent, (*find_node(scene, parent))[children_key(parent)].items().size());
}

NodePath after(NodePath path) {
    if (!path.empty()) ++path.back();
    return path;
}

/// Numbers the ids in a copy: `play` and `play_2` become the first of `play_2`, `play_3` and so on that is free.
class IdRenamer {
public:
    explicit IdRenamer(Scene scene) : scene_(scene) {}

    void rename(Json& node) {
        if (const std::string_view id = node["id"].string(); !id.empty()) node.set("id", fresh(id));
        if (!node["children"].is_array()) return;
        for (Json& child : node.find("children")->array()) rename(child);
    }

private:
    std::string fresh(std::string_view id) {
        const std::size_t end = id.find_last_not_of("0123456789");
        const bool is_numbered = end != std::string_view::npos && end + 1 < id.size() && id[end] == '_';
        const std::string stem{is_numbered ? id.substr(0, end) : id};
        std::size_t& number = last_numbers_.try_emplace(stem, 1).first->second;
        for (;;) {
            if (std::string numbered = fmt::format("{}_{}", stem, ++number); !scene_.find(numbered)) return numbered;
        }
    }

    Scene scene_;
    std::unordered_map<std::string, std::size_t> last_numbers_;
};

} // namespace

Result<> add_node(Document& document, std::string_view type) {
    const OwnGesture gesture{document};
    const Json& scene = document.json();
    if (type == "layer" || scene["layers"].items().empty()) {
        if (Result<> added = document.insert(end_of(scene, {}), starter("layer")); !added || type == "layer")
            return added;
    }
    NodePath near = document.selection();
    if (near.empty()) near = {scene["layers"].items().size() - 1};
    const Json& node = *find_node(scene, near);
    const bool holds_nodes =
        near.size() == 1 || node.find("children") || !node.find("type") || node["type"].string() == "panel";
    return document.insert(holds_nodes ? end_of(scene, near) : after(near), starter(type));
}

Result<> duplicate_selection(Document& document) {
    const OwnGesture gesture{document};
    if (document.selection().empty()) return Error{"nothing is selected"};
    Json copy = *find_node(document.json(), document.selection());
    IdRenamer{document.live().scene()}.rename(copy);
    return document.insert(after(document.selection()), std::move(copy));
}

Result<> delete_selection(Document& document) {
    const OwnGesture gesture{document};
    return document.remove(NodePath{document.selection()});
}

Result<> reorder_selection(Document& document, int direction) {
    const OwnGesture gesture{document};
    const NodePath from = document.selection();
    if (from.empty()) return Error{"nothing is selected"};
    const NodePath sibling = child_of(parent_of(from), from.back() + direction);
    if (!find_node(document.json(), sibling)) return {};
    return document.move(from, direction < 0 ? sibling : after(sibling));
}

} // namespace stage::editor
