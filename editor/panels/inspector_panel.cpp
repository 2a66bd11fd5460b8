#include "panels/inspector_panel.hpp"

#include "inspector/icons.hpp"

#include <utility>

namespace stage::editor {
namespace {

void draw_nothing_selected() {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    ImRect line{corner, corner + ImVec2{room.x, px(24)}};
    line.TranslateY(std::floor(room.y * 0.4F));
    for (const auto& [text, color] : {std::pair{icon::pick, palette::accent},
                                      {"Nothing is selected", palette::text},
                                      {"Click a node on the canvas or in the hierarchy.", palette::faint}}) {
        draw_text(line, text, color, 0.5F);
        line.TranslateY(px(24));
    }
}

} // namespace

InspectorPanel::InspectorPanel(Context& context)
    : Panel("Inspector", icon::pick, Dock::right), inspector_(context.kit, context.stage), document_(context.document) {
    const auto find = [this, &context] {
        context.show(title());
        inspector_.focus_filter();
    };
    context.commands.add({"Edit",
                          "Find a property",
                          icon::search,
                          {"Ctrl+F"},
                          find,
                          [this] { return !document_.selection().empty(); },
                          true});
}

void InspectorPanel::draw() {
    if (std::exchange(shown_, document_.selection()) != document_.selection()) inspector_.leave();
    node_ = document_.live().node(shown_);
    if (!node_) return draw_nothing_selected();
    inspector_.draw(*this);
}

Result<> InspectorPanel::set(const std::string& key, std::optional<Json> value, State state) {
    Result<> done = document_.set(shown_, key, std::move(value), state);
    node_ = document_.live().node(shown_);
    return done;
}

void InspectorPanel::cancel_gesture() {
    document_.cancel_gesture();
    node_ = document_.live().node(shown_);
}

} // namespace stage::editor
