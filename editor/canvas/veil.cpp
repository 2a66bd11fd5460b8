#include "canvas/veil.hpp"

#include <stage/skip_motion.hpp>

#include <algorithm>
#include <tuple>

namespace stage::editor {
namespace {

/// Gives a flag of `nodes` a value that is not saved, and lets go of those that were `held`. Says whether it set any.
bool hold_flag(const Document& document, Property<bool> flag, bool value, std::vector<Node> nodes,
               std::vector<Node>& held) {
    for (const Node node : nodes == held ? std::span<const Node>{} : held) {
        if (!node) continue;
        node.reset(flag, State::driven);
        // A binding writes to the same place, and must now do so again.
        const Json* bound = document.value(document.live().path_of(node), {"bind", flag.name});
        if (bound && bound->is_string()) std::ignore = node.bind(flag, bound->string());
    }
    held = std::move(nodes);
    const auto set = [&](Node node) { return node && node.get(flag) != value && node.set(flag, value, State::driven); };
    return std::ranges::count_if(held, set) > 0;
}

} // namespace

void Veil::apply(const Document& document, const ViewState& view) {
    const LiveScene& live = document.live();
    std::vector<Node> hidden;
    hidden.reserve(view.hidden.size());
    for (const NodePath& path : view.hidden) hidden.push_back(live.node(path));
    for (std::size_t layer = 0; layer < document.json()["layers"].items().size(); ++layer) {
        if (view.is_hidden({layer})) hidden.push_back(live.node({layer}));
    }
    hold_flag(document, prop::visible, false, std::move(hidden), hidden_);

    std::vector<Node> dialogs;
    for (Node node = view.playing ? Node{} : live.node(document.selection()); node; node = node.parent()) {
        if (node.type() == "dialog") dialogs.push_back(node);
    }
    if (hold_flag(document, Property<bool>{"open"}, true, std::move(dialogs), opened_)) skip_motion(live.scene());
}

} // namespace stage::editor
