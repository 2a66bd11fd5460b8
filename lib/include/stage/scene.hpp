#pragma once

#include <stage/node.hpp>
#include <stage/sprite_sheet.hpp>

namespace stage {

struct LoadOptions {
    /// For tools. What is wrong in a scene that is at least JSON is skipped and listed in `Scene::problems`.
    /// Every entry of `layers` and `children` still gives one node, a panel if its type is unknown.
    bool lenient = false;
};

/// A checked handle to a loaded scene: its layers, and the styles, tokens, fonts and ids that they use.
class Scene {
public:
    Scene() = default;

    /// Whether the scene is loaded.
    explicit operator bool() const;
    bool operator==(const Scene&) const = default;

    Node find(std::string_view id) const;
    /// Back to front.
    std::vector<Node> layers() const;
    /// Adds a layer in front of the scene's others, or behind `before`.
    Node add_layer(Node before = {}) const;

    /// Adds a layer in front of the scene's others for a control's popup. Like a part, it is never listed or saved.
    Node add_overlay() const;

    /// Starts a timeline, from its beginning if it is playing.
    Result<> play(std::string_view timeline) const;
    /// Its properties keep the values that they have reached.
    void stop(std::string_view timeline) const;
    /// Shows the timeline as it is at that time, sending no events; one that is playing goes on from there.
    Result<> seek(std::string_view timeline, double seconds) const;
    bool is_playing(std::string_view timeline) const;
    /// Adds or replaces a timeline, written as in a scene file.
    Result<> set_timeline(std::string_view name, const Json& timeline) const;
    /// The same for a prefab. Instances that exist stay as they are; `save` refuses one that no longer fits.
    Result<> set_prefab(std::string_view name, const Json& prefab) const;

    /// Adds or replaces a named style; the nodes that use it follow.
    Result<> set_style(std::string_view name, const Style& style) const;
    /// Adds or replaces a token: `set_token("accent", "#ffb454")`.
    Result<> set_token(std::string_view name, const Json& value) const;
    /// Adds or replaces a font: one file for each of its faces.
    Result<> set_font(std::string_view name, const std::vector<std::string>& files) const;
    /// Adds a table of messages for a locale, over those that it has: `{"apples": "{n, plural, ...}"}`.
    Result<> add_strings(std::string_view locale, const Json& messages) const;
    /// A message in the present locale.
    Result<std::string> translate(std::string_view key, const Json& arguments = {}) const;
    /// Of the scene, its imports and the default theme, sorted.
    std::vector<std::string> style_names() const;
    std::vector<std::string> token_names() const;
    std::vector<std::string> font_names() const;
    std::vector<std::string> prefab_names() const;
    std::vector<std::string> timeline_names() const;

    /// Each adds or replaces an entry, written as in a scene file; the nodes that use it follow. In place of a file it
    /// may name an image that the game has added, which is copied.
    Result<> set_sheet(std::string_view name, const Json& sheet) const;
    Result<> set_sequence(std::string_view name, const Json& sequence) const;
    Result<> set_mask(std::string_view name, const Json& mask) const;
    /// From rows of `width` bytes, in which 0 is a hole and 255 is solid.
    Result<> set_mask(std::string_view name, int width, std::span<const std::uint8_t> coverage) const;
    /// Of the scene and its imports, sorted.
    std::vector<std::string> sheet_names() const;
    std::vector<std::string> mask_names() const;
    /// With each tag, as `sheet#tag`.
    std::vector<std::string> sequence_names() const;
    Result<SheetInfo> sheet(std::string_view name) const;
    /// The index in its sheet of the frame that a sequence shows at that time.
    Result<int> frame_at(std::string_view sequence, double seconds) const;

    /// The file that it was loaded from, or the name given with its text.
    std::string path() const;
    /// What a lenient load skipped.
    std::vector<Problem> problems() const;

    /// The scene as it is now, with the game's own edits.
    Json to_json() const;
    /// Writes that to a file, whole or not at all. Paths are rewritten to stay right from there.
    Result<> save(const std::string& path) const;

    /// Reads the file again. A node whose id and type are unchanged keeps its handle, its handlers, its focus and
    /// the children that the game added, and takes the file's values. On an error nothing changes.
    Result<> reload() const;
    /// The same from a document.
    Result<> replace(const Json& document) const;
    void unload() const;

private:
    friend class LocatedScene;
    friend class Scenes;
    Scene(Core* core, std::uint32_t index, std::uint32_t generation)
        : core_(core), index_(index), generation_(generation) {}

    Core* core_ = nullptr;
    std::uint32_t index_ = 0;
    std::uint32_t generation_ = 0;
};

} // namespace stage
