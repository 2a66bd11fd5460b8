#pragma once

#include "tables/table_panel.hpp"

namespace stage::editor {

/// The scene's sample data as a tree, and below it that of each import.
class DataPanel final : public TablePanel {
public:
    explicit DataPanel(Context& context);

private:
    void draw_body() override;
    void draw_imported(const Catalog::Source& source);
};

} // namespace stage::editor
