#pragma once

#include "document/document.hpp"

/// Edits to the entries of a scene's `sheets` and `sequences`, and to what names those and its `masks`.
namespace stage::editor {

/// Has all that names an entry name another. With no new name, nodes lose the mask or the sequence.
void swap_art(Json& json, std::string_view table, const std::string& from, const std::string& to);

/// For a picture or an export. A picture that is a strip of squares is cut into those.
Json sheet_for(const Document& document, const std::string& file);

/// What a sequence's entry comes to in its sheet.
struct Run {
    std::vector<int> frames;
    /// `loop`, `once` or `pingpong`.
    std::string_view mode;
    /// Of one round, there and back for a ping-pong.
    double seconds = 0;

    static Run of(const Json& entry, const SheetInfo& sheet);
};

/// The entry with other frames, as `first` and `count` where they are neighbors. With none, it has all.
Json with_frames(Json entry, const std::vector<int>& frames);
/// Whether the entry says which frames it has.
bool picks_frames(const Json& entry);

/// `elf_walk_north` is the action `walk` of the key `elf`. A name with no action gives an empty one.
std::string action_in(std::string_view name, std::string_view key);

} // namespace stage::editor
