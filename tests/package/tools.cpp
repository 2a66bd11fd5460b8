// Uses each library that has a glad or calls Dear ImGui, beside the game's own.

#include "screen.hpp"

#include <stage/inspector.hpp>
#include <stage/vector.hpp>
#include <stage/vector/renderer.hpp>
#include <stage/view3d.hpp>
#include <stage/view3d/renderer.hpp>

#include <imgui.h>

int main() {
    const Screen screen;
    stage::Stage ui;
    const auto art = stage::add_vector(ui);
    stage::add_view3d(ui);
    ui.set_viewport(Screen::size, Screen::size);
    expect(art && ui.load("tools.json"), "the scene loads");
    stage::GlRenderer renderer{stage::HeadlessGl::get_proc_address};
    const stage::VectorRenderer lines{renderer, stage::HeadlessGl::get_proc_address};
    const stage::View3dRenderer views{renderer, stage::HeadlessGl::get_proc_address};
    expect(static_cast<bool>(renderer.draw(ui.frame())), "the frame is drawn");
    expect(screen.at(20, 20) == stage::Color{0, 255, 0, 255}, "the shape is filled");
    expect(screen.at(96, 96) != Screen::sky, "the box is in the middle of its view");

    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {800, 600};
    unsigned char* atlas = nullptr;
    io.Fonts->GetTexDataAsAlpha8(&atlas, nullptr, nullptr);
    stage::InspectorWindow inspector{ui};
    inspector.select(ui.find("shape"));
    for (int frame = 0; frame < 3; ++frame) {
        ImGui::NewFrame();
        inspector.draw();
        ImGui::Render();
    }
    expect(ImGui::GetDrawData()->TotalVtxCount > 0, "the inspector draws into the game's context");
}
