// Workspace: the bars above and below the panels.

#include "shell/workspace.hpp"

#include "inspector/icons.hpp"
#include "shell/problems_panel.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace stage::editor {
namespace {

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

bool text_button(const char* text, ImU32 color) {
    return icon_button(text, "", color, text_width(text) + px(20));
}

} // namespace

void Workspace::draw_menu_bar(Context& context) {
    if (!ImGui::BeginMenuBar()) return;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(6, 6));
    ImGui::SetCursorPosX(px(6));
    context.commands.draw_menu_bar();
    ImGui::PopStyleVar();

    const float height = ImGui::GetFrameHeight();
    float x = ImGui::GetWindowWidth() - px(6) - 4 * px(30);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(5, 5));
    draw_tabs({{ImGui::GetCursorScreenPos().x + px(16), px(4)}, {x - px(16), height - px(4)}});
    for (const char* command : {"Command palette…", "Undo", "Redo", "Save"}) {
        ImGui::SetCursorScreenPos({x, px(5)});
        context.commands.draw_button(command);
        x += px(30);
    }
    ImGui::PopStyleVar();
    ImGui::EndMenuBar();
}

void Workspace::draw_tabs(ImRect area) {
    const float widest = std::floor(area.GetWidth() / static_cast<float>(session_.scenes().size()));
    if (widest < px(8)) return;
    for (const std::shared_ptr<OpenScene>& scene : session_.scenes()) {
        const SceneFile& file = scene->document->file();
        const bool is_front = scene == session_.active();
        ImGui::PushID(scene.get());
        ImGui::SetCursorScreenPos(area.Min);
        ImGui::InvisibleButton("tab", {std::min(text_width(file.name()) + px(46), widest) - px(2), area.GetHeight()});
        ImGui::PopID();
        const ImRect box = item_box();
        const ImRect cross{{box.Max.x - px(26), box.Min.y}, box.Max};
        const bool is_hovered = ImGui::IsItemHovered();
        const bool has_cross = box.GetWidth() > px(56);
        const bool is_on_cross = is_hovered && has_cross && cross.Contains(ImGui::GetMousePos());
        draw_frame(box, is_front ? palette::hover : is_hovered ? palette::field : palette::none);
        draw_text({box.Min + px(12, 0), {has_cross ? cross.Min.x : box.Max.x, box.Max.y}}, file.name(),
                  is_front ? palette::text : palette::muted);
        if (scene->has_unsaved_work() && !is_on_cross) {
            ImGui::GetWindowDrawList()->AddCircleFilled(cross.GetCenter(), px(4), palette::own);
        } else if (has_cross && (is_front || is_hovered)) {
            draw_text(cross, icon::close, is_on_cross ? palette::text : palette::faint, 0.5F);
        }
        tooltip(file.path());

        const bool closes = (is_on_cross && ImGui::IsItemClicked()) || ImGui::IsItemClicked(ImGuiMouseButton_Middle);
        if (closes || ImGui::IsItemClicked()) {
            deferred_ = [this, scene, closes] {
                session_.activate(scene);
                if (closes) files_.close();
            };
        }
        area.Min.x = box.Max.x + px(2);
    }
}

float Workspace::draw_disk_bar(float top) {
    using Disk = OpenScene::Disk;
    OpenScene& scene = *session_.active();
    if (scene.disk == Disk::as_seen || scene.ignores_disk) return 0;
    const float height = px(36);
    ImGui::SetCursorScreenPos({0, top});
    const Pane pane{"disk", {0, height}, px(12, 5), IM_COL32(0x45, 0x35, 0x1c, 0xff), no_scrolling};
    label(icon::warning, palette::own);
    ImGui::SameLine(0, px(8));
    label(scene.document->file().name() + (scene.disk == Disk::changed
                                               ? " has changed on disk, and has changes here too."
                                           : scene.disk == Disk::removed ? " is no longer on disk. Saving puts it back."
                                                                         : " on disk is no longer a scene that opens."),
          palette::text);
    ImGui::SameLine(0, px(16));
    if (scene.disk == Disk::changed && text_button("Load the file", palette::own))
        deferred_ = [this] { files_.revert(); };
    ImGui::SameLine(0, px(4));
    if (text_button("Keep this version", palette::own)) scene.ignores_disk = true;
    return height;
}

void Workspace::draw_status_bar(Context& context) {
    const Document& document = context.document;
    const Pane pane{"status", {}, px(4, 2), palette::none, no_scrolling};
    const std::size_t problems = document.live().problems().size();
    const std::size_t warnings = context.shared<BindingWarnings>().of(document).size();
    const std::string health = problems > 0   ? fmt::format("{}  {}", icon::warning, counted(problems, "problem"))
                               : warnings > 0 ? fmt::format("{}  {}", icon::warning, counted(warnings, "warning"))
                                              : fmt::format("{}  No problems", icon::fine);
    const ImU32 color = problems > 0 ? palette::danger : warnings > 0 ? palette::own : palette::faint;
    if (text_button(health.c_str(), color)) context.show("Problems");

    ImGui::SameLine(0, px(12));
    ImGui::Dummy({std::max(ImGui::GetContentRegionAvail().x - status_width_ - px(20), 0.0F), ImGui::GetFrameHeight()});
    const Context::Notice& notice = context.notice;
    const std::size_t selected = document.selected().size();
    if (!notice.text.empty()) {
        draw_text(item_box(), notice.text, notice.is_failure ? palette::danger : palette::text);
    } else {
        const std::string trail =
            selected > 1 ? counted(selected, "node") + " selected" : trail_to(document.json(), document.selection());
        draw_any_text(context.kit, item_box(), trail, palette::muted);
    }

    ImGui::SameLine(0, px(16));
    ImGui::BeginGroup();
    const std::string count = counted(context.stage.stats().nodes, "live node");
    ImGui::Dummy({text_width(count) + px(16), ImGui::GetFrameHeight()});
    draw_text(item_box(), count, palette::faint);
    for (const std::unique_ptr<Panel>& panel : context.panels()) {
        ImGui::SameLine(0, 0);
        panel->draw_status();
    }
    ImGui::EndGroup();
    status_width_ = item_box().GetWidth();
}

} // namespace stage::editor
