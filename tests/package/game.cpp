#include <stage/stage.hpp>
#include <stage/widgets.hpp>

#include "screen.hpp"

[[gnu::visibility("default")]] void play() {
    const Screen screen;
    stage::Stage ui;
    stage::add_widgets(ui);
    ui.set_viewport(Screen::size, Screen::size);
    expect(static_cast<bool>(ui.load("hud.json")), "the HUD loads");
    ui.on("heal", [&](const stage::Event&) { ui.data().set("hp", 60); });

    ui.pointer_down({40, 40});
    ui.pointer_up({40, 40});
    ui.update(0);
    stage::GlRenderer renderer{stage::HeadlessGl::get_proc_address};
    expect(static_cast<bool>(renderer.draw(ui.frame())), "the frame is drawn");

    expect(screen.at(59, 10) == stage::Color{255, 0, 0, 255}, "the bar is 60 wide after the click");
    expect(screen.at(60, 10) == Screen::sky, "the game shows beside it");
    expect(screen.at(40, 24) != Screen::sky, "the button is under it");
}
