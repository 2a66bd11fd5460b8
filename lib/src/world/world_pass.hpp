#pragma once

#include "world/links.hpp"
#include "world/views.hpp"

namespace stage {

/// One layer as one view shows it. A screen layer is seen once, as it is.
struct Sight {
    NodeIndex layer = no_node;
    std::uint32_t view = 0;
    /// From the units that the layer is drawn in to pixels: exactly, and as it is drawn.
    Affine to_screen = {};
    Affine snapped = {};
    PixelRect area = {};
    /// The view's, on its first sight only.
    Color background = {};
    bool is_world = false;

    bool operator==(const Sight&) const = default;
};

/// Works out what each view shows, and what follows from that for nodes. It runs after layout.
class WorldPass {
public:
    explicit WorldPass(Tree& tree) : links(tree), tree_(tree) {}

    const WorldSettings& settings(SceneIndex scene) const { return scenes_[scene].settings; }
    /// The caller checks what it writes.
    WorldSettings& edit(SceneIndex scene);
    void set_viewport(Vec2 viewport);

    bool is_stale() const { return is_stale_ || moves_seen_ != tree_.moves || links.is_stale(); }
    void run();
    /// The part of that which needs only styles: what kinds of layer there are.
    void survey_layers();
    /// Changes whenever a sight or a setting may have.
    std::uint64_t revision() const { return revision_; }

    /// Back to front.
    std::span<const Sight> sights() const { return sights_; }
    /// Whether nodes are drawn in tree order, each once.
    bool is_flat() const { return is_flat_; }
    Framing framing(SceneIndex scene, std::size_t view) const;
    /// Pixels to a unit, in steps, for rasterizing what is in the scene's world layers.
    float raster_scale(SceneIndex scene) const { return scenes_[scene].raster_scale; }
    /// Has each world layer's nodes placed on screen through the front view at that pixel; with none, or where no view
    /// shows the layer there, through the first that shows it.
    void look_from(std::optional<Vec2> pixel);
    /// Tells the nodes that follow the views what these now show. It must run inside a pass.
    void tell_followers();

    /// The ambient clock.
    double time = 0;
    void advance(double seconds);
    /// As `Lens::time`.
    float time_in(NodeIndex layer) const;
    void forget(std::span<const NodeIndex> removed);

    Links links;

private:
    struct SceneWorld {
        WorldSettings settings;
        float raster_scale = 1;
    };

    void follow_targets(SceneIndex scene);
    void rescale(SceneIndex scene, std::span<const NodeIndex> layers);
    void add_sights(SceneIndex scene, std::span<const NodeIndex> layers);
    std::optional<Vec2> pin_of(NodeIndex node, NodeIndex target) const;

    Tree& tree_;
    Vec2 viewport_;
    std::optional<Vec2> looked_from_;
    std::vector<SceneWorld> scenes_;
    std::vector<Sight> sights_;
    std::vector<Sight> old_sights_;
    /// Neighboring world layers of one scene, which each view shows before the next view shows any.
    std::vector<NodeIndex> run_;
    /// For each view of the scene at hand, whether its background is down.
    std::uint32_t begun_ = 0;
    /// How far the clock of each layer with a `time_scale` is from the ambient one.
    std::unordered_map<NodeIndex, double> lags_;
    std::vector<Rect> shown_;

    bool is_stale_ = false;
    bool is_flat_ = true;
    bool has_news_ = false;
    std::uint64_t moves_seen_ = 0;
    std::uint64_t revision_ = 0;
};

} // namespace stage
