#include <stage/gl_renderer.hpp>
#include <stage/sdl_input.hpp>
#include <stage/stage.hpp>

#include <SDL.h>

#include <utility>

stage::Result<> play(stage::Stage& ui, SDL_Window* window, void (*handle_in_game)(SDL_Event&), void (*draw_game)()) {
    stage::SdlInput input{ui, window};
    stage::GlRenderer renderer{SDL_GL_GetProcAddress};
    for (Uint64 then = SDL_GetTicks64();;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT) return {};
            if (!input.handle(event)) handle_in_game(event);
        }
        const Uint64 now = SDL_GetTicks64();
        ui.update(static_cast<double>(now - std::exchange(then, now)) / 1000);
        input.update();
        draw_game();
        if (auto drawn = renderer.draw(ui.frame()); !drawn) return drawn;
        SDL_GL_SwapWindow(window);
    }
}
