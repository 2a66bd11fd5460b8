#pragma once

#include "data/binding_spec.hpp"
#include "data/slot.hpp"
#include "style/sheet.hpp"
#include "tree/tree.hpp"

namespace stage {

class Evaluation;

/// What a path's first key may stand for, besides a key of the stage's data.
struct Scope {
    Slot::Ptr params;
    Slot::Ptr item;
    Slot::Ptr index;
};

/// Where a binding came from, which says whether it is saved and whether a reload replaces it.
enum class Author : std::uint8_t { prefab, document, game };

/// The bindings pass. A write to the data queues the bindings that read it, and only those are evaluated.
class Bindings {
public:
    struct Binding final : Watcher, std::enable_shared_from_this<Binding> {
        Bindings* owner = nullptr;
        /// `no_node` once it is dropped.
        NodeIndex node = no_node;
        std::shared_ptr<const BindingSpec> spec;
        Author author = Author::document;
        std::vector<Watch> inputs;
        Slot::Ptr item;
        /// Of a param: where it goes, and what it is while the expression fails.
        Slot::Ptr target;
        Json weaker;
        /// Of a list's items: hears each edit.
        Watcher* list = nullptr;

        /// Its part of `held_bytes_`.
        std::size_t held_bytes = 0;
        bool queued = false;
        std::string fault;

        void notify(const Edit& edit) override;
    };
    using List = std::vector<std::shared_ptr<Binding>>;

    Bindings(Tree& tree, SheetContext& context, Sheets& sheets) : tree_(tree), context_(context), sheets_(sheets) {}

    const Slot::Ptr& data() const { return data_; }
    /// The slot that a path means in a scope.
    Slot::Ptr resolve(const Path& path, const Scope& scope) const;

    /// In place of the node's binding of that key. `params` is where a param goes.
    Binding& add(NodeIndex node, std::shared_ptr<const BindingSpec> spec, const Scope& scope, Author author,
                 Slot::Ptr params = {});
    /// The weaker value shows again. Prefabs that are built on others share a top node, so `params` says whose is
    /// meant.
    void remove(NodeIndex node, std::string_view key, const Slot::Ptr& params);
    /// For a reload, which has wiped what the node's bindings wrote: keeps the game's, and evaluates them again.
    void reset(NodeIndex node);
    void forget(std::span<const NodeIndex> removed);
    const List& of(NodeIndex node) const;

    /// After a change to what its bindings use besides data, such as the locale.
    void queue(NodeIndex node);
    bool is_pending() const { return !queue_.empty(); }
    void run();

    /// Writes the player's edit to the data, if the property is bound to a lone path. Says whether it is.
    bool write_back(NodeIndex node, PropertyId property, const Json& value);

    /// Has the binding's failure reported, unless one has been.
    void fail(Binding& binding, std::string fault);
    /// The failures that still stand and have not been reported.
    std::vector<Problem> take_problems();
    std::uint64_t evaluations = 0;
    Path scratch_path;

private:
    void evaluate(Binding& binding);
    void apply(Binding& binding, Evaluation& evaluation);
    Result<Declaration> convert(const Binding& binding, const Json& value);
    /// Counts what the binding is about to write, or else fails the evaluation.
    bool hold(Binding& binding, std::size_t bytes, Evaluation& evaluation);
    void release(Binding& binding) { held_bytes_ -= std::exchange(binding.held_bytes, 0); }
    void shed_long_texts();
    void drop(Binding& binding);
    void withdraw(const Binding& binding);
    void drive_text(NodeIndex node);
    Slot::Ptr place_of(const Binding& binding) const;
    void write_through(Slot& slot, NodeIndex reader, const Json& value);

    Tree& tree_;
    SheetContext& context_;
    Sheets& sheets_;
    Slot::Ptr data_ = Slot::make_root(Json::Object{});
    std::unordered_map<NodeIndex, List> by_node_;
    List queue_;
    List running_;
    List faulty_;
    std::string text_;
    /// Of all the text and params that bindings have written. One value can be bound to any number of nodes.
    std::size_t held_bytes_ = 0;
    bool is_overfull_ = false;
};

} // namespace stage
