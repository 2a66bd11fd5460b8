#include "shell/context.hpp"

#include <utility>

namespace stage::editor {
namespace {

bool covers(const std::set<NodePath>& tops, NodePath path) {
    for (; !tops.empty() && !path.empty(); path.pop_back()) {
        if (tops.contains(path)) return true;
    }
    return false;
}

} // namespace

bool ViewState::is_hidden(const NodePath& path) const {
    return covers(hidden, path) || (!solo.empty() && !covers(solo, path));
}

bool ViewState::is_locked(const NodePath& path) const {
    return covers(locked, path);
}

Context::Context(Kit& shared_kit, Stage& own_stage, Document& own_document, GlRenderer& own_renderer)
    : kit(shared_kit), stage(own_stage), document(own_document), renderer(own_renderer) {
    following_ = document.listen([this](const Patch& patch) {
        if (!moves_nodes(patch)) return;
        view.hovered.clear();
        requests.hovered.clear();
        for (std::set<NodePath>* paths : {&view.hidden, &view.locked, &view.solo}) follow(*paths, patch);
    });
}

Context::~Context() {
    // A later one may refer to an earlier.
    while (!tools_.empty()) tools_.pop_back();
    while (!panels_.empty()) panels_.pop_back();
}

bool Context::note(const Result<>& result) {
    if (!result) notice = {result.error().text(), true};
    return static_cast<bool>(result);
}

void Context::say(std::string text) {
    notice = {std::move(text), false};
}

} // namespace stage::editor
