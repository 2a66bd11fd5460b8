// List: following items as they come, go and move, and the selection with them.

#include "list/list.hpp"

#include <stage/list.hpp>

#include <cmath>

namespace stage {

/// The data is half written, so this changes only the list's own numbers.
void List::notify(const Edit& edit) {
    const bool is_inside = edit.kind == Edit::Kind::changed_inside;
    if (!handle_ || (is_inside && !key_)) return;
    if (news_ == News::none) lists_.edited.push_back(handle_);
    if (is_inside || news_ == News::replaced) {
        news_ = std::max(news_, News::inside);
        return;
    }
    hold_anchor();
    news_ = edit.kind == Edit::Kind::replaced ? News::replaced : News::shifted;
    if (news_ == News::shifted) shift(edit);
}

void List::shift(const Edit& edit) {
    const bool inserts = edit.kind == Edit::Kind::item_inserted;
    const auto follow = [&](std::size_t& index) {
        if (inserts ? index >= edit.index : index > edit.index) inserts ? ++index : --index;
    };
    if (!inserts) {
        const auto erased = std::ranges::find(rows_, edit.index, &Row::index);
        if (erased != rows_.end()) {
            spare_.push_back(*erased);
            rows_.erase(erased);
        }
        std::erase_if(parked_, [&](const Row& row) { return row.index == edit.index; });
        if (selected_ == edit.index) selected_.reset();
    }
    for (Row& row : rows_) follow(row.index);
    for (Row& row : parked_) follow(row.index);
    // A row whose item has gone stands for the one that takes its place.
    for (Row& row : spare_) follow(row.index);
    for (Bequest& bequest : bequests_) follow(bequest.index);
    if (selected_ && *selected_ < count_) follow(*selected_);
    if (anchor_) follow(anchor_->index);

    inserts ? ++count_ : --count_;
    if (lanes_.count() > 1) return extents_.resize(line_count());
    inserts ? extents_.insert(edit.index) : extents_.erase(edit.index);
}

List::KeyHash List::key_at(std::size_t index) const {
    if (!key_ || index >= source_->items().size()) return 0;
    const Json& key = source_->key_of(index, *key_);
    if (key.is_number()) return mix(mix(1, std::bit_cast<std::uint64_t>(key.number())), 1);
    return key.is_string() ? NameHash{}(key.string()) : NameHash{}(key.compact());
}

void List::follow_items() {
    const News news = std::exchange(news_, News::none);
    if (news == News::none) return;
    const auto is_in_place = [&](const Row& row) { return row.key == key_at(row.index); };
    std::vector<Row>& known = parked_.empty() ? rows_ : parked_;
    const bool keys_moved =
        !std::ranges::all_of(known, is_in_place) || (selected_ && selected_key_ && selected_key_ != key_at(*selected_));
    if (news == News::inside && !keys_moved) return;
    hold_anchor();
    drop_lost_rows();
    if (keys_moved) follow_keys(known);

    const std::size_t old_count = std::exchange(count_, source_->items().size());
    if (!keys_moved && selected_ >= count_ && selected_ < old_count) selected_.reset();
    extents_.resize(line_count());
    for (; !rows_.empty() && rows_.back().index >= count_; rows_.pop_back()) spare_.push_back(rows_.back());
    std::erase_if(parked_, [&](const Row& row) { return row.index >= count_; });
    // First, while they have their ids.
    for (const Row& row : spare_) give_up(row);
    spare_.clear();
    for (Row& row : rows_) {
        if (tree_.row_index(node_of(row)) != row.index) {
            source_->point(node_of(row), row.index);
            if (is_filled_) lists_.focus.hush(row.node);
        }
        // It may be in another lane, or on a line that has not been measured.
        row.is_sized = false;
    }

    items_moved_ = true;
    unsettle();
    // For `follow_selection`, which must first see whether the game has set it too.
    tree_.mark(node_, Dirty::style);
}

/// Finds the items of the rows, and the selected one, in one pass. Equal keys are matched in order.
void List::follow_keys(std::vector<Row>& rows) {
    constexpr std::size_t lost = SIZE_MAX;
    std::multimap<KeyHash, std::size_t> sought;
    for (std::size_t i = 0; i < rows.size(); ++i) sought.emplace(rows[i].key, i);
    std::vector<std::size_t> places(rows.size(), lost);
    const bool seeks_selected = selected_ && selected_key_;
    if (seeks_selected) selected_.reset();
    for (std::size_t index = 0; index < source_->items().size(); ++index) {
        const KeyHash key = key_at(index);
        if (seeks_selected && !selected_ && key == selected_key_) selected_ = index;
        const auto found = sought.lower_bound(key);
        if (found != sought.end() && found->first == key) places[sought.extract(found).mapped()] = index;
    }

    bool is_anchored = false;
    next_rows_.clear();
    for (std::size_t i = 0; i < rows.size(); ++i) {
        Row& row = rows[i];
        if (places[i] != lost && anchor_ && row.index >= anchor_->index && !std::exchange(is_anchored, true)) {
            anchor_->start += extents_.start(line_of(row.index)) - extents_.start(line_of(anchor_->index));
            anchor_->index = places[i];
        }
        if (places[i] != lost) row.index = places[i];
        (places[i] == lost ? spare_ : next_rows_).push_back(row);
    }
    std::swap(rows, next_rows_);
    std::ranges::sort(rows, {}, &Row::index);
    extents_.forget();
}

void List::follow_selection() {
    const PropertyId property = property_of(Setting::selected);
    const auto value = setting<float>(Setting::selected);
    const float followed = selected_ ? static_cast<float>(*selected_) : -1;
    if (std::exchange(selected_setting_, value) != value) {
        if (value != followed) reveals_selected_ = true;
        selected_ = value >= 0 ? std::optional{static_cast<std::size_t>(value)} : std::nullopt;
    } else if (followed != std::floor(value)) {
        selected_setting_ = followed;
        if (!lists_.bindings.write_back(node_, property, followed))
            tree_.set_recipe(node_, tree_.recipes().with(tree_[node_].recipe, {property, State::always, followed}));
    }
    selected_key_ = key_ && selected_ && *selected_ < count_ ? std::optional{key_at(*selected_)} : std::nullopt;

    const auto binds_it = [](const auto& binding) { return binding->spec->key == list_prop::selected.name; };
    const bool selects = setting<bool>(Setting::selectable) || value >= 0 ||
                         std::ranges::count(tree_[node_].recipe->own, property, &Declaration::property) > 0 ||
                         std::ranges::any_of(lists_.bindings.of(node_), binds_it);
    // Rows are made focusable as they are made.
    if (std::exchange(selects_, selects) != selects) renew_rows();
    for (Row& row : rows_) show_selection(row);
}

void List::show_selection(Row& row) {
    const bool is_selected = selected_ == row.index;
    if (std::exchange(row.is_selected, is_selected) == is_selected || !row.node) return;
    const NodeIndex node = node_of(row);
    const RecipeRef& recipe = tree_[node].recipe;
    tree_.set_recipe(node, is_selected ? tree_.recipes().with(recipe, {PropertyId::checked, State::driven, true})
                                       : tree_.recipes().without(recipe, PropertyId::checked, State::driven));
}

} // namespace stage
