#pragma once

#include "tables/rows.hpp"
#include "tables/table_panel.hpp"

namespace stage::editor {

/// Every token that the scene can read, each with a control for its kind of value.
class TokensPanel final : public TablePanel {
public:
    explicit TokensPanel(Context& context);

private:
    void draw_body() override;
    void draw_new_menu();
    void draw_token(const Catalog::Entry& token);
    Change draw_value(const Catalog::Entry& token, float width);

    std::string filter_;
    /// A new token, whose name is to be typed next.
    std::string to_name_;
};

} // namespace stage::editor
