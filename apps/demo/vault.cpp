// A room to walk in, with four things to pick up. The scene's 3D view stops the walker at its walls, and says what is
// being looked at.

#include "extras.hpp"

#include <stage/view3d.hpp>

namespace demo {
namespace {

using stage::Vec3;
namespace prop = stage::prop;

/// In meters, degrees and seconds.
constexpr float meters_a_second = 2.6F;
constexpr float turning_speed = 110;
constexpr float girth = 0.35F;
constexpr float arm_length = 2.2F;

void turn(stage::Node room, float degrees) {
    const auto [eye, ahead] = stage::View3d{room}.camera();
    const stage::Vec2 turned = stage::Affine::rotation(degrees)(stage::Vec2{ahead.x, ahead.z});
    room.set(prop::target, eye + Vec3{turned.x, ahead.y, turned.y});
}

/// The kind of item that is in reach at the middle of the view or a little to one side; empty if there is none.
std::string item_in_sight(const stage::View3d& view) {
    const auto [eye, ahead] = view.camera();
    for (const float aside : {0.0F, -0.07F, 0.07F, -0.14F, 0.14F}) {
        const auto hit = view.raycast({eye, ahead + cross(ahead, Vec3{0, aside, 0})}, arm_length);
        if (hit && hit->node.get_json("user").is_string()) return std::string{hit->node.get_json("user").string()};
    }
    return {};
}

} // namespace

Extra::Advance start_vault(stage::Stage& ui, stage::Scene scene) {
    return [scene, vault = ui.data().at("vault")](float seconds, const Players& players) {
        const stage::Node room = scene.find("room");
        const stage::View3d view{room};
        for (const Controls& controls : players) {
            if (controls.direction.x != 0) turn(room, controls.direction.x * turning_speed * seconds);
            view.walk(-controls.direction.y * meters_a_second * seconds, 0, girth);
        }
        const std::string kind = item_in_sight(view);
        vault.set("near", kind);
        if (kind.empty() || !(players[0].acting || players[1].acting)) return;
        vault.at("taken").set(kind, true);
        vault.set("left", vault.get("left").number() - 1);
    };
}

} // namespace demo
