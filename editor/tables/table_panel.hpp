#pragma once

#include "document/catalog.hpp"
#include "inspector/controls.hpp"
#include "shell/docks.hpp"

namespace stage::editor {

/// A panel that edits a scene's tables. An edit ends the JSON that is being drawn, so all wait until the panel is.
class TablePanel : public Panel {
public:
    TablePanel(Context& context, std::string title, const char* icon, Dock dock);

    void draw() final;
    void update() override;

protected:
    using Action = std::function<Result<>()>;
    /// Gets nothing to erase the value.
    using Setter = std::function<Result<>(std::optional<Json>)>;
    using Renamer = std::function<Result<>(const std::string&)>;

    virtual void draw_body() = 0;

    /// As an undo step of its own. A failure shows in the status bar.
    void later(Action action);
    /// For what is no edit, but changes what the panel shows.
    void afterwards(std::function<void()> work) { waiting_.push_back(std::move(work)); }
    /// Applies what was done to the last item. All that one item does is one undo step, and a refusal shows below it.
    void edit(Change change, Setter set);
    /// The same for a value of the scene, which is refused if it brings a problem.
    void edit(Change change, ValuePath path);
    /// A field whose text counts only once it is left, as half a name or a path means nothing.
    void name_field(std::string_view name, std::string hint, float width, Renamer rename);
    /// A name field for an entry of a table. `renamed` hears its new name.
    void entry_name_field(std::string_view table, const std::string& name, float width,
                          std::function<void(const std::string&)> renamed = {});
    void delete_later(std::string_view table, const std::string& name);
    /// An error while a prefab is on the canvas, where the scene's own nodes could not follow a rename.
    Result<> check_whole_scene() const;

    Context& context_;
    Kit& kit_;
    Document& document_;
    Catalog catalog_;

private:
    void apply(Change change, const Setter& set);
    void draw_refusal() const;

    std::vector<std::function<void()>> waiting_;
    /// The ImGui item whose edits make the open gesture.
    ImGuiID gesture_item_ = 0;
    std::string refusal_;
    ImRect refused_box_;
    /// The field that a name is being typed in, and what to do with that.
    ImGuiID naming_item_ = 0;
    Action naming_;
};

} // namespace stage::editor
