#pragma once

#include "canvas/node_geometry.hpp"
#include "document/document.hpp"

namespace stage::editor {

/// A node as it was when a gesture began, and the edits that take it from there. Each call replaces the one before,
/// so nothing drifts, and a value that is back where it began is again written as it was, or not at all.
class Placement {
public:
    Placement(Document& document, NodePath path, View view);
    /// One for each selected node that is not a layer, is not inside another, and is not `is_left_out`.
    static std::vector<Placement> of_selection(Document& document, View view,
                                               const std::function<bool(const NodePath&)>& is_left_out);
    /// Edits each, and settles the scene once. Those that refuse do not hold back the rest.
    static Result<> edit_each(std::span<Placement> placements, const std::function<Result<>(Placement&)>& edit);

    const NodePath& path() const { return path_; }
    Placing placing() const { return placing_; }
    Vec2 size() const { return size_; }
    Vec2 origin() const { return origin_; }
    float rotation() const { return rotation_; }
    const Affine& to_pixels() const { return to_pixels_; }
    const Affine& parent_to_pixels() const { return parent_to_pixels_; }
    Rect bounds() const { return to_pixels_(box_of(size_)); }

    /// The offset nearest to `by`, in the parent's units, that leaves its position a whole number.
    Vec2 whole_offset(Vec2 by) const;

    /// A node in a flow stays where that puts it.
    Result<> move(Vec2 pixels);
    /// `box` is in the units that the node had.
    Result<> reshape(const Rect& box);
    /// And moves its origin.
    Result<> turn(float degrees, Vec2 pixels);
    /// To a point in its own units, keeping the node where it is seen.
    Result<> set_origin(Vec2 point);

private:
    /// What it had along x or y.
    struct Axis {
        float offset = 0;
        Length size;
        Length origin;
        std::array<Length, 2> insets;
        /// The first inset that would keep it where it was.
        float static_inset = 0;
        /// What percentages of its size and insets are of.
        float basis = 0;
    };

    /// Adds the changes that move its origin by `by` in the parent while its size becomes `size`.
    void place(Json& changes, Vec2 by, Vec2 size) const;
    void place_absolute(Json& changes, std::size_t axis, float by, float growth) const;
    void shift(Json& changes, std::size_t axis, float by) const;
    Result<> write(const Json& changes);

    Document* document_;
    NodePath path_;
    /// Its own values, less its children.
    Json written_;
    std::vector<std::string> changed_;
    Placing placing_;
    bool is_mirrored_ = false;
    /// The axis along which a flex parent decides its size.
    std::optional<std::size_t> flexed_;
    bool grows_ = false;
    bool has_basis_ = false;
    Vec2 size_;
    Vec2 origin_;
    float rotation_ = 0;
    std::array<Axis, 2> axes_;
    Affine to_pixels_;
    Affine parent_to_pixels_;
};

} // namespace stage::editor
