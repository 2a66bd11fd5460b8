#include "data/slot.hpp"

#include "base/source.hpp"

#include <stage/limits.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace stage {
namespace {

bool has_parts(const Json& value) {
    return value.is_array() || value.is_object();
}

Json wrapped(std::string_view key, Json value) {
    Json object;
    object.set(key, std::move(value));
    return object;
}

Error bad_write(std::span<const std::string> path, std::string_view why) {
    return Error{fmt::format("cannot set {}: {}", in_quotes(to_text(path)), why)};
}

} // namespace

Slot::Ptr Slot::make_root(Json value) {
    const auto root = std::make_shared<Slot>(nullptr, "", false);
    root->value_ = std::move(value);
    return root;
}

Slot::Slot(Ptr parent, std::string key, bool is_cursor)
    : parent_(std::move(parent)), key_(std::move(key)), is_cursor_(is_cursor) {
    finder_ = parent_ ? parent_->finder_ : std::make_shared<MemberFinder>();
    if (parent_) parent_->children_.emplace(key_, this);
}

Slot::~Slot() {
    if (parent_) parent_->children_.erase(place());
}

Slot::Children::iterator Slot::place() const {
    const auto [first, last] = parent_->children_.equal_range(key_);
    return std::find_if(first, last, [this](const auto& child) { return child.second == this; });
}

Slot::Ptr Slot::descendant(std::span<const std::string> path) {
    Ptr slot = shared_from_this();
    for (const std::string& key : path) {
        const auto [first, last] = slot->children_.equal_range(key);
        const auto shared = std::find_if(first, last, [](const auto& child) { return !child.second->is_cursor_; });
        slot = shared != last ? shared->second->shared_from_this() : std::make_shared<Slot>(slot, key, false);
    }
    return slot;
}

Slot::Ptr Slot::make_cursor(std::size_t index) {
    return std::make_shared<Slot>(shared_from_this(), std::to_string(index), true);
}

void Slot::point_at(std::size_t index) {
    std::string key = std::to_string(index);
    if (key == key_) return;
    auto entry = parent_->children_.extract(place());
    entry.key() = key_ = std::move(key);
    parent_->children_.insert(std::move(entry));
    notify_all();
}

const Json* Slot::value() const {
    if (!parent_) return &value_;
    if (std::exchange(found_in_, finder_->revision) != finder_->revision)
        found_ = finder_->step(parent_->value(), key_);
    return found_;
}

Path Slot::path() const {
    Path keys = parent_ ? parent_->path() : Path{};
    if (parent_) keys.push_back(key_);
    return keys;
}

Json* Slot::find(std::span<const std::string> path) {
    const Json* found = &value_;
    for (const std::string& key : path) found = finder_->step(found, key);
    return const_cast<Json*>(found);
}

void Slot::notify(const Edit& edit) {
    for (Watcher* watcher : watchers_) watcher->notify(edit);
}

void Slot::notify_all() {
    found_in_ = 0;
    notify({});
    for (const auto& [key, child] : children_) child->notify_all();
}

void Slot::notify_difference(const Json* old, const Json* now) {
    notify({});
    for (const auto& [key, child] : children_) {
        const Json* old_part = finder_->step(old, key);
        const Json* new_part = finder_->step(now, key);
        if (old_part && new_part ? *old_part != *new_part : old_part != new_part)
            child->notify_difference(old_part, new_part);
    }
}

void Slot::notify_shift(const Edit& edit) {
    notify(edit);
    for (const auto& [key, child] : children_) {
        if (as_index(key) >= edit.index) child->notify_all();
    }
}

/// Tells what holds the value at `path`, and calls `visit` with each slot that is that value.
template <class Visit>
void Slot::notify_along(std::span<const std::string> path, const Visit& visit) {
    if (path.empty()) return visit(*this);
    notify({Edit::Kind::changed_inside});
    for (auto [child, end] = children_.equal_range(path[0]); child != end; ++child) {
        child->second->notify_along(path.subspan(1), visit);
    }
}

