#include <stage/gl_renderer.hpp>
#include <stage/stage.hpp>

void draw_model(std::uint32_t model, const stage::Affine& to_screen, const stage::LightLevel& light);

void show_mirror(stage::Stage& ui, unsigned texture) {
    ui.add_texture("mirror", {.name = texture, .width = 512, .height = 256, .bottom_up = true});
}

void draw_models(stage::GlRenderer& renderer, std::uint16_t pipeline) {
    renderer.on_pipeline(pipeline, [](std::span<const stage::GlCommand> run) {
        for (const stage::GlCommand& command : run) draw_model(command.payload[0], command.to_screen, command.light);
    });
}
