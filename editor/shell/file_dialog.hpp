#pragma once

#include "shell/dialog.hpp"

#include <filesystem>

namespace stage::editor {

/// Chooses a scene's file, by browsing or by typing its path.
class FileDialog final : public Dialog {
public:
    enum class Purpose : std::uint8_t { open, save };
    using Done = std::function<void(const std::string& path)>;

    /// It starts in the folder of `path`, with that name. The folders of the `recent` files are listed beside it.
    FileDialog(Purpose purpose, const std::string& path, const std::vector<std::string>& recent, Done done);

    float width() const override { return 760; }
    std::function<void()> draw(Kit& kit, std::optional<KeyChord> pressed) override;

private:
    struct Entry {
        std::string name;
        bool is_folder = false;
        std::string details;
    };

    void go_to(const std::filesystem::path& folder);
    void draw_trail();
    void draw_places();
    /// Says whether an entry was double-clicked.
    bool draw_entries(std::optional<KeyChord> pressed);
    void put_name(std::string name);
    /// What the name stands for.
    std::filesystem::path named() const;
    void make_folder();
    /// Goes into a folder, or gives the file that is named.
    std::optional<std::string> accept();

    Purpose purpose_;
    Done done_;
    std::vector<std::filesystem::path> places_;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    int row_ = -1;
    bool scrolls_to_top_ = false;
    std::string name_;
    /// The name that a save goes back to after a folder's was in the field.
    std::string file_name_;
    std::string failure_;
};

} // namespace stage::editor
