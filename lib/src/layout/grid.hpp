#pragma once

#include "layout/absolute.hpp"
#include "layout/grid_tracks.hpp"
#include "layout/sizing.hpp"

namespace stage::layout {

/// Whether a child that is out of the flow has to be placed with its parent's tracks at hand.
bool names_grid_lines(const ComputedStyle& parent, const ComputedStyle& child);
/// Where an absolute child is aligned in its containing block.
StaticPosition grid_static_position(const ComputedStyle& container, const LayoutStyle& child);

struct GridItem {
    /// What it has along one axis.
    struct Along {
        TrackSpan span;
        /// Never auto, left or right. Auto margins make it start.
        Align align = Align::normal;
        /// From its margin edge at the start to its baseline; nothing unless it shares one.
        std::optional<float> ascent = {};
    };

    const Look* look = nullptr;
    NodeIndex node = no_node;
    Along x;
    Along y;
    /// The height of its rows when the columns were sized, if its width depends on that.
    std::optional<float> assumed_height = {};
};

struct GridAxis {
    Tracks tracks;
    /// For each track, the greatest ascent of the items that start in it. Empty if none aligns by baseline.
    std::vector<float> ascents;
    Align content_alignment = Align::normal;
    bool has_baselines = false;
};

struct GridScratch {
    std::vector<GridItem> items;
    std::vector<GridArea> areas;
    std::vector<Contribution> contributions;
    GridPlacer placer;
    GridAxis columns;
    GridAxis rows;
};

/// One use of the grid layout algorithm on one container. Section numbers are those of CSS Grid Layout 1;
/// where browsers depart from it, this follows Chromium.
class Grid {
public:
    Grid(Layouter& layouter, NodeIndex node, const Room& room);
    ~Grid() { layouter_.grid_scratch.give_back(); }
    Grid(const Grid&) = delete;
    Grid& operator=(const Grid&) = delete;

    Answer measure(Quantity quantity);
    /// `origin` is the top left of the content box.
    void arrange(Vec2 origin);

private:
    enum class Axis : std::uint8_t { x, y };
    /// Whether tracks grow beyond what their items need at the least.
    enum class Growth : std::uint8_t { none, full };

    // grid.cpp: 8 and 11.1
    void generate_items();
    void place_items();
    void initialize(Axis axis, float available);
    void size_tracks(Axis axis, Growth growth = Growth::full);
    void size_both_axes();
    void settle_tracks();
    bool rows_change_widths() const;
    float intrinsic_width(Growth growth);

    // grid_items.cpp: 6.2, 6.6 and 11.5
    /// The size of its grid area, as far as that is known while the tracks of that axis are sized.
    Vec2 area_while_sizing(const GridItem& item, Axis axis) const;
    Size size_in(const GridItem& item, Box box, Vec2 area);
    Widths content_size(GridItem& item, Box box, Vec2 area, Axis axis);
    Contribution contribution(GridItem& item, TrackTraits traits, Axis axis);
    /// `settled` says that the tracks of both axes have their sizes.
    void find_baselines(Axis axis, bool settled);
    float baseline_shim(const GridItem& item, Axis axis) const;

    // grid_alignment.cpp: 9 and 10
    Vec2 area_of(const GridItem& item) const;
    /// Within the content box.
    Rect rect_of(const GridItem& item, const BoxMetrics& metrics, Vec2 area, Vec2 size) const;
    float first_baseline();
    void place_in_lines(NodeIndex child, Vec2 origin);

    GridAxis& along(Axis axis) const { return axis == Axis::x ? scratch_.columns : scratch_.rows; }
    static auto& along(auto& item, Axis axis) { return axis == Axis::x ? item.x : item.y; }

    Layouter& layouter_;
    const Tree& tree_;
    GridScratch& scratch_;
    Tracks& columns_;
    Tracks& rows_;
    const NodeIndex node_;
    const ComputedStyle& style_;
    const Room room_;
    bool has_other_children_ = false;
};

/// A child's `justify_self`, with auto, left and right resolved.
inline Align justification(const ComputedStyle& container, const LayoutStyle& child) {
    const Align align = child.justify_self == Align::automatic ? container.layout.justify_items : child.justify_self;
    return without_sides(align, is_rtl(container));
}

/// A child's `align_self`, with auto resolved.
inline Align alignment(const ComputedStyle& container, const LayoutStyle& child) {
    return child.align_self == Align::automatic ? container.layout.align_items : child.align_self;
}

} // namespace stage::layout
