#pragma once

#include "base/at_exit.hpp"

#include <stage/stage.hpp>

#include <algorithm>
#include <list>

namespace stage {

/// What `Stage::watch` was given. A watcher may add others, and may update the stage.
class Watchers {
public:
    void add(std::function<Watching(double)> watcher) {
        if (watcher) entries_.push_back({std::move(watcher)});
    }
    bool is_timing() const { return std::ranges::count(entries_, Watching::timing, &Entry::wish) > 0; }

    /// Says whether there was any. Those that are added meanwhile run too, and no time has passed for them.
    bool run(double seconds) {
        if (entries_.empty() || is_running_) return false;
        const auto running = raised(is_running_);
        const std::size_t old = entries_.size();
        std::size_t count = 0;
        for (auto entry = entries_.begin(); entry != entries_.end() && count < old + max_added; ++entry)
            if (entry->wish != Watching::done) entry->wish = entry->watcher(count++ < old ? seconds : 0);
        entries_.remove_if([](const Entry& entry) { return entry.wish == Watching::done; });
        return true;
    }

private:
    /// Watchers that keep adding each other go on in the next update.
    static constexpr std::size_t max_added = 16;

    struct Entry {
        std::function<Watching(double)> watcher;
        Watching wish = Watching::timing;
    };

    std::list<Entry> entries_;
    bool is_running_ = false;
};

} // namespace stage
