#pragma once

#include "tree/dirty.hpp"
#include "tree/ids.hpp"
#include "tree/look.hpp"

namespace stage {

/// What every pass reads of a node: one cache line.
struct NodeRecord {
    NodeIndex parent = no_node;
    NodeIndex first_child = no_node;
    NodeIndex last_child = no_node;
    NodeIndex previous = no_node;
    NodeIndex next = no_node;
    /// Goes up when the node is removed, which is what makes its handles stale.
    std::uint32_t generation = 0;
    /// Null once the node is removed.
    RecipeRef recipe;
    /// Null until the style pass first meets the node.
    LookRef look;
    /// The layout box within the parent's border box.
    Rect box;
    /// A dense index among the nodes that show text.
    std::uint32_t text_slot = 0;
    SceneIndex scene = 0;
    Dirty dirty = Dirty::none;
    StateBits states = 0;

    bool alive() const { return static_cast<bool>(recipe); }
    bool is(Dirty bits) const { return any(dirty, bits); }
    bool in(State state) const { return (states & bit(state)) != 0; }
    bool hidden() const { return (states & hidden_bit) != 0; }
    const ComputedStyle& style() const { return look->style; }
};
static_assert(sizeof(NodeRecord) <= 64);

/// The rest of what a node holds itself.
struct NodeLocals {
    /// Which locals were authored.
    LocalBits authored = 0;
    /// Whether a scene's document made the node, so that reloading may remove it.
    bool from_document : 1 = false;
    /// Whether the game has a handler for the pointer on it.
    bool listens : 1 = false;
    /// Whether its behaviour is waiting for a tick.
    bool awake : 1 = false;
    /// Whether a prefab or a list made it; it is then not saved as a child.
    bool generated : 1 = false;
    /// Whether it is a control's own, which is generated too and also not listed.
    bool part : 1 = false;
    /// Whether its text is a binding's. What was authored is then in its recipe.
    bool text_is_driven : 1 = false;
    /// Whether its look is overlaid by running animations.
    bool animated : 1 = false;
    /// Whether it is the top of a row of a list.
    bool is_row : 1 = false;
    /// 0 for a layer.
    std::int16_t depth : 15 = 0;
    /// Whether its x, y and rotation are its own, with no token or animation to think of, as of its last restyle.
    /// It may be clear although that is so.
    std::uint16_t poses_freely : 1 = false;
};

/// The nodes that passes have yet to visit. `Tree::mark` adds a node when its bit goes from clear to set.
/// A node listed here may have been removed or cleaned since.
struct Queues {
    std::vector<NodeIndex> style;
    std::vector<NodeIndex> layout;
    std::vector<NodeIndex> moved;
    std::vector<NodeIndex> paint;
    /// Nodes whose opacity or background color changed. There is no bit for this.
    struct Recolored {
        NodeIndex node;
        /// What to mark, unless its quad can simply be given the new color.
        Dirty otherwise;
    };
    std::vector<Recolored> recolored;
    /// Nodes that got `Dirty::reach` or another place among their siblings, while `keeps_reached`.
    /// That ends when there are more than it would take to look at all nodes.
    struct Reached {
        NodeIndex node;
        bool is_relinked;
    };
    std::vector<Reached> reached;
    bool keeps_reached = false;
    /// Roots of subtrees that left their place in paint order, by removal or a move.
    std::vector<NodeIndex> detached;
    /// Roots of subtrees that took a new place.
    std::vector<NodeIndex> attached;
};

/// What the world pass works out for the geometry of nodes.
struct WorldLinks {
    /// From each world layer to pixels, through the first view that shows it.
    std::unordered_map<NodeIndex, Affine> lenses;
    /// The layer that each node with `layer` is drawn in.
    std::unordered_map<NodeIndex, NodeIndex> lifts;
    /// Where the origin of each node with `follow` goes in its parent; nothing while it is out of view.
    std::unordered_map<NodeIndex, std::optional<Vec2>> pins;
    /// Whether any layer has a depth cue.
    bool has_cue = false;
    /// Whether time runs at another rate in any layer.
    bool scales_time = false;
};

/// What a node shows of its `image` or its `sequence`.
struct Picture {
    Image* image = nullptr;
    /// Left for right.
    bool flipped = false;
};

/// The node store. Node 0 is a root that users never see; its children are the layers of all scenes, back to front.
///
/// A new node has every dirty bit set, and is in no queue if its parent is new too: a pass reaches it from the top of
/// the new subtree. A removed node keeps its links to the nodes inside it, and its index, until `sweep`.
/// Passes keep their own data in arrays indexed by node, as long as `size()`.
class Tree {
public:
    static constexpr NodeIndex root = 0;

    Tree(Core* core, const NodeTypes& types);

    const NodeRecord& operator[](NodeIndex node) const { return nodes_[node]; }
    const NodeLocals& locals(NodeIndex node) const { return locals_[node]; }
    /// One more than the highest index in use.
    std::size_t size() const { return nodes_.size(); }
    /// Living nodes, less the root.
    std::size_t count() const { return count_; }
    std::size_t text_slots() const { return texts_.size(); }

    // Handles

