#include "tables/table_panel.hpp"

#include "document/scene_rewrite.hpp"
#include "document/table_actions.hpp"

#include <utility>

namespace stage::editor {

TablePanel::TablePanel(Context& context, std::string title, const char* icon, Dock dock)
    : Panel(std::move(title), icon, dock), context_(context), kit_(context.kit), document_(context.document),
      catalog_(context.document) {}

void TablePanel::draw() {
    draw_body();
    if (!waiting_.empty()) context_.request_frame();
    for (const std::function<void()>& work : std::exchange(waiting_, {})) work();
    draw_refusal();
}

void TablePanel::update() {
    if (gesture_item_ != 0 && gesture_item_ != ImGui::GetActiveID()) {
        document_.end_gesture();
        gesture_item_ = 0;
        if (!refusal_.empty()) context_.note(Error{std::exchange(refusal_, {})});
    }
    if (naming_ && naming_item_ != ImGui::GetActiveID()) {
        document_.end_gesture();
        context_.note(std::exchange(naming_, nullptr)());
        document_.end_gesture();
    }
}

void TablePanel::later(Action action) {
    waiting_.emplace_back([this, action = std::move(action)] {
        document_.end_gesture();
        context_.note(action());
        document_.end_gesture();
    });
}

void TablePanel::edit(Change change, Setter set) {
    if (!change) return;
    refused_box_ = item_box();
    waiting_.emplace_back([this, change = std::move(change), set = std::move(set)] { apply(change, set); });
}

void TablePanel::edit(Change change, ValuePath path) {
    if (!change) return;
    edit(std::move(change), [this, path = std::move(path)](std::optional<Json> value) {
        return set_strictly(document_, path, std::move(value));
    });
}

void TablePanel::apply(Change change, const Setter& set) {
    using Kind = Change::Kind;
    // Escape lets go of a text box in the frame in which it changes it.
    const ImGuiID active = ImGui::GetActiveID();
    if (active != gesture_item_ && (active != 0 || change.kind != Kind::revert)) document_.end_gesture();
    gesture_item_ = active;
    Result<> done;
    if (change.kind == Kind::set) done = set(std::move(change.value));
    if (change.kind == Kind::reset) done = set(std::nullopt);
    if (change.kind == Kind::refuse) done = Error{std::string{change.value.string()}};
    if (!done || change.kind == Kind::revert) document_.cancel_gesture();
    refusal_ = active == 0 ? "" : done.error().text();
    if (active != 0) return;
    document_.end_gesture();
    context_.note(done);
}

void TablePanel::draw_refusal() const {
    if (refusal_.empty()) return;
    const ImVec2 padding = px(8, 5);
    const ImVec2 size = ImGui::CalcTextSize(refusal_.c_str(), nullptr, false, px(320)) + padding * 2;
    const ImVec2 corner = ImMin(refused_box_.GetBL() + px(0, 4), ImGui::GetIO().DisplaySize - size - px(4, 4));
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.AddRectFilled(corner, corner + size, palette::popup, px(5));
    list.AddRect(corner, corner + size, palette::danger, px(5));
    list.AddText(nullptr, 0, corner + padding, palette::danger, refusal_.c_str(), nullptr, px(320));
}

void TablePanel::name_field(std::string_view name, std::string hint, float width, Renamer rename) {
    const Typed typed = text_field(kit_, {name, std::move(hint)}, width);
    if (!typed.text) return;
    naming_item_ = ImGui::GetActiveID();
    naming_ = nullptr;
    if (!typed.is_original) naming_ = [rename = std::move(rename), text = *typed.text] { return rename(text); };
}

void TablePanel::entry_name_field(std::string_view table, const std::string& name, float width,
                                  std::function<void(const std::string&)> renamed) {
    const IdScope id{"name"};
    name_field(name, "Name", width, [=, this, renamed = std::move(renamed)](const std::string& to) {
        Result<> done = check_whole_scene();
        if (done) done = rename_entry(document_, table, name, to);
        if (done && renamed) renamed(to);
        return done;
    });
}

void TablePanel::delete_later(std::string_view table, const std::string& name) {
    later([=, this] {
        const Result<> whole = check_whole_scene();
        return whole ? delete_entry(document_, table, name) : whole;
    });
}

Result<> TablePanel::check_whole_scene() const {
    if (context_.outer) return Error{"finish editing the prefab first, so that the scene's own nodes can follow"};
    return {};
}

} // namespace stage::editor