Result<> Slot::set(std::span<const std::string> path, Json value) {
    if (path.size() > limits::depth) return bad_write(path, fmt::format("a path has at most {} keys", limits::depth));
    Json* held = &value_;
    std::size_t found = 0;
    for (const Json* next = nullptr; found < path.size() && (next = finder_->step(held, path[found])); ++found)
        held = const_cast<Json*>(next);

    // What is missing is built around the value, and then put in as one write.
    for (std::size_t key = path.size(); key > found + 1; --key) value = wrapped(path[key - 1], std::move(value));
    if (found < path.size() && held->is_array()) {
        const std::size_t size = held->items().size();
        if (as_index(path[found]) == size) return insert(path.first(found), size, std::move(value));
        return bad_write(path, fmt::format("{} is an array of {} items", in_quotes(to_text(path.first(found))), size));
    }
    if (found < path.size() && held->is_object()) {
        const Json& added = finder_->append(*held, path[found], std::move(value));
        notify_along(path.first(found + 1), [&](Slot& slot) { slot.notify_difference(nullptr, &added); });
        return {};
    }
    if (found < path.size()) value = wrapped(path[found], std::move(value));
    if (*held == value) return {};
    if (has_parts(*held) || has_parts(value)) ++finder_->revision;
    std::swap(*held, value);
    notify_along(path.first(found), [&](Slot& slot) { slot.notify_difference(&value, held); });
    finder_->forget_all_in(value);
    return {};
}

Result<> Slot::merge(Path path, const Json& object, const Json* offered_before) {
    Json* held = find(path);
    if (!held || !held->is_object()) return set(path, object);
    merge_into(*held, path, object, offered_before);
    return {};
}

void Slot::merge_into(Json& held, Path& path, const Json& object, const Json* offered_before) {
    static const Json nothing;
    MemberFinder offers;
    for (const auto& [key, value, offset] : object.members()) {
        const Json* found = finder_->step(&held, key);
        const Json* old = offered_before && offered_before->is_object() ? offers.step(offered_before, key) : nullptr;
        const Json* old_offer = old ? old : &nothing;
        path.push_back(key);
        if (!found) {
            const Json& added = finder_->append(held, key, value);
            notify_along(path, [&](Slot& slot) { slot.notify_difference(nullptr, &added); });
        } else if (Json& member = *const_cast<Json*>(found); member.is_object() && value.is_object()) {
            merge_into(member, path, value, offered_before ? old_offer : nullptr);
        } else if (member != value && (!offered_before || (old && *old_offer == member))) {
            ++finder_->revision;
            const Json replaced = std::exchange(member, value);
            notify_along(path, [&](Slot& slot) { slot.notify_difference(&replaced, &member); });
            finder_->forget_all_in(replaced);
        }
        path.pop_back();
    }
}

Result<> Slot::insert(std::span<const std::string> array, std::size_t index, Json item) {
    Json* held = find(array);
    if ((!held || held->is_null()) && index == 0) return set(array, Json::Array{std::move(item)});
    if (!held || !held->is_array()) return bad_write(array, "it is not an array");
    Json::Array& items = held->array();
    if (index > items.size())
        return bad_write(array, fmt::format("{} is past the end of its {} items", index, items.size()));
    ++finder_->revision;
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(index), std::move(item));
    notify_along(array, [&](Slot& slot) { slot.notify_shift({Edit::Kind::item_inserted, index}); });
    return {};
}

void Slot::erase(std::span<const std::string> path) {
    if (path.empty()) {
        set(path, Json::Object{});
    } else if (Json* erased = find(path)) {
        ++finder_->revision;
        const std::span around = path.first(path.size() - 1);
        Json& holder = *find(around);
        if (holder.is_array()) {
            const std::size_t index = *as_index(path.back());
            finder_->forget_all_in(*erased);
            holder.array().erase(holder.array().begin() + static_cast<std::ptrdiff_t>(index));
            return notify_along(around, [&](Slot& slot) { slot.notify_shift({Edit::Kind::item_erased, index}); });
        }
        const Json old = std::move(*erased);
        finder_->forget(holder);
        holder.erase(path.back());
        notify_along(path, [&](Slot& slot) { slot.notify_difference(&old, nullptr); });
        finder_->forget_all_in(old);
    }
}

} // namespace stage
