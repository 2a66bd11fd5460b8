#include <stage/inspector.hpp>

#include "inspector/icons.hpp"
#include "inspector/inspector.hpp"
#include "inspector/json_editor.hpp"
#include "inspector/live_subject.hpp"
#include "inspector/live_views.hpp"
#include "inspector/shield.hpp"

#include <chrono>
#include <utility>

namespace stage {

using namespace editor;

namespace {

using Clock = std::chrono::steady_clock;

constexpr float flash_seconds = 0.4F;
constexpr std::size_t most_flashes = 1000;

void draw_outline(Node node, ImU32 fill) {
    if (!node) return;
    const Affine map = to_display(*node.stage()) * node.to_screen();
    const Vec2 size = node.rect().size();
    const ImVec2 corners[] = {mapped(map, {}), mapped(map, {size.x, 0}), mapped(map, size), mapped(map, {0, size.y})};
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddConvexPolyFilled(corners, 4, fill);
    list.AddPolyline(corners, 4, palette::accent, ImDrawFlags_Closed, px(2));
}

} // namespace

class InspectorWindow::Window : public std::enable_shared_from_this<Window> {
public:
    explicit Window(Stage& stage) : stage_(stage), inspector_(kit_, stage) {}

    void draw(bool* open) {
        if (open && !*open) return hooks_.reset();
        if (!hooks_) hook();
        hooks_->drawn_at = Clock::now();
        hooks_->updates_since = 0;
        hooks_->report.sample(stage_);

        const ThemeScope theme;
        draw_flashes();
        pointed_ = {};
        if (picks_) pick();
        const ImGuiViewport& display = *ImGui::GetMainViewport();
        const ImVec2 size = ImMin(px(680, 520), display.Size - px(24, 24));
        ImGui::SetNextWindowSize(size, ImGuiCond_FirstUseEver);
        ImGui::SetNextWindowPos(display.Pos + display.Size - size - px(12, 12), ImGuiCond_FirstUseEver);
        if (ImGui::Begin("Stage inspector", open, ImGuiWindowFlags_NoScrollbar)) draw_contents();
        ImGui::End();

        if (pointed_.clicked) select(pointed_.clicked);
        if (tab_ == Tab::nodes) draw_outline(subject.node(), palette::none);
        draw_outline(pointed_.hovered, palette::selected);
        hooks_->shield.follow(ImGui::GetIO());
    }

    void select(Node node) {
        if (ImGui::GetCurrentContext()) inspector_.leave();
        subject.show(node);
        tab_ = Tab::nodes;
    }

    LiveSubject subject;

private:
    enum class Tab : std::uint8_t { nodes, data, events, frame };

    /// All that the stage has of the window's, and only while that is drawn.
    struct Hooks {
        explicit Hooks(Stage& stage) : shield(stage), events(stage) {}

        Shield shield;
        EventLog events;
        FrameReport report;
        Clock::time_point drawn_at;
        int updates_since = 0;
    };
    struct Flash {
        PixelRect area;
        double at = 0;
    };

    void hook() {
        hooks_ = std::make_shared<Hooks>(stage_);
        // A game may just stop drawing the window, and must then get its input back.
        stage_.watch([window = weak_from_this(), held = std::weak_ptr{hooks_}](double /*seconds*/) {
            const std::shared_ptr<Hooks> hooks = held.lock();
            if (!hooks) return Watching::done;
            const bool is_left =
                ++hooks->updates_since > 8 && Clock::now() - hooks->drawn_at > std::chrono::milliseconds{200};
            if (is_left) window.lock()->hooks_.reset();
            return is_left ? Watching::done : Watching::resting;
        });
    }

    void draw_contents() {
        if (icon_button(icon::pick, "Pick a node on screen", picks_ ? palette::accent : palette::muted))
            picks_ = !picks_;
        if (picks_) draw_frame(item_box(), palette::selected);
        for (const auto& [tab, title] :
             {std::pair{Tab::nodes, "Nodes"}, {Tab::data, "Data"}, {Tab::events, "Events"}, {Tab::frame, "Frame"}}) {
            ImGui::SameLine();
            if (icon_button(title, "", tab == tab_ ? palette::text : palette::muted, text_width(title) + px(20)))
                tab_ = tab;
            if (tab == tab_) draw_frame(item_box(), palette::press);
        }
        ImGui::SameLine(0, px(24));
        flashes_on_ ^= static_cast<bool>(flag_control({flashes_on_, flashes_on_, true}));
        ImGui::SameLine(0, px(8));
        label("Flash what is repainted");
        ImGui::Separator();
        switch (tab_) {
        case Tab::nodes: draw_nodes(); break;
        case Tab::data: draw_data(); break;
        case Tab::events: note(hooks_->events.draw()); break;
        case Tab::frame: hooks_->report.draw(stage_.frame()); break;
        }
    }

    void note(const Pointed& pointed) {
        if (pointed.hovered) pointed_ = pointed;
    }

