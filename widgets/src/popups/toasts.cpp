#include "popups/popups.hpp"

#include <algorithm>

namespace stage::widgets {
namespace {

constexpr double fade_seconds = 0.25;

bool is_in_use(Node node) {
    if (node.state() == UiState::over || node.state() == UiState::down || node.focused()) return true;
    for (Node child = node.first_child(); child; child = child.next_sibling()) {
        if (is_in_use(child)) return true;
    }
    return false;
}

/// A toast is a message that was posted, or any child that the game added.
class Toasts final : public Behavior {
public:
    void changed(Node node) override {
        const String message = node.get(prop::message);
        if (std::exchange(message_, message) != message && !message.empty()) post(node, message.view(), {});
        for (Node child = node.first_child(); child; child = child.next_sibling()) {
            if (std::ranges::count(toasts_, child, &Toast::node) == 0) adopt(node, child);
        }
    }

    /// One that the player is on waits.
    bool tick(Node node, double seconds) override {
        const double duration = node.get(prop::duration);
        // By index, as reading a node may settle a change that posts.
        for (std::size_t i = 0; i < toasts_.size(); ++i) {
            const Node toast = toasts_[i].node;
            const double before = toasts_[i].age;
            const double age = is_in_use(toast) ? std::min(before, duration - fade_seconds) : before + seconds;
            if (i < toasts_.size() && toasts_[i].node == toast) toasts_[i].age = age;
            if (age >= duration) {
                toast.remove();
            } else if (std::max(age, before) > duration - fade_seconds) {
                toast.set(prop::opacity, static_cast<float>(std::min((duration - age) / fade_seconds, 1.0)),
                          State::driven);
            }
        }
        std::erase_if(toasts_, [](const Toast& toast) { return !toast.node; });
        return !toasts_.empty();
    }

    Node post(Node node, std::string_view text, std::string_view classes) {
        const Node toast = node.add_part("label", "toast");
        if (!classes.empty()) toast.set_classes("toast " + std::string{classes});
        toast.set_text(text);
        adopt(node, toast);
        return toast;
    }

private:
    struct Toast {
        Node node;
        double age = 0;
    };

    void adopt(Node node, Node toast) {
        toasts_.push_back({toast});
        const auto most = static_cast<std::size_t>(node.get(prop::max_toasts));
        std::erase_if(toasts_, [](const Toast& old) { return !old.node; });
        for (std::size_t i = 0; i + most < toasts_.size(); ++i) toasts_[i].node.remove();
        fade_in(toast);
        node.wake();
    }

    std::vector<Toast> toasts_;
    String message_;
};

} // namespace

NodeType toasts_type() {
    return {
        .name = "toasts",
        .help = "A stack of messages and children, each removed when its time is up.",
        .properties = {{.name = "message",
                        .initial = String{},
                        .help = "Each new text here is posted.",
                        .domain = {.use = StringUse::text}},
                       {.name = "duration", .initial = 4.0F, .help = "Seconds that each stays.", .domain = {.min = 0}},
                       {.name = "max_toasts",
                        .initial = 5.0F,
                        .help = "With more than this, the oldest goes.",
                        .domain = {.min = 1}}},
        .defaults = Style{}.set(prop::pointer, Pointer::none),
        .make_behavior = make<Toasts>};
}

} // namespace stage::widgets

stage::Node stage::post_toast(Node toasts, std::string_view text, std::string_view classes) {
    auto* behavior = toasts.type() == "toasts" ? dynamic_cast<widgets::Toasts*>(toasts.behavior()) : nullptr;
    return behavior ? behavior->post(toasts, text, classes) : Node{};
}
