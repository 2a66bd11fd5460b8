// The tree of live nodes, and the log of events.

#include "inspector/live_views.hpp"

#include "inspector/icons.hpp"
#include "inspector/pickers.hpp"
#include "inspector/value_text.hpp"

#include <algorithm>
#include <utility>

namespace stage::editor {
namespace {

constexpr std::size_t most_events = 500;

float row_height() {
    return px(24);
}

/// Starts a row, and gives its box.
ImRect node_row(Node node, bool selected, Pointed& pointed) {
    ImGui::InvisibleButton("row", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), row_height()});
    if (ImGui::IsItemHovered()) pointed.hovered = node;
    if (ImGui::IsItemClicked()) pointed.clicked = node;
    draw_frame(item_box(), selected ? palette::selected : ImGui::IsItemHovered() ? palette::field : palette::none);
    return item_box();
}

std::string value_of(Node control) {
    const NodeType* type = control.stage()->find_type(control.type());
    if (control.type() == "field") return control.get_json("password").boolean() ? "" : Json{control.text()}.compact();
    const Json value = control.get_json(type && type->checkable ? "checked" : "value");
    return value.is_null() ? "" : value.compact();
}

} // namespace

std::string name_of(Node node) {
    return std::string{node.id().empty() ? node.type() : node.id()};
}

std::string detail_of(const Event& event) {
    std::string detail;
    if (event.index) detail += "row " + std::to_string(*event.index) + "   ";
    if (event.player != 0) detail += "player " + std::to_string(event.player) + "   ";
    if (event.type == EventType::drop) return detail + name_of(event.related);
    const bool has_value = event.target && (event.type == EventType::change || event.type == EventType::submit);
    return detail + (has_value ? value_of(event.target) : std::string{event.text});
}

Interceptors::~Interceptors() {
    for (const Listener listener : listeners_) stage_.off(listener);
}

void Interceptors::add(std::initializer_list<EventType> types, const Handler& handler) {
    for (const EventType type : types) listeners_.push_back(stage_.intercept(type, handler));
}

void LiveTree::list(Node node, int depth) {
    const bool searches = !search_.empty();
    if (!searches || mentions(node.id(), search_) || mentions(node.type(), search_) || mentions(node.text(), search_))
        rows_.push_back({node, searches ? 0 : depth});
    if (!node.first_child() || (!searches && std::ranges::count(open_, node) == 0)) return;
    for (Node child = node.first_child(); child; child = child.next_sibling()) list(child, depth + 1);
}

Pointed LiveTree::draw(Kit& kit, const Stage& stage, Node selected) {
    search_field(kit, search_, "Find a node", ImGui::GetContentRegionAvail().x);
    const bool reveals = std::exchange(revealed_, selected) != selected;
    std::erase_if(open_, [](Node node) { return !node; });
    for (Node around = selected.parent(); reveals && around; around = around.parent()) {
        if (std::ranges::count(open_, around) == 0) open_.push_back(around);
    }
    rows_.clear();
    for (const Scene scene : stage.scenes()) {
        for (const Node layer : scene.layers()) list(layer, 0);
    }

    Pointed pointed;
    ImGui::BeginChild("rows");
    if (const auto row = std::ranges::find(rows_, selected, &Row::node); reveals && row != rows_.end()) {
        const float top = static_cast<float>(row - rows_.begin()) * row_height();
        ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), top + row_height() - ImGui::GetWindowHeight()), top));
    }
    draw_visible_rows(rows_.size(), row_height(),
                      [&](std::size_t i) { draw_row(rows_[i], rows_[i].node == selected, pointed); });
    ImGui::EndChild();
    return pointed;
}

void LiveTree::draw_row(const Row& row, bool selected, Pointed& pointed) {
    const Node node = row.node;
    ImRect box = node_row(node, selected, pointed);
    box.Min.x += std::min(px(12) * static_cast<float>(row.depth), box.GetWidth() / 2);
    const ImRect arrow{box.Min, {box.Min.x + px(18), box.Max.y}};
    if (search_.empty() && node.first_child()) {
        draw_text(arrow, std::ranges::count(open_, node) > 0 ? icon::open : icon::closed, palette::faint, 0.5F);
        if (ImGui::IsItemClicked() && arrow.Contains(ImGui::GetMousePos())) {
            pointed.clicked = {};
            if (std::erase(open_, node) == 0) open_.push_back(node);
        }
    }
    const bool unseen = !node.get(prop::visible) || node.get(prop::display) == Display::none;
    box.Min.x = arrow.Max.x;
    draw_text(box, icon_for_type(node.type()), selected ? palette::accent : palette::faint);
    box.Min.x += px(20);
    draw_text(box, name_of(node), unseen ? palette::faint : node.id().empty() ? palette::muted : palette::text);
    box.Min.x += text_width(name_of(node)) + px(8);
    std::string hint = node.parent() ? node.text() : node.scene().path();
    if (node.get_json("password").boolean()) hint.clear();
    if (box.GetWidth() > px(32))
        draw_text(box, node.parent() ? hint : hint.substr(hint.rfind('/') + 1), palette::faint);
}

EventLog::EventLog(Stage& stage) : interceptors_(stage) {
    using enum EventType;
    interceptors_.add({click, change, submit, link, drop, marker, back}, [this](const Event& event) { note(event); });
    interceptors_.add({pointer_down, pointer_up, pointer_cancel, wheel, key_down, pad_down, nav, focus, blur},
                      [this](const Event& event) {
                          if (hears_input_ && !event.stopped) note(event);
                      });
}

void EventLog::note(const Event& event) {
    if (entries_.size() == most_events) entries_.pop_back();
    const std::string action = event.action.empty() ? "" : std::string{event.action} + "   ";
    entries_.push_front({event.type, event.target, name_of(event.target), action + detail_of(event)});
}

Pointed EventLog::draw() {
    if (text_button(icon::trash, "Clear")) entries_.clear();
    ImGui::SameLine(0, px(16));
    hears_input_ ^= static_cast<bool>(flag_control({hears_input_, hears_input_, true}));
    ImGui::SameLine(0, px(8));
    label("Pointer, keys and focus too");

    Pointed pointed;
    ImGui::BeginChild("events");
    if (entries_.empty()) label("Events are listed here, the newest first.", palette::faint);
    draw_visible_rows(entries_.size(), row_height(), [&](std::size_t i) {
        const Entry& entry = entries_[i];
        const ImRect box = node_row(entry.node, false, pointed);
        const auto column = [&](float from, float to) {
            return ImRect{{box.Min.x + from, box.Min.y}, {to, box.Max.y}};
        };
        draw_text(column(px(6), box.Min.x + px(130)), name_of(entry.type), palette::accent);
        draw_text(column(px(136), box.Min.x + px(300)), entry.name, entry.node ? palette::text : palette::faint);
        draw_text(column(px(306), box.Max.x), entry.detail, palette::muted);
    });
    ImGui::EndChild();
    return pointed;
}

} // namespace stage::editor
