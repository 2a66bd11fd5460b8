#include "canvas/placement.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace stage::editor {
namespace {

constexpr std::array offsets = {prop::x, prop::y};
constexpr std::array sizes = {prop::width, prop::height};
constexpr std::array origins = {prop::origin_x, prop::origin_y};
constexpr std::array<std::array<Property<Length>, 2>, 2> insets = {
    {{prop::left, prop::right}, {prop::top, prop::bottom}}};

bool is_nothing(float change) {
    return std::abs(change) < 0.005F;
}

Json percentage(double share) {
    return fmt::format("{}%", tidy(share * 100));
}

/// A percentage stays one.
Json in_unit_of(Length like, float units, float basis) {
    return like.is_percent() && basis > 0 ? percentage(double{units} / basis) : Json{tidy(units)};
}

} // namespace

Placement::Placement(Document& document, NodePath path, View view) : document_(&document), path_(std::move(path)) {
    for (const Json::Member& member : find_node(document.json(), path_)->members()) {
        if (member.key != "children") written_.set(member.key, member.value);
    }
    const Node node = document.live().node(path_);
    const Node parent = node.parent();
    placing_ = placing_of(node);
    is_mirrored_ = node.get(prop::mirror);
    size_ = node.rect().size();
    origin_ = origin_of(node, size_);
    rotation_ = node.get(prop::rotation);
    to_pixels_ = editor::to_pixels(view, node);
    parent_to_pixels_ = editor::to_pixels(view, parent);

    const bool in_grid = placing_ == Placing::flow && parent.get(prop::display) == Display::grid;
    if (placing_ == Placing::flow && !in_grid) {
        flexed_ = main_axis(parent);
        grows_ = node.get(prop::flex_grow) > 0;
        has_basis_ = !node.get(prop::flex_basis).is_auto();
    }
    const Rect block = placing_ == Placing::free       ? box_of(parent.rect().size())
                       : placing_ == Placing::absolute ? padding_box(parent)
                                                       : content_box(parent);
    const Vec2 static_inset = node.rect().position() + margin_box(node).position() - block.position();
    for (std::size_t i = 0; i < 2; ++i) {
        Axis& axis = axes_[i];
        axis = {node.get(offsets[i]),  node.get(sizes[i]),
                node.get(origins[i]),  {node.get(insets[i][0]), node.get(insets[i][1])},
                static_inset.*axes[i], block.size().*axes[i]};
        // A grid's cell is known only by what it made of the percentage.
        if (in_grid && axis.size.is_percent() && axis.size.value > 0) axis.basis = size_.*axes[i] / axis.size.of(1);
    }
}

std::vector<Placement> Placement::of_selection(Document& document, View view,
                                               const std::function<bool(const NodePath&)>& is_left_out) {
    std::vector<Placement> placements;
    for (NodePath& path : document.selected_tops()) {
        if (path.size() > 1 && document.live().node(path) && !is_left_out(path))
            placements.emplace_back(document, std::move(path), view);
    }
    return placements;
}

Result<> Placement::edit_each(std::span<Placement> placements, const std::function<Result<>(Placement&)>& edit) {
    // Outside a transaction, a gesture sees that a value is back where it began, and is then no step.
    if (placements.size() < 2) return placements.empty() ? Result<>{} : edit(placements.front());
    Result<> refusal;
    placements.front().document_->transact([&] {
        for (Placement& placement : placements) {
            if (Result<> done = edit(placement); !done) refusal = std::move(done);
        }
        return Result<>{};
    });
    return refusal;
}

Vec2 Placement::whole_offset(Vec2 by) const {
    for (std::size_t i = 0; i < 2; ++i) {
        const float start = placing_ == Placing::free ? axes_[i].offset : 0;
        float& along = by.*axes[i];
        along = is_nothing(along) ? 0 : std::round(start + along) - start;
    }
    return by;
}

void Placement::shift(Json& changes, std::size_t axis, float by) const {
    if (!is_nothing(by)) changes.set(offsets[axis].name, tidy(double{axes_[axis].offset} + by));
}

