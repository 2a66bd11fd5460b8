#pragma once

#include "document/inverses.hpp"
#include "document/live_scene.hpp"
#include "document/scene_file.hpp"
#include "document/source_text.hpp"

#include <future>

namespace stage::editor {

/// A listener is called for as long as this is kept.
using Subscription = std::shared_ptr<void>;

/// A scene being edited: its JSON, the live scene that follows it, the selection and the history.
///
/// Edits gather into a gesture, which `end_gesture` makes one undo step. A call that fails changes nothing.
class Document {
public:
    /// A file that does not exist yet starts a new scene. The stage and the files must outlive the document.
    /// `drafts` is what the stage reads through, if it does.
    static Result<std::unique_ptr<Document>> open(Stage& stage, SceneFile file,
                                                  std::shared_ptr<DraftFiles> drafts = {});

    /// A new scene, whatever the file holds.
    static std::unique_ptr<Document> start(Stage& stage, SceneFile file, std::shared_ptr<DraftFiles> drafts = {});

    ~Document() { await_text(); }
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    const Json& json() const { return json_; }
    /// The bytes that saving writes.
    std::string text() const { return source_->write(json_); }
    /// The same, worked out on another thread. An edit that comes meanwhile waits for it.
    std::shared_future<std::string> text_soon() const;
    const LiveScene& live() const { return live_; }
    const SceneFile& file() const { return file_; }
    /// Differs after every patch.
    std::uint64_t revision() const { return revision_; }

    // The selection follows its nodes through edits. Changing it ends the gesture.

    /// In the order that they were selected.
    const std::vector<NodePath>& selected() const { return selected_; }
    /// The primary one, which is the last of those; empty when nothing is selected.
    const NodePath& selection() const;
    bool is_selected(const NodePath& path) const;
    /// Less those inside another that is selected, in the document's order.
    std::vector<NodePath> selected_tops() const;
    void select(NodePath path);
    void select_all(std::vector<NodePath> paths);
    void toggle_selected(const NodePath& path);

    /// Gives a node its own value for a property, `id` or `class`; with no value, takes that away.
    /// A value that the node does not take is refused.
    Result<> set(const NodePath& node, const std::string& key, std::optional<Json> value, State state = State::always);
    /// Adds a node, and selects it.
    Result<> insert(const NodePath& at, Json node);
    /// The same for one node at each place that is given, which is where it is afterwards.
    Result<> insert_all(const Places& at, Json::Array nodes);
    /// Selects a neighbor of the node.
    Result<> remove(const NodePath& at) { return remove_all(at); }
    Result<> remove_all(const Places& at);
    /// Moves a node to before the one now at `place`, which may be one past the last child, and selects it.
    Result<> move(const NodePath& from, const NodePath& place) { return move_all(from, place); }
    Result<> move_all(const Places& from, const NodePath& place);
    /// Gives siblings, which exist, as many other places among them.
    void reorder(const Places& from, std::vector<std::size_t> to);

    // Any value of a node or, with an empty `node`, of the scene. What is wrong in it is listed among the problems.

    /// Null if there is none.
    const Json* value(const NodePath& node, const ValuePath& path) const;
    /// Makes the objects and arrays on the way; an index one past the end appends. With no value it erases, and
    /// drops the objects that this empties, but for an entry of a table, a prefab's node and the game's own data.
    Result<> set_value(const NodePath& node, ValuePath path, std::optional<Json> value);
    /// Puts an item before the one at the index that ends `path`.
    Result<> insert_value(const NodePath& node, ValuePath path, Json value);
    /// The key that ends `path` keeps its place and value.
    Result<> rename_key(const NodePath& node, const ValuePath& path, const std::string& key);

    // Files beside the scene, such as a mask's PNG, by the path that the scene names them with.

    /// An edit like any other: it is undone, and reaches the disk when the document is saved.
    Result<> set_file(std::string_view path, std::string bytes);
    Result<std::string> read_file(std::string_view path) const;
    /// The path as the stage's files know it.
    std::string resolve(std::string_view path) const;

