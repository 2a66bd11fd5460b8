// Stage for C, and for any language that can call C. Link `Stage::c`.
//
// Text is UTF-8 and ends at a null. Stage copies what it is given, and reads a null pointer as empty text.
// A string that it returns is never null and is not to be freed; it lasts until that stage has returned eight more.
// A call that can fail returns false or an absent handle, changes nothing, and leaves the reason in `stage_error`.
// A null stage or renderer does nothing, and reads as zero. Colors are 0xRRGGBBAA, with straight alpha.
// A stage is used from one thread at a time. A handler may make any call but `stage_destroy`.

#ifndef STAGE_STAGE_H
#define STAGE_STAGE_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A game's whole UI.
typedef struct StageUi StageUi;

/// Checked handles: copy them freely, and use them no longer than their stage lives. One that is all zeros, or whose
/// node or scene is gone, is absent: it reads as zero or empty, and a write to it fails.
typedef struct StageNode {
    StageUi* ui;
    uint64_t opaque[2];
} StageNode;

typedef struct StageScene {
    StageUi* ui;
    uint64_t opaque[2];
} StageScene;

typedef struct StageRect {
    float x, y, width, height;
} StageRect;

// The stage

/// Replaces the disk. Paths have `/` between their parts.
typedef struct StageFiles {
    void* user;
    /// In bytes; negative if there is no such file.
    int64_t (*size)(const char* path, void* user);
    /// Fills `bytes` with the whole file, whose size that was.
    bool (*read)(const char* path, void* bytes, int64_t size, void* user);
    /// Replaces the file whole or not at all. Null makes the files read-only.
    bool (*write)(const char* path, const void* bytes, int64_t size, void* user);
    /// A number that differs whenever the file does, for `stage_reload_changed`. It may be null.
    uint64_t (*revision)(const char* path, void* user);
} StageFiles;

/// Makes a stage with the widgets, line art and, where it was built, the 3D view. With null `files` it reads from the
/// disk. Gives null only if there is no memory.
StageUi* stage_create(const StageFiles* files);
/// The same, for scenes that others wrote: paths are relative to the folder, and none leads out of it.
StageUi* stage_create_confined(const char* folder);
void stage_destroy(StageUi* ui);
/// Why the last call that failed did so, one line a problem. It lasts until another fails.
const char* stage_error(const StageUi* ui);
/// Hears what goes wrong as scenes run, such as a binding whose path is missing, in place of standard error.
void stage_on_problem(StageUi* ui, void (*handler)(const char* message, void* user), void* user);

/// In pixels, and how many of them the display uses for one unit.
void stage_set_viewport(StageUi* ui, int32_t width, int32_t height, float density);
/// The player's own UI scale.
void stage_set_scale(StageUi* ui, float scale);
/// The pixels along each edge that a notch or a television may hide.
void stage_set_safe_area(StageUi* ui, float top, float right, float bottom, float left);
/// Whether characters that the scene's fonts lack are looked for in the system's. They are by default.
void stage_use_system_fonts(StageUi* ui, bool use);
/// A BCP 47 tag such as `pt-BR`.
bool stage_set_locale(StageUi* ui, const char* tag);
/// Moves time on and settles every change.
void stage_update(StageUi* ui, double seconds);
/// Whether time alone would change anything.
bool stage_is_animating(StageUi* ui);

/// Adds or replaces an image that `image` properties can name: bytes of red, green, blue and straight alpha, row by row
/// from the top.
bool stage_add_image(StageUi* ui, const char* name, int32_t width, int32_t height, const void* pixels);

// Scenes. A later one is in front.

StageScene stage_load(StageUi* ui, const char* path);
/// Decodes a scene's images and fonts ahead of its loading, and keeps them until they are forgotten.
bool stage_preload(StageUi* ui, const char* path);
void stage_forget_preloaded(StageUi* ui, const char* path);
/// `path` names the text in messages, and its paths are relative to that.
StageScene stage_load_text(StageUi* ui, const char* text, const char* path);
/// Reloads the scenes and images whose files have changed. A broken file fails once, and leaves what was there.
bool stage_reload_changed(StageUi* ui);
/// Loads a scene that takes all input from those under it, until it is popped.
StageScene stage_push_screen(StageUi* ui, const char* path);
void stage_pop_screen(StageUi* ui);

