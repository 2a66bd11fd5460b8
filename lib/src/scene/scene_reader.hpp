#pragma once

#include "motion/timeline.hpp"
#include "scene/prefabs.hpp"
#include "world/views.hpp"

namespace stage {

enum class ScaleMode : std::uint8_t { none, fit, integer, fit_scaled };
inline constexpr std::array<std::string_view, 4> scale_mode_names = {"none", "fit", "integer", "fit_scaled"};

/// A file that a scene was read from, and how it was then.
struct WatchedFile {
    std::string path;
    std::uint64_t revision = 0;
};

/// What a scene's document says besides its tables and layers.
struct SceneHeader {
    /// The keys that are saved as they were read: `$schema`, `note`, `size` and the like.
    Json kept;
    std::vector<std::string> imports;
    Prefabs prefabs;
    Table<TimelineRef> timelines;
    /// Its own `data` over that of its imports.
    Json data;
    Vec2 design_size;
    ScaleMode scale_mode = ScaleMode::none;
};

/// A scene that has been read and checked, but is not on the stage.
struct SceneDraft {
    SceneHeader header;
    std::unique_ptr<Sheet> sheet;
    WorldSettings world;
    Blueprint layers;
    /// Its imports and fonts, those that failed included.
    std::vector<WatchedFile> files;
    Error error;
};

struct ReadContext {
    Files& files;
    SheetContext& sheets;
    Recipes& recipes;
    Sheet* theme;
    bool lenient = false;
};

/// Reads all that it can, and lists the rest in `error`. `room` is how many nodes there is room for; with none,
/// the layers are not read.
SceneDraft read_scene(const ReadContext& context, const Document& document, std::optional<std::size_t> room);

} // namespace stage
