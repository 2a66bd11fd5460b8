#pragma once

#include "inspector/file_list.hpp"
#include "tables/table_panel.hpp"

namespace stage::editor {

/// What belongs to the scene as a whole: its size, imports and fonts.
class ScenePanel final : public TablePanel {
public:
    explicit ScenePanel(Context& context);

private:
    void draw_body() override;
    void draw_size();
    void draw_imports();
    void draw_font(const Json::Member& font);
    void draw_user();
    /// A row for each path of the array, or the lone path, that is at `path`.
    void draw_files(const ValuePath& path, bool are_scenes);
    /// A button that lists the files near the scene.
    std::optional<std::string> pick_file(FileKind kind, std::string_view tip);
    Result<> set_files(const ValuePath& path, Json::Array files);
};

} // namespace stage::editor
