#pragma once

#include "document/string_tables.hpp"
#include "tables/rows.hpp"
#include "tables/table_panel.hpp"

namespace stage::editor {

/// The scene's messages as a table, with a row for each key and a column for each locale.
class StringsPanel final : public TablePanel {
public:
    explicit StringsPanel(Context& context);

private:
    void draw_body() override;
    void draw_toolbar();
    void draw_head(const StringTables::Column& column, float width);
    void draw_locale_menu(const StringTables::Column& column);
    void draw_row(const std::string& key, float key_width, float cell_width);
    Result<> add_message();
    Result<> add_locale(const std::string& tag);

    StringTables tables_;
    /// The document's revision and loads when they were read.
    std::pair<std::uint64_t, std::uint64_t> read_at_;
    std::string filter_;
    /// The keys that pass the filter. They stay while a cell is typed in, even if it is emptied.
    std::vector<std::string> rows_;
    /// A new key, which is to be typed next.
    std::string to_name_;
    float scroll_ = 0;
};

} // namespace stage::editor
