// Finding nodes, and their place in the tree.

#include "boundary.hpp"

using namespace stage;
using namespace stage::c;

StageNode stage_find(StageUi* ui, const char* id) {
    return with(ui, [&](Stage& stage) { return stage.find(view(id)); });
}

StageNode stage_scene_find(StageScene handle, const char* id) {
    return with(handle, [&](Scene scene) { return scene.find(view(id)); });
}

StageNode stage_node_find(StageNode handle, const char* id) {
    return with(handle, [&](Node node) { return node.find(view(id)); });
}

StageNode stage_pick(StageUi* ui, float x, float y) {
    return with(ui, [&](Stage& stage) { return stage.pick({x, y}); });
}

StageNode stage_focused(StageUi* ui, int32_t player) {
    return with(ui, [&](Stage& stage) { return stage.focused(player); });
}

bool stage_node_exists(StageNode handle) {
    return static_cast<bool>(from_c(handle));
}

bool stage_node_equals(StageNode a, StageNode b) {
    return from_c(a) == from_c(b);
}

StageNode stage_node_parent(StageNode handle) {
    return with(handle, [](Node node) { return node.parent(); });
}

StageNode stage_node_first_child(StageNode handle) {
    return with(handle, [](Node node) { return node.first_child(); });
}

StageNode stage_node_next_sibling(StageNode handle) {
    return with(handle, [](Node node) { return node.next_sibling(); });
}

StageNode stage_node_add(StageNode parent, const char* json) {
    return with(parent,
                [&](Node node) { return with_json(json, [&](const Json& child) { return node.add_json(child); }); });
}

bool stage_node_move(StageNode handle, StageNode parent, StageNode before) {
    return with_present(handle, [&](Node node) { return node.move_to(from_c(parent), from_c(before)); });
}

void stage_node_remove(StageNode handle) {
    with(handle, [](Node node) { node.remove(); });
}

void stage_node_focus(StageNode handle, int32_t player) {
    with(handle, [&](Node node) { node.focus(player); });
}

StageRect stage_node_bounds(StageNode handle) {
    return with(handle, [](Node node) { return node.bounds(); });
}
