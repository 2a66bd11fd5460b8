#pragma once

#include <stage/input.hpp>

namespace stage {

/// What a key does in a field.
enum class FieldCommand : std::uint8_t {
    none,  ///< The key is not the field's.
    print, ///< Nothing, as its text comes in an event of its own.
    // With Shift, these select.
    left,
    right,
    word_left,
    word_right,
    line_start,
    line_end,
    text_start,
    text_end,
    up,
    down,
    page_up,
    page_down,
    // With a selection, these erase that.
    erase_back,
    erase_ahead,
    erase_word_back,
    erase_word_ahead,
    erase_line_back,

    select_all,
    copy,
    cut,
    paste,
    undo,
    redo,
    enter,
    submit,
};

enum class KeyCustoms : std::uint8_t { pc, mac };

#ifdef __APPLE__
inline constexpr KeyCustoms native_customs = KeyCustoms::mac;
#else
inline constexpr KeyCustoms native_customs = KeyCustoms::pc;
#endif

FieldCommand command_for(Key key, Modifiers modifiers, KeyCustoms customs);

} // namespace stage
