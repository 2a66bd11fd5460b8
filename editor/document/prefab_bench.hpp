#pragma once

#include "document/prefab_actions.hpp"

namespace stage::editor {

/// A prefab laid out as a document of its own, so that every tool works on it. Its one layer holds the prefab's node,
/// and its data has the defaults as `params`. It has the scene's stage until it is closed.
///
/// The scene is a sound one at all times: `write_back` gives it what has changed here, in its tables too.
class PrefabBench {
public:
    /// The class that marks the prefab's slot here, where `slot` would be an error.
    static constexpr const char* slot_class = "(slot)";

    /// Of one of the scene's own prefabs. The scene must outlive it.
    static Result<std::unique_ptr<PrefabBench>> open(Document& scene, const std::string& prefab);
    ~PrefabBench() { close(); }
    PrefabBench(const PrefabBench&) = delete;
    PrefabBench& operator=(const PrefabBench&) = delete;

    Document& document() { return *document_; }
    const std::string& prefab() const { return prefab_; }

    /// Each gesture here becomes an undo step of the scene. Gives the renames of one that has just ended.
    Result<std::vector<IdChange>> write_back(bool is_gesture_over);
    /// Whether something else has changed the scene, such as a newer file. Nothing is then written back.
    bool is_outdated() const { return scene_.revision() != scene_revision_; }
    /// Gives the stage back to the scene, which is empty until it is reloaded.
    void close();

    /// Makes a node the slot; with an empty path, leaves none.
    Result<> set_slot(const NodePath& node);
    /// The bindings here follow, and so do the instances once it is written back.
    Result<> rename_param(const std::string& from, const std::string& to);

private:
    PrefabBench(Document& scene, std::string prefab) : scene_(scene), prefab_(std::move(prefab)) {}

    Document& scene_;
    std::string prefab_;
    std::unique_ptr<Files> text_;
    std::unique_ptr<Document> document_;
    bool is_open_ = false;
    /// This document as the scene's last undo step has it.
    Json settled_;
    bool is_unsettled_ = false;
    std::vector<IdChange> renames_;
    std::uint64_t written_revision_ = 0;
    std::uint64_t scene_revision_ = 0;
};

} // namespace stage::editor
