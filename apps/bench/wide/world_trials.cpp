// Trials of worlds.

#include "trials.hpp"

#include <stage/world.hpp>

#include <cmath>

namespace bench {
namespace {

using namespace stage;

/// A square of props, 64 units apart, so that a view shows about 500 of any number.
Node load_field(Stage& ui, int count, std::string_view layer = R"("space": "world")") {
    must(ui.add_image("prop", {16, 16, std::vector(16 * 16, rgb(0x44aa66))}));
    const auto side = static_cast<int>(std::sqrt(count));
    return load_layer(ui, layer, listed(count, [side](int i) {
                          return fmt::format(R"({{"type": "image", "image": "prop", "x": {}, "y": {}}})", i % side * 64,
                                             i / side * 64);
                      }));
}

/// All walk, and are sorted by where they stand.
Step crowd(Stage& ui, int count) {
    return [nodes = load_field(ui, count, R"("space": "world", "sort": "depth")").children()](int frame) {
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const std::size_t walked = frame * (1 + i % 3) + i * 53;
            const float y = std::abs(static_cast<float>(walked % 2120) - 1060);
            nodes[i].set_pose({static_cast<float>(i * 37 % 1900), y}, 0);
            nodes[i].set(prop::depth, -y);
        }
    };
}

/// Far enough in each frame that the view often leaves its margin.
Step world_flight(Stage& ui, int count) {
    return [view = World{load_field(ui, count).scene()}.view()](int frame) {
        view.set_camera({std::abs(frame % 160 - 80) * 50.0, std::abs(frame % 200 - 100) * 40.0});
    };
}

Step world_zoom(Stage& ui, int count) {
    return [view = World{load_field(ui, count).scene()}.view()](int frame) {
        view.set_zoom(1 + std::abs(frame % 60 - 30) / 15.0);
    };
}

/// One prop is thrown away and one made in each frame, as shots are.
Step world_shots(Stage& ui, int count) {
    return [layer = load_field(ui, count), shot = Node{}](int frame) mutable {
        shot.remove();
        shot = layer.add("image");
        shot.set(prop::image, "prop");
        shot.set_pose({static_cast<float>(frame % 1900), 500}, 0);
    };
}

/// The pointer rests on the world while a hero walks.
Step world_pointer(Stage& ui, int count) {
    const Node hero = load_field(ui, count).first_child();
    hero.set(prop::pointer, Pointer::block);
    ui.pointer_move({900, 500});
    return [hero](int frame) { hero.set_pose({static_cast<float>(frame % 1900), 500}, 0); };
}

Step name_plates(Stage& ui, int count) {
    const Node layer = load_field(ui, count);
    const Node plates = layer.scene().add_layer();
    int index = 0;
    for (const Node unit : layer.children()) {
        const std::string id = fmt::format("unit{}", index++);
        must(unit.set_id(id));
        must(plates.add_json(Json::Object{{"type", "label"}, {"text", id}, {"position", "absolute"}, {"follow", id}}));
    }
    return [view = World{layer.scene()}.view()](int frame) { view.set_camera({-(frame % 100) * 1.0, 0}); };
}

/// Each sprite has one level of light, every eighth has a torch, and a hero walks.
Step world_torches(Stage& ui, int count) {
    const Node layer = load_field(ui, count);
    must(World{layer.scene()}.set_lighting({.ambient = {0.2F, 0.2F, 0.2F}, .mode = LightMode::sprite}));
    const std::vector<Node> props = layer.children();
    for (std::size_t i = 0; i < props.size(); i += 8) props[i].add("light");
    return [hero = props[1]](int frame) { hero.set_pose({static_cast<float>(frame % 1900), 500}, 0); };
}

using enum Trial::Growth;

constexpr Trial of_worlds[] = {
    {"crowd", 1000, linear, crowd},
    {"world_flight", 10'000, none, world_flight},
    // At each step of the zoom, every node is asked whether its image still suits.
    {"world_zoom", 10'000, linear, world_zoom},
    {"world_shots", 10'000, none, world_shots},
    {"world_pointer", 10'000, none, world_pointer},
    {"world_torches", 4000, none, world_torches},
    {"name_plates", 30, linear, name_plates},
};

} // namespace

std::span<const Trial> world_trials() {
    return of_worlds;
}

} // namespace bench