    /// Absent for the root and for `no_node`.
    Node handle(NodeIndex node) const {
        return node == root || node == no_node || !nodes_[node].alive() ? Node{}
                                                                        : Node{core_, node, nodes_[node].generation};
    }
    /// `no_node` for a handle that is absent, stale or another stage's.
    NodeIndex index_of(Node node) const {
        return node.core_ == core_ && nodes_[node.index_].generation == node.generation_ ? node.index_ : no_node;
    }

    // Walking

    class Children;
    Children children(NodeIndex parent) const;
    /// The node after this in paint order, without leaving the subtree of `top`.
    NodeIndex next_in_order(NodeIndex node, NodeIndex top = root) const {
        return nodes_[node].first_child != no_node ? nodes_[node].first_child : next_outside(node, top);
    }
    /// The same, skipping all inside `node`.
    NodeIndex next_outside(NodeIndex node, NodeIndex top = root) const {
        while (node != top && nodes_[node].next == no_node) node = nodes_[node].parent;
        return node == top ? no_node : nodes_[node].next;
    }
    /// The root for the first layer.
    NodeIndex previous_in_order(NodeIndex node) const;
    NodeIndex last_inside(NodeIndex node) const;
    /// Whether `inner` is `outer` or inside it.
    bool contains(NodeIndex outer, NodeIndex inner) const;

    /// The layer that a node is in or is, wherever it is drawn.
    NodeIndex layer_of(NodeIndex node) const {
        while (nodes_[node].parent != root) node = nodes_[node].parent;
        return node;
    }
    /// How fast time runs for a living node.
    double time_scale(NodeIndex node) const {
        const LookRef* look = world.scales_time ? &nodes_[layer_of(node)].look : nullptr;
        return look && *look ? (*look)->world().time_scale : 1;
    }

    // Structure. The caller has checked the limits, and that `before` is `no_node` or a child of `parent`.

    void reserve(std::size_t more);
    NodeIndex add(NodeIndex parent, NodeIndex before, SceneIndex scene, RecipeRef recipe);
    void move(NodeIndex node, NodeIndex parent, NodeIndex before, SceneIndex scene);
    void remove(NodeIndex node);
    /// The nodes removed since the last sweep.
    std::span<const NodeIndex> removed() const { return removed_; }
    /// Makes their indices free. Gives their behaviours, whose destructors may call back into the stage.
    std::vector<std::unique_ptr<Behavior>> sweep();

    // Authored values. Setting what is there already dirties nothing.

    Recipes& recipes() { return recipes_; }
    void set_recipe(NodeIndex node, RecipeRef recipe);
    void set_pose(NodeIndex node, PropertyId property, float value);
    /// The same for x, y and rotation, of a node that `poses_freely`.
    void set_pose(NodeIndex node, Vec2 position, float rotation);
    void set_text(NodeIndex node, std::string_view text);
    /// Replaces bytes of the text that the node shows, which becomes its own.
    void splice_text(NodeIndex node, std::size_t start, std::size_t count, std::string_view text);
    void reset_locals(NodeIndex node, LocalBits which);
    /// For the flags, none of which dirties anything.
    NodeLocals& flags(NodeIndex node) { return locals_[node]; }
    /// Of the top of a row.
    std::optional<std::size_t> row_index(NodeIndex node) const {
        return locals_[node].is_row ? std::optional{row_indices_.at(node)} : std::nullopt;
    }
    void set_row_index(NodeIndex node, std::size_t index) {
        locals_[node].is_row = true;
        row_indices_[node] = index;
    }
    void set_listens(NodeIndex node, bool listens) {
        locals_[node].listens = listens;
        mark(node, Dirty::reach);
    }
    /// Only for a node that `has_pose`; 0 where its `authored` lacks that bit.
    float authored_pose(NodeIndex node, std::size_t index) const { return poses_[node][index]; }
    const std::array<float, pose_size>& authored_pose(NodeIndex node) const { return poses_[node]; }
    bool has_pose(NodeIndex node) const { return node < poses_.size(); }
    std::string_view authored_text(NodeIndex node) const { return texts_[nodes_[node].text_slot]; }
    Ids& ids() { return ids_; }
    const Ids& ids() const { return ids_; }
    Behavior* behavior(NodeIndex node) const;

    // Computed values

    Looks& looks() { return looks_; }
    const Looks& looks() const { return looks_; }
    /// What layers inherit.
    void set_root_style(const InheritedStyle& style);
    void set_look(NodeIndex node, LookRef look) {
        nodes_[node].look = std::move(look);
        locals_[node].poses_freely = false;
    }
    void set_states(NodeIndex node, StateBits states) { nodes_[node].states = states; }
    void set_box(NodeIndex node, const Rect& box) {
        Rect& old = nodes_[node].box;
        if (old == box) return;
        mark(node, Dirty::moved | Dirty::reach | (old.size() == box.size() ? Dirty::none : Dirty::paint));
        old = box;
    }
    /// Pixels to a unit in the layers of a scene.
    float scale_of(SceneIndex scene) const { return scales_[scene]; }
    void set_scale(SceneIndex scene, float scale);
    /// The locals whose authored value is in force.
    LocalBits own_locals(NodeIndex node) const {
        const NodeLocals& locals = locals_[node];
        return (locals.authored & ~nodes_[node].look->overridden) | (locals.text_is_driven ? local_text : 0);
    }
    /// How far a node that clips has moved its content, up and to the left.
    Vec2 scroll_shift(NodeIndex node) const;
    void set_scroll_shift(NodeIndex node, Vec2 shift);
    /// The text that the node shows.
    std::string_view text(NodeIndex node) const {
        return own_locals(node) & local_text ? authored_text(node) : nodes_[node].style().text.text.view();
    }

