#include "shell/game_additions.hpp"

#include "inspector/icons.hpp"
#include "shell/docks.hpp"

namespace stage {

Stage& EditedScene::stage() const {
    return context_->stage;
}

const Json& EditedScene::json() const {
    return context_->document.json();
}

std::vector<Node> EditedScene::selection() const {
    std::vector<Node> nodes;
    for (const editor::NodePath& path : context_->document.selected()) {
        if (const Node node = context_->document.live().node(path)) nodes.push_back(node);
    }
    return nodes;
}

void EditedScene::select(Node node) const {
    context_->document.select(context_->document.live().path_of(node));
}

namespace {

/// Empty, which every edit refuses, for a node that is not written in the document.
editor::NodePath own_path(const editor::Document& document, Node node) {
    return node.is_generated() ? editor::NodePath{} : document.live().path_of(node);
}

} // namespace

Result<> EditedScene::set(Node node, const std::string& key, std::optional<Json> value) const {
    return context_->document.set(own_path(context_->document, node), key, std::move(value));
}

Result<> EditedScene::set_value(const std::vector<std::string>& keys, std::optional<Json> value) const {
    return context_->document.set_value({}, {keys.begin(), keys.end()}, std::move(value));
}

Result<Node> EditedScene::add(Node parent, Json node) const {
    editor::Document& document = context_->document;
    editor::NodePath path = own_path(document, parent);
    if (path.empty()) return Error{"there is no such node"};
    path.push_back((*editor::find_node(document.json(), path))["children"].items().size());
    if (const Result<> added = document.insert(path, std::move(node)); !added) return added.error();
    if (!document.live().node(path)) document.reload();
    return document.live().node(path);
}

Result<> EditedScene::remove(Node node) const {
    return context_->document.remove(own_path(context_->document, node));
}

namespace editor {
namespace {

class GamePanel final : public Panel {
public:
    GamePanel(Context& context, const EditorPanel& spec)
        : Panel(spec.title, icon::custom, spec.dock), context_(context), spec_(spec) {}

    void draw() override {
        const Pane pane{"game", {}, px(4, 4)};
        const std::uint64_t before = context_.document.revision();
        if (spec_.draw) spec_.draw(EditedScene{context_});
        is_editing_ |= context_.document.revision() != before;
    }

    void update() override {
        if (!is_editing_ || ImGui::IsAnyItemActive()) return;
        context_.document.end_gesture();
        is_editing_ = false;
    }

private:
    Context& context_;
    const EditorPanel& spec_;
    bool is_editing_ = false;
};

} // namespace

void GameAdditions::add_to(Context& context) const {
    for (const EditorPanel& panel : panels) context.add_panel<GamePanel>(panel);
    for (const EditorCommand& command : commands) {
        const auto run = [&context, &command] {
            context.document.end_gesture();
            context.note(context.document.transact([&] { return command.run(EditedScene{context}); }));
            context.document.end_gesture();
        };
        context.commands.add(
            {"Game", command.name, nullptr, {command.shortcut}, run, [&command] { return bool{command.run}; }});
    }
}

} // namespace editor
} // namespace stage