    /// Makes several edits, all or none. A reload that they need waits until the end, so `live` may lag meanwhile.
    Result<> transact(const std::function<Result<>()>& edits);
    void end_gesture();
    /// Takes back the edits since the last `end_gesture`.
    void cancel_gesture();
    bool can_undo() const { return !undo_.empty() || !inverses_.empty(); }
    bool can_redo() const { return !redo_.empty() && inverses_.empty(); }
    void undo();
    void redo();
    /// Loads the live scene afresh, which forgets whatever was done to it directly.
    void reload();
    /// The same for all but its nodes.
    void reload_tables();
    /// Loads it afresh after another program has changed an image or the like.
    void reload_files();

    bool modified() const { return !inverses_.empty() || version_ != saved_version_; }
    /// Saves to `file`, which the document has from then on. Relative paths stay right, in the history too.
    Result<> save(SceneFile file);
    /// Takes what the file holds now, as a step that can be undone.
    Result<> revert();
    /// Takes up unsaved work as such a step. `file` knows what the disk held when that work began.
    Result<> restore(std::string text, const std::map<std::string, Bytes>& drafts, SceneFile file);
    DraftFiles& files() const { return *drafts_; }
    /// Leaves the stage to another document, until `reload`.
    void unload() { stand_in_ ? stand_in_->unload() : live_.unload(); }
    /// While it has a stand-in, an unloaded document stays so through edits, and that one is loaded in its place.
    void lend_stage(Document* stand_in) { stand_in_ = stand_in; }
    Stage& stage() const { return stage_; }

    /// Hears every patch once the JSON has had it, those of undo and redo included. It must not edit.
    [[nodiscard]] Subscription listen(std::function<void(const Patch&)> listener);

private:
    /// The way to another version of the document.
    struct Step {
        /// Applied from the last to the first.
        std::vector<Patch> patches;
        std::vector<NodePath> selection;
        /// The selection in the version that the step leads away from.
        std::vector<NodePath> selection_here;
        std::uint64_t version = 0;
        /// Null unless the step leads to a version that was read from another text.
        std::shared_ptr<const SourceText> source = {};
    };

    Document(Stage& stage, SceneFile file, std::shared_ptr<DraftFiles> drafts, Json json);

    /// Replaces all the JSON, as part of the gesture.
    Result<> take_text(std::string text);
    Patch apply(const Patch& patch);
    /// Applies a patch as part of the gesture.
    void record(const Patch& patch);
    /// The same, keeping one inverse for a run of edits to one value.
    void record_value(SetValue set);
    /// Gives the step that leads back.
    Step take(const Step& step);
    /// Checks that a node can go at `place`, and gives its parent a list of children if it has none.
    Result<> make_room(const NodePath& place, std::size_t levels_inside);
    void drop_empty_children(const NodePath& parent);
    /// Reads again what the live scene could not follow.
    void catch_up();
    void await_text() const;
    /// Catches up and ends all motion, unless a transaction is open.
    void settle();

    Stage& stage_;
    SceneFile file_;
    std::shared_ptr<DraftFiles> drafts_;
    Json json_;
    std::shared_ptr<const SourceText> source_ = std::make_shared<SourceText>();
    LiveScene live_;
    Lag lag_ = Lag::none;
    Document* stand_in_ = nullptr;
    int open_transactions_ = 0;
    std::vector<NodePath> selected_;
    std::vector<std::weak_ptr<std::function<void(const Patch&)>>> listeners_;

    mutable std::shared_future<std::string> text_being_written_;

    /// The gesture, and the rest of the step that it will be.
    Inverses inverses_;
    Step gesture_;
    std::vector<Step> undo_;
    std::vector<Step> redo_;
    std::uint64_t revision_ = 0;
    std::uint64_t version_ = 0;
    std::uint64_t saved_version_ = 0;
    std::uint64_t versions_made_ = 0;
};

} // namespace stage::editor