    Picture picture(NodeIndex node) const {
        const Look& look = *nodes_[node].look;
        return look.plays ? played[node] : Picture{look.picture};
    }
    /// As far as the last node whose look `plays`.
    std::vector<Picture> played;

    /// The node that shows each player's focus ring.
    std::array<Node, limits::players> ringed;

    WorldLinks world;

    // Dirtiness

    Queues queues;
    /// Goes up whenever a node may have moved, come or gone.
    std::uint64_t moves = 0;

    void mark(NodeIndex node, Dirty bits) {
        const Dirty old = nodes_[node].dirty;
        const auto enqueue = [&](Dirty kind, std::vector<NodeIndex>& queue) {
            if (any(bits, kind) && !any(old, kind)) queue.push_back(node);
        };
        enqueue(Dirty::style, queues.style);
        enqueue(Dirty::sizing | Dirty::content, queues.layout);
        enqueue(Dirty::moved, queues.moved);
        enqueue(Dirty::paint, queues.paint);
        nodes_[node].dirty |= bits;
        if (any(bits, Dirty::moved)) ++moves;
        if (any(bits, Dirty::reach) && !any(old, Dirty::reach)) spread_reach(node);
    }
    void recolor(NodeIndex node, Dirty otherwise) {
        if (queues.recolored.size() >= nodes_.size()) return mark(node, otherwise);
        Queues::Recolored& added = queues.recolored.emplace_back();
        added.node = node;
        added.otherwise = otherwise;
    }
    /// Marks the node and all inside it.
    void mark_all(NodeIndex top, Dirty bits);
    /// Sets bits with no queueing, for a pass that will get to the node itself.
    void flag(NodeIndex node, Dirty bits) { nodes_[node].dirty |= bits; }
    void clean(NodeIndex node, Dirty bits) { nodes_[node].dirty = without(nodes_[node].dirty, bits); }

    Result<> validate() const;

private:
    void link(NodeIndex node, NodeIndex parent, NodeIndex before);
    void unlink(NodeIndex node);
    void note_reached(NodeIndex node, bool is_relinked);
    void spread_reach(NodeIndex node);
    void mark_posed(NodeIndex node);
    void mark_children_changed(NodeIndex parent);
    void mark_locals(NodeIndex node, LocalBits which);

    Core* core_;
    // Declared before the nodes, which refer into them.
    Recipes recipes_;
    Looks looks_;

    std::vector<NodeRecord> nodes_;
    std::vector<NodeLocals> locals_;
    /// As far as the last node that was given a pose; laid-out nodes seldom are.
    std::vector<std::array<float, pose_size>> poses_;
    std::vector<std::string> texts_;
    std::vector<float> scales_;
    std::unordered_map<NodeIndex, Vec2> scroll_shifts_;
    std::unordered_map<NodeIndex, std::size_t> row_indices_;
    Ids ids_;
    std::unordered_map<NodeIndex, std::unique_ptr<Behavior>> behaviors_;

    std::vector<NodeIndex> removed_;
    std::vector<NodeIndex> free_nodes_;
    std::vector<std::uint32_t> free_texts_;
    std::size_t count_ = 0;
};

/// `for (NodeIndex child : tree.children(parent))`
class Tree::Children {
public:
    Children(const Tree& tree, NodeIndex first) : tree_(&tree), node_(first) {}

    Children begin() const { return *this; }
    NodeIndex end() const { return no_node; }
    NodeIndex operator*() const { return node_; }
    void operator++() { node_ = (*tree_)[node_].next; }
    bool operator!=(NodeIndex other) const { return node_ != other; }

private:
    const Tree* tree_;
    NodeIndex node_;
};

inline void Tree::set_pose(NodeIndex node, Vec2 position, float rotation) {
    auto& held = poses_[node];
    if (held[0] == position.x && held[1] == position.y && held[2] == rotation) return;
    held[0] = position.x;
    held[1] = position.y;
    held[2] = rotation;
    // What `mark` comes to in nearly all calls, with nothing left that could call out.
    Dirty& dirty = nodes_[node].dirty;
    const bool is_usual =
        any(dirty, Dirty::reach) && !any(dirty, Dirty::moved) && queues.moved.size() != queues.moved.capacity();
    if (!is_usual) return mark_posed(node);
    queues.moved.push_back(node);
    dirty |= Dirty::posed;
    ++moves;
}

inline Tree::Children Tree::children(NodeIndex parent) const {
    return {*this, nodes_[parent].first_child};
}

} // namespace stage
