#include "paint/paint_pass.hpp"

#include "base/column.hpp"
#include "base/rects.hpp"

#include <chrono>
#include <cstring>

namespace stage {
namespace {

/// Text changes length all the time, so it gets slack from the start; anything else only once it has grown.
std::size_t capacity_for(std::size_t count, bool is_text, bool has_grown) {
    if (has_grown) return count + count / 2 + 1;
    return is_text ? std::max<std::size_t>(count + count / 4, 4) : count;
}

/// Takes the first quad off `quads`, or a whole run of upright glyphs, and gives the bounds of their ink.
Rect take_ink(std::span<const Quad>& quads) {
    const Quad& first = quads.front();
    quads = quads.subspan(1);
    if (first.kind() != QuadKind::glyph || first.turn != 0) return first.ink();
    Vec2 low = first.rect.position();
    Vec2 high{first.rect.right(), first.rect.bottom()};
    for (; !quads.empty() && quads.front().tag == first.tag && quads.front().turn == 0; quads = quads.subspan(1)) {
        const Rect rect = quads.front().rect;
        low = {std::min(low.x, rect.x), std::min(low.y, rect.y)};
        high = {std::max(high.x, rect.right()), std::max(high.y, rect.bottom())};
    }
    return rect_between(low.x, low.y, high.x, high.y);
}

} // namespace

PaintPass::PaintPass(Tree& tree, const LayoutPass& layout, const ScrollStates& scroll_states, Typesetter& typesetter,
                     const WorldPass& world, Images& images, const AssetCache& assets, Atlas& atlas)
    : tree_(tree), scroll_states_(scroll_states), typesetter_(typesetter), world_(world), assets_(assets),
      atlas_(atlas), painter_(tree, layout, placement_, spaces_, typesetter, images, gradients_, sprite_sets_) {
    // The address alone could be that of a stage which a renderer drew before.
    const auto now = std::chrono::steady_clock::now().time_since_epoch().count();
    frame_.source = mix(mix(0, static_cast<std::uint64_t>(now)), reinterpret_cast<std::uintptr_t>(this));
}

void PaintPass::begin_changes() {
    if (!std::exchange(published_, false)) return;
    changed_.clear();
    damage_.clear();
    spaces_.written.clear();
    gradients_.written = {};
}

void PaintPass::set_screen(int width, int height) {
    begin_changes();
    frame_.width = width;
    frame_.height = height;
    damage_.set_screen(width, height);
    spaces_.set_screen(width, height);
    for (const NodeIndex layer : tree_.children(Tree::root)) tree_.mark(layer, Dirty::moved);
}

void PaintPass::damage_all() {
    begin_changes();
    damage_.add_all();
}

void PaintPass::run() {
    const Queues& queues = tree_.queues;
    if (queues.detached.empty() && queues.attached.empty() && queues.moved.empty() && queues.paint.empty() &&
        queues.recolored.empty() && !(composer_ && composer_->is_behind()))
        return;
    begin_changes();
    const bool lost_glyphs = typesetter_.trim();
    if (gradients_.trim() || lost_glyphs) {
        for (NodeIndex node = tree_.next_in_order(Tree::root); node != no_node; node = tree_.next_in_order(node)) {
            tree_.mark(node, Dirty::paint);
        }
        damage_.add_all();
    }
    detach_subtrees();
    attach_subtrees();
    recolor_sprites();
    move_sprites();
    place_moved();
    repaint_dirty();
    spaces_.reuse_removed();

    const bool pushes = store_.has_waiting();
    const bool repacked = store_.finish();
    if (repacked) changed_.clear();
    if (repacked || pushes) crew_size_ = 0;
    const bool outdated = std::exchange(spaces_.chains_changed, false) || repacked;
    placement_.has_effects() || !world_.is_flat() ? compose(outdated || pushes) : batch(outdated);
    for (const Range range : store_.written.merged()) changed_.add(range);
    store_.written.clear();
}

void PaintPass::batch(bool outdated) {
    if (outdated || composer_) batcher_.invalidate();
    if (composer_) {
        composer_.reset();
        placement_.keeps_placed = false;
        placement_.placed = {};
        painted_ = {};
        damage_.add_all();
    }
    for (const Range range : store_.written.merged()) batcher_.admit(store_.all(), range, spaces_.rows());
    batcher_.finish(store_.all(), spaces_.rows());
}

void PaintPass::compose(bool outdated) {
    if (!composer_) {
        composer_ = std::make_unique<Composer>(tree_, world_, assets_, store_, spaces_, placement_);
        placement_.keeps_placed = true;
        for (const NodeIndex layer : tree_.children(Tree::root)) placement_.placed.push_back({layer, true});
        damage_.add_all();
    }
    Planes& planes = composer_->planes;
    planes.begin();
    for (const auto [node, row_moved] : placement_.placed) planes.follow_placed(node, row_moved);
    for (const NodeIndex node : painted_) planes.follow_painted(node);
    placement_.placed.clear();
    painted_.clear();
    if (outdated) composer_->outdate_lists();
    const bool differs = composer_->compose(lists_built);
    if (differs || (composer_->spreads() && !damage_.rects().empty())) damage_.add_all();
}

void PaintPass::detach_subtrees() {
    std::size_t erased = 0;
    for (const NodeIndex top : tree_.queues.detached) {
        for (NodeIndex node = top; node != no_node; node = tree_.next_in_order(node, top)) {
            if (!store_.holds(node)) continue;
            erased += store_.of(node).size();
            damage(store_.of(node), false);
            if (store_.has_overlay(node)) damage(store_.of(QuadStore::overlay_of(node)), false);
            store_.erase(node);
            placement_.release(node);
            sprite_sets_.release(node);
            if (composer_) composer_->planes.forget(node);
        }
    }
    tree_.queues.detached.clear();
    // Batches only ever widen, so they are made afresh when they may now be fewer or simpler.
    if (erased > 0 && (batches().size() > 1 || erased * 8 >= store_.all().size())) batcher_.invalidate();
}

void PaintPass::attach_subtrees() {
    for (NodeIndex top : tree_.queues.attached) {
        if (!tree_[top].alive() || store_.holds(top)) continue;
        while (!store_.holds(tree_[top].parent)) top = tree_[top].parent;
        // Earlier siblings may be waiting for their place too, and must get it first.
        NodeIndex first = top;
        while (tree_[first].previous != no_node && !store_.holds(tree_[first].previous)) first = tree_[first].previous;
        NodeIndex previous = tree_.previous_in_order(first);
        while (!store_.holds(previous)) previous = tree_.previous_in_order(previous);

        for (NodeIndex sibling = first; sibling != tree_[top].next; sibling = tree_[sibling].next) {
            for (NodeIndex node = sibling; node != no_node; node = tree_.next_in_order(node, sibling)) {
                store_.insert(node, std::exchange(previous, node));
                tree_.flag(node, Dirty::moved | Dirty::paint);
            }
            arrivals_.push_back(sibling);
        }
    }
    tree_.queues.attached.clear();
}

void PaintPass::place_moved() {
    const auto place = [&](NodeIndex node) {
        while (tree_[node].alive() && tree_[node].is(Dirty::moved)) {
            // Outermost first: a node is placed from its parent's place.
            NodeIndex top = node;
            for (NodeIndex up = tree_[node].parent; up != Tree::root; up = tree_[up].parent) {
                if (tree_[up].is(Dirty::moved)) top = up;
            }
            placement_.update(top);
        }
    };
    for (const NodeIndex node : arrivals_) place(node);
    // Layout finishes the inside of a box first, so backwards meets the outermost first.
    for (auto node = tree_.queues.moved.rbegin(); node != tree_.queues.moved.rend(); ++node) {
        place(*node);
    }
    tree_.queues.moved.clear();
}

void PaintPass::repaint_dirty() {
    for (const NodeIndex top : arrivals_) {
        for (NodeIndex node = top; node != no_node; node = tree_.next_in_order(node, top)) repaint(node);
    }
    arrivals_.clear();
    for (const NodeIndex node : tree_.queues.paint) {
        if (tree_[node].alive()) repaint(node);
    }
    tree_.queues.paint.clear();
}

void PaintPass::repaint(NodeIndex node) {
    const NodeRecord& record = tree_[node];
    if (!record.is(Dirty::paint)) return;
    const std::span<const Quad> quads = painter_.paint(node);
    placement_.set_shrinking(node, painter_.shrinking(*record.look));
    placement_.set_sprite(node, is_sprite(node, quads));
    if (placement_.is_sprite(node) && quads[0].kind() == QuadKind::command) {
        grow_to(rigs_, node + 1);
        rigs_[node].quad = {painter_.command_corner.x, painter_.command_corner.y};
    }
    rewrite(node, quads, record.look->font != nullptr);
    tree_.clean(node, Dirty::paint);
    if (composer_) painted_.push_back(node);
    if (!store_.has_overlay(node) && scroll_states_.scrollable(node)) store_.insert_overlay(node);
    if (store_.has_overlay(node))
        rewrite(QuadStore::overlay_of(node), painter_.paint_scrollbars(node, scroll_states_), false);
}

void PaintPass::rewrite(NodeIndex owner, std::span<const Quad> quads, bool is_text) {
    const std::span<const Quad> old = store_.of(owner);
    if (quads.empty() && old.empty()) return;
    ++visits;
    if (quads.size() == old.size() && std::memcmp(quads.data(), old.data(), old.size_bytes()) == 0) return;
    damage(old, false);
    damage(quads, true);
    if (!composer_) batcher_.foresee(quads, spaces_.rows());
    store_.write(owner, quads, capacity_for(quads.size(), is_text, !old.empty()));
}

void PaintPass::damage(std::span<const Quad> quads, bool are_new) {
    if (damage_.is_total() && !are_new) return;
    while (!quads.empty()) {
        const Spaces::Row row = quads.front().space();
        Rect ink;
        while (!quads.empty() && quads.front().space() == row) ink = united(ink, take_ink(quads));
        damage_.add(ink, spaces_.rows()[row]);
        if (are_new) spaces_.add_ink(row, ink);
    }
}

const Frame& PaintPass::publish() {
    if (published_ && !atlas_.changed()) return frame_;
    begin_changes();
    published_ = true;
    ++frame_.number;
    frame_.quads = store_.all();
    frame_.sprite_sets = sprite_sets_.rows();
    frame_.batches = batcher_.batches();
    frame_.lists = {};
    frame_.lenses = {};
    frame_.light_fields = {};
    frame_.effects = {};
    if (composer_) composer_->fill(frame_);
    frame_.spaces = spaces_.rows();
    frame_.clips = spaces_.clips();
    frame_.gradients = gradients_.rows();
    frame_.textures = atlas_.publish();
    frame_.changed_quads = changed_.merged();
    frame_.changed_rows = spaces_.written.merged();
    frame_.changed_gradients = gradients_.written;
    frame_.damage = damage_.rects();
    return frame_;
}

} // namespace stage
