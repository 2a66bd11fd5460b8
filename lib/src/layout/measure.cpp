// The half of Layouter that answers questions about the inside of a node.

#include "assets/images.hpp"
#include "layout/flex.hpp"
#include "layout/grid.hpp"
#include "text/edit_behavior.hpp"

namespace stage::layout {
namespace {

/// A game's own measurement may be anything, NaN included.
float sound_size(float size) {
    return size > 0 ? std::min(size, limits::number) : 0;
}

bool wraps_columns(const LayoutStyle& style) {
    return style.display == Display::flex && style.flex_wrap != FlexWrap::nowrap && is_column(style);
}

} // namespace

Layouter::Layouter(Tree& nodes, Typesetter& typesetter) : tree(nodes), typesetter_(typesetter) {}

Layouter::~Layouter() = default;

std::optional<float> Layouter::own_baseline(Box box, float width, Height height) {
    if (is_empty(box)) return std::nullopt;
    const float inner = ask(box.node, Quantity::baseline, box.room(width, height)).value;
    if (inner == no_baseline) return std::nullopt;
    const float outer = box.metrics.y.first_edge + inner;
    return tree[box.node].look->clips() ? std::clamp(outer, 0.0F, height.size) : outer;
}

Vec2 Layouter::natural_size(NodeIndex node) {
    const Look& look = *tree[node].look;
    if (look.content() != Content::image) return {};
    ++questions_;
    layouts[node].answers.set_incomplete();
    const Image* image = tree.picture(node).image;
    return image ? image->size() : Vec2{};
}

Answer Layouter::ask(NodeIndex node, Quantity quantity, const Room& room) {
    ++questions_;
    // What cannot matter is left out of the question, so that more questions are the same one.
    Question question{quantity, room};
    Height& height = question.room.height;
    const NodeRecord& record = tree[node];
    if (is_leaf(record)) height.basis = indefinite;
    if (quantity != Quantity::baseline && (is_leaf(record) || !wraps_columns(record.style().layout)))
        height.size = height.basis;

    Answers& answers = layouts[node].answers;
    std::optional<Answer> answer = cache_.find(node, answers, question);
    if (!answer) {
        answer = measure(node, question);
        cache_.keep(node, answers, question, *answer);
    }
    if (!answer->any_size) quantity == Quantity::widths ? depend_on_height() : depend_on_width();
    return *answer;
}

Answer Layouter::measure(NodeIndex node, const Question& question) {
    ++visits;
    const NodeRecord& record = tree[node];
    if (!record.look->metrics.has_content) return measure_children(node, question);
    const Answer content = measure_content(node, question);
    if (is_leaf(record) || record.look->type->is_list) return content;
    if (question.quantity == Quantity::baseline) {
        return content.value == no_baseline ? measure_children(node, question) : content;
    }
    const Answer children = measure_children(node, question);
    return {std::max(content.value, children.value), std::max(content.max_content, children.max_content),
            content.any_size && children.any_size};
}

Answer Layouter::measure_content(NodeIndex node, const Question& question) {
    const NodeType& type = tree[node].look->type->spec;
    const auto extent = [&](float max_width) {
        if (EditBehavior* field = EditBehavior::of(tree, node)) return field->extent(tree.handle(node), max_width);
        TextExtent own{.baseline = no_baseline};
        if (tree[node].look->font) own = typesetter_.measure(node, max_width);
        if (Behavior* behavior = type.make_behavior ? tree.behavior(node) : nullptr) {
            const Vec2 size = behavior->measure(tree.handle(node), max_width);
            own.width = std::max(own.width, sound_size(size.x));
            own.height = std::max(own.height, sound_size(size.y));
        }
        return own;
    };
    if (question.quantity == Quantity::widths) {
        const float narrowest = extent(0).width;
        return {narrowest, std::max(narrowest, extent(indefinite).width), true};
    }
    const TextExtent own = extent(question.room.width);
    if (question.quantity == Quantity::height) return {own.height};
    // Text sits where a lone item would, as bare text does in a browser.
    return {own.baseline + (question.room.height.size - own.height) * flex_static_position(tree[node].style(), {}).y};
}

Answer Layouter::measure_children(NodeIndex node, const Question& question) {
    const bool outer_width_matters = std::exchange(width_matters_, question.quantity != Quantity::height);
    const std::uint32_t height_uses = height_uses_;
    Answer answer{question.quantity == Quantity::baseline ? no_baseline : 0};
    switch (tree[node].style().layout.display) {
    case Display::flex: answer = Flex{*this, node, question.room}.measure(question.quantity); break;
    case Display::grid: answer = Grid{*this, node, question.room}.measure(question.quantity); break;
    case Display::free:
    case Display::none: break;
    }
    const bool width_matters = std::exchange(width_matters_, outer_width_matters);
    answer.any_size = question.quantity == Quantity::widths ? height_uses == height_uses_ : !width_matters;
    return answer;
}

} // namespace stage::layout
