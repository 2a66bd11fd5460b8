#pragma once

#include "data/member_finder.hpp"

#include <list>
#include <memory>

namespace stage {

/// What became of a watched value.
struct Edit {
    enum class Kind : std::uint8_t { replaced, changed_inside, item_inserted, item_erased };

    Kind kind = Kind::replaced;
    /// Of the item that was inserted or erased.
    std::size_t index = 0;
};

class Watcher {
public:
    /// Called in the middle of a write, so it only takes note.
    virtual void notify(const Edit& edit) = 0;

protected:
    ~Watcher() = default;
};

/// A place in a tree of values that something reads. The values are plain JSON, held by the root; slots exist only
/// for the paths that are watched, and for as long as they are, so a million rows that nothing shows cost no slots.
class Slot : public std::enable_shared_from_this<Slot> {
public:
    using Ptr = std::shared_ptr<Slot>;

    static Ptr make_root(Json value);
    Slot(Ptr parent, std::string key, bool is_cursor);
    ~Slot();
    Slot(const Slot&) = delete;
    Slot& operator=(const Slot&) = delete;

    Ptr descendant(std::span<const std::string> path);
    /// A slot for an item of this array that is not shared, and so can be pointed at another: a row's `item`.
    Ptr make_cursor(std::size_t index);
    void point_at(std::size_t index);

    /// Null where there is nothing.
    const Json* value() const;
    /// The same further down, on a root.
    Json* find(std::span<const std::string> path);
    Slot& root() { return parent_ ? parent_->root() : *this; }
    /// From the root.
    Path path() const;

    // Writes, on a root. Each tells the watchers of what it changed, of all that holds it, and of nothing else.

    Result<> set(std::span<const std::string> path, Json value);
    Result<> insert(std::span<const std::string> array, std::size_t index, Json item);
    void erase(std::span<const std::string> path);
    /// Sets each member of an object, and of the objects in it. With `offered_before`, a value that is there already
    /// stays, unless it is still that one's: a scene's `data` gives way to the game's, but can be edited.
    Result<> merge(Path path, const Json& object, const Json* offered_before = nullptr);

private:
    friend class Watch;
    using Children = std::unordered_multimap<std::string_view, Slot*>;

    void merge_into(Json& held, Path& path, const Json& object, const Json* offered_before);
    template <class Visit>
    void notify_along(std::span<const std::string> path, const Visit& visit);
    void notify_difference(const Json* old, const Json* now);
    Children::iterator place() const;
    void notify_shift(const Edit& edit);
    void notify_all();
    void notify(const Edit& edit);

    Ptr parent_;
    /// The root's.
    std::shared_ptr<MemberFinder> finder_;
    std::string key_;
    Children children_;
    std::list<Watcher*> watchers_;
    bool is_cursor_ = false;
    /// Where its value was, as of that revision of the finder's.
    mutable const Json* found_ = nullptr;
    mutable std::uint64_t found_in_ = 0;
    Json value_;
};

/// Keeps a watcher on a slot for as long as it lives.
class Watch {
public:
    Watch(Slot::Ptr slot, Watcher& watcher)
        : slot_(std::move(slot)), place_(slot_->watchers_.insert(slot_->watchers_.end(), &watcher)) {}
    Watch(Watch&&) noexcept = default;
    Watch& operator=(Watch&&) = delete;
    ~Watch() {
        if (slot_) slot_->watchers_.erase(place_);
    }

    const Slot::Ptr& slot() const { return slot_; }

private:
    Slot::Ptr slot_;
    std::list<Watcher*>::iterator place_;
};

} // namespace stage
