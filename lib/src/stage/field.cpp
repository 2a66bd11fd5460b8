#include "field/field_behavior.hpp"
#include "stage/located.hpp"

#include <stage/field.hpp>

namespace stage {
namespace {

/// In step with its node; null if that is no field.
FieldBehavior* readable(Node handle) {
    const Located node{handle};
    if (!node) return nullptr;
    node.core->settle_style();
    FieldBehavior* field = handle ? FieldBehavior::of(node.tree(), node.index) : nullptr;
    return field && field->sync(handle) ? field : nullptr;
}

FieldBehavior* writable(Node handle) {
    return Located{handle}.writable() ? readable(handle) : nullptr;
}

} // namespace

Field::operator bool() const {
    return node_.type() == FieldBehavior::type_name;
}

std::size_t Field::caret() const {
    const FieldBehavior* field = readable(node_);
    return field ? field->text().buffer.selection().caret.offset : 0;
}

std::size_t Field::anchor() const {
    const FieldBehavior* field = readable(node_);
    return field ? field->text().buffer.selection().anchor : 0;
}

std::string Field::selected_text() const {
    const FieldBehavior* field = readable(node_);
    return field ? field->selected_text() : "";
}

std::string Field::composition() const {
    const FieldBehavior* field = readable(node_);
    return field ? field->text().composition() : "";
}

void Field::select(std::size_t anchor, std::size_t caret) const {
    if (FieldBehavior* field = writable(node_)) field->select({anchor, {caret}});
}

bool Field::can_undo() const {
    const FieldBehavior* field = readable(node_);
    return field && !field->style().read_only && field->text().buffer.can_undo();
}

bool Field::can_redo() const {
    const FieldBehavior* field = readable(node_);
    return field && !field->style().read_only && field->text().buffer.can_redo();
}

void Field::undo() const {
    if (FieldBehavior* field = writable(node_)) field->run(FieldCommand::undo);
}

void Field::redo() const {
    if (FieldBehavior* field = writable(node_)) field->run(FieldCommand::redo);
}

} // namespace stage
