#pragma once

#include "document/art_edits.hpp"
#include "world/sequence_preview.hpp"
#include "world/world_panel.hpp"

namespace stage::editor {

/// Slices sheets, and picks, times and plays their sequences.
class SequencesPanel final : public WorldPanel {
public:
    explicit SequencesPanel(Context& context);

private:
    void draw_rows() override;
    /// Reads the chosen sheet and sequence again, or chooses others in place of those that are gone.
    void refresh();

    void draw_sheets();
    void draw_sheet_picker();
    void draw_grid_rows();
    void draw_picture();
    Result<> add_sheet(const std::string& file);
    Result<> delete_sheet(const std::string& name);
    /// A click adds a frame or takes it out; Shift adds all up to it, and Ctrl adds it again.
    Result<> pick_frame(int frame, bool up_to, bool again);

    void draw_sequences();
    void draw_sequence_rows();
    void draw_preview();
    void draw_action_rows();
    void choose_sequence(const std::string& name);
    Result<> add_sequence(Json entry);
    /// Gives the selected images what the preview plays. With none, adds one.
    Result<> apply();
    /// The image node that the preview shows.
    Json previewed() const;
    /// As the scene or an import has it, or as a tag would be written; null for none.
    Json entry_of(const std::string& sequence) const;

    std::string sheet_;
    std::string sequence_;
    Result<SheetInfo> info_ = Error{};
    std::pair<std::string, std::uint64_t> read_as_;
    Texture picture_;
    /// The file in `picture_`, and its revision.
    std::pair<std::string, std::uint64_t> pictured_;
    bool opens_picker_ = false;

    SequencePreview preview_;
    /// Whether the preview lets these choose among the sequences of `key_`.
    bool by_action_ = false;
    std::string key_;
    std::string action_;
    std::optional<int> facing_;
};

} // namespace stage::editor
