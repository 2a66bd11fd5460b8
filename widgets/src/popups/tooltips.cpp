#include "popups/overlay.hpp"
#include "popups/presses.hpp"

namespace stage::widgets {
namespace {

enum class Cause : std::uint8_t { hover, focus, touch };

/// One player's tooltip. The pointer is the first player's.
class Tooltip {
public:
    /// While one is shown, the next has no delay.
    void aim(Node node, Cause cause) {
        if (node == owner_ && overlay_) return;
        const bool is_prompt = bubble_ || cause == Cause::touch;
        hide();
        if (!node) return;
        owner_ = node;
        cause_ = cause;
        wait_ = is_prompt ? 0 : node.get(prop::tooltip_delay);
        overlay_.open(node);
        overlay_.follow([this](double seconds) { return step(seconds); });
    }

    void hide() { overlay_.close(); }
    void end(Cause cause) {
        if (cause == cause_) hide();
    }

private:
    Watching step(double seconds) {
        const String text = owner_.get(prop::tooltip);
        if (text.empty() || !is_shown(owner_)) {
            hide();
            return Watching::done;
        }
        wait_ -= seconds;
        if (wait_ > 0) return Watching::timing;
        if (!bubble_) {
            bubble_ = overlay_.layer().add_part("label", "tooltip");
            fade_in(bubble_, -wait_);
        }
        bubble_.set_text(text.view());
        overlay_.place(bubble_, owner_.bounds(), Side::above);
        return Watching::resting;
    }

    Overlay overlay_;
    Node owner_;
    Node bubble_;
    Cause cause_ = Cause::hover;
    double wait_ = 0;
};

class Tooltips {
public:
    explicit Tooltips(Stage& ui) : ui_(ui) {}

    void hear(const Event& event) {
        if (event.player < 0 || event.player >= limits::players) return;
        Tooltip& tooltip = tooltips_[static_cast<std::size_t>(event.player)];
        switch (event.type) {
        case EventType::pointer_enter:
        case EventType::pointer_leave: return follow_mouse();
        case EventType::key_down:
        case EventType::pad_down:
        case EventType::nav: uses_pointer_ &= event.player != 0; return;
        case EventType::focus:
            if (uses_pointer_ && event.player == 0) return;
            return tooltip.aim(nearest_with(event.target, prop::tooltip), Cause::focus);
        case EventType::blur: return tooltip.end(Cause::focus);
        case EventType::pointer_move:
            if (event.pointer.touch && !is_within(node_under(event), held_)) tooltip.end(Cause::touch);
            return;
        case EventType::pointer_up:
        case EventType::pointer_cancel: return tooltip.end(Cause::touch);
        case EventType::pointer_down: uses_pointer_ = true; [[fallthrough]];
        default: return tooltip.hide();
        }
    }

    bool hold(Node node) {
        held_ = nearest_with(node, prop::tooltip);
        tooltips_[0].aim(held_, Cause::touch);
        return static_cast<bool>(held_);
    }

private:
    /// Moving within one owner neither restarts its delay nor brings back a tooltip that a press has hidden.
    void follow_mouse() {
        const Node owner = ui_.captured() ? Node{} : nearest_with(ui_.hovered(), prop::tooltip);
        if (std::exchange(hovered_, owner) == owner) return;
        owner ? tooltips_[0].aim(owner, Cause::hover) : tooltips_[0].end(Cause::hover);
    }

    Stage& ui_;
    std::array<Tooltip, limits::players> tooltips_;
    Node hovered_;
    Node held_;
    /// Focus that a pointer gave shows no tooltip.
    bool uses_pointer_ = false;
};

} // namespace

Result<> add_tooltips(Stage& ui, Presses& presses) {
    Result<> added =
        add_properties(ui, "Tooltips",
                       {{.name = "tooltip",
                         .initial = String{},
                         .help = "Text shown beside the node while it is hovered, focused or held by a finger.",
                         .domain = {.use = StringUse::text}},
                        {.name = "tooltip_delay",
                         .initial = 0.5F,
                         .help = "Seconds before the tooltip shows.",
                         .domain = {.min = 0}}});
    if (!added) return added;

    const auto tooltips = std::make_shared<Tooltips>(ui);
    using enum EventType;
    for (const EventType type : {pointer_enter, pointer_leave, pointer_down, pointer_move, pointer_up, pointer_cancel,
                                 key_down, pad_down, nav, focus, blur, click, back, wheel, text})
        ui.intercept(type, [tooltips](const Event& event) { tooltips->hear(event); });
    presses.on_long_press([tooltips](const Presses::Press& press) { return tooltips->hold(press.node); });
    return {};
}

} // namespace stage::widgets
