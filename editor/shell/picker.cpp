#include "shell/picker.hpp"

#include "inspector/icons.hpp"
#include "inspector/value_text.hpp"
#include "shell/docks.hpp"

#include <algorithm>
#include <map>

namespace stage::editor {
namespace {

constexpr std::size_t most_rows = 12;

/// Lower is better: the whole name, its start, the start of a word, anywhere, and its letters in order.
std::optional<int> rank(const std::string& text, const std::string& query) {
    const std::size_t colon = text.find(": ");
    const std::string_view name = std::string_view{text}.substr(colon == std::string::npos ? 0 : colon + 2);
    if (query.empty() || name == query) return 0;
    if (name.starts_with(query) || text.starts_with(query)) return 1;
    if (text.find(' ' + query) != std::string::npos) return 2;
    if (text.find(query) != std::string::npos) return 3;
    std::size_t next = 0;
    for (const char letter : query) {
        next = text.find(letter, next);
        if (next == std::string::npos) return std::nullopt;
        ++next;
    }
    return 4;
}

} // namespace

PickerDialog::PickerDialog(std::string hint, std::vector<Item> items)
    : hint_(std::move(hint)), items_(std::move(items)) {
    filter();
}

void PickerDialog::filter() {
    std::multimap<std::pair<int, std::size_t>, const Item*> ranked;
    for (const Item& item : items_) {
        if (const std::optional<int> place = rank(lower_case(item.text), lower_case(query_)))
            ranked.emplace(std::pair{*place, query_.empty() ? 0 : item.text.size()}, &item);
    }
    matches_.clear();
    for (const auto& [place, item] : ranked) matches_.push_back(item);
    row_ = 0;
}

std::function<void()> PickerDialog::draw(Kit& kit, std::optional<KeyChord> pressed) {
    const float side = ImGui::GetFrameHeight();
    const auto draw_icon = [&] {
        ImGui::Dummy({side, side});
        draw_text(item_box(), icon::search, palette::faint, 0.5F);
    };
    if (!ImGui::IsAnyItemActive()) kit.text_boxes.focus_next();
    const Typed typed = text_field(kit, {query_, hint_}, ImGui::GetContentRegionAvail().x, {side, draw_icon});
    if (typed.text) {
        query_ = *typed.text;
        filter();
    }
    if (matches_.empty()) {
        label("  Nothing matches.", palette::faint);
        return nullptr;
    }

    const Pane pane{"rows", {0, static_cast<float>(std::min(matches_.size(), most_rows)) * list_row_height()}, {}};
    if (typed.text) ImGui::SetScrollY(0);
    walk_rows(pressed, row_, matches_.size());
    const Item* chosen = pressed == KeyChord{Key::enter} ? matches_[row_] : nullptr;
    for (std::size_t i = 0; i < matches_.size(); ++i) {
        const IdScope id{i};
        const Item& item = *matches_[i];
        if (list_row(item.icon, item.text, item.aside, static_cast<int>(i) == row_)) chosen = &item;
    }
    return chosen ? chosen->action : nullptr;
}

} // namespace stage::editor
