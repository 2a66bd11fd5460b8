#include "style/style_pass.hpp"

#include "assets/art.hpp"
#include "style/derived.hpp"

namespace stage {
namespace {

constexpr Dirty reshaped = Dirty::text | Dirty::content | Dirty::paint;
constexpr Dirty relocated = Dirty::moved | Dirty::reach;
constexpr Dirty resized = Dirty::sizing | Dirty::paint | relocated;

/// The states that a node passes to all inside it.
constexpr StateBits covering = bit(State::disabled) | hidden_bit;

Dirty dirtied_by(Effect effect) {
    switch (effect) {
    case Effect::none: return Dirty::none;
    case Effect::input: return Dirty::reach;
    case Effect::paint: return Dirty::paint;
    case Effect::transform: return relocated | Dirty::paint;
    case Effect::layout: break;
    }
    return Dirty::sizing | Dirty::content | Dirty::paint;
}

Dirty inherited_difference(const Look& old, const Look& now) {
    const bool shows_text = now.content() == Content::text || now.type->spec.make_behavior;
    InheritedStyle recolored = old.style.inherited;
#define STAGE_COPY(name, ...) recolored.name = now.style.inherited.name;
    STAGE_INK_PROPERTIES(STAGE_COPY)
#undef STAGE_COPY
    Dirty dirty = recolored.direction == now.style.inherited.direction ? Dirty::none : resized;
    if (shows_text) dirty |= recolored == now.style.inherited ? Dirty::paint : reshaped;
    return dirty;
}

Dirty text_difference(TextStyle old, const TextStyle& now) {
    old.reveal = now.reveal;
    return old == now ? Dirty::paint : reshaped | Dirty::reach;
}

Dirty paint_difference(const Look& old, const Look& now) {
    const PaintStyle& a = old.style.paint;
    const PaintStyle& b = now.style.paint;
    const bool moves = a.tint != b.tint || a.radius != b.radius || old.has_box != now.has_box;
    return moves ? Dirty::paint | relocated : Dirty::paint;
}

/// Whether an animation changes what the children of a node with this look inherit.
bool animates_inherited(const Look& look) {
    return look.resting && look.inherited_hash != look.resting->inherited_hash;
}

/// A padding that is a percentage gives way to an inset.
void add_insets(const Edges& insets, Edges& padding) {
    for (Length Edges::* side : {&Edges::top, &Edges::right, &Edges::bottom, &Edges::left}) {
        if ((insets.*side).value > 0) padding.*side = (insets.*side).value + (padding.*side).of(0);
    }
}

/// Whether a change to a layer bears on the place or the order of each node in it.
bool rearranges(const WorldStyle& a, const WorldStyle& b) {
    const auto of = [](const WorldStyle& layer) {
        return std::tuple{layer.space, layer.sort, layer.cue_near, layer.cue_far, layer.cue_scale, layer.has_cue()};
    };
    return of(a) != of(b);
}

void mark_drawn_in(Tree& tree, NodeIndex layer) {
    tree.mark_all(layer, relocated | Dirty::paint);
    for (const auto& [node, lift] : tree.world.lifts) {
        if (lift == layer && tree[node].alive()) tree.mark_all(node, relocated | Dirty::paint);
    }
}

/// Finds the pictures and masks that a look's style names.
void find_art(Look& look, const Sheet& sheet) {
    const ComputedStyle& style = look.style;
    look.art = sheet.tables().art;
    look.picture = style.image.image.empty() ? nullptr : sheet.image(style.image.image.view());
    look.mask = look.hit_mask = nullptr;
    if (look.art && !style.custom.empty()) {
        look.mask = look.art->mask(style.rare(PropertyId::mask).view());
        look.hit_mask = look.art->mask(style.rare(PropertyId::hit_mask).view());
        const Sequence* sequence = look.art->choose(style.rare(PropertyId::sequence).view()).sequence;
        if (sequence && look.content() == Content::image) look.picture = &sequence->sheet->frame(sequence->frames[0]);
    }
    look.image = look.content() == Content::image ? look.picture : nullptr;
}

bool hides(const ComputedStyle& style) {
    return style.layout.display == Display::none || !style.paint.visible;
}

} // namespace

void StylePass::run() {
    for (const NodeIndex node : tree_.queues.style) {
        const NodeRecord& record = tree_[node];
        // Under a new parent, it is reached from the top of the new subtree.
        if (record.alive() && record.is(Dirty::style) && tree_[record.parent].look) restyle(node);
    }
    tree_.queues.style.clear();
}

void StylePass::restyle(NodeIndex node, bool inherits_motion) {
    ++visits;
    const NodeRecord& record = tree_[node];
    const NodeRecord& parent = tree_[record.parent];
    Sheet& sheet = *sheets_[record.scene];
    const Cascade& cascade = sheet.cascade(*record.recipe);

    StateBits styled = cascade.styled_states;
    StateBits states = cascade.states;
    for (const Declaration& own : record.recipe->own) {
        styled |= bit(own.state);
        if (own.property != PropertyId::checked && own.property != PropertyId::disabled) continue;
        if (const Value* value = sheet.resolved(own)) apply_state_property(own.property, *value, states);
    }
    states |= (parent.states & covering) | (record.states & ~(covering | bit(State::checked)));

    const bool has_behavior = static_cast<bool>(record.recipe->type->spec.make_behavior);
    const StateBits active = (shown_states(node, states) & styled) | bit(State::always) | bit(State::driven);

    const InheritedStyle& inherited = parent.style().inherited;
    LookRef look = tree_.looks().intern(
        mix(mix(record.recipe.hash(), parent.look->inherited_hash), sheet.version() << 8 | active),
        [&](const Look& other) {
            return other.recipe == record.recipe && other.states == active && other.sheet_version == sheet.version() &&
                   other.from_parent == inherited && !other.resting;
        },
        [&](Look& made) {
            made.recipe = record.recipe;
            made.states = active;
            made.sheet_version = sheet.version();
            made.from_parent = inherited;
            made.styled_states = styled;
            resolve(made, sheet, cascade);
            made.inherited_hash =
                made.style.inherited == inherited ? parent.look->inherited_hash : hash_of(made.style.inherited);
        });
    const bool is_new = !record.look;
    if (is_new || record.hidden()) overlays_.transitions.skip(node);
    if (tree_.locals(node).animated || (look->style.motion.transition > 0 && look != record.look)) {
        look = overlays_.apply(node, look, states & hidden_bit || hides(look->style), inherits_motion);
        inherits_motion |= animates_inherited(*look) || (!is_new && animates_inherited(*record.look));
    }
    const ComputedStyle& style = look->style;
    if (hides(style)) states |= hidden_bit;

    const StateBits flipped = states ^ record.states;
    const bool passes_states = has_behavior || tree_.locals(node).part;
    bool reaches_children = is_new || (flipped & covering) != 0;
    if (has_behavior) changed.push_back(tree_.handle(node));
    if (tree_.locals(node).text_is_driven && style.text.rich != (!is_new && record.style().text.rich))
        markup_changed.push_back(tree_.handle(node));
    if (flipped & hidden_bit) tree_.mark(node, Dirty::paint | (is_new ? Dirty::reach : relocated));
    const WorldStyle& was = is_new ? WorldStyle::initial : record.look->world();
    if (look->world().layer != was.layer || look->world().follow != was.follow ||
        (is_new && look->type->spec.follows_views))
        linked.push_back(tree_.handle(node));
    if (look != record.look && (look->plays || (!is_new && record.look->plays))) replayed.push_back(tree_.handle(node));
    if (!is_new && look != record.look) {
        tree_.mark(node, difference(*record.look, *look));
        reaches_children |= style.inherited != record.style().inherited;
        const bool recues = tree_.world.has_cue && style.transform.depth != record.style().transform.depth;
        if (recues) tree_.mark_all(node, relocated);
        if (look->type->is_layer && rearranges(was, look->world())) mark_drawn_in(tree_, node);
        // A free parent gives its children's origins another meaning.
        if (style.layout.display != record.style().layout.display) {
            for (const NodeIndex child : tree_.children(node)) tree_.mark(child, relocated);
        }
    }
    if (style.layout.overflow == Overflow::scroll && record.is(Dirty::sizing)) scrollers.push_back(tree_.handle(node));
    const InputStyle* shown = is_new || record.hidden() ? nullptr : &record.style().input;
    const auto begins = [&](bool InputStyle::* flag) { return style.input.*flag && !(shown && shown->*flag); };
    if (!(states & hidden_bit) && (begins(&InputStyle::autofocus) || begins(&InputStyle::modal)))
        appeared.push_back(tree_.handle(node));

    tree_.set_look(node, std::move(look));
    tree_.set_states(node, states);
    tree_.clean(node, Dirty::style);
    if (!reaches_children && !passes_states) return;
    for (const NodeIndex child : tree_.children(node)) {
        if (reaches_children || tree_.locals(child).part) restyle(child, inherits_motion);
    }
}

Value StylePass::plain_value(NodeIndex node, PropertyId property) {
    const NodeRecord& record = tree_[node];
    Sheet& sheet = *sheets_[record.scene];
    Look look;
    look.recipe = record.recipe;
    look.states = bit(State::always);
    look.from_parent = record.look->from_parent;
    resolve(look, sheet, sheet.cascade(*record.recipe));
    return unmirrored_value_in(look, tree_, node, property, context_.types.properties());
}

/// The states whose blocks apply: a part that does not react has those of its control.
StateBits StylePass::shown_states(NodeIndex node, StateBits states) const {
    const StateBits own = states & (bit(State::disabled) | bit(State::checked));
    while (tree_.locals(node).part && !tree_[node].recipe->type->spec.reacts && tree_.locals(node).depth > 0) {
        node = tree_[node].parent;
        states = own | tree_[node].states;
    }
    return states & bit(State::disabled) ? states & ~(bit(State::over) | bit(State::down)) : states;
}

void StylePass::resolve(Look& look, Sheet& sheet, const Cascade& cascade) {
    const TypeInfo& type = *look.recipe->type;
    ComputedStyle& style = look.style;
    style = initial_;
    style.inherited = look.from_parent;
    for (std::size_t i = 0; i < type.custom.size(); ++i) {
        style.custom.push_back({type.custom[i], type.spec.properties[i].initial});
    }
    const Declaration* text = nullptr;
    const auto apply = [&](const Declaration& declaration) {
        const Value* value = look.states & bit(declaration.state) ? sheet.resolved(declaration) : nullptr;
        if (value) style.set(declaration.property, *value);
        if (value && declaration.property == PropertyId::text) text = &declaration;
        return value != nullptr;
    };
    for (const Declaration& declaration : cascade.declarations) apply(declaration);
    look.overridden = 0;
    for (const Declaration& own : look.recipe->own) {
        if (apply(own) && own.state != State::always) look.overridden |= local_bit(own.property);
    }
    // Only now is it known whether the arguments of a string must be kept from being read as markup.
    if (const Value* markup = text && style.text.rich ? sheet.resolved(*text, true) : nullptr)
        style.set(PropertyId::text, *markup);
    if (is_mirrored(style)) mirror(style);
    if (style.layout.safe_area) add_insets(sheet.insets(), style.layout.padding);

    look.type = &type;
    if (type.spec.content == Content::text && !type.spec.text_in_part) look.font = sheet.font(style.inherited.font);
    find_art(look, sheet);
    derive_drawing(look);
    look.metrics = box_metrics(look);
}

Dirty StylePass::difference(const Look& old, const Look& now) const {
    const ComputedStyle& a = old.style;
    const ComputedStyle& b = now.style;
    const LocalBits overridden = old.overridden ^ now.overridden;
    Dirty dirty = Dirty::none;
    if (a.layout != b.layout) dirty |= resized;
    if (a.transform != b.transform || old.turn != now.turn || overridden & local_pose) dirty |= relocated;
    if (a.paint != b.paint) dirty |= paint_difference(old, now);
    if (a.inherited != b.inherited) dirty |= inherited_difference(old, now);
    if (a.text != b.text) dirty |= text_difference(a.text, b.text);
    if (overridden & local_text || old.font != now.font) dirty |= reshaped | Dirty::reach;
    // Markup can name tokens.
    if (b.text.rich && old.sheet_version != now.sheet_version) dirty |= reshaped;
    if (a.image != b.image || old.picture != now.picture)
        dirty |= Dirty::paint | Dirty::reach | (old.image || now.image ? Dirty::sizing : Dirty::none);
    if (a.input != b.input || old.styled_states != now.styled_states) dirty |= Dirty::reach;
    if (now.type->spec.make_behavior || now.type->is_light) dirty |= Dirty::paint;
    if (old.overlaps != now.overlaps || old.mask != now.mask || old.hit_mask != now.hit_mask) dirty |= relocated;
    if (old.mask != now.mask) dirty |= Dirty::paint;
    for (const auto& [these, others] : {std::pair{&a.custom, &b.custom}, {&b.custom, &a.custom}}) {
        for (const ComputedStyle::Custom& entry : *these) {
            if (std::ranges::find(*others, entry) == others->end())
                dirty |= dirtied_by(context_.types.properties()[entry.property].effect);
        }
    }
    return dirty;
}

} // namespace stage
