#include "popups/popup_list.hpp"

namespace stage::widgets {
namespace {

/// Its children are never shown themselves. Each gives a row of the popup, and sends that row's click.
class Menu final : public Behavior {
public:
    void changed(Node node) override {
        if (!node.get(prop::open)) {
            list_.close();
            asked_ = {};
        } else if (!list_.is_open() && is_usable(owner(node))) {
            show(node);
        }
    }

    void open(Node node, Node opener, std::optional<Vec2> pixel, int player) {
        // Read first: settling a closed menu forgets who asked.
        const bool was_open = node.get(prop::open);
        asked_ = {opener, pixel, player};
        was_open ? show(node) : node.change(prop::open, true, player);
        list_.place();
    }

private:
    struct Asked {
        Node opener;
        std::optional<Vec2> pixel;
        int player = -1;
    };

    Node owner(Node node) const { return asked_.opener != Node{} ? asked_.opener : node.parent(); }

    void show(Node node) {
        list_.open({.widget = node,
                    .owner = owner(node),
                    .pixel = asked_.pixel,
                    .player = asked_.player,
                    .classes = "popup menu_list",
                    .on_dismiss = [node](int player) { node.change(prop::open, false, player); }});
        for (const Node item : node.children()) {
            if (!item.get(prop::visible) || item.get(prop::display) == Display::none) continue;
            item.get_value(prop::text) ? add_item(node, item) : list_.add_separator();
        }
    }

    void add_item(Node node, Node item) {
        const Node row = list_.add_row([node, item, opener = owner(node)](int player) {
            const Event click{
                .type = EventType::click, .player = player, .index = opener.row_index(), .related = opener};
            node.change(prop::open, false, player);
            if (item.state() != UiState::disabled) item.send(click);
        });
        row.set_text(item.text());
        row.set(prop::rich, item.get(prop::rich));
        row.set(prop::font_size, item.get(prop::font_size));
        row.set(prop::checked, item.get(prop::checked));
        row.set(prop::disabled, item.state() == UiState::disabled);
        row.set(prop::tooltip, item.get(prop::tooltip));
        if (item.get(prop::color) != node.get(prop::color)) row.set(prop::color, item.get(prop::color));
    }

    PopupList list_;
    Asked asked_;
};

} // namespace

NodeType menu_type() {
    return {.name = "menu",
            .help = "A popup with a row for each child that has text, and a line for each other.",
            .properties = {open_row()},
            .defaults = Style{}.set(prop::display, Display::none),
            .make_behavior = make<Menu>};
}

} // namespace stage::widgets

void stage::open_menu(Node menu, Node opener, std::optional<Vec2> pixel, int player) {
    auto* behavior = menu.type() == "menu" ? dynamic_cast<widgets::Menu*>(menu.behavior()) : nullptr;
    if (behavior && menu.state() != UiState::disabled) behavior->open(menu, opener, pixel, player);
}
