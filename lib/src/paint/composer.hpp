#pragma once

#include "assets/asset_cache.hpp"
#include "paint/list_builder.hpp"
#include "paint/placement.hpp"
#include "world/world_pass.hpp"

namespace stage {

/// Makes the batches of a stage that has a world, sorting or effects: each sight's list, in its groups and its lane,
/// through its lens. A stage with none of those has no composer, and pays nothing.
class Composer {
public:
    Composer(const Tree& tree, const WorldPass& world, const AssetCache& assets, const QuadStore& store,
             const Spaces& spaces, const Placement& placement)
        : planes(tree, store, spaces), tree_(tree), world_(world), assets_(assets), placement_(placement),
          builder_(tree, store, spaces, planes) {}

    Planes planes;

    /// Says that quads have moved in their buffer, or need other shaders.
    void outdate_lists();
    /// Whether it would make something else, although no node has changed.
    bool is_behind() const {
        return revision_seen_ != world_.revision() || (is_animated_ && time_seen_ != world_.time);
    }
    /// Says whether the picture may differ outside the damage of the quads. `versions` counts the lists built.
    bool compose(std::uint64_t& versions);
    void fill(Frame& frame) const;

    std::span<const Batch> batches() const { return now_.batches; }
    /// Whether time alone changes the picture.
    bool is_animated() const { return is_animated_; }
    /// Whether a quad can change pixels that it does not cover.
    bool spreads() const { return spreads_; }

private:
    struct Composition {
        std::vector<Batch> batches;
        std::vector<Lens> lenses;
        std::vector<Effects> effects;
        std::vector<PointLight> lights;
        /// Of each light field.
        std::vector<LightLevel> ambients;

        void clear();
        bool operator==(const Composition&) const = default;
    };
    struct Field {
        SceneIndex scene;
        std::uint32_t view;
        PixelRect area;
        Range lights;
    };

    Shading shading_of(const Sight& sight) const;
    int light_field_of(const Sight& sight);
    Lens lens_of(const Sight& sight, const ViewList& list);
    void add_sight(const Sight& sight, const ViewList& list);
    void add_part(const Sight& sight, const ViewList::Part& part);
    Effects box_of(NodeIndex node) const;
    Effects group_effects(NodeIndex node, const Sight& sight);
    void add_step(Step step, Effects effects, int lens = -1);
    void open(Effects effects, int lens = -1);
    void close();
    /// Opens or closes the HDR lane, unless a group is open.
    void take_lane(const Sight& sight, bool hdr);

    const Tree& tree_;
    const WorldPass& world_;
    const AssetCache& assets_;
    const Placement& placement_;
    ListBuilder builder_;

    Composition now_;
    Composition before_;
    std::vector<DrawList> lists_;
    std::vector<Field> fields_;
    std::vector<LightField> light_fields_;
    /// The steps that opened the pictures which are open.
    std::vector<Batch> open_;
    /// The sight that the first of those is the HDR lane of, if it is.
    const Sight* lane_ = nullptr;

    std::uint64_t revision_seen_ = 0;
    double time_seen_ = 0;
    bool is_animated_ = false;
    bool spreads_ = false;
};

} // namespace stage
