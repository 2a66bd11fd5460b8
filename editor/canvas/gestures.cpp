#include "canvas/gestures.hpp"

#include "canvas/canvas_drawing.hpp"
#include "canvas/drop_spot.hpp"
#include "canvas/survey.hpp"
#include "document/node_actions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace stage::editor {
namespace {

class Move final : public CanvasTool {
public:
    Move(CanvasState& state, const CanvasView& canvas, Vec2 from, std::vector<Placement> moving)
        : state_(state), from_(from), moving_(std::move(moving)), snapper_(state.snapper(moving_, canvas)) {
        const auto in_parent = [&](const Placement& one) {
            return (inverted(to_pixels()) * one.to_pixels())(box_of(one.size()));
        };
        box_ = in_parent(moving_.front());
        for (const Placement& one : moving_) box_ = around(box_, in_parent(one));
    }

    void drag(const CanvasView& canvas) override {
        const ImGuiIO& io = ImGui::GetIO();
        const Vec2 wish = linear(inverted(to_pixels()))(canvas.pointer() - from_);
        Vec2 by = moving_.front().whole_offset(wish);
        const Snapper::Pull pull = io.KeyCtrl ? Snapper::Pull{} : snapper_.pull(box_.moved(wish));
        for (std::size_t i = 0; i < 2; ++i) {
            if (pull[i]) by.*axes[i] = wish.*axes[i] + *pull[i];
        }
        if (io.KeyShift) (std::abs(wish.x) < std::abs(wish.y) ? by.x : by.y) = 0;
        guides_ = io.KeyCtrl ? std::vector<Snapper::Guide>{} : snapper_.guides(box_.moved(by));
        if (std::exchange(by_, by) == by) return;
        const Vec2 pixels = linear(to_pixels())(by);
        state_.context.note(Placement::edit_each(moving_, [&](Placement& one) { return one.move(pixels); }));
    }

    void draw(const CanvasView& canvas) override {
        const Affine map = canvas.to_panel * to_pixels();
        draw_guides(map, guides_);
        const Node lead = state_.context.document.live().node(moving_.front().path());
        const Vec2 at = lead.rect().position() + Vec2{lead.get(prop::x), lead.get(prop::y)};
        const Rect seen = map(box_.moved(by_));
        draw_tag({seen.center().x, seen.bottom() + px(14)}, fmt::format("{}, {}", tidy(at.x), tidy(at.y)));
    }

private:
    /// From the parent of the first.
    const Affine& to_pixels() const { return moving_.front().parent_to_pixels(); }

    CanvasState& state_;
    Vec2 from_;
    std::vector<Placement> moving_;
    Snapper snapper_;
    Rect box_;
    Vec2 by_;
    std::vector<Snapper::Guide> guides_;
};

class Reorder final : public CanvasTool {
public:
    Reorder(CanvasState& state, Vec2 from, std::vector<Placement> moving)
        : state_(state), from_(from), moving_(std::move(moving)), finder_(state) {
        for (const Placement& one : moving_) paths_.push_back(one.path());
    }

    void drag(const CanvasView& canvas) override {
        // It stays in its parent, or it could not be dragged past a sibling without falling into that.
        const Node parent = state_.context.document.live().node(paths_.front()).parent();
        const bool stays = !ImGui::GetIO().KeyCtrl && bounds_in(state_.view(), parent).contains(canvas.pointer());
        const NodePath container = stays ? parent_of(paths_.front()) : finder_.container_at(canvas, paths_);
        spot_.reset();
        if (!container.empty() && canvas.area.Contains(ImGui::GetMousePos()))
            spot_ = finder_.spot_in(container, canvas.pointer());
    }

    void draw(const CanvasView& canvas) override {
        const Affine moved = canvas.to_panel * Affine::translation(canvas.pointer() - from_);
        for (const Placement& one : std::span{moving_}.first(std::min(moving_.size(), most_outlines))) {
            draw_fill(moved * one.to_pixels(), box_of(one.size()), palette::selected);
            draw_outline(moved * one.to_pixels(), box_of(one.size()), palette::accent, px(1));
        }
        if (spot_) spot_->draw(canvas);
    }

    void release(const CanvasView& canvas) override {
        Document& document = state_.context.document;
        if (!spot_) return;
        state_.context.note(document.transact([&] {
            Result<> done = move_nodes(document, paths_, spot_->place);
            for (std::size_t i = 0; done && i < moving_.size(); ++i) {
                const Vec2 middle = moving_[i].bounds().center() + canvas.pointer() - from_;
                done = spot_->center_on(document, NodePath{document.selected()[i]}, middle);
            }
            return done;
        }));
    }

private:
    CanvasState& state_;
    Vec2 from_;
    std::vector<Placement> moving_;
    std::vector<NodePath> paths_;
    DropFinder finder_;
    std::optional<DropSpot> spot_;
};

class BoxSelection final : public CanvasTool {
public:
    BoxSelection(CanvasState& state, Vec2 from)
        : state_(state), from_(from), survey_(state.context.document.live().scene(), state.view()) {}

    void drag(const CanvasView& canvas) override {
        if (std::exchange(to_, canvas.pointer()) != canvas.pointer()) boxed_ = survey_.boxed(from_, *to_);
    }

    void draw(const CanvasView& canvas) override {
        for (const Node node : std::span{boxed_}.first(std::min(boxed_.size(), most_outlines))) {
            if (state_.is_editable(state_.context.document.live().path_of(node)))
                draw_outline(canvas, state_.view(), node, px(1));
        }
        draw_fill(canvas.to_panel, spanning(from_, canvas.pointer()), IM_COL32(0x4a, 0x8c, 0xff, 0x20));
        draw_outline(canvas.to_panel, spanning(from_, canvas.pointer()), palette::accent, px(1));
    }

    void release(const CanvasView& /*canvas*/) override {
        Document& document = state_.context.document;
        std::vector<NodePath> paths = ImGui::GetIO().KeyShift ? document.selected() : std::vector<NodePath>{};
        for (const Node node : boxed_) {
            if (NodePath path = document.live().path_of(node); state_.is_editable(path))
                paths.push_back(std::move(path));
        }
        document.select_all(std::move(paths));
    }

private:
    CanvasState& state_;
    Vec2 from_;
    Survey survey_;
    std::optional<Vec2> to_;
    std::vector<Node> boxed_;
};

} // namespace

std::unique_ptr<CanvasTool> begin_move(CanvasState& state, const CanvasView& canvas, Vec2 from) {
    Document& document = state.context.document;
    // Inside a transaction, the copy and the move are one undo step.
    if (ImGui::GetIO().KeyAlt && !state.context.note(document.transact([&] { return duplicate_selection(document); })))
        return nullptr;
    std::vector<Placement> moving = state.placements();
    const auto flows = [](const Placement& one) { return one.placing() == Placing::flow; };
    if (moving.empty()) return nullptr;
    if (std::ranges::all_of(moving, flows)) return std::make_unique<Reorder>(state, from, std::move(moving));
    std::erase_if(moving, flows);
    return std::make_unique<Move>(state, canvas, from, std::move(moving));
}

std::unique_ptr<CanvasTool> begin_box_selection(CanvasState& state, Vec2 from) {
    return std::make_unique<BoxSelection>(state, from);
}

} // namespace stage::editor
