#pragma once

#include "input/hit_tester.hpp"

#include <stage/scene.hpp>

namespace stage {

/// The player that the node's own `player` names.
std::optional<int> named_player(const Tree& tree, NodeIndex node);

/// What keeps input from part of the stage: modal nodes, screens, and the subtrees of other players.
/// A stack of screens needs only `push_screen` and `retire_screen`; focus and the pointer follow by themselves.
class Barriers {
public:
    /// Where a player's input goes: into a modal node, or else a screen, or with neither to the whole stage.
    struct Level {
        Node modal = {};
        Scene screen = {};

        bool operator==(const Level&) const = default;
    };

    explicit Barriers(const Tree& tree) : tree_(tree) {}

    /// While it is the top screen, the scenes behind it take no input.
    void push_screen(Scene screen, SceneIndex index) { screens_.push_back({screen, index}); }
    /// It takes no input from now on, and focus returns to where it was. Unloading a screen does as much.
    void retire_screen(Scene screen);

    /// Takes note of nodes that have come into view. `order` has the scenes from back to front.
    void review(std::span<const Node> appeared, std::span<const SceneIndex> order);
    /// Changes whenever `pick` may give another answer for the same hit tester.
    std::uint64_t revision() const { return revision_; }

    Level level(int player) const { return levels_[player]; }
    /// Whether input could come back to it.
    bool stands(const Level& level) const;
    NodeIndex modal(int player) const { return tree_.index_of(levels_[player].modal); }
    /// Whether the player's focus may be on the node.
    bool admits(NodeIndex node, int player) const;
    /// The player whose subtree the node is in.
    std::optional<int> owner(NodeIndex node) const;

    // The pointer is the first player's, but may press what is another's.

    bool admits_pointer(NodeIndex node) const { return is_open(node) && is_within_modal(node, 0); }
    NodeIndex pick(HitTester& hit_tester, Vec2 pixel) const;

private:
    struct Screen {
        Scene scene;
        SceneIndex index;
        bool retired = false;
    };

    Scene close_scenes(std::span<const SceneIndex> order);
    bool is_open(NodeIndex node) const;
    bool is_within_modal(NodeIndex node, int player) const;

    const Tree& tree_;
    std::vector<Screen> screens_;
    /// The scenes that take no input.
    std::vector<SceneIndex> closed_;
    /// Those that are shown, in any scene.
    std::vector<Node> modals_;
    std::array<Level, limits::players> levels_;
    std::uint64_t revision_ = 0;
};

} // namespace stage
