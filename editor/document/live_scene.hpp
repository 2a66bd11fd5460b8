#pragma once

#include "document/node_index.hpp"

#include <stage/stage.hpp>

namespace stage::editor {

/// What a problem is about: a node, and a value in it; with no node, a value of the scene.
struct Place {
    NodePath node;
    ValuePath value;
};

/// What must be read again before a live scene is as its document.
enum class Lag : std::uint8_t { none, tables, all };

/// The scene that a document would load as, kept so patch by patch. Each node of the document has one live node,
/// but for the templates of lists.
class LiveScene {
public:
    explicit LiveScene(Stage& stage) : stage_(stage), games_data_(stage.data().get()) {}
    ~LiveScene() { unload(); }
    LiveScene(const LiveScene&) = delete;
    LiveScene& operator=(const LiveScene&) = delete;

    /// Starts afresh. What is wrong is skipped, and listed in `problems` with its place in the `text`.
    void load(const Json& document, const std::string& path, const std::function<std::string()>& text);
    /// Takes all but the layers again. False if there is anything wrong, which only `load` can then list.
    [[nodiscard]] bool load_tables(const Json& document);
    void unload();
    /// Has the next `load` read images and masks again.
    void forget_files();

    /// Follows a patch that `document` has had, touching only the nodes concerned. Stage's setters refuse all that
    /// a load would skip, so a patch that brings or may mend a problem must be followed by `load`.
    [[nodiscard]] Lag follow(const Json& document, const Patch& patch, const Patch& inverse);
    /// A designer sees an edit at once, not by way of its transition.
    void finish_motion();

    Scene scene() const { return scene_; }
    const std::vector<Problem>& problems() const { return problems_; }
    /// One for each problem; both paths are empty for a problem in another file.
    const std::vector<Place>& places() const { return places_; }
    /// How often it was loaded. A load ends every `Node` handle, and all that was done to the scene directly.
    std::uint64_t loads() const { return loads_; }
    /// How often its tables were read, by a load or on their own.
    std::uint64_t table_loads() const { return table_loads_; }
    Node node(const NodePath& path) const { return index_.node(path); }
    /// For a node that a prefab or a list made, the path of that instance or list.
    NodePath path_of(Node node) const { return index_.path_of(node); }

private:
    Lag follow_file();
    Lag follow_table(const Json& document, const SetValue& set);
    bool follow_nodes(const Json& document, const Patch& patch, const Patch& inverse);
    bool follow_value(const Json& document, const SetValue& set, const SetValue& inverse);
    /// Whether the node at `parent` puts its children straight inside itself, as instances and lists do not.
    bool is_plain(const Json& document, const NodePath& parent) const;
    /// Makes the node anew or, in a list's template, the list.
    bool rebuild(const Json& document, NodePath path);
    bool insert(const Places& at, std::span<const Json> nodes);
    void remove(const Places& at);
    bool move(const Json& document, const MoveNodes& move);
    /// Ends the motion of a scene whose tables have just been read.
    void start();

    Stage& stage_;
    /// What the stage's data held before there was a scene.
    Json games_data_;
    Scene scene_;
    /// Whether a timeline plays by itself, and so leaves values in the nodes that only a load takes out.
    bool autoplays_ = false;
    NodeIndex index_;
    std::vector<Problem> problems_;
    std::vector<Place> places_;
    std::uint64_t loads_ = 0;
    std::uint64_t table_loads_ = 0;
};

} // namespace stage::editor
