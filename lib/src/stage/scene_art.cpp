// Scene and Node: sheets, sequences and masks.

#include "scene/art_reader.hpp"
#include "stage/located.hpp"

namespace stage {
namespace {

const Art& art_of(const Scene& handle) {
    const LocatedScene scene{handle};
    return or_none(scene ? scene.sheet().tables().art : nullptr);
}

Result<> set_entry(const Scene& handle, std::string_view table, std::string_view name, const Json& json) {
    const LocatedScene scene{handle};
    return scene.writable() ? scene.core().scenes.set_art(scene.index(), table, name, json) : scene.refusal();
}

Result<> check_time(double seconds) {
    if (seconds >= 0 && std::isfinite(seconds)) return {};
    return Error{"a time in a sequence must be finite and not negative"};
}

} // namespace

Result<> Scene::set_sheet(std::string_view name, const Json& sheet) const {
    return set_entry(*this, "sheets", name, sheet);
}

Result<> Scene::set_sequence(std::string_view name, const Json& sequence) const {
    return set_entry(*this, "sequences", name, sequence);
}

Result<> Scene::set_mask(std::string_view name, const Json& mask) const {
    return set_entry(*this, "masks", name, mask);
}

Result<> Scene::set_mask(std::string_view name, int width, std::span<const std::uint8_t> coverage) const {
    if (width < 1 || coverage.empty() || coverage.size() % width != 0)
        return Error{"a mask's coverage must be one or more whole rows of its width"};
    if (std::max<std::size_t>(width, coverage.size() / width) > limits::image_side)
        return Error{"the mask is over the limit of " + std::to_string(limits::image_side) + " pixels a side"};
    return set_mask(name, coverage_entry(width, coverage));
}

std::vector<std::string> Scene::sheet_names() const {
    return art_of(*this).sheet_names();
}

std::vector<std::string> Scene::mask_names() const {
    return art_of(*this).mask_names();
}

std::vector<std::string> Scene::sequence_names() const {
    return art_of(*this).sequence_names();
}

Result<SheetInfo> Scene::sheet(std::string_view name) const {
    const auto found = art_of(*this).require_sheet(name);
    if (!found) return found.error();
    return (*found)->describe(name);
}

Result<int> Scene::frame_at(std::string_view sequence, double seconds) const {
    if (const Result<> checked = check_time(seconds); !checked) return checked.error();
    const Result<const Sequence*> found = art_of(*this).require_sequence(sequence);
    if (!found) return found.error();
    return (*found)->at((*found)->folded(seconds * 1e6)).frame;
}

Result<> Node::seek_sequence(double seconds) const {
    if (Result<> checked = check_time(seconds); !checked) return checked;
    const bool has_sequence = sequence_state().has_value();
    const Located node{*this};
    if (!node.writable()) return node.refusal();
    if (!has_sequence) return Error{"the node has no sequence"};
    core_->players.seek(node.index, seconds);
    return {};
}

std::optional<SequenceState> Node::sequence_state() const {
    if (core_) core_->settle_style();
    const Located node{*this};
    return node ? core_->players.state(node.index) : std::nullopt;
}

} // namespace stage
