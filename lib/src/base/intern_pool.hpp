#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace stage {

/// Holds one immutable, counted copy of each distinct `T`. A released entry is cleared with `T::clear` and reused,
/// so values that come and go every frame allocate nothing. The pool must outlive its references.
template <class T>
class InternPool {
    struct Entry;

public:
    class Ref {
    public:
        Ref() = default;
        Ref(const Ref& other) : Ref(other.entry_) {}
        Ref(Ref&& other) noexcept : entry_(std::exchange(other.entry_, nullptr)) {}
        Ref& operator=(Ref other) noexcept {
            std::swap(entry_, other.entry_);
            return *this;
        }
        ~Ref() {
            if (entry_ && --entry_->references == 0) entry_->pool->release(entry_);
        }

        explicit operator bool() const { return entry_ != nullptr; }
        const T& operator*() const { return entry_->value; }
        const T* operator->() const { return &entry_->value; }
        std::uint64_t hash() const { return entry_->hash; }
        bool operator==(const Ref&) const = default;

    private:
        friend InternPool;
        explicit Ref(Entry* entry) : entry_(entry) {
            if (entry_) ++entry_->references;
        }
        Entry* entry_ = nullptr;
    };

    InternPool() = default;
    InternPool(const InternPool&) = delete;
    InternPool& operator=(const InternPool&) = delete;

    /// The entry with this hash that `matches`, or a new one that `fill` writes.
    template <class Matches, class Fill>
    Ref intern(std::uint64_t hash, const Matches& matches, const Fill& fill) {
        for (Entry* entry = bucket(hash); entry; entry = entry->next) {
            if (entry->hash == hash && matches(std::as_const(entry->value))) return Ref{entry};
        }
        Entry* entry = take_spare();
        entry->hash = hash;
        fill(entry->value);
        if (++size_ > buckets_.size()) grow();
        link(entry);
        return Ref{entry};
    }

    std::size_t size() const { return size_; }

private:
    struct Entry {
        std::uint64_t hash = 0;
        Entry* next = nullptr;
        InternPool* pool = nullptr;
        std::size_t references = 0;
        T value;
    };

    /// And as many as are in use, since all of those may be replaced in each frame.
    static constexpr std::size_t least_spares = 32;

    Entry*& bucket(std::uint64_t hash) { return buckets_[hash & (buckets_.size() - 1)]; }

    void link(Entry* entry) { entry->next = std::exchange(bucket(entry->hash), entry); }

    Entry* take_spare() {
        if (spares_.empty()) return new Entry{.pool = this, .value = {}};
        Entry* entry = spares_.back().release();
        spares_.pop_back();
        return entry;
    }

    void grow() {
        for (Entry* entry : std::exchange(buckets_, std::vector<Entry*>(buckets_.size() * 2))) {
            while (entry) link(std::exchange(entry, entry->next));
        }
    }

    [[gnu::noinline]] void release(Entry* entry) {
        Entry** place = &bucket(entry->hash);
        while (*place != entry) place = &(*place)->next;
        *place = entry->next;
        --size_;
        std::unique_ptr<Entry> owned{entry};
        owned->value.clear();
        spares_.push_back(std::move(owned));
        if (spares_.size() > least_spares + size_) spares_.resize(least_spares + size_);
    }

    std::vector<Entry*> buckets_ = std::vector<Entry*>(64);
    std::vector<std::unique_ptr<Entry>> spares_;
    std::size_t size_ = 0;
};

} // namespace stage
