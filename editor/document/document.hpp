#pragma once

#include "document/live_scene.hpp"
#include "document/scene_file.hpp"

namespace stage::editor {

/// A scene being edited: its JSON, the live scene that follows it, the selection and the history.
///
/// Edits gather into a gesture, which `end_gesture` makes one undo step. A call that fails changes nothing.
class Document {
public:
    /// A file that does not exist yet starts a new scene. The stage and the files must outlive the document.
    static Result<std::unique_ptr<Document>> open(Stage& stage, SceneFile file);

    const Json& json() const { return json_; }
    /// The bytes that saving writes.
    std::string text() const { return json_.pretty() + '\n'; }
    const LiveScene& live() const { return live_; }
    const SceneFile& file() const { return file_; }

    /// Empty when nothing is selected.
    const NodePath& selection() const { return selection_; }
    /// Ends the gesture.
    void select(NodePath path);

    /// Gives a node its own value for a property, `id` or `class`; with no value, takes that away.
    Result<> set(const NodePath& node, const std::string& key, std::optional<Json> value, State state = State::always);
    /// Adds a node, and selects it.
    Result<> insert(const NodePath& at, Json node);
    /// Selects a neighbor of the node.
    Result<> remove(const NodePath& at);
    /// Moves a node to before the one now at `place`, which may be one past the last child, and selects it.
    Result<> move(const NodePath& from, const NodePath& place);

    void end_gesture();
    /// Takes back the edits since the last `end_gesture`.
    void cancel_gesture();
    bool can_undo() const { return !undo_.empty() || !gesture_.patches.empty(); }
    bool can_redo() const { return !redo_.empty() && gesture_.patches.empty(); }
    void undo();
    void redo();

    bool modified() const { return !gesture_.patches.empty() || version_ != saved_version_; }
    /// Saves to `file`, which the document has from then on.
    Result<> save(SceneFile file);

    /// Hears every patch, those of undo and redo included.
    std::function<void(const Patch&)> on_patch;

private:
    /// The way to another version of the document.
    struct Step {
        /// Applied from the last to the first.
        std::vector<Patch> patches;
        NodePath selection;
        /// The selection in the version that the step leads away from.
        NodePath selection_here;
        std::uint64_t version = 0;
    };

    Document(Stage& stage, SceneFile file, Json json) : file_(std::move(file)), json_(std::move(json)), live_(stage) {}

    Patch apply(const Patch& patch);
    /// Applies a patch as part of the gesture.
    void record(const Patch& patch);
    void record_key(SetKey set);
    /// Gives the step that leads back.
    Step take(const Step& step);
    /// Checks that a node can go at `place`, and gives its parent a list of children if it has none.
    Result<> make_room(const NodePath& place, const Json& node);
    void drop_empty_children(const NodePath& parent);
    /// Reloads the live scene if it could not follow a patch.
    void settle();

    SceneFile file_;
    Json json_;
    LiveScene live_;
    bool live_is_stale_ = false;
    NodePath selection_;

    Step gesture_;
    std::vector<Step> undo_;
    std::vector<Step> redo_;
    std::uint64_t version_ = 0;
    std::uint64_t saved_version_ = 0;
    std::uint64_t versions_made_ = 0;
};

} // namespace stage::editor
