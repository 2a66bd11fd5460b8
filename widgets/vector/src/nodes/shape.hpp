#pragma once

#include "nodes/shards.hpp"

namespace stage::vector {

using Points = std::vector<Vec2>;

class ShapeArt final : public Art {
public:
    static constexpr std::string_view type_name = "shape";
    using Art::Art;

    Vec2 measure(Node node, float max_width) override;
    bool tick(Node node, double seconds) override;
    bool see(Node node, std::span<const Rect> shown) override;
    std::optional<Rect> reach(Node node) override;
    bool hits(Node node, Vec2 point) override;
    void count(VectorArt::Counts& counts) const override;

    /// Calls `visit` with this and each visible part, and the map from its units to those that `to_units` leads to.
    void for_each_part(const Affine& to_units, const std::function<void(const ShapeArt&, const Affine&)>& visit) const;
    void for_each_segment(const std::function<void(Vec2, Vec2)>& visit) const;
    std::span<const Vec2> points() const { return outline_.points ? *outline_.points : std::span<const Vec2>{}; }
    /// `point` is in its layer's units.
    bool contains(Vec2 point, HitOptions options) const;
    bool is_shattering() const { return shards_ && shards_->size() > 0; }

    /// Whether the node goes when its shards have.
    bool removes_itself = false;

private:
    /// All that its geometry is made from.
    struct Outline {
        std::shared_ptr<const Points> points;
        bool closed = true;
        Stroke stroke;
        Fill fill;
        String lettering;
        float lettering_height = 0;
        TextAlign align = TextAlign::start;
        Halo halo;

        bool operator==(const Outline&) const = default;
    };

    void read(Node node) override;
    void draw(Node node) override;
    void pack();
    void shatter(Node node);
    /// The shape that it is a part of at the outermost, or itself.
    const ShapeArt& whole() const;
    /// In its own units: nothing, then the shift of each wrapped copy.
    std::vector<Vec2> shifts() const;
    /// `point` is in its own units.
    bool is_on(Vec2 point, HitMode mode, float tolerance) const;

    Outline outline_;
    Geometry geometry_;
    HitMode hit_mode_ = HitMode::either;
    float hit_tolerance_ = 0;
    Vec2 wrap_;
    bool wraps_ = false;
    std::optional<Shards> shards_;
};

} // namespace stage::vector
