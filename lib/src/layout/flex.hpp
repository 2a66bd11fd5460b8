#pragma once

#include "layout/absolute.hpp"
#include "layout/alignment.hpp"

#include <span>

namespace stage::layout {

/// A child's `align_self`, with auto and normal resolved.
inline Align self_alignment(const LayoutStyle& container, const LayoutStyle& child) {
    const Align align = child.align_self == Align::automatic ? container.align_items : child.align_self;
    return align == Align::normal ? Align::stretch : align;
}

/// Where an absolute child would be as the only item.
StaticPosition flex_static_position(const ComputedStyle& container, const LayoutStyle& child);

/// Sizes are of the border box.
struct FlexItem {
    const BoxMetrics* metrics = nullptr;
    NodeIndex node = no_node;
    float grow = 0;
    float shrink = 0;
    /// The flex base size.
    float base = 0;
    /// The least main size.
    float min = 0;
    /// The hypothetical main size, and then the flexed one.
    float main = 0;
    float cross = 0;
    /// Its `Height::basis`, in a row.
    float height_basis = indefinite;
    /// From its margin edge at the cross start to its baseline.
    float ascent = 0;
    /// `stretch` only if it does stretch.
    Align align = Align::stretch;
    /// Whether `base` was measured rather than given.
    bool content_based = false;
    /// Whether `min` lacks the automatic minimum, which is measured only if the item has to shrink.
    bool min_deferred = false;
    bool frozen = false;

    Box box() const { return {node, *metrics}; }
};

struct FlexLine {
    std::span<FlexItem> items;
    /// Of its items, with their margins and the gaps between them.
    float main = 0;
    float cross = 0;
    /// The greatest ascent of the items that align by baseline, if any do.
    std::optional<float> ascent = {};
};

struct FlexScratch {
    std::vector<FlexItem> items;
    std::vector<FlexLine> lines;
    /// For the items that have percentages.
    std::vector<BoxMetrics> metrics;
};

/// One use of the flex layout algorithm on one container. Section numbers are those of CSS Flexible Box Layout 1;
/// where browsers depart from it, this follows Chromium.
class Flex {
public:
    Flex(Layouter& layouter, NodeIndex node, const Room& room);
    ~Flex() { layouter_.flex_scratch.give_back(); }
    Flex(const Flex&) = delete;
    Flex& operator=(const Flex&) = delete;

    Answer measure(Quantity quantity);
    /// `origin` is the top left of the content box.
    void arrange(Vec2 origin);

private:
    // flex_items.cpp: 9.1 and 9.2
    void generate_items();
    const BoxMetrics& resolve_metrics(NodeIndex child);
    void determine_base_size(FlexItem& item, const LayoutStyle& style);
    struct ContentSize {
        float preferred;
        float minimum;
    };
    ContentSize content_main_size(const FlexItem& item);
    ContentSize content_width(const FlexItem& item);
    ContentSize content_height(const FlexItem& item);
    void apply_automatic_minimum(FlexItem& item, float content_minimum) const;

    // flex_main_size.cpp: 9.3 and 9.7
    void collect_into_lines();
    void resolve_flexible_lengths(FlexLine& line);

    // flex_cross_size.cpp: 9.4
    void determine_cross_size(FlexLine& line, bool line_fits_items);
    /// The width of an item of a column whose own width is being measured.
    float widest(const FlexItem& item);
    /// The width of an item of a column that does not stretch it.
    float fit_across(const FlexItem& item, float available);
    float ascent_of(const FlexItem& item);

    // flex_alignment.cpp: 9.5, 9.6 and 8.5
    void size_lines();
    template <class Visit>
    void align_lines(const Visit& visit);
    template <class Visit>
    void align_items(const FlexLine& line, float line_start, const Visit& visit);
    float cross_offset(const FlexItem& item, const FlexLine& line) const;
    float first_baseline();

    // flex_intrinsic.cpp: 9.9
    Widths row_widths();
    Widths column_widths();
    float intrinsic_height();

    const AxisMetrics& main_axis(const FlexItem& item) const { return item.metrics->*main_axis_; }
    const AxisMetrics& cross_axis(const FlexItem& item) const { return item.metrics->*cross_axis_; }
    /// The cross size that an item is known to fill before its line is sized, or indefinite.
    float early_stretch(const FlexItem& item) const {
        if (wraps_ || item.align != Align::stretch) return indefinite;
        return column_ ? room_.width : room_.height.basis;
    }
    /// Of an item that has been sized along that axis. 9.8 says which heights are definite.
    Height height_of(const FlexItem& item) const {
        if (!column_) return {item.cross, item.height_basis};
        const bool definite = is_definite(room_.height.basis) || !item.content_based || item.metrics->has_shape;
        return {item.main, definite ? item.main : indefinite};
    }

    /// The same once it is laid out, when a grid sizes its rows in whatever height flexing gave it.
    Height final_height_of(const FlexItem& item) const {
        const bool is_grid = column_ && tree_[item.node].style().layout.display == Display::grid;
        return is_grid ? Height{item.main, item.main} : height_of(item);
    }

    Layouter& layouter_;
    const Tree& tree_;
    FlexScratch& scratch_;
    const NodeIndex node_;
    const ComputedStyle& style_;
    const Room room_;
    const bool column_;
    const bool wraps_;
    /// Whether the main start and the cross start are the right or bottom side.
    const bool main_flipped_;
    const bool cross_flipped_;
    AxisMetrics BoxMetrics::* const main_axis_;
    AxisMetrics BoxMetrics::* const cross_axis_;
    const float main_size_;
    const float cross_size_;
    const float main_gap_;
    const float cross_gap_;

    // What `generate_items` saw, so that steps with nothing to do are skipped.
    bool has_other_children_ = false;
    bool has_auto_margins_ = false;
    bool has_baselines_ = false;
};

} // namespace stage::layout
