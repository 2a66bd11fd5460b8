#pragma once

#include <stage/input.hpp>
#include <stage/node.hpp>

namespace stage {

/// What a `key_binding` listens to. The mouse counts as part of the keyboard.
enum class Device : std::uint8_t { any, keyboard, pad };

/// The properties of the widgets that open over a scene or follow the pointer.
namespace prop {

// Of every node
inline constexpr Property<String> tooltip{"tooltip"};
inline constexpr Property<float> tooltip_delay{"tooltip_delay"};
inline constexpr Property<String> opens{"opens"};
inline constexpr Property<bool> closes{"closes"};
inline constexpr Property<String> context_menu{"context_menu"};
inline constexpr Property<String> drag{"drag"};
inline constexpr Property<String> accepts{"accepts"};
inline constexpr Property<String> on_drop{"on_drop"};

// Of a `menu` and a `dialog`
inline constexpr Property<bool> open{"open"};
inline constexpr Property<bool> dismissible{"dismissible"};

// Of `toasts`
inline constexpr Property<String> message{"message"};
inline constexpr Property<float> duration{"duration"};
inline constexpr Property<float> max_toasts{"max_toasts"};

// Of a `key_binding`
inline constexpr Property<String> binding{"binding"};
inline constexpr Property<Device> device{"device"};
inline constexpr Property<String> prompt{"prompt"};

// Of a `joystick`
inline constexpr Property<float> value_x{"value_x"};
inline constexpr Property<float> value_y{"value_y"};
inline constexpr Property<float> dead_zone{"dead_zone"};

} // namespace prop

/// Opens a `menu` for a node, which its clicks then carry as `related`: at a pixel, or else below that node.
void open_menu(Node menu, Node opener, std::optional<Vec2> pixel = {}, int player = 0);

/// Adds a message to a `toasts` node, and gives the toast. `classes` are added to the style `toast`.
Node post_toast(Node toasts, std::string_view text, std::string_view classes = {});

/// Where a `joystick` is held: no longer than 1, with y down.
Vec2 joystick_vector(Node joystick);

/// The names that a `key_binding` gives, such as `w`, `space`, `mouse_left` and `pad_south`.
std::string binding_name(Key key);
std::string binding_name(Button button);
std::string binding_name(PadButton button);

} // namespace stage
