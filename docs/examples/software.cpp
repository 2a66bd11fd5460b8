#include <stage/software_renderer.hpp>
#include <stage/stage.hpp>

#include <cstdio>

stage::Result<> draw_over_game(stage::Stage& ui, stage::SoftwareRenderer& renderer, std::uint32_t* pixels) {
    const stage::PixelBuffer canvas{pixels, 640, 360, 0, stage::PixelBuffer::Order::bgra};
    if (auto drawn = renderer.draw(ui.frame(), canvas); !drawn) return drawn;
    for (const std::string& name : renderer.not_drawn()) std::printf("not drawn: %s\n", name.c_str());
    return {};
}

void draw_level_lines(stage::SoftwareRenderer& renderer, std::uint16_t pipeline) {
    renderer.on_pipeline(pipeline, [](stage::CommandRun& run) {
        for (std::size_t i = 0; i < run.commands().size(); ++i) {
            const stage::SoftwareCommand& command = run.commands()[i];
            const std::vector<stage::CommandRun::Pixel> white(command.scissor.width, {1, 1, 1, 1});
            run.lay(i, command.scissor.x, static_cast<int>(command.to_screen(command.size / 2).y), white);
        }
    });
}
