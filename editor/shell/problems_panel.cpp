#include "shell/problems_panel.hpp"

#include "inspector/icons.hpp"
#include "shell/docks.hpp"

namespace stage::editor {

ProblemsPanel::ProblemsPanel(Context& context) : Panel("Problems", icon::warning, Dock::bottom), context_(context) {
    if (!context.document.live().problems().empty()) context.show(title());
}

void ProblemsPanel::draw() {
    const Document& document = context_.document;
    const Pane pane{"list", {}, {}};
    for (Problem problem : document.live().problems()) {
        if (problem.file == document.file().path()) problem.file = document.file().name();
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(palette::danger), "%s", icon::error);
        ImGui::SameLine(0, px(8));
        wrapped_text(problem.text(), palette::muted);
    }
}

} // namespace stage::editor
