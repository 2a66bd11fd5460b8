#include "input/dispatcher.hpp"

namespace stage {
namespace {

bool bubbles(EventType type) {
    return type != EventType::pointer_enter && type != EventType::pointer_leave && type != EventType::scroll;
}

bool needs_pointer(EventType type) {
    return type == EventType::click || (type >= EventType::pointer_down && type <= EventType::wheel);
}

const String* action_for(EventType type, const InputStyle& style) {
    switch (type) {
    case EventType::click: return &style.on_click;
    case EventType::change: return &style.on_change;
    case EventType::submit: return &style.on_submit;
    case EventType::link: return &style.on_link;
    case EventType::back: return &style.on_back;
    default: return nullptr;
    }
}

/// Takes a stack back to its present height on leaving a scope, should a game's handler throw.
template <class T>
class StackFrame {
public:
    explicit StackFrame(std::vector<T>& stack) : stack_(stack), base_(stack.size()) {}
    ~StackFrame() {
        // One at a time: freeing a handler may send events.
        while (stack_.size() > base_) {
            [[maybe_unused]] const T last = std::move(stack_.back());
            stack_.pop_back();
        }
    }
    StackFrame(const StackFrame&) = delete;
    StackFrame& operator=(const StackFrame&) = delete;

    std::size_t base() const { return base_; }

private:
    std::vector<T>& stack_;
    std::size_t base_;
};

} // namespace

std::string_view name_of(EventType type) {
    constexpr std::string_view names[] = {
        "click",         "change",        "submit",       "link",       "drop",         "marker",
        "scroll",        "back",          "pointer_down", "pointer_up", "pointer_move", "pointer_cancel",
        "pointer_enter", "pointer_leave", "wheel",        "key_down",   "key_up",       "text",
        "compose",       "pad_down",      "pad_up",       "nav",        "focus",        "blur"};
    static_assert(std::size(names) == static_cast<std::size_t>(EventType::blur) + 1);
    return names[static_cast<std::size_t>(type)];
}

Listener Dispatcher::subscribe(Subscriptions& list, Owner owner, EventType type, Handler handler) {
    if (!handler) return {};
    list.push_back(std::make_shared<Subscription>(Subscription{++last_number_, type, std::move(handler)}));
    owners_.emplace(last_number_, std::move(owner));
    return {last_number_};
}

Listener Dispatcher::listen(NodeIndex node, EventType type, Handler handler) {
    const Listener listener = subscribe(by_node_[node], node, type, std::move(handler));
    note_listening(node);
    return listener;
}

Listener Dispatcher::listen(std::string_view action, Handler handler) {
    return subscribe(by_action_[std::string{action}], std::string{action}, {}, std::move(handler));
}

void Dispatcher::note_listening(NodeIndex node) {
    if (node == Tree::root || node == no_node || !tree_[node].alive()) return;
    tree_.set_listens(
        node, std::ranges::any_of(by_node_[node], [](const auto& entry) { return needs_pointer(entry->type); }));
}

void Dispatcher::forget(Listener listener) {
    const auto owner = owners_.extract(listener.number);
    if (!owner) return;
    const NodeIndex* node = std::get_if<NodeIndex>(&owner.mapped());
    Subscriptions& list = node ? by_node_[*node] : by_action_[std::get<std::string>(owner.mapped())];
    const auto place = std::ranges::find_if(list, [&](const auto& entry) { return entry->number == listener.number; });
    const std::shared_ptr<Subscription> freed_last = std::move(*place);
    freed_last->active = false;
    list.erase(place);
    if (node) {
        note_listening(*node);
    } else if (list.empty()) {
        by_action_.erase(std::get<std::string>(owner.mapped()));
    }
}

void Dispatcher::forget_all() {
    while (!owners_.empty()) forget({owners_.begin()->first});
}

Dispatcher::Subscriptions Dispatcher::release(std::span<const NodeIndex> removed) {
    Subscriptions released;
    for (const NodeIndex node : removed) {
        auto entry = by_node_.extract(node);
        if (!entry) continue;
        for (auto& subscription : entry.mapped()) {
            owners_.erase(subscription->number);
            released.push_back(std::move(subscription));
        }
    }
    return released;
}

void Dispatcher::call(const Subscriptions& list, const Event& event, bool any_type) {
    const StackFrame frame{calls_};
    for (const auto& subscription : list) {
        if (any_type || subscription->type == event.type) calls_.push_back(subscription);
    }
    for (std::size_t i = frame.base(); i < calls_.size(); ++i) {
        const bool node_is_gone = event.current != Node{} && !event.current;
        if (const Subscription& subscription = *calls_[i]; subscription.active && !node_is_gone)
            subscription.handler(event);
    }
}

void Dispatcher::call_node(NodeIndex node, const Event& event) {
    if (const auto found = by_node_.find(node); found != by_node_.end()) call(found->second, event, false);
}

bool Dispatcher::send(NodeIndex target, Event event) {
    const StackFrame route{routes_};
    String action = event.action;
    for (NodeIndex node = target; node != no_node && node != Tree::root; node = tree_[node].parent) {
        routes_.push_back(tree_.handle(node));
        const String* named = tree_[node].look ? action_for(event.type, tree_[node].style().input) : nullptr;
        if (named && action.empty()) action = *named;
        if (!event.index) event.index = tree_.row_index(node);
        const bool is_kept_in = event.type == EventType::back && tree_[node].look && tree_[node].style().input.modal;
        if (!bubbles(event.type) || is_kept_in) break;
    }
    event.target = tree_.handle(target);
    event.action = action.view();

    call_node(no_node, event);
    for (std::size_t i = route.base(); i < routes_.size() && !event.stopped; ++i) {
        event.current = routes_[i];
        const NodeIndex node = tree_.index_of(event.current);
        if (node == no_node) continue;
        if (Behavior* behavior = tree_.behavior(node)) behavior->handle(event.current, event);
        if (!event.stopped) call_node(node, event);
    }
    event.current = {};
    if (!event.stopped) call_node(Tree::root, event);
    if (!event.stopped && !action.empty()) {
        if (const auto found = by_action_.find(action.view()); found != by_action_.end())
            call(found->second, event, true);
    }
    settle_();
    return event.stopped || !action.empty();
}

} // namespace stage
