#pragma once

#include "input/clipboard.hpp"
#include "layout/layout_pass.hpp"
#include "text/edit_filter.hpp"

namespace stage {

/// What the fields of a stage work with.
struct FieldContext {
    Tree& tree;
    Typesetter& typesetter;
    const LayoutPass& layout;
    StageClipboard& clipboard;
    Segmenter segmenter = {};
};

/// The properties that only a field has, as they now are.
struct FieldStyle {
    FieldStyle() = default;
    explicit FieldStyle(const ComputedStyle& style);

    EntryRules rules;
    bool read_only = false;
    bool password = false;
    String placeholder;
    Color placeholder_color;
    Color caret_color;
    Color selection_color;
};

NodeType field_type(std::shared_ptr<FieldContext> context);

} // namespace stage
