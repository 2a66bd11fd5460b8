#include "shell/problems_panel.hpp"

#include "document/node_names.hpp"
#include "inspector/icons.hpp"
#include "shell/dialog.hpp"
#include "shell/docks.hpp"

#include <fmt/core.h>

#include <utility>

namespace stage::editor {
namespace {

std::string where(const Document& document, const Problem& problem, const Place& place) {
    std::string text = trail_to(document.json(), place.node);
    for (const Subscript& step : place.value)
        text += (text.empty() ? "" : "  ›  ") + (step.index ? std::to_string(*step.index) : step.key);
    if (text.empty()) text = problem.file.substr(problem.file.find_last_of('/') + 1);
    return problem.line > 0 ? fmt::format("{}    line {}", text, problem.line) : text;
}

} // namespace

std::string trail_to(const Json& scene, const NodePath& path) {
    if (path.empty() || !find_node(scene, path)) return {};
    const std::string name{short_name(*find_node(scene, path), path.size() == 1)};
    return path.size() == 1 ? name : trail_to(scene, parent_of(path)) + "  ›  " + name;
}

std::span<const BindingFault> BindingWarnings::of(const Document& document) {
    const Stats stats = document.stage().stats();
    const std::array<std::uint64_t, 3> present{document.live().loads(), stats.bindings_evaluated,
                                               faults_.empty() ? 0 : document.revision()};
    if (std::exchange(found_at_, present) != present)
        faults_ = stats.bindings_evaluated == 0 ? std::vector<BindingFault>{} : binding_faults(document.live().scene());
    return faults_;
}

ProblemsPanel::ProblemsPanel(Context& context) : Panel("Problems", icon::warning, Dock::bottom), context_(context) {
    const LiveScene& live = context.document.live();
    if (!live.problems().empty()) context.show(title());
    const auto next = [this, &live] {
        context_.show(title());
        const std::size_t index = current_ ? (*current_ + 1) % live.problems().size() : 0;
        go_to(index);
    };
    context.commands.add(
        {"Edit", "Go to the next problem", icon::warning, {"F8"}, next, [&live] { return !live.problems().empty(); }});
}

void ProblemsPanel::go_to(std::size_t index) {
    current_ = index;
    Document& document = context_.document;
    const Problem& problem = document.live().problems()[index];
    context_.notice = {problem.message, true};
    document.select(document.live().places()[index].node);
    if (problem.line > 0 && problem.file != document.file().path() &&
        ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
        context_.open_scene(problem.file);
}

void ProblemsPanel::draw_warning(const BindingFault& fault) {
    Document& document = context_.document;
    const NodePath path = document.live().path_of(fault.node);
    const std::string message = fmt::format("cannot bind {}: {}", fault.key, fault.reason);
    const bool is_clicked = list_row(nullptr, message, trail_to(document.json(), path), false);
    draw_text({item_box().Min + px(8, 0), item_box().Max}, icon::warning, palette::own);
    tooltip(message);
    if (ImGui::IsItemHovered()) context_.hover(path);
    if (is_clicked) document.select(path);
}

void ProblemsPanel::draw() {
    const Document& document = context_.document;
    const LiveScene& live = document.live();
    const Pane pane{"list", {}, {}};
    const std::span warnings = context_.shared<BindingWarnings>().of(document);
    if (live.problems().empty() && warnings.empty())
        draw_text(ImGui::GetCurrentWindow()->Rect(), "This scene loads with no problems.", palette::faint, 0.5F);
    for (std::size_t i = 0; i < live.problems().size(); ++i) {
        const IdScope id{i};
        const Problem& problem = live.problems()[i];
        const bool is_clicked =
            list_row(nullptr, problem.message, where(document, problem, live.places()[i]), current_ == i);
        draw_text({item_box().Min + px(8, 0), item_box().Max}, icon::error, palette::danger);
        tooltip(problem.text());
        if (ImGui::IsItemHovered()) context_.hover(live.places()[i].node);
        if (is_clicked) go_to(i);
    }
    for (std::size_t i = 0; i < warnings.size(); ++i) {
        const IdScope id{live.problems().size() + i};
        draw_warning(warnings[i]);
    }
}

} // namespace stage::editor
