#pragma once

#include "canvas/stage_text_box.hpp"

namespace stage::editor {

/// Has a stage draw thumbnails and the texts that ImGui cannot, and keeps the pictures as textures.
class StagePictures final : public StageDrawn {
public:
    explicit StagePictures(Context& context);
    ~StagePictures() override;
    StagePictures(const StagePictures&) = delete;
    StagePictures& operator=(const StagePictures&) = delete;

    Typed draw_box(const char* id, const TextBox& box, float width, bool takes_focus) override;
    bool is_typing_in(ImGuiID item) const override;
    float draw_line(const ImRect& box, std::string_view text, ImU32 color) override;
    bool draw_node(const ImRect& box, const Json& node) override;
    /// The same for a scene's file.
    bool draw_scene(const ImRect& box, const std::string& path);
    /// Has every thumbnail drawn again, from the files as they now are.
    void renew();

private:
    struct Picture {
        /// 0 for what could not be drawn.
        unsigned texture = 0;
        /// In pixels.
        ImVec2 size;
        int used_at = 0;
        bool is_stale = true;
    };
    struct Box {
        std::unique_ptr<StageTextBox> box;
        ImGuiID item = 0;
        int used_at = -2;
    };
    struct Studio;

    /// One that is `slow` waits for a frame in which no other was made.
    const Picture& picture(const std::string& key, bool slow, const std::function<Bitmap(Studio&)>& make);
    void drop_unused();
    void upload(Picture& picture, const Bitmap& bitmap) const;

    Context& context_;
    Subscription following_;
    std::unique_ptr<Studio> studio_;
    std::map<std::string, Picture> pictures_;
    std::vector<Box> boxes_;
    int made_at_ = -1;
};

} // namespace stage::editor
