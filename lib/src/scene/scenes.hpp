#pragma once

#include "data/builder.hpp"
#include "scene/scene_reader.hpp"
#include "world/world_pass.hpp"

#include <stage/scene.hpp>

namespace stage {

struct SceneRecord {
    std::uint32_t generation = 0;
    std::string path;
    LoadOptions options;
    /// Whether `path` is a file to reload from.
    bool has_file = false;
    std::uint64_t revision = 0;
    SceneHeader header;
    std::vector<WatchedFile> files;
    std::vector<Problem> problems;
    /// After a failed reload, what was reported; the next tries are silent while they fail in the same way.
    std::string reported;
    /// Whether there may be instances of prefabs that have since been replaced or dropped.
    bool has_old_instances = false;
};

/// The scenes of a stage: loading, replacing and unloading them, and sizing their layers.
class Scenes {
public:
    Scenes(Core* core, Tree& tree, Files& files, SheetContext& context, Sheets& sheets, Bindings& bindings,
           Builder& builder, WorldPass& world);

    Scene handle(SceneIndex scene) const { return {core_, scene, records_[scene].generation}; }
    /// Nothing for a handle that is absent or stale.
    std::optional<SceneIndex> index_of(Scene scene) const;
    /// Back to front.
    std::span<const SceneIndex> order() const { return order_; }
    const SceneRecord& operator[](SceneIndex scene) const { return records_[scene]; }
    std::vector<NodeIndex> layers(SceneIndex scene) const;
    /// The first layer in front of all this scene's, or `no_node`.
    NodeIndex layer_after(SceneIndex scene) const;

    Result<Scene> load_file(const std::string& path, LoadOptions options);
    Result<Scene> load_text(std::string_view text, const std::string& path, LoadOptions options);
    Result<> preload(const std::string& path);
    void forget_preloaded(const std::string& path) { dropped_assets |= preloaded_.erase(path) > 0; }
    Result<> reload(SceneIndex scene);
    Result<> replace(SceneIndex scene, const Json& json);
    /// The same for all but its layers.
    Result<> replace_tables(SceneIndex scene, const Json& json);
    /// Reloads the scenes whose files changed, and says whether any was.
    bool reload_changed(Error& errors);
    /// So that hot reload does not take the scene's own save for an edit.
    void note_saved(SceneIndex scene, const std::string& path);
    void unload(SceneIndex scene);

    /// Whether the sheet has all that its own styles and the scene's nodes name. A reload may drop what only the game's
    /// nodes use.
    Result<> check(SceneIndex scene, Sheet& sheet) const;
    /// Whether the scene, written as `json` for `path`, would load.
    Result<> check_saved(SceneIndex scene, const std::string& path, const Json& json) const;
    /// Gives the scene other tables, if all that its styles and nodes name is still there.
    Result<> change_tables(SceneIndex scene, SheetTables tables);

    /// Adds or replaces an entry of `sheets`, `sequences` or `masks`.
    Result<> set_art(SceneIndex scene, std::string_view table, std::string_view name, const Json& json);
    Result<> set_prefab(SceneIndex scene, std::string_view name, const Json& json);
    void set_timeline(SceneIndex scene, const TimelineRef& timeline) {
        records_[scene].header.timelines[timeline->name] = timeline;
    }

    Result<> add_theme(std::string_view text);
    const Sheet& theme() const { return *theme_; }
    /// Makes every node follow the context's locale.
    void follow_locale();

    /// Sets each scene's scale and the boxes of its layers.
    void fit(Vec2 viewport, float density, float ui_scale, const Edges& safe_area);
    /// Whether `fit` has something to do besides following the viewport.
    bool needs_fit = false;
    /// Scenes that were loaded or reloaded, whose timelines are yet to follow; whoever sees to that clears this.
    std::vector<Scene> installed;
    /// Whether images may have gone out of use.
    bool dropped_assets = false;

private:
    Result<> install(SceneIndex scene, const Document& document);
    /// Takes all of a draft but its layers and its files.
    void adopt(SceneIndex scene, SceneDraft& draft);
    Result<> install_text(SceneIndex scene, std::string_view text);
    Result<Scene> add(const std::string& path, LoadOptions options, const std::function<Result<>(SceneIndex)>& fill);
    bool reload_art(SceneIndex scene, Error& errors);
    void restyle(SceneIndex scene);
    void set_sheet(SceneIndex scene, std::unique_ptr<Sheet> sheet);
    /// Calls `visit` with each node of the scene.
    void walk(SceneIndex scene, const std::function<void(NodeIndex)>& visit) const;

    Core* core_;
    Tree& tree_;
    Files& files_;
    SheetContext& context_;
    Sheets& sheets_;
    Bindings& bindings_;
    Builder& builder_;
    WorldPass& world_;
    std::unique_ptr<Sheet> theme_;
    std::vector<SceneRecord> records_;
    std::vector<SceneIndex> order_;
    /// What these name stays loaded.
    struct Preloaded {
        SceneDraft draft;
        /// The images that the scene showed as it was last unloaded, which data may have chosen.
        std::vector<String> shown;
    };
    /// By path.
    std::unordered_map<std::string, Preloaded> preloaded_;
};

} // namespace stage
