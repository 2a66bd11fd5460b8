#pragma once

#include <stage/bitmap.hpp>
#include <stage/data.hpp>
#include <stage/event.hpp>
#include <stage/files.hpp>
#include <stage/frame.hpp>
#include <stage/node_type.hpp>
#include <stage/scene.hpp>
#include <stage/text.hpp>

namespace stage {

/// How much a stage holds, and how much work it has done since it was made.
struct Stats {
    std::size_t nodes = 0;
    /// Distinct resolved styles; nodes that look alike share one.
    std::size_t styles = 0;
    /// Of the last frame.
    std::size_t draw_calls = 0;
    /// Tweens and transitions that are running.
    std::size_t tweens = 0;
    /// What the glyph cache holds.
    std::size_t glyph_bytes = 0;
    /// What the last frame draws, over all views; the rest of a world is culled.
    std::size_t quads_drawn = 0;

    std::uint64_t bindings_evaluated = 0;
    std::uint64_t nodes_styled = 0;
    std::uint64_t nodes_laid_out = 0;
    std::uint64_t nodes_painted = 0;
    /// Times that what a view shows of a layer was sorted and listed again.
    std::uint64_t lists_built = 0;
    /// Plain ASCII on one line is looked up, and does not count.
    std::uint64_t texts_shaped = 0;
    std::uint64_t glyphs_rasterized = 0;
};

/// What a watcher wants after an update.
enum class Watching : std::uint8_t {
    done,    ///< No more calls.
    resting, ///< The next update, whenever that comes.
    timing,  ///< The next update, and time alone matters to it: `Stage::is_animating` is true.
};

/// A game's whole UI. The game owns the window, the loop and the clock. A stage is used from one thread at a time,
/// and shares nothing with other stages.
class Stage {
public:
    /// Reads from the disk unless given other `files`.
    explicit Stage(std::shared_ptr<Files> files = nullptr);
    ~Stage();
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    // Scenes. A later one is in front. A failed load leaves the stage as it was.

    Result<Scene> load(const std::string& path, LoadOptions options = {});
    /// `path` names the text in messages, and its paths are relative to that.
    Result<Scene> load_text(std::string_view text, const std::string& path = "<memory>", LoadOptions options = {});
    /// Reads and checks a scene but does not show it, and keeps its images, fonts and models in memory, so that loading
    /// it later decodes nothing. They are kept until `forget_preloaded`.
    Result<> preload(const std::string& path);
    void forget_preloaded(const std::string& path);
    /// An empty scene with the default theme, to build in C++.
    Scene add_scene();
    std::vector<Scene> scenes() const;
    /// Looks in every scene, the front one first.
    Node find(std::string_view id) const;
    /// Hot reload: reloads each scene and image whose files have changed, and says whether there was any.
    /// Call it a few times a second while developing. A broken file is reported once and leaves what was there.
    Result<bool> reload_changed();

    // Screens: a stack of scenes, of which only the top one takes input.

    /// Loads a scene over the others and plays its timeline `enter`, if it has one.
    Result<Scene> push_screen(const std::string& path);
    /// Plays the top screen's timeline `exit`, then unloads it. Focus goes back at once to where it was.
    void pop_screen();
    /// Both of those, unless the load fails.
    Result<Scene> replace_screen(const std::string& path);
    /// From the bottom, less those that are leaving.
    std::vector<Scene> screens() const;

    /// The values that bindings read, which all scenes share.
    Data data();
    /// Hears, once each, what goes wrong as scenes run, such as a binding whose path is missing.
    /// Until there is a handler, these are printed to standard error.
    void on_problem(std::function<void(const Problem&)> handler);

    /// Adds or replaces an image that `image` properties can name, in place of a path.
    Result<> add_image(std::string_view name, const Bitmap& bitmap);

    /// The same for a GL texture of the game's own. Call it again when its texels change.
    Result<> add_texture(std::string_view name, const GameTexture& texture);

    // Text

    /// A BCP 47 tag such as `pt-BR`; the default is `en`. Strings, the choice of fonts and of line breaks and, for a
    /// right-to-left language, the layout all follow.
    Result<> set_locale(std::string_view tag);
    std::string locale() const;
    /// Whether characters that no font of the scene has are looked for in the system's fonts. They are by default.
    void use_system_fonts(bool use);
    /// The host's clipboard, which the adapters set. With none, the stage has a private one.
    void set_clipboard(Clipboard clipboard);
    std::string clipboard_text();
    void set_clipboard_text(std::string_view text);

    // Node types