bool stage_scene_exists(StageScene scene);
void stage_scene_unload(StageScene scene);
bool stage_scene_save(StageScene scene, const char* path);
bool stage_scene_play(StageScene scene, const char* timeline);
/// The camera of the view with that index: the point of the world at its center, and how much it enlarges.
bool stage_scene_set_focus(StageScene scene, uint32_t view, double x, double y);
bool stage_scene_set_zoom(StageScene scene, uint32_t view, double zoom);

// Nodes

/// By id: in every scene, the front one first; in one scene; inside one node.
StageNode stage_find(StageUi* ui, const char* id);
StageNode stage_scene_find(StageScene scene, const char* id);
StageNode stage_node_find(StageNode node, const char* id);
/// The topmost node that takes the pointer at that pixel.
StageNode stage_pick(StageUi* ui, float x, float y);
StageNode stage_focused(StageUi* ui, int32_t player);

bool stage_node_exists(StageNode node);
bool stage_node_equals(StageNode a, StageNode b);
StageNode stage_node_parent(StageNode node);
StageNode stage_node_first_child(StageNode node);
StageNode stage_node_next_sibling(StageNode node);
/// Adds a last child, written as in a scene file: `{"type": "label"}`, or `{"prefab": "slot"}`.
StageNode stage_node_add(StageNode parent, const char* json);
/// Makes it a child of `parent`, before `before` or, if that is absent, last.
bool stage_node_move(StageNode node, StageNode parent, StageNode before);
void stage_node_remove(StageNode node);
void stage_node_focus(StageNode node, int32_t player);
/// Its upright box on screen, in pixels.
StageRect stage_node_bounds(StageNode node);

// Properties, by the names and with the values that a scene file has; also `id`, `class` and, to read, `type`.
// Reading gives the present value, with styles and states applied; one of another kind reads as zero or empty.

bool stage_node_set_number(StageNode node, const char* name, double value);
bool stage_node_set_bool(StageNode node, const char* name, bool value);
bool stage_node_set_color(StageNode node, const char* name, uint32_t rgba);
/// Whatever a file writes as a string: a text, a keyword, `50%`, `$accent`, or a path relative to the scene.
bool stage_node_set_text(StageNode node, const char* name, const char* text);
bool stage_node_set_json(StageNode node, const char* name, const char* json);
double stage_node_get_number(StageNode node, const char* name);
bool stage_node_get_bool(StageNode node, const char* name);
uint32_t stage_node_get_color(StageNode node, const char* name);
const char* stage_node_get_text(StageNode node, const char* name);
/// `null` if the node has no such property.
const char* stage_node_get_json(StageNode node, const char* name);
/// Forgets the node's own value, so that its styles decide again.
void stage_node_reset(StageNode node, const char* name);
/// Keeps a property equal to an expression or, for text, a template. An empty one ends that.
bool stage_node_bind(StageNode node, const char* name, const char* expression);
/// Moves a property to a value, along a curve such as `out-quad`; an empty one is `linear`.
bool stage_node_tween(StageNode node, const char* name, const char* json, double seconds, const char* easing);

// Data, which bindings read, by paths such as `bag.3.count`. What is missing or of another kind reads as zero or empty.

bool stage_data_set_number(StageUi* ui, const char* path, double value);
bool stage_data_set_bool(StageUi* ui, const char* path, bool value);
bool stage_data_set_text(StageUi* ui, const char* path, const char* text);
bool stage_data_set_json(StageUi* ui, const char* path, const char* json);
double stage_data_get_number(StageUi* ui, const char* path);
bool stage_data_get_bool(StageUi* ui, const char* path);
const char* stage_data_get_text(StageUi* ui, const char* path);
const char* stage_data_get_json(StageUi* ui, const char* path);
/// Into the array at that path; a negative index appends.
bool stage_data_insert(StageUi* ui, const char* path, int64_t index, const char* json);
void stage_data_erase(StageUi* ui, const char* path);

// Input, in pixels. Each call that returns says whether the UI took the event, so that the game should ignore it.

