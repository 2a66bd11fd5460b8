#pragma once

#include "tree/tree.hpp"

namespace stage {

/// Holds the game's handlers, and takes each event along its route. A handler may do anything to the stage, so the
/// route is collected first, each node is checked before it is called, and a running handler is never freed.
class Dispatcher {
public:
    /// `settle` runs after each event, so that whoever sent it finds every node styled and laid out again.
    Dispatcher(Tree& tree, std::function<void()> settle) : tree_(tree), settle_(std::move(settle)) {}

    /// On the root, it hears every event of that type last; on `no_node`, first.
    Listener listen(NodeIndex node, EventType type, Handler handler);
    Listener listen(std::string_view action, Handler handler);
    void forget(Listener listener);
    void forget_all();

    /// Sends the event from `target`, or to the stage's handlers alone if that is `no_node`.
    /// Says whether it was stopped or named an action.
    bool send(NodeIndex target, Event event);
    /// Whether a handler or a behaviour is running.
    bool is_sending() const { return !routes_.empty() || !calls_.empty(); }

    struct Subscription {
        std::uint64_t number;
        EventType type;
        Handler handler;
        bool active = true;
    };
    using Subscriptions = std::vector<std::shared_ptr<Subscription>>;
    /// Gives up the handlers of removed nodes. The caller frees them, as their destructors may use the stage.
    Subscriptions release(std::span<const NodeIndex> removed);

private:
    /// A node, or an action.
    using Owner = std::variant<NodeIndex, std::string>;

    Listener subscribe(Subscriptions& list, Owner owner, EventType type, Handler handler);
    void note_listening(NodeIndex node);
    void call(const Subscriptions& list, const Event& event, bool any_type);
    void call_node(NodeIndex node, const Event& event);

    Tree& tree_;
    std::function<void()> settle_;
    std::unordered_map<NodeIndex, Subscriptions> by_node_;
    NameMap<Subscriptions> by_action_;
    std::unordered_map<std::uint64_t, Owner> owners_;
    std::uint64_t last_number_ = 0;

    // Stacks, as a handler can cause another event.
    std::vector<Node> routes_;
    Subscriptions calls_;
};

} // namespace stage