void Placement::place_absolute(Json& changes, std::size_t axis, float by, float growth) const {
    const Axis& start = axes_[axis];
    const auto set_inset = [&](std::size_t side, float units) {
        const std::size_t as_written = axis == 0 && is_mirrored_ ? 1 - side : side;
        changes.set(insets[axis][as_written].name, in_unit_of(start.insets[side], units, start.basis));
    };
    const auto [first, second] = start.insets;
    if (first.is_auto() && second.is_auto()) {
        if (written_.find(offsets[axis].name)) return shift(changes, axis, by);
        if (!is_nothing(by) || !is_nothing(growth)) set_inset(0, start.static_inset + by);
        return;
    }
    if (!first.is_auto() && !is_nothing(by)) set_inset(0, first.of(start.basis) + by);
    if (!second.is_auto() && !is_nothing(by + growth)) set_inset(1, second.of(start.basis) - by - growth);
}

void Placement::place(Json& changes, Vec2 by, Vec2 size) const {
    const Vec2 origin_shift = size == size_ ? Vec2{} : origin_of(document_->live().node(path_), size) - origin_;
    for (std::size_t i = 0; i < 2; ++i) {
        const auto along = axes[i];
        if (placing_ == Placing::free) shift(changes, i, by.*along);
        if (placing_ == Placing::absolute)
            place_absolute(changes, i, by.*along - origin_shift.*along, size.*along - size_.*along);
    }
}

Result<> Placement::move(Vec2 pixels) {
    return turn(0, pixels);
}

Result<> Placement::turn(float degrees, Vec2 pixels) {
    Json changes;
    place(changes, linear(inverted(parent_to_pixels_))(pixels), size_);
    if (!is_nothing(degrees)) changes.set("rotation", tidy(std::remainder(double{rotation_} + degrees, 360)));
    return write(changes);
}

Result<> Placement::reshape(const Rect& box) {
    const Affine to_parent = linear(inverted(parent_to_pixels_)) * linear(to_pixels_);
    Json changes;
    place(changes, to_parent(box.position() + origin_of(document_->live().node(path_), box.size()) - origin_),
          box.size());
    for (std::size_t i = 0; i < 2; ++i) {
        const Axis& start = axes_[i];
        const float size = box.size().*axes[i];
        const bool is_stretched = placing_ == Placing::absolute && start.size.is_auto() && !start.insets[0].is_auto() &&
                                  !start.insets[1].is_auto();
        if (is_stretched || is_nothing(size - size_.*axes[i])) continue;
        changes.set(sizes[i].name, in_unit_of(start.size, size, start.basis));
        // Otherwise its parent would go on deciding its size.
        if (flexed_ == i && grows_) changes.set("flex_grow", 0);
        if (flexed_ == i && has_basis_) changes.set("flex_basis", "auto");
    }
    return write(changes);
}

Result<> Placement::set_origin(Vec2 point) {
    const Vec2 moved = point - origin_;
    const Vec2 seen = (linear(inverted(parent_to_pixels_)) * linear(to_pixels_))(moved);
    Json changes;
    for (std::size_t i = 0; i < 2; ++i) {
        const auto along = axes[i];
        shift(changes, i, seen.*along - (placing_ == Placing::free ? 0 : moved.*along));
        if (is_nothing(moved.*along)) continue;
        // At the middle or the far edge, it stays there when the size changes.
        const float side = size_.*along;
        const bool is_share = point.*along == side || point.*along == side / 2;
        changes.set(origins[i].name, in_unit_of(is_share ? percent(0) : axes_[i].origin, point.*along, side));
    }
    return write(changes);
}

Result<> Placement::write(const Json& changes) {
    for (const Json::Member& change : changes.members()) {
        if (written_["bind"].find(change.key)) return Error{fmt::format("{} is set by a binding", change.key)};
        if (std::ranges::count(changed_, change.key) == 0) changed_.push_back(change.key);
    }
    for (const std::string& key : changed_) {
        const Json* value = changes.find(key) ? changes.find(key) : written_.find(key);
        if (Result<> set = document_->set(path_, key, value ? std::optional{*value} : std::nullopt); !set) return set;
    }
    return {};
}

} // namespace stage::editor
