#pragma once

#include <stage/stage.hpp>

#include <random>

namespace stage::test {

/// Gives a stage the images and the widgets that random scenes name.
void prepare_for_random_edits(Stage& ui);

/// Makes every kind of change that a game can make to one scene.
class RandomEdits {
public:
    /// With a world, the scene also has views, lights, sorted layers, lifts and effects.
    RandomEdits(Stage& ui, unsigned seed, bool with_world = false);

    void edit();
    Scene scene() const { return scene_; }
    /// Gives another stage this one's viewport, scale and mouse.
    void copy_surroundings(Stage& other) const;

private:
    template <class Range>
    auto one_of(const Range& choices) {
        return choices[random_() % std::size(choices)];
    }
    Node some_node();
    void bind(Node node);
    void set_property(Node node);
    void scroll(Node node);
    void animate(Node node);
    void edit_world(Node node);
    void add_subtree(Node parent, int depth);

    std::mt19937 random_;
    Stage& ui_;
    bool with_world_;
    Scene scene_;
    /// The values to choose from, by property.
    Json values_;
    /// An earlier state of the scene, to go back to.
    Json snapshot_;
    float scale_ = 1;
    Vec2 mouse_{-1, -1};
};

} // namespace stage::test
