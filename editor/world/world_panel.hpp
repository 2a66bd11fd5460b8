#pragma once

#include "inspector/icons.hpp"
#include "tables/rows.hpp"
#include "tables/table_panel.hpp"

namespace stage::editor {

/// What a drag on the canvas does in place of selecting. A scene has one: `context.shared<Hand>()`.
enum class Hand : std::uint8_t { empty, light, brush, eraser, probe };

/// A panel about the world, with the rows that they all are made of.
class WorldPanel : public TablePanel {
public:
    using TablePanel::TablePanel;

    /// Whether it is in front of its dock, or is about to be.
    bool is_shown() const { return ImGui::GetFrameCount() - shown_at_ <= 2; }
    void update() override;
    bool press(KeyChord chord) override;

protected:
    virtual void draw_rows() = 0;

    void show();
    /// A command of the World menu that shows the panel, and is one undo step.
    void add_command(std::string name, const char* icon, Action action, std::function<bool()> enabled = {},
                     bool starts_section = false);
    /// One that takes up a tool of this panel's, or puts it down.
    void add_hand(std::string name, const char* icon, std::vector<std::string> shortcuts, Hand hand,
                  std::function<bool()> enabled = {});
    /// Runs a command, and is lit while that is checked.
    void command_button(std::string_view command, std::string_view text, bool continues_line = false);

    // Each is a line with a name, a control, and a button that takes the value away. `usual` is shown while the scene
    // has no value at the path.

    void property_row(const NodePath& path, const std::string& key, std::string_view name = {});
    void number_row(std::string_view name, std::string_view help, const ValuePath& path, const Json& usual,
                    const Scrub& scrub);
    /// For an array, of which each part has a field.
    void parts_row(std::string_view name, std::string_view help, const ValuePath& path, const Json& usual,
                   const std::vector<const char*>& parts, const Scrub& scrub);
    void choice_row(std::string_view name, std::string_view help, const ValuePath& path,
                    std::span<const std::string_view> choices, std::string_view usual);
    void flag_row(std::string_view name, std::string_view help, const ValuePath& path, bool usual);
    void color_row(std::string_view name, std::string_view help, const ValuePath& path, const Json& usual);

    using Control = std::function<Change(float width)>;
    /// With a `scrub`, its name can be dragged.
    Change row(std::string_view name, std::string_view help, const Shown& shown, const Control& control,
               std::optional<Scrub> scrub = {});
    Shown shown_at(const ValuePath& path, const Json& usual) const;
    static void warning(std::string_view text);

private:
    void draw_body() final;

    std::vector<Hand> hands_;
    int shown_at_ = -10;
};

// Each adds a panel, with its commands and tools.

void add_layers_panel(Context& context);
void add_views_panel(Context& context);
void add_lights_panel(Context& context);
void add_masks_panel(Context& context);
void add_sequences_panel(Context& context);

/// Adds a world layer in front of the others, or else behind all screen layers, and selects it.
Result<> add_world_layer(Document& document);

} // namespace stage::editor
