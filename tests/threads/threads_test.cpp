#include "support/support.hpp"

#include <stage/software_renderer.hpp>
#include <stage/widgets.hpp>

#include <latch>
#include <thread>

namespace stage::test {
namespace {

/// What a stage drew, saved and said. Checks are left to the main thread.
struct Outcome {
    std::vector<std::vector<Color>> pictures;
    std::string saved;
    std::string problems;
};

Outcome play(std::string_view locale) {
    Outcome outcome;
    const auto note = [&](const auto& result) { outcome.problems += result.error().text(); };
    Stage ui;
    SoftwareRenderer renderer;
    ui.on_problem([&](const Problem& problem) { outcome.problems += problem.text(); });
    note(add_widgets(ui));
    note(ui.set_locale(locale));
    ui.set_viewport(320, 180);
    // Between them: every widget, images, lists, messages, and scripts that only the system's fonts have.
    for (const std::string name : {"scripts", "gallery", "game_text", "chat"}) {
        const Result<Scene> scene = ui.push_screen(STAGE_SOURCE_DIR "/assets/samples/" + name + ".json");
        note(scene);
        if (!scene) break;
        const Node layer = scene->add_layer();
        note(layer.add("label").bind("text", "{grouped(1234.5, 1)} 漢字 مرحبا नमस्ते ไทย 🙂"));
        layer.add("field").focus();
        ui.text_input("한글 e\u0301");
        ui.key_down(Key::backspace);
        for (int step = 0; step < 3; ++step) {
            ui.nav(Nav::down);
            ui.pointer_move({100, 40.0F * static_cast<float>(step)});
            ui.update(0.2);
            const Result<Bitmap> picture = renderer.draw_to_bitmap(ui.frame());
            note(picture);
            if (picture) outcome.pictures.push_back(picture->pixels);
        }
        note(ui.reload_changed());
        outcome.saved += scene->to_json().compact();
        scene->unload();
    }
    return outcome;
}

} // namespace

TEST_CASE("two stages on two threads do what each does alone") {
    constexpr std::array<std::string_view, 2> locales = {"ar", "ko"};
    std::array<Outcome, 2> together;
    // The threads go first, so that they meet in whatever the libraries set up at first use.
    std::latch start{2};
    const auto run = [&](std::size_t which) {
        start.arrive_and_wait();
        together[which] = play(locales[which]);
    };
    std::thread other{run, 1};
    run(0);
    other.join();

    for (std::size_t which = 0; which < 2; ++which) {
        const Outcome alone = play(locales[which]);
        CHECK(alone.problems == "");
        CHECK(alone.pictures.size() == 12);
        CHECK(together[which].problems == alone.problems);
        CHECK(together[which].saved == alone.saved);
        CHECK((together[which].pictures == alone.pictures));
    }
    CHECK((together[0].pictures != together[1].pictures));
}

} // namespace stage::test
