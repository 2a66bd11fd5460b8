#include "motion/players.hpp"

#include "assets/art.hpp"
#include "base/column.hpp"

namespace stage {

std::optional<std::size_t> Players::find(NodeIndex node) const {
    const std::size_t slot = node < slots_.size() ? slots_[node] : SIZE_MAX;
    if (slot < clocks_.size() && clocks_[slot].node == node && is_alive(clocks_[slot])) return slot;
    return std::nullopt;
}

std::size_t Players::add(NodeIndex node) {
    grow_to(slots_, node + 1);
    grow_to(tree_.played, node + 1);
    tree_.played[node] = {};
    slots_[node] = static_cast<std::uint32_t>(clocks_.size());
    clocks_.push_back({.node = node, .generation = tree_[node].generation});
    choices_.emplace_back();
    return slots_[node];
}

void Players::erase(std::size_t slot) {
    if (is_alive(clocks_.back())) slots_[clocks_.back().node] = static_cast<std::uint32_t>(slot);
    std::swap(clocks_[slot], clocks_.back());
    std::swap(choices_[slot], choices_.back());
    clocks_.pop_back();
    choices_.pop_back();
}

void Players::follow(std::vector<Node>& restyled) {
    for (const Node handle : restyled) {
        if (const NodeIndex node = tree_.index_of(handle); node != no_node && tree_[node].look) follow(node);
    }
    restyled.clear();
}

void Players::follow(NodeIndex node) {
    const Look& look = *tree_[node].look;
    const std::optional<std::size_t> found = find(node);
    if (!look.plays) {
        if (found) erase(*found);
        return tree_.mark(node, Dirty::sizing | Dirty::content | Dirty::paint | Dirty::reach);
    }
    const std::size_t slot = found ? *found : add(node);
    Clock& clock = clocks_[slot];
    const ComputedStyle& style = look.style;
    const std::optional<Value> facing = style.get(PropertyId::facing);
    const std::optional<Value> frame = style.get(PropertyId::frame);
    const bool side_on =
        from_value<Projection>(style.get(PropertyId::projection).value_or(false)) == Projection::side_on;
    const Choice now{style.rare(PropertyId::sequence), style.rare(PropertyId::action),
                     facing && side_on ? facing_name(from_value<float>(*facing)) : "",
                     frame ? std::optional{from_value<float>(*frame)} : std::nullopt, look.sheet_version};
    const Choice old = std::exchange(choices_[slot], now);
    const bool playing = from_value<bool>(style.get(PropertyId::playing).value_or(true));
    clock.speed = playing ? from_value<float>(style.get(PropertyId::sequence_speed).value_or(1.0F)) : 0;

    // A new sheet of styles may have taken the old frames with it, so those are not read.
    const bool is_renewed = now.sheet_version != old.sheet_version;
    if (is_renewed) tree_.played[node].image = nullptr;
    const bool rechosen = is_renewed || now.key != old.key || now.action != old.action || now.facing != old.facing;
    if (rechosen) {
        const Art::Choice chosen = or_none(look.art).choose(now.key.view(), now.action.view(), now.facing);
        const bool is_other = std::exchange(clock.sequence, chosen.sequence) != chosen.sequence;
        // An action that ends would otherwise be over before it was seen.
        const bool begins_action =
            now.action != old.action && is_other && chosen.sequence && chosen.sequence->steps > 0;
        if (now.key != old.key || begins_action) {
            clock.elapsed = 0;
            clock.carry = 0;
        }
        const bool flipped = chosen.sequence ? chosen.mirrored : now.facing == "west";
        if (std::exchange(tree_.played[node].flipped, flipped) != flipped)
            tree_.mark(node, Dirty::paint | Dirty::reach);
    }
    if (!clock.sequence) {
        clock.due = Sequence::never;
        SpriteSheet* sheet = look.picture && now.frame ? look.picture->sheet : nullptr;
        return show(node,
                    sheet ? &sheet->frame(std::min(static_cast<int>(*now.frame), sheet->count() - 1)) : look.picture);
    }
    if (rechosen) show_time(clock);
    if (now.frame && now.frame != old.frame) jump(clock, *now.frame);
}

/// A frame that the sequence lacks is shown until its next step.
void Players::jump(Clock& clock, float frame) {
    const Sequence& sequence = *clock.sequence;
    const int index = std::min(static_cast<int>(frame), sequence.sheet->count() - 1);
    const auto step = std::ranges::find(sequence.frames, index);
    if (step == sequence.frames.end()) return show(clock.node, &sequence.sheet->frame(index));
    clock.elapsed = sequence.start_of(step - sequence.frames.begin());
    clock.carry = 0;
    show_time(clock);
}

void Players::show_time(Clock& clock) {
    const Sequence::Moment moment = clock.sequence->at(clock.elapsed);
    clock.due = moment.until;
    show(clock.node, &clock.sequence->sheet->frame(moment.frame));
}

void Players::show(NodeIndex node, Image* image) {
    const Image* old = std::exchange(tree_.played[node].image, image);
    if (old == image) return;
    Dirty dirty = Dirty::paint;
    if (!old || !image || old->size() != image->size()) dirty |= Dirty::sizing | Dirty::content | Dirty::reach;
    if (const Look& look = *tree_[node].look; look.own_world && !look.hit_mask && !look.world().hit_mask.empty())
        dirty |= Dirty::reach;
    tree_.mark(node, dirty);
}

void Players::advance(double seconds) {
    for (std::size_t slot = 0; slot < clocks_.size();) {
        Clock& clock = clocks_[slot];
        if (!is_alive(clock)) {
            erase(slot);
            continue;
        }
        ++slot;
        if (!clock.sequence) continue;
        const double step = seconds * (clock.speed * tree_.time_scale(clock.node)) * 1e6 + clock.carry;
        if (step + static_cast<double>(clock.elapsed) < Sequence::longest) {
            // Ties go to even, so a carry of a half moves nothing while the clock is paused.
            const std::int64_t whole = std::llrint(step);
            clock.carry = step - static_cast<double>(whole);
            clock.elapsed += whole;
            if (clock.elapsed < clock.due) continue;
        } else {
            clock.elapsed = clock.sequence->folded(step + static_cast<double>(clock.elapsed));
            if (clock.due == Sequence::never) continue;
        }
        show_time(clock);
        if (clock.due == Sequence::never) ended.push_back(tree_.handle(clock.node));
    }
}

bool Players::any() const {
    return std::ranges::any_of(clocks_, [&](const Clock& clock) {
        if (clock.due == Sequence::never || clock.speed == 0 || !is_alive(clock)) return false;
        return tree_.time_scale(clock.node) > 0 && (!tree_[clock.node].hidden() || clock.sequence->steps > 0);
    });
}

void Players::seek(NodeIndex node, double seconds) {
    const std::optional<std::size_t> slot = find(node);
    if (!slot || !clocks_[*slot].sequence) return;
    Clock& clock = clocks_[*slot];
    clock.elapsed = clock.sequence->folded(seconds * 1e6);
    clock.carry = 0;
    show_time(clock);
}

void Players::return_to_frame(NodeIndex node) {
    if (const std::optional<std::size_t> slot = find(node)) choices_[*slot].frame.reset();
}

std::optional<SequenceState> Players::state(NodeIndex node) const {
    const std::optional<std::size_t> slot = find(node);
    if (!slot || !clocks_[*slot].sequence) return std::nullopt;
    const Clock& clock = clocks_[*slot];
    return SequenceState{clock.sequence->name, clock.elapsed, tree_.played[node].flipped,
                         clock.sequence->at(clock.elapsed).ended};
}

} // namespace stage
