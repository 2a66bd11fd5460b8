#pragma once

#include <stage/software_renderer.hpp>
#include <stage/stage.hpp>

#include <map>

namespace stage::fuzz {

/// Ends the program, so that libFuzzer keeps the input.
void require(bool holds, std::string_view what, std::string_view detail = {});

template <class T>
T must(const Result<T>& result, std::string_view what) {
    require(static_cast<bool>(result), what, result.error().text());
    if constexpr (!std::is_void_v<T>) return *result;
}

/// What has been written; else the sample of that name in any folder; else one small picture for any PNG.
class SampleFiles : public Files {
public:
    Result<std::string> read(const std::string& path, std::size_t max_bytes) override;
    Result<> write(const std::string& path, std::string_view bytes) override;
    std::uint64_t revision(const std::string& path) override;

private:
    std::map<std::string, std::string> written_;
};

/// A new stage for each input, so that one input alone shows a fault again.
class Rig {
public:
    enum class Types : std::uint8_t { built_in, all };
    explicit Rig(Types types);

    /// Holds a load that fails to changing nothing.
    Result<Scene> load(const std::string& path, LoadOptions options = {});
    /// Every node that is listed, in tree order.
    std::vector<Node> nodes() const;
    /// Updates and paints, and checks the stage's structure.
    void show(double seconds = 0);
    /// Holds a redraw of what changed to the pixels of a full one.
    void draw();
    /// A short visit by a player.
    void play();
    /// Holds a saved scene to loading again, and to being saved the same.
    void save(Scene scene);
    /// Scenes may ask for millions of nodes, which is slow and no fault.
    bool is_crowded() const { return ui.stats().nodes > 2000; }

    std::shared_ptr<SampleFiles> files = std::make_shared<SampleFiles>();
    Stage ui{files};
    /// Whether the game has given an image a file's name. A scene that cuts up that file may then fail to load.
    bool hides_a_file = false;

private:
    SoftwareRenderer renderer_;
    Bitmap canvas_;
};

} // namespace stage::fuzz
