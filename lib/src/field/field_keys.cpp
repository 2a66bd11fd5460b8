#include "field/field_keys.hpp"

namespace stage {
namespace {

using enum FieldCommand;

FieldCommand plain_command(Key key, bool shift) {
    switch (key) {
    case Key::left: return left;
    case Key::right: return right;
    case Key::up: return up;
    case Key::down: return down;
    case Key::page_up: return page_up;
    case Key::page_down: return page_down;
    case Key::home: return line_start;
    case Key::end: return line_end;
    case Key::backspace: return erase_back;
    case Key::del: return shift ? cut : erase_ahead;
    case Key::insert: return shift ? paste : none;
    case Key::enter: return enter;
    default: return none;
    }
}

/// With Ctrl, or with Option on a Mac.
FieldCommand word_command(Key key) {
    switch (key) {
    case Key::left: return word_left;
    case Key::right: return word_right;
    case Key::backspace: return erase_word_back;
    case Key::del: return erase_word_ahead;
    default: return none;
    }
}

/// With Ctrl, or with Cmd on a Mac.
FieldCommand shortcut(Key key, bool shift) {
    if (key == Key{'a'}) return select_all;
    if (key == Key{'c'} || key == Key::insert) return copy;
    if (key == Key{'x'}) return cut;
    if (key == Key{'v'}) return paste;
    if (key == Key{'z'}) return shift ? redo : undo;
    if (key == Key{'y'}) return redo;
    if (key == Key::home) return text_start;
    if (key == Key::end) return text_end;
    return key == Key::enter ? submit : none;
}

FieldCommand mac_shortcut(Key key, bool shift) {
    switch (key) {
    case Key::left: return line_start;
    case Key::right: return line_end;
    case Key::up: return text_start;
    case Key::down: return text_end;
    case Key::backspace: return erase_line_back;
    default: return shortcut(key, shift);
    }
}

} // namespace

FieldCommand command_for(Key key, Modifiers modifiers, KeyCustoms customs) {
    const auto [shift, ctrl, alt, super] = modifiers;
    // A letter outside ASCII is `Key::unknown`.
    const bool prints = key < Key::tab;
    if (!ctrl && !alt && !super) return prints ? print : plain_command(key, shift);
    if (customs == KeyCustoms::mac) {
        if (ctrl || (alt && super)) return none;
        return super ? mac_shortcut(key, shift) : prints ? print : word_command(key);
    }
    if (super || !ctrl) return none;
    // AltGr arrives as Ctrl and Alt.
    if (alt) return prints ? print : none;
    return word_command(key) != none ? word_command(key) : shortcut(key, shift);
}

} // namespace stage