// clang-format off
/// A pointer is this, or any other number for a finger.
enum { STAGE_MOUSE = -1 };
enum { STAGE_BUTTON_PRIMARY, STAGE_BUTTON_SECONDARY, STAGE_BUTTON_MIDDLE };
/// Bits of `modifiers`.
enum { STAGE_MOD_SHIFT = 1, STAGE_MOD_CTRL = 2, STAGE_MOD_ALT = 4, STAGE_MOD_SUPER = 8 };
/// A key that prints something is its unshifted ASCII character in the player's layout: 'a', '1', ' '.
enum {
    STAGE_KEY_TAB = 256, STAGE_KEY_ENTER, STAGE_KEY_ESCAPE, STAGE_KEY_BACKSPACE, STAGE_KEY_DELETE, STAGE_KEY_INSERT,
    STAGE_KEY_HOME, STAGE_KEY_END, STAGE_KEY_PAGE_UP, STAGE_KEY_PAGE_DOWN,
    STAGE_KEY_LEFT, STAGE_KEY_RIGHT, STAGE_KEY_UP, STAGE_KEY_DOWN,
    STAGE_KEY_SHIFT, STAGE_KEY_CTRL, STAGE_KEY_ALT, STAGE_KEY_SUPER,
    STAGE_KEY_F1, STAGE_KEY_F12 = STAGE_KEY_F1 + 11
};
/// By place: south accepts and east goes back.
enum {
    STAGE_PAD_SOUTH, STAGE_PAD_EAST, STAGE_PAD_WEST, STAGE_PAD_NORTH,
    STAGE_PAD_UP, STAGE_PAD_DOWN, STAGE_PAD_LEFT, STAGE_PAD_RIGHT,
    STAGE_PAD_LEFT_SHOULDER, STAGE_PAD_RIGHT_SHOULDER, STAGE_PAD_LEFT_TRIGGER, STAGE_PAD_RIGHT_TRIGGER,
    STAGE_PAD_LEFT_STICK, STAGE_PAD_RIGHT_STICK, STAGE_PAD_SELECT, STAGE_PAD_START
};
enum { STAGE_STICK_LEFT, STAGE_STICK_RIGHT };
enum { STAGE_NAV_UP, STAGE_NAV_DOWN, STAGE_NAV_LEFT, STAGE_NAV_RIGHT, STAGE_NAV_ACCEPT, STAGE_NAV_BACK };
// clang-format on

bool stage_pointer_move(StageUi* ui, int64_t pointer, float x, float y);
bool stage_pointer_down(StageUi* ui, int64_t pointer, float x, float y, int32_t button, uint32_t modifiers);
bool stage_pointer_up(StageUi* ui, int64_t pointer, float x, float y, int32_t button);
/// The mouse left the window, or the system took the finger. Nothing is clicked.
void stage_pointer_leave(StageUi* ui, int64_t pointer);
/// In notches, at the mouse; positive y shows what is below.
bool stage_wheel(StageUi* ui, float x, float y);
bool stage_key_down(StageUi* ui, int32_t key, uint32_t modifiers, bool repeat);
bool stage_key_up(StageUi* ui, int32_t key, uint32_t modifiers);
/// Typed characters, or a string that an input method committed.
bool stage_text_input(StageUi* ui, const char* text);
/// An input method's text so far, with the caret at byte `cursor` or, if that is negative, at its end.
bool stage_compose(StageUi* ui, const char* text, int32_t cursor);
/// Whether the focused node takes text. If so, and `caret` is not null, it is set to where the caret is seen.
bool stage_wants_text(StageUi* ui, StageRect* caret);
bool stage_pad_down(StageUi* ui, int32_t player, int32_t button);
bool stage_pad_up(StageUi* ui, int32_t player, int32_t button);
/// From -1 to 1, with y down.
bool stage_pad_stick(StageUi* ui, int32_t player, int32_t stick, float x, float y);
/// One step, as a press and release of the button for it would be.
bool stage_nav(StageUi* ui, int32_t player, int32_t step);
/// The player's gamepad is gone; the window lost focus. Each lets go of what was held, and fires nothing.
void stage_cancel_pad(StageUi* ui, int32_t player);
void stage_cancel_input(StageUi* ui);
/// The system's clipboard, in place of a private one. What `get` returns is copied at once.
void stage_set_clipboard(StageUi* ui, const char* (*get)(void* user), void (*set)(const char* text, void* user),
                         void* user);

