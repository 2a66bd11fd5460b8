#include "base/spelling.hpp"

#include "base/ascii.hpp"
#include "base/source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

namespace stage {
namespace {

constexpr std::size_t longest_compared = 64;
constexpr std::size_t most_compared = 20'000;

/// Case, and `-` for `_`, are the slips of someone who knows CSS; they cost nothing.
char folded(char letter) {
    return letter == '-' ? '_' : ascii_lower(letter);
}

/// Insertions, deletions, substitutions and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> table((a.size() + 1) * (b.size() + 1));
    const auto at = [&](std::size_t i, std::size_t j) -> std::size_t& { return table[i * (b.size() + 1) + j]; };
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                at(i, j) = i + j;
                continue;
            }
            const std::size_t substitution = folded(a[i - 1]) == folded(b[j - 1]) ? 0 : 1;
            at(i, j) = std::min({at(i - 1, j) + 1, at(i, j - 1) + 1, at(i - 1, j - 1) + substitution});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) at(i, j) = std::min(at(i, j), at(i - 2, j - 2) + 1);
        }
    }
    return table.back();
}

const std::string* nearest(std::string_view name, std::span<const std::string> known) {
    if (name.size() > longest_compared) return nullptr;
    known = known.first(std::min(known.size(), most_compared));
    const std::string* best = nullptr;
    std::size_t least = name.size() / 3 + 2;
    for (const std::string& candidate : known) {
        const auto [shorter, longer] = std::minmax({name.size(), candidate.size()});
        if (longer > longest_compared || longer - shorter >= least) continue;
        const std::size_t distance = edit_distance(name, candidate);
        if (distance < least && distance < name.size()) {
            least = distance;
            best = &candidate;
        }
    }
    if (best) return best;
    // A known name with more around it, such as background_color or border_radius.
    for (const std::string& candidate : known) {
        const bool within = name.starts_with(candidate) || name.ends_with(candidate);
        if (within && candidate.size() > (best ? best->size() : 3)) best = &candidate;
    }
    if (best || name.size() < 3) return best;
    // A name that is not typed to its end.
    const auto longer =
        std::ranges::find_if(known, [&](const std::string& candidate) { return candidate.starts_with(name); });
    return longer != known.end() ? &*longer : nullptr;
}

} // namespace

std::string suggestion(std::string_view name, std::span<const std::string> known) {
    const std::string* near = nearest(name, known);
    return near ? fmt::format("; did you mean {}?", in_quotes(*near)) : "";
}

std::string unknown_name(std::string_view what, std::string_view name, std::span<const std::string> known) {
    return fmt::format("unknown {} {}{}", what, in_quotes(name), suggestion(name, known));
}

std::vector<std::string> sorted_once(std::vector<std::string> names) {
    std::ranges::sort(names);
    names.erase(std::ranges::unique(names).begin(), names.end());
    return names;
}

} // namespace stage
