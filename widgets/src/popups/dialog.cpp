#include "popups/popups.hpp"

namespace stage::widgets {
namespace {

/// The node itself is what dims the scene; its children stand in the middle of it.
class Dialog final : public Behavior {
public:
    void changed(Node node) override {
        const bool is_open = node.get(prop::open);
        drive(node, prop::display, is_open ? std::nullopt : std::optional{Display::none});
        if (std::exchange(was_closed_, !is_open) && is_open) fade_in(node);
    }

    void handle(Node node, const Event& event) override {
        const bool is_outside = event.type == EventType::pointer_down && node_under(event) == node;
        if ((is_outside || event.type == EventType::back) && node.get(prop::dismissible))
            node.change(prop::open, false, event.player);
    }

private:
    /// False at first, so that one that loads open is there at once.
    bool was_closed_ = false;
};

} // namespace

NodeType dialog_type() {
    return {.name = "dialog",
            .help = "While it is open, it covers and dims its parent and keeps all input among its children.",
            .properties = {open_row(),
                           {.name = "dismissible",
                            .initial = true,
                            .help = "Whether back, or a press beside its children, closes it."}},
            .defaults = Style{}.set(prop::modal, true).set(prop::pointer, Pointer::block),
            .make_behavior = make<Dialog>};
}

} // namespace stage::widgets
