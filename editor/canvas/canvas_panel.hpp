#pragma once

#include "canvas/board.hpp"
#include "canvas/canvas_state.hpp"
#include "canvas/play_panel.hpp"
#include "canvas/veil.hpp"

namespace stage::editor {

/// Shows the scene, and hands the pointer and the keys to the board, the tools or the scene that is playing.
class CanvasPanel final : public Panel {
public:
    CanvasPanel(Context& context, PlayPanel& play);

    void draw() override;
    void draw_status() override;

    Board& board() { return board_; }
    CanvasState& state() { return state_; }

private:
    void draw_scene();
    void navigate();
    void drive_tools(const CanvasView& canvas);
    void take_keys();
    void draw_grid_and_bounds(const CanvasView& canvas) const;

    Context& context_;
    Document& document_;
    PlayPanel& play_;
    Board board_;
    CanvasState state_;
    Veil veil_;
    /// The tool that has the pointer.
    CanvasTool* held_ = nullptr;
    /// The document's, when the tools last drew.
    std::uint64_t revision_ = 0;
    bool is_nudging_ = false;
    bool was_playing_ = false;
};

} // namespace stage::editor
