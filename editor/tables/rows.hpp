#pragma once

#include "document/catalog.hpp"
#include "inspector/pickers.hpp"
#include "inspector/value_text.hpp"

/// The pieces that the panels of tables are laid out with.
namespace stage::editor {

/// The width that is left on the line.
float room();
/// The same, less that of some icon buttons which follow with no gap.
float room_before(int buttons);

/// A heading under a rule, which leaves room for that many icon buttons on its line.
void section(const Kit& kit, std::string_view title, int buttons = 0);
/// Starts a line with a name, and leaves the cursor where its control goes.
void row_name(std::string_view name, std::string_view help = {});
/// A line of a list, with room for that many icon buttons after it. Says whether it was clicked.
bool entry_row(const char* icon, std::string_view name, std::string_view aside, int buttons, bool selected = false,
               ImU32 icon_color = palette::muted);
/// An icon button that continues the line. While it is not `shown` it only keeps its room.
bool row_button(const char* icon, std::string_view tip, ImU32 color = palette::muted, bool shown = true);
/// Whether the pointer is on the line that starts at the cursor.
bool is_line_hovered();
bool action_button(const char* icon, std::string_view text, std::string_view tip = {}, bool is_primary = false);
/// Says what a panel or a section would hold.
void empty_note(std::string_view text);

/// Draws the entries that pass the filter, under a heading for each source.
void draw_by_source(const Kit& kit, const std::vector<Catalog::Entry>& entries, std::string_view filter,
                    std::string_view if_none_is_own, const std::function<void(const Catalog::Entry&)>& draw);

/// A dropdown of words. Gives the one that was chosen.
Change choice_field(std::span<const std::string_view> choices, std::string_view present, float width);
/// A plain text; emptying it resets.
Change words_field(Kit& kit, std::string_view text, std::string hint, float width, bool multiline = false);
/// A number, or the hint where there is none; emptying it resets.
Change number_field(Kit& kit, const char* name, const Json* number, const Json& hint, const Scrub& scrub, float width);

std::string count_of(std::size_t count, std::string_view noun);

} // namespace stage::editor