// Events

// clang-format off
enum {
    STAGE_EVENT_CLICK, STAGE_EVENT_CHANGE, STAGE_EVENT_SUBMIT, STAGE_EVENT_LINK, STAGE_EVENT_DROP, STAGE_EVENT_MARKER,
    STAGE_EVENT_SCROLL, STAGE_EVENT_BACK,
    STAGE_EVENT_POINTER_DOWN, STAGE_EVENT_POINTER_UP, STAGE_EVENT_POINTER_MOVE, STAGE_EVENT_POINTER_CANCEL,
    STAGE_EVENT_POINTER_ENTER, STAGE_EVENT_POINTER_LEAVE, STAGE_EVENT_WHEEL,
    STAGE_EVENT_KEY_DOWN, STAGE_EVENT_KEY_UP, STAGE_EVENT_TEXT, STAGE_EVENT_COMPOSE,
    STAGE_EVENT_PAD_DOWN, STAGE_EVENT_PAD_UP, STAGE_EVENT_NAV, STAGE_EVENT_FOCUS, STAGE_EVENT_BLUR
};
// clang-format on

/// It and its strings last as long as the handler runs.
typedef struct StageEvent {
    int32_t type;
    int32_t player;
    StageNode target;
    /// What was dropped, or what opened the menu.
    StageNode related;
    /// What the nearest `on_click`, `on_change` or the like names.
    const char* action;
    /// What was typed or composed, or a link's target.
    const char* text;
    /// Of the item, where the target is in a row of a list; otherwise -1.
    int64_t index;
    int64_t pointer;
    float x, y, wheel_x, wheel_y;
    int32_t button, clicks, key, pad_button, nav;
    uint32_t modifiers;
    bool repeat;
    /// Set it to take the event: it bubbles no further and sends no action.
    bool stop;
} StageEvent;

typedef void (*StageHandler)(StageEvent* event, void* user);

// Each gives a number for `stage_off`, or 0 if it failed.

/// Hears an action that `on_click`, `on_change` or the like names.
uint64_t stage_on_action(StageUi* ui, const char* action, StageHandler handler, void* user);
/// Hears every event of a type that no node stopped.
uint64_t stage_on_event(StageUi* ui, int32_t type, StageHandler handler, void* user);
/// Hears those that are sent to the node or bubble through it, for as long as it exists.
uint64_t stage_node_on_event(StageNode node, int32_t type, StageHandler handler, void* user);
void stage_off(StageUi* ui, uint64_t listener);

// Drawing

/// Draws with OpenGL 3.3 core, and leaves GL's state as it found it. Make, use and destroy it with its context
/// current; after a lost context, make another.
typedef struct StageGlRenderer StageGlRenderer;
typedef void (*StageGlFunction)(void);
typedef StageGlFunction (*StageGlLoader)(const char* name);

/// Takes the likes of `glfwGetProcAddress`. If there is no fit context, drawing says so.
StageGlRenderer* stage_gl_create(StageGlLoader load);
void stage_gl_destroy(StageGlRenderer* renderer);
/// Compiles the shaders for any screen, and those that the stage now needs, ahead of drawing on the bound framebuffer.
bool stage_gl_prepare(StageUi* ui, StageGlRenderer* renderer);
/// Draws over the bound framebuffer.
bool stage_gl_draw(StageUi* ui, StageGlRenderer* renderer);
/// Brings the renderer's own texture up to date, and gives its GL name, or 0 if it failed. It is premultiplied RGBA8
/// with its bottom row first.
uint32_t stage_gl_draw_to_texture(StageUi* ui, StageGlRenderer* renderer);

/// Of a pixel's bytes in memory.
enum { STAGE_PIXELS_RGBA, STAGE_PIXELS_BGRA };

/// Draws on the CPU, over premultiplied pixels of four bytes, row by row from the top. `pitch` is the bytes from one
/// row to the next, or 0 if there is nothing between them.
bool stage_software_draw(StageUi* ui, void* pixels, int32_t width, int32_t height, int32_t pitch, int32_t order);

#ifdef __cplusplus
}
#endif

#endif
