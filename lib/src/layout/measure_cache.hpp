#pragma once

#include "layout/sizes.hpp"

#include <memory_resource>
#include <unordered_map>

namespace stage::layout {

enum class Quantity : std::uint8_t { none, widths, height, baseline };

/// What a parent asks about the inside of a child, in terms of the child's content box.
struct Question {
    Quantity quantity = Quantity::none;
    Room room;

    bool operator==(const Question&) const = default;
};

struct Answer {
    /// The min-content width, the height or the baseline.
    float value = 0;
    float max_content = 0;
    /// Whether it holds at any height, for widths; or at any width, for a height.
    bool any_size = false;

    bool operator==(const Answer&) const = default;
};

/// The last few answers of one node. They save work, and they are the record of what its parent relies on.
class Answers {
public:
    static constexpr std::size_t capacity = 3;

    /// False once the parent may rely on something that is not held here.
    bool complete() const { return !incomplete_; }
    void set_incomplete() { incomplete_ = true; }
    void clear() {
        for (Tag& tag : tags_) tag = Tag{};
        incomplete_ = false;
    }

    /// Whether `ask` still gives every answer held.
    bool hold(const auto& ask) const {
        for (std::size_t i = 0; i < capacity && tags_[i].quantity != Quantity::none; ++i) {
            if (ask(question(i)) != answer(i)) return false;
        }
        return true;
    }

private:
    friend class MeasureCache;

    // A question and its answer, packed.
    struct Numbers {
        /// A question about widths has no width, so this holds its max-content answer.
        float width;
        Height height;
        float value;
    };
    struct Tag {
        Quantity quantity : 2;
        bool any_size : 1;
        /// Whether it was used in the run `run_`.
        bool in_use : 1;
    };

    Question question(std::size_t i) const {
        const Quantity quantity = tags_[i].quantity;
        return {quantity, {quantity == Quantity::widths ? indefinite : numbers_[i].width, numbers_[i].height}};
    }
    Answer answer(std::size_t i) const {
        return {numbers_[i].value, tags_[i].quantity == Quantity::widths ? numbers_[i].width : 0, tags_[i].any_size};
    }

    Numbers numbers_[capacity] = {};
    Tag tags_[capacity] = {};
    std::uint8_t run_ : 7 = 0;
    bool incomplete_ : 1 = false;
};

/// Finds and keeps answers. Those that a node has no room for are kept here until the run ends: no question is worked
/// out twice in one run, which is what keeps time from growing exponentially with depth.
class MeasureCache {
public:
    std::optional<Answer> find(NodeIndex node, Answers& answers, const Question& question);
    /// After `find` gave nothing.
    void keep(NodeIndex node, Answers& answers, const Question& question, const Answer& answer);
    void end_run();

private:
    using Key = std::pair<NodeIndex, Question>;
    struct KeyHash {
        std::size_t operator()(const Key& key) const;
    };

    std::pmr::unsynchronized_pool_resource pool_;
    std::pmr::unordered_map<Key, Answer, KeyHash> overflow_{&pool_};
    /// It wraps, which at worst sends an answer to the overflow early.
    std::uint8_t run_ : 7 = 0;
};

} // namespace stage::layout