    void draw_nodes() {
        ImGui::BeginChild("tree", {std::floor(ImGui::GetContentRegionAvail().x * 0.36F), 0});
        note(tree_.draw(kit_, stage_, subject.node()));
        ImGui::EndChild();
        ImGui::SameLine(0, px(10));
        ImGui::BeginChild("node");
        subject.show(subject.node());
        if (subject.node()) {
            const ImVec2 corner = ImGui::GetCursorPos();
            ImGui::SetCursorPosX(corner.x + ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight());
            if (icon_button(icon::duplicate, "Copy it as JSON, to paste into the editor"))
                ImGui::SetClipboardText(subject.node().to_json().pretty().c_str());
            ImGui::SetCursorPos(corner);
            inspector_.draw(subject);
        } else {
            wrapped_text("Choose a node in the tree, or pick one on screen with the first button above.",
                         palette::faint);
        }
        ImGui::EndChild();
    }

    void draw_data() {
        ImGui::BeginChild("data");
        const Json& data = stage_.data().get();
        JsonEdit edit = json_tree(kit_, data, ImGui::GetContentRegionAvail().x);
        ImGui::EndChild();
        if (edit.change.kind == Change::Kind::revert && first_datum_) edit = *first_datum_;
        if (edit.change.kind == Change::Kind::set) {
            if (!first_datum_ || first_datum_->path != edit.path)
                first_datum_ = JsonEdit{edit.path, Change::to(*find_value(data, edit.path))};
            // A path cannot spell every key, so the rest of the way is replaced whole.
            Data place = stage_.data();
            auto step = edit.path.begin();
            for (; step != edit.path.end() &&
                   (step->index || (!step->key.empty() && step->key.find_first_of(".[]") == std::string::npos));
                 ++step)
                place = place.at(step->index ? std::to_string(*step->index) : step->key);
            Json value = step == edit.path.end() ? Json{} : place.get();
            const_cast<Json&>(*find_value(value, {step, edit.path.end()})) = std::move(edit.change.value);
            place.set(std::move(value));
        }
        if (!ImGui::IsAnyItemActive()) first_datum_.reset();
    }

    /// A clear window over the whole display, behind this one, takes the click from the game.
    void pick() {
        const ImGuiViewport& display = *ImGui::GetMainViewport();
        ImGui::SetNextWindowPos(display.Pos);
        ImGui::SetNextWindowSize(display.Size);
        ImGui::Begin("Stage picker", nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                         ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoFocusOnAppearing |
                         ImGuiWindowFlags_NoBringToFrontOnFocus);
        const ImVec2 pointer = ImGui::GetMousePos();
        if (const std::optional<Affine> to_pixels = to_display(stage_).inverse();
            to_pixels && ImGui::IsWindowHovered()) {
            const Node node = pointed_.hovered = stage_.pick_any((*to_pixels)(Vec2{pointer.x, pointer.y}));
            const Rect box = node.rect();
            if (node) ImGui::SetTooltip("%s  %g x %g", name_of(node).c_str(), box.width, box.height);
            if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
                pointed_.clicked = node;
                picks_ = false;
            }
        }
        if (imgui::is_escape_pressed()) picks_ = false;
        ImGui::End();
    }

    void draw_flashes() {
        const double now = ImGui::GetTime();
        std::erase_if(flashes_, [&](const Flash& flash) { return now - flash.at >= flash_seconds; });
        if (!flashes_on_) return;
        const Frame& frame = stage_.frame();
        for (const PixelRect& area :
             std::exchange(flashed_frame_, frame.number) != frame.number ? frame.damage : frame.damage.first(0)) {
            std::erase_if(flashes_, [&](const Flash& flash) { return flash.area == area; });
            if (flashes_.size() < most_flashes) flashes_.push_back({area, now});
        }
        const Affine map = to_display(stage_);
        for (const auto& [area, at] : flashes_) {
            const float left = 1 - static_cast<float>(now - at) / flash_seconds;
            const Vec2 corner{static_cast<float>(area.x), static_cast<float>(area.y)};
            const ImVec2 from = mapped(map, corner);
            const ImVec2 to =
                mapped(map, corner + Vec2{static_cast<float>(area.width), static_cast<float>(area.height)});
            ImGui::GetBackgroundDrawList()->AddRectFilled(from, to, ImColor{1.0F, 0.2F, 0.6F, 0.2F * left});
            ImGui::GetBackgroundDrawList()->AddRect(from, to, ImColor{1.0F, 0.2F, 0.6F, left});
        }
    }

    Stage& stage_;
    Kit kit_;
    Inspector inspector_;
    LiveTree tree_;
    std::shared_ptr<Hooks> hooks_;
    Tab tab_ = Tab::nodes;
    Pointed pointed_;
    bool picks_ = false;
    /// What restores the value of the data that is being typed in.
    std::optional<JsonEdit> first_datum_;
    bool flashes_on_ = false;
    std::uint64_t flashed_frame_ = 0;
    std::vector<Flash> flashes_;
};

InspectorWindow::InspectorWindow(Stage& stage) : window_(std::make_shared<Window>(stage)) {}

InspectorWindow::~InspectorWindow() = default;

void InspectorWindow::draw(bool* open) {
    window_->draw(open);
}

Node InspectorWindow::selected() const {
    return window_->subject.node();
}

void InspectorWindow::select(Node node) {
    window_->select(node);
}

} // namespace stage
