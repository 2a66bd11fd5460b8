// What opens and closes menus and dialogs with no code of the game's.

#include "popups/presses.hpp"

namespace stage::widgets {
namespace {

/// The nearest node with that id, so that each instance of a prefab finds its own.
Node find_from(Node from, std::string_view id) {
    Node found;
    nearest(from, [&](Node around) { return static_cast<bool>(found = around.find(id)); });
    if (!found) found = from.scene().find(id);
    return found ? found : from.stage()->find(id);
}

void follow_click(const Event& event) {
    const Node node = event.target;
    const String id = node.get(prop::opens);
    const Node opened = id.empty() ? Node{} : find_from(node, id.view());
    if (node.get(prop::closes)) {
        nearest(node, [](Node around) { return around.type() == "dialog"; }).change(prop::open, false, event.player);
    }
    opened.type() == "menu" ? open_menu(opened, node, {}, event.player) : opened.change(prop::open, true, event.player);
}

/// Says whether there is one.
bool open_context_menu(Node at, std::optional<Vec2> pixel, int player) {
    const Node owner = nearest_with(at, prop::context_menu);
    const Node menu = owner ? find_from(owner, owner.get(prop::context_menu).view()) : Node{};
    open_menu(menu, owner, pixel, player);
    return menu.type() == "menu";
}

} // namespace

Result<> add_openers(Stage& ui, Presses& presses) {
    Result<> added = add_properties(
        ui, "Menus and dialogs",
        {{.name = "opens",
          .initial = String{},
          .help = "The id of a menu or dialog that a click on this control opens."},
         {.name = "closes", .initial = false, .help = "Whether a click on this control closes the dialog around it."},
         {.name = "context_menu",
          .initial = String{},
          .help = "The id of a menu for the secondary button, a long press, Shift+F10 and a gamepad's north button."}});
    if (!added) return added;

    ui.on(EventType::click, follow_click);
    ui.on(EventType::pointer_down, [](const Event& event) {
        if (event.button == Button::secondary) open_context_menu(node_under(event), event.position, event.player);
    });
    ui.on(EventType::key_down, [](const Event& event) {
        if (event.key == Key::f10 && event.modifiers.shift && open_context_menu(event.target, {}, event.player))
            event.stop();
    });
    ui.on(EventType::pad_down, [](const Event& event) {
        if (event.pad_button == PadButton::north && open_context_menu(event.target, {}, event.player)) event.stop();
    });
    presses.on_long_press([](const Presses::Press& press) { return open_context_menu(press.node, press.start, 0); });
    return {};
}

} // namespace stage::widgets
