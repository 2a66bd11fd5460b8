#include "assets/art.hpp"

#include "base/source.hpp"

#include <fmt/core.h>

#include <numeric>

namespace stage {
namespace {

constexpr std::string_view resting_action = "idle";
/// In the order of `Art::tables`.
enum Table : std::uint8_t { sheet_table, sequence_table, mask_table };

template <class T>
std::vector<std::string> names_in(const Art::Named<T>& table) {
    std::vector<std::string> names;
    names.reserve(table.size());
    for (const auto& entry : table) names.push_back(entry.first);
    return names;
}

/// For a name whose entry was left out. The mistake in that entry is reported too, and is the one to mend.
Error not_loaded(std::string_view kind, std::string_view name) {
    return Error{fmt::format("the {} {} did not load", kind, in_quotes(name))};
}

std::string_view sheet_part(std::string_view name) {
    return name.substr(0, name.find('#'));
}

std::string joined(std::string_view stem, std::string_view ending) {
    return std::string{stem}.append("_").append(ending);
}

} // namespace

std::string_view facing_name(float degrees) {
    constexpr std::string_view names[] = {"east", "south", "west", "north"};
    if (!std::isfinite(degrees)) return names[0];
    return names[static_cast<int>(std::floor((std::fmod(double{degrees}, 360) + 405) / 90)) % 4];
}

const Art& or_none(const std::shared_ptr<const Art>& art) {
    static const Art none;
    return art ? *art : none;
}

void Art::name_tags() {
    Named<std::shared_ptr<const Sequence>> bare;
    for (const auto& [name, sheet] : sheets) {
        for (const SheetTag& tag : sheet->plan().tags) {
            const auto made = std::make_shared<const Sequence>(name + '#' + tag.name, sheet, tag);
            if (!sequences.emplace(made->name, made).second) continue;
            sequences.emplace(joined(name, tag.name), made);
            if (const auto [entry, is_first] = bare.emplace(tag.name, made); !is_first) entry->second = nullptr;
        }
    }
    for (const auto& [name, sheet] : sheets) {
        if (sequences.contains(name) || sequences.contains(joined(name, resting_action))) continue;
        SheetTag all{name, std::vector<int>(sheet->count())};
        std::iota(all.frames.begin(), all.frames.end(), 0);
        sequences[name] = std::make_shared<const Sequence>(name, sheet, all);
    }
    sequences.merge(bare);
}

bool Art::names_sheet(std::string_view name) const {
    return sheet_part(name) != name && sheets.contains(sheet_part(name));
}

Image* Art::image(std::string_view name) const {
    const std::size_t mark = name.find('#');
    const auto found = mark == std::string_view::npos ? sheets.end() : sheets.find(name.substr(0, mark));
    return found == sheets.end() ? nullptr : found->second->find(name.substr(mark + 1));
}

Result<std::shared_ptr<SpriteSheet>> Art::require_sheet(std::string_view name) const {
    if (const auto found = sheets.find(name); found != sheets.end()) return found->second;
    if (entries[sheet_table].contains(name)) return not_loaded("sheet", name);
    return Error{unknown_name("sheet", name, sheet_names()) + R"( (sheets are named in "sheets"))"};
}

Result<Image*> Art::require_image(std::string_view name) const {
    const auto sheet = require_sheet(sheet_part(name));
    return sheet ? (*sheet)->require(name.substr(name.find('#') + 1)) : sheet.error();
}

Image* Art::mask(std::string_view name) const {
    const auto found = masks.find(name);
    return found == masks.end() ? nullptr : &found->second->frame(0);
}

const Sequence* Art::sequence(std::string_view name) const {
    const auto found = sequences.find(name);
    return found == sequences.end() ? nullptr : found->second.get();
}

/// What has no facing in its name is taken to face east.
Art::Choice Art::choose_facing(const std::string& stem, std::string_view facing) const {
    if (const Sequence* exact = facing.empty() ? nullptr : sequence(joined(stem, facing))) return {exact};
    const std::string_view opposite = facing == "east" ? "west" : facing == "west" ? "east" : "";
    if (const Sequence* other = opposite.empty() ? nullptr : sequence(joined(stem, opposite))) return {other, true};
    return {sequence(stem), facing == "west"};
}

Art::Choice Art::choose(std::string_view key, std::string_view action, std::string_view facing) const {
    if (key.empty()) return {};
    const std::string stems[] = {action.empty() ? std::string{key} : joined(key, action), std::string{key},
                                 joined(key, resting_action)};
    for (const std::string& stem : stems) {
        if (const Choice choice = choose_facing(stem, facing); choice.sequence) return choice;
    }
    // Any of the key's is better than a node that vanishes.
    for (const std::string& stem : {stems[0], stems[2], stems[1]}) {
        const auto next = sequences.lower_bound(stem + '_');
        if (next != sequences.end() && next->first.starts_with(stem + '_') && next->second) return {next->second.get()};
    }
    return {};
}

Result<const Sequence*> Art::require_sequence(std::string_view key) const {
    if (const Sequence* chosen = choose(key).sequence) return chosen;
    if (entries[sequence_table].contains(key)) return not_loaded("sequence", key);
    if (const std::string_view sheet = sheet_part(key); entries[sheet_table].contains(sheet) && !sheets.contains(sheet))
        return not_loaded("sheet", sheet);
    if (sequences.contains(key))
        return Error{fmt::format("several sheets have the tag {}; write it as sheet#{}", in_quotes(key), key)};
    return Error{unknown_name("sequence", key, names_in(sequences))};
}

Result<Image*> Art::require_mask(std::string_view name) const {
    if (Image* found = mask(name)) return found;
    if (entries[mask_table].contains(name)) return not_loaded("mask", name);
    return Error{unknown_name("mask", name, mask_names()) + R"( (masks are named in "masks"))"};
}

std::vector<std::string> Art::sheet_names() const {
    return names_in(sheets);
}

std::vector<std::string> Art::mask_names() const {
    return names_in(masks);
}

std::vector<std::string> Art::sequence_names() const {
    std::vector<std::string> names;
    for (const auto& [name, sequence] : sequences) {
        if (sequence && sequence->name == name) names.push_back(name);
    }
    return names;
}

} // namespace stage