    Result<> add_type(NodeType type);
    /// Adds a property that every type has, for a feature that works by the stage's events.
    Result<> add_property(PropertyInfo property);
    /// Adds the tokens and styles of a scene's text to the default theme, for the types that have been added.
    Result<> add_theme(std::string_view text);
    /// Null for an unknown type.
    const NodeType* find_type(std::string_view name) const;
    std::vector<std::string> type_names() const;
    /// The rows of the property table that a type has; none for an unknown type.
    std::vector<const PropertyInfo*> properties_of(std::string_view type) const;
    /// The game's own types, for the `--types` option of the tools, which call `import_types`.
    Json export_types() const;
    Result<> import_types(const Json& types);
    /// The JSON Schema of scenes with the present types.
    Json schema() const;

    // Each frame

    /// The size of the picture in pixels, and how many pixels the display uses for one unit (2 on most HiDPI ones).
    void set_viewport(int width, int height, float density = 1);
    /// The player's own UI scale, on top of the density.
    void set_scale(float scale);
    Vec2 viewport() const;
    /// The pixels along each edge that a notch or a television's overscan may hide. See the property `safe_area`.
    void set_safe_area(float top, float right, float bottom, float left);
    /// Moves time on and settles every change.
    void update(double seconds);
    /// Whether time alone would change anything; a host may sleep until the next input while it would not.
    bool is_animating() const;
    /// The display list, for a renderer.
    const Frame& frame();

    // Input, in pixels. Each call says whether the UI took the event, so that the game should ignore it.

    bool pointer_move(Vec2 position, PointerId pointer = mouse);
    bool pointer_down(Vec2 position, PointerId pointer = mouse, Button button = Button::primary,
                      Modifiers modifiers = {});
    bool pointer_up(Vec2 position, PointerId pointer = mouse, Button button = Button::primary);
    /// The pointer is gone: the mouse left the window, or the system took the finger. Nothing is clicked.
    void pointer_leave(PointerId pointer = mouse);
    /// At the mouse; positive y shows what is below.
    bool wheel(Vec2 notches);
    bool key_down(Key key, Modifiers modifiers = {}, bool repeat = false);
    bool key_up(Key key, Modifiers modifiers = {});
    /// Typed characters, or a string that an input method committed, which ends its composition.
    bool text_input(std::string_view text);
    /// An input method's text so far, with the caret at byte `cursor` or else at its end. Empty text ends it.
    bool compose(std::string_view text, std::size_t cursor = std::string_view::npos);
    /// Whether the focused node takes text. Hosts turn the input method or the on-screen keyboard on by this.
    bool wants_text() { return text_caret().has_value(); }
    /// While it does: where its caret is seen, in pixels.
    std::optional<Rect> text_caret();
    bool pad_down(PadButton button, int player = 0);
    bool pad_up(PadButton button, int player = 0);
    /// Where a stick is, from -1 to 1 with y down. Held over, the left one moves focus once and then repeats.
    bool pad_stick(Stick stick, Vec2 position, int player = 0);
    /// One step, as a press and release of the button for it would be.
    bool nav(Nav step, int player = 0);
    /// The player's gamepad is gone: lets go of its buttons and sticks, and fires nothing.
    void cancel_pad(int player = 0);
    /// The window lost focus: lets go of everything held, and fires nothing.
    void cancel_input();

    /// The topmost node that takes the pointer there.
    Node pick(Vec2 position);
    /// For tools: the topmost visible node whose box is there, whether or not it takes the pointer. Never a layer.
    Node pick_any(Vec2 position);
    Node hovered();
    /// The node that the pointer is holding.
    Node captured(PointerId pointer = mouse);
    Node focused(int player = 0);
    /// Steps through the focusable nodes in tree order, and wraps.
    void focus_next(int player = 0);
    void focus_previous(int player = 0);
    void clear_focus(int player = 0);

    // Events

    /// Hears an action that `on_click`, `on_change` or the like names.
    Listener on(std::string_view action, Handler handler);
    /// Hears every event of a type that no node stopped.
    Listener on(EventType type, Handler handler);
    /// Hears every event of a type before its target does, and so can stop it from getting there.
    Listener intercept(EventType type, Handler handler);
    void off(Listener listener);
    /// Calls `watcher` with the seconds of each update, once that has settled, until it is done.
    /// It is for what must follow other nodes, as a popup does its owner.
    void watch(std::function<Watching(double)> watcher);

    Stats stats() const;
    /// Checks the stage's inner structure; an error here is a bug in Stage.
    Result<> validate();

private:
    std::unique_ptr<Core> core_;
};

} // namespace stage
