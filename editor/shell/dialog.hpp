#pragma once

#include "inspector/widgets.hpp"

#include <memory>
#include <span>

namespace stage::editor {

/// Something modal. The window shows one at a time.
class Dialog {
public:
    virtual ~Dialog() = default;

    /// In the editor's units.
    virtual float width() const { return 460; }
    /// Whether a click outside closes it, which also puts it near the top.
    virtual bool is_light() const { return false; }
    /// `pressed` is this frame's key. Gives what to do once it has closed; nothing while it stays open.
    virtual std::function<void()> draw(Kit& kit, std::optional<KeyChord> pressed) = 0;
};

/// Shows the dialog that is open. Escape closes it, and does nothing else.
class Dialogs {
public:
    template <class T, class... Arguments>
    void open(Arguments&&... arguments) {
        dialog_ = std::make_unique<T>(std::forward<Arguments>(arguments)...);
        is_new_ = true;
    }
    bool is_open() const { return dialog_ != nullptr; }
    void draw(Kit& kit, std::optional<KeyChord> pressed);

private:
    std::unique_ptr<Dialog> dialog_;
    bool is_new_ = false;
};

/// A row of buttons on the right, of which Enter presses the last. Gives the index of the one pressed.
std::optional<std::size_t> choose(std::span<const std::string> labels, std::optional<KeyChord> pressed);

/// One row of a list in a dialog. Says whether it was clicked.
bool list_row(const char* icon, std::string_view text, std::string_view aside, bool selected);
float list_row_height();
/// Moves `row` with the arrow and page keys, and scrolls the current window to it. Says whether it was such a key.
bool walk_rows(std::optional<KeyChord> pressed, int& row, std::size_t count);

class Question final : public Dialog {
public:
    struct Choice {
        std::string label;
        std::function<void()> action = [] {};
    };

    /// The last choice is the default, and must be safe. `failure` may be empty.
    Question(std::string title, std::string text, std::vector<Choice> choices, std::string failure = {})
        : title_(std::move(title)), text_(std::move(text)), failure_(std::move(failure)), choices_(std::move(choices)) {
    }

    std::function<void()> draw(Kit& kit, std::optional<KeyChord> pressed) override;

private:
    std::string title_;
    std::string text_;
    std::string failure_;
    std::vector<Choice> choices_;
};

} // namespace stage::editor
