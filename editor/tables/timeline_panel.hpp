#pragma once

#include "document/timeline_edits.hpp"
#include "document/timeline_preview.hpp"
#include "tables/rows.hpp"
#include "tables/table_panel.hpp"

namespace stage::editor {

/// Edits one timeline at a time on a ruler, and previews it on the canvas.
class TimelinePanel final : public TablePanel {
public:
    explicit TimelinePanel(Context& context);

    void update() override;

private:
    /// Where times lie across the panel.
    struct Ruler {
        float left = 0;
        float width = 1;
        double start = 0;
        double span = 1;

        float x_of(double seconds) const { return left + static_cast<float>((seconds - start) / span) * width; }
        double time_at(float x) const { return start + (x - left) / width * span; }
        /// The time between two small ticks.
        double tick() const;
        /// To hundredths, and to a tick that is near.
        double snapped(double seconds) const;
    };

    /// Keys that are being dragged. The document gets them when they are dropped.
    struct Drag {
        double from_time = 0;
        Json timeline;
        KeySet keys;
    };

    void draw_body() override;
    void add_commands();

    // timeline_panel.cpp
    /// Null while there is none.
    const Json* timeline() const;
    void open(const std::string& name);
    Result<> add_timeline();
    /// Writes a changed copy, which makes an import's timeline the scene's own.
    Result<> change(const std::function<void(Json&)>& edit);
    void change_later(std::function<void(Json&)> edit);
    void seek(double seconds);
    void toggle_playing();
    void stop();
    /// The live node that a track drives, or the first of them.
    Node target_of(std::string_view id) const;
    /// Keys the present value at the playhead.
    Result<> add_key(const std::string& target, const std::string& property);
    /// The same for the selected node, which gets an id if it has none.
    Result<> add_track(const std::string& property);
    Result<> key_selection();
    void take_keys();

    // timeline_bars.cpp
    void draw_toolbar(const Json& timeline);
    void draw_timeline_menu(float width);
    void draw_settings(const Json& timeline);
    std::vector<Offer> properties_to_animate() const;
    void draw_key_bar(const Json& timeline);
    void draw_key_value(const Json& timeline, KeyRef key, float width);
    void edit_setting(Change change, const char* name);
    void edit_keys(Change change, const char* name);

    // timeline_lanes.cpp
    void draw_lanes(const Json& timeline, float height);
    void draw_ruler(const Json& timeline, const ImRect& box);
    void draw_track_head(const Json& timeline, std::size_t track, float width);
    void draw_track_options(const Json& timeline, std::size_t track);
    void draw_keys(const Json& timeline, const KeySet& selected, std::size_t track, const ImRect& lane) const;
    void use_lanes(const Json& timeline, const ImRect& box);
    /// The keys whose marks touch `area`, where the lanes start at `top`.
    KeySet keys_in(const Json& timeline, const ImRect& area, float top) const;
    void add_key_later(const Json& timeline, std::size_t track);
    void navigate(const ImRect& box);

    TimelinePreview preview_;
    Subscription watching_;
    std::string name_;
    KeySet selected_;
    double playhead_ = 0;
    bool is_previewing_ = false;
    /// The seconds since the start, while it plays.
    std::optional<double> clock_;
    int drawn_at_frame_ = -1;

    Ruler ruler_;
    /// Whether the ruler follows the duration, as it does until the designer zooms.
    bool is_fitted_ = true;
    std::optional<Drag> drag_;
    /// What was selected as a box began to be dragged out.
    std::optional<KeySet> box_base_;
};

} // namespace stage::editor
