// Stage: gamepads. A player that there cannot be takes nothing.

#include "stage/core.hpp"

#include <stage/stage.hpp>

namespace stage {

bool Stage::pad_down(PadButton button, int player) {
    return is_player(player) && core_->settle_input() && core_->gamepads.down(player, button);
}

bool Stage::pad_up(PadButton button, int player) {
    return is_player(player) && core_->settle_input() && core_->gamepads.up(player, button);
}

bool Stage::pad_stick(Stick stick, Vec2 position, int player) {
    return is_player(player) && core_->settle_input() && core_->gamepads.stick(player, stick, position);
}

bool Stage::nav(Nav step, int player) {
    if (!is_player(player) || !core_->settle_input()) return false;
    const bool taken = core_->gamepads.down(player, button_for(step), true);
    pad_up(button_for(step), player);
    return taken;
}

void Stage::cancel_pad(int player) {
    if (is_player(player) && core_->settle_input()) core_->gamepads.cancel(player);
}

} // namespace stage
