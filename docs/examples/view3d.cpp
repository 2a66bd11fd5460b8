// The examples of docs/view3d.md.

#include <stage/view3d.hpp>
#include <stage/view3d/renderer.hpp>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

stage::Result<> show_in_3d(stage::Stage& ui, stage::GlRenderer& renderer) {
    stage::add_view3d(ui);                                           // before scenes that use it are loaded
    const stage::View3dRenderer views{renderer, glfwGetProcAddress}; // for as long as it lives
    if (const auto scene = ui.load("room.json"); !scene) return scene.error();
    if (auto drawn = renderer.draw(ui.frame()); !drawn) return drawn;
    return views.status();
}

void play_in_3d(stage::Stage& ui, float seconds) {
    const stage::View3d room{ui.find("room")};
    if (const auto crate = room.add_box({2, 0.5F, 0}, {0.5F, 0.5F, 0.5F}, stage::rgb(0xb9713f))) {
        crate->set(stage::prop::center, stage::Vec3{2, 0.5F, -1});
    }
    room.walk(3 * seconds, 0, 0.3F); // ahead, sliding along the walls
    ui.find("room").on(stage::EventType::click, [room](const stage::Event& event) {
        if (const auto hit = room.raycast_at(event.position)) hit->node.remove();
    });
}
