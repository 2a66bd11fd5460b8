#include "layout/measure_cache.hpp"

#include "base/hash.hpp"

namespace stage::layout {

std::size_t MeasureCache::KeyHash::operator()(const Key& key) const {
    return mix(mix(key.first, hash_of(key.second.room.width)), hash_of(key.second.room.height));
}

std::optional<Answer> MeasureCache::find(NodeIndex node, Answers& answers, const Question& question) {
    if (answers.run_ != run_) {
        answers.run_ = run_;
        for (Answers::Tag& tag : answers.tags_) tag.in_use = false;
    }
    for (std::size_t i = 0; i < Answers::capacity; ++i) {
        Answers::Tag& tag = answers.tags_[i];
        const Answers::Numbers& numbers = answers.numbers_[i];
        if (tag.quantity != question.quantity) continue;
        const bool same_height = numbers.height == question.room.height;
        if (tag.quantity == Quantity::widths ? same_height || tag.any_size
                                             : same_height && (tag.any_size || numbers.width == question.room.width)) {
            tag.in_use = true;
            return answers.answer(i);
        }
    }
    if (overflow_.empty()) return std::nullopt;
    const auto found = overflow_.find({node, question});
    return found == overflow_.end() ? std::nullopt : std::optional{found->second};
}

void MeasureCache::keep(NodeIndex node, Answers& answers, const Question& question, const Answer& answer) {
    // Best is an empty place, then one that answers the same question for a size of the past.
    const auto worth = [&](Answers::Tag tag) {
        return tag.in_use ? 3 : tag.quantity == Quantity::none ? 0 : tag.quantity == question.quantity ? 1 : 2;
    };
    Answers::Tag* tag = std::ranges::min_element(answers.tags_, {}, worth);
    if (tag->quantity != Quantity::none) answers.set_incomplete();
    if (tag->in_use) {
        overflow_.emplace(Key{node, question}, answer);
        return;
    }
    *tag = Answers::Tag{question.quantity, answer.any_size, true};
    const float width = question.quantity == Quantity::widths ? answer.max_content : question.room.width;
    answers.numbers_[tag - answers.tags_] = {width, question.room.height, answer.value};
}

void MeasureCache::end_run() {
    ++run_;
    if (!overflow_.empty()) overflow_.clear();
}

} // namespace stage::layout
