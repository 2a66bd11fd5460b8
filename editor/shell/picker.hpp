#pragma once

#include "shell/dialog.hpp"

namespace stage::editor {

/// A list that narrows as the designer types: the command palette, and the recent files.
class PickerDialog final : public Dialog {
public:
    struct Item {
        const char* icon = nullptr;
        std::string text;
        std::string aside;
        std::function<void()> action;
    };

    PickerDialog(std::string hint, std::vector<Item> items);

    float width() const override { return 560; }
    bool is_light() const override { return true; }
    std::function<void()> draw(Kit& kit, std::optional<KeyChord> pressed) override;

private:
    void filter();

    std::string hint_;
    std::vector<Item> items_;
    std::string query_;
    /// The best first.
    std::vector<const Item*> matches_;
    int row_ = 0;
};

} // namespace stage::editor
