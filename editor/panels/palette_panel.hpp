#pragma once

#include "shell/context.hpp"

namespace stage::editor {

/// The kinds of node and the prefabs, to click or to drag into the scene.
class PalettePanel final : public Panel {
public:
    explicit PalettePanel(Context& context);

    void draw() override;

    /// The stage's types, the commonest first, with the panels that `starter_node` has other names for.
    static std::vector<std::string> kinds_of(const Stage& stage);
    static const char* icon_for_kind(std::string_view kind);

private:
    void draw_entries(const std::vector<std::string>& names, bool are_prefabs);

    Context& context_;
    std::vector<std::string> kinds_;
    std::string filter_;
};

} // namespace stage::editor
