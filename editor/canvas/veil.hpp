#pragma once

#include "shell/context.hpp"

namespace stage::editor {

/// Keeps the live nodes that the designer has hidden, and the layers that are not solo, from being drawn, and opens the
/// dialogs that the selection is in.
class Veil {
public:
    /// Call it before each picture: an edit or a binding may have shown a node again.
    void apply(const Document& document, const ViewState& view);

private:
    std::vector<Node> hidden_;
    std::vector<Node> opened_;
};

} // namespace stage::editor
