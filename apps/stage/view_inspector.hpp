#pragma once

#include <stage/stage.hpp>

struct GLFWwindow;

namespace stage::app {

/// The inspector of `stage view`, with the ImGui that it needs. Make it after the window's `GlfwInput`.
class ViewInspector {
public:
    ViewInspector(Stage& stage, GLFWwindow* window);
    ~ViewInspector();
    ViewInspector(const ViewInspector&) = delete;
    ViewInspector& operator=(const ViewInspector&) = delete;

    /// Runs a frame of ImGui, which may edit the stage.
    void update(bool& open);
    /// Draws that frame over the framebuffer.
    static void draw();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace stage::app
