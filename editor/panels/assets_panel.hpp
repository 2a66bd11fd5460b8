#pragma once

#include "inspector/file_list.hpp"
#include "panels/stage_pictures.hpp"

namespace stage::editor {

/// The files around the scene, and its sheets and sequences, as thumbnails to drag from.
/// It also lends its pictures to the other panels, through the kit.
class AssetsPanel final : public Panel {
public:
    explicit AssetsPanel(Context& context);

    void update() override;
    void draw() override;

private:
    struct Asset {
        std::string name;
        FileKind kind = FileKind::other;
        /// Of a file or a folder; of a sheet, its name and a `#`.
        std::string path = {};
        /// What dragging it makes; null if it cannot be dragged.
        Json node = {};
        /// What its thumbnail shows, if not that.
        Json shown = {};
    };

    void list();
    void list_tables();
    void list_frames(const std::string& sheet);
    void draw_toolbar();
    void draw_tile(const Asset& asset, ImVec2 size);
    void open(const Asset& asset);
    void go_to(std::string folder);

    Context& context_;
    std::shared_ptr<StagePictures> pictures_;
    Subscription following_;
    /// From the scene's; or a sheet's path.
    std::string folder_;
    std::string filter_;
    std::vector<Asset> assets_;
    /// The scene's path when they were listed.
    std::string listed_for_;
    bool is_stale_ = true;
    /// Of the folder when it was listed, so that a file which is put there shows.
    std::uint64_t folder_time_ = 0;
};

} // namespace stage::editor
