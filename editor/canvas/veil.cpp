#include "canvas/veil.hpp"

#include <algorithm>
#include <tuple>

namespace stage::editor {

void Veil::apply(const Document& document, const ViewState& view) {
    const LiveScene& live = document.live();
    std::vector<Node> hidden;
    hidden.reserve(view.hidden.size());
    for (const NodePath& path : view.hidden) hidden.push_back(live.node(path));
    for (std::size_t layer = 0; layer < document.json()["layers"].items().size(); ++layer) {
        if (view.is_hidden({layer})) hidden.push_back(live.node({layer}));
    }
    for (const Node node : hidden == hidden_ ? std::span<const Node>{} : hidden_) {
        if (!node) continue;
        node.reset(prop::visible, State::driven);
        // A binding writes to the same place, and must now do so again.
        const Json* bound = document.value(live.path_of(node), {"bind", "visible"});
        if (bound && bound->is_string()) std::ignore = node.bind(prop::visible, bound->string());
    }
    for (const Node node : hidden) {
        if (node.get(prop::visible)) std::ignore = node.set(prop::visible, false, State::driven);
    }
    hidden_ = std::move(hidden);
}

} // namespace stage::editor
