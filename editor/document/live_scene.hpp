#pragma once

#include "document/patch.hpp"

#include <stage/stage.hpp>

namespace stage::editor {

/// The scene that a document would load as, kept so patch by patch. Each node of the document has one live node,
/// but for the templates of lists.
class LiveScene {
public:
    explicit LiveScene(Stage& stage) : stage_(stage) {}
    ~LiveScene() { scene_.unload(); }
    LiveScene(const LiveScene&) = delete;
    LiveScene& operator=(const LiveScene&) = delete;

    /// Starts afresh. What is wrong in the text is skipped, and listed in `problems`.
    void load(std::string_view text, const std::string& path);

    /// Follows a patch that `document` has had, touching only the nodes concerned. Stage's setters refuse all that
    /// a load would skip, so a patch that brings or may mend a problem gives false, and must be followed by `load`.
    [[nodiscard]] bool follow(const Json& document, const Patch& patch, const Patch& inverse);

    Scene scene() const { return scene_; }
    const std::vector<Problem>& problems() const { return problems_; }
    /// How often it was loaded. A load ends every `Node` handle, and all that was done to the scene directly.
    std::uint64_t loads() const { return loads_; }
    Node node(const NodePath& path) const;
    /// For a node that a prefab or a list made, the path of that instance or list.
    NodePath path_of(Node node) const;

private:
    /// A designer sees an edit at once, not by way of its transition.
    void finish_motion();
    bool follow_key(const Json& document, const SetValue& set, const SetValue& inverse);
    bool insert(const NodePath& at, const Json& json);
    bool remove(const NodePath& at);
    bool move(const MoveNode& move);

    Stage& stage_;
    Scene scene_;
    std::vector<Problem> problems_;
    std::uint64_t loads_ = 0;
};

} // namespace stage::editor
