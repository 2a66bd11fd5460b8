#pragma once

#include <stage/node.hpp>

namespace stage {

/// What the player may enter: anything, or digits with a leading minus and, for `decimal`, one point.
enum class Numeric : std::uint8_t { none, integer, decimal };

/// The properties that only a `field` has. Its content is `prop::text`.
namespace prop {
inline constexpr Property<String> placeholder{"placeholder"};
inline constexpr Property<bool> multiline{"multiline"};
inline constexpr Property<float> max_length{"max_length"};
inline constexpr Property<bool> read_only{"read_only"};
inline constexpr Property<bool> password{"password"};
inline constexpr Property<Numeric> numeric{"numeric"};
inline constexpr Property<Color> placeholder_color{"placeholder_color"};
inline constexpr Property<Color> caret_color{"caret_color"};
inline constexpr Property<Color> selection_color{"selection_color"};
} // namespace prop

/// The caret, selection and history of a `field` node. Offsets are bytes of its text, and lie between graphemes.
/// Made from any other node, or once its node is removed, it reads as empty and ignores writes.
class Field {
public:
    explicit Field(Node node) : node_(node) {}

    explicit operator bool() const;

    std::size_t caret() const;
    /// The other end of the selection; the same as `caret` when nothing is selected.
    std::size_t anchor() const;
    /// Empty for a password.
    std::string selected_text() const;
    /// What the input method shows in the field and has not yet committed.
    std::string composition() const;

    /// Scrolls the caret into view. An offset inside a grapheme goes to its start, and one past the text to the end.
    void select(std::size_t anchor, std::size_t caret) const;
    void set_caret(std::size_t offset) const { select(offset, offset); }
    void select_all() const { select(0, std::string::npos); }

    bool can_undo() const;
    bool can_redo() const;
    /// These act for the player, as the keys do, and so send `change`.
    void undo() const;
    void redo() const;

private:
    Node node_;
};

} // namespace stage
