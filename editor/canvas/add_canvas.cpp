#include "canvas/canvas_panel.hpp"

namespace stage::editor {

void add_canvas(Context& context) {
    context.add_panel<CanvasPanel>();
}

} // namespace stage::editor
