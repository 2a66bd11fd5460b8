#pragma once

#include "shell/context.hpp"

namespace stage::editor {

/// What a game adds to its own editor.
struct GameAdditions {
    std::vector<EditorPanel> panels;
    std::vector<EditorCommand> commands;

    /// This must outlive the context.
    void add_to(Context& context) const;
};

} // namespace stage::editor
