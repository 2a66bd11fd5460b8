#include "first_frame.hpp"

#include "must.hpp"
#include "screen.hpp"
#include "stage_inventory.hpp"

#include <algorithm>

namespace bench {
namespace {

using namespace stage;

/// A renderer that has drawn nothing, in a context of its own.
struct ColdStart {
    ColdStart() {
        load_assets(ui);
        screen.clear();
        screen.finish();
    }

    Timing time(const std::function<Result<>()>& work) const {
        const Step step = [&](int) {
            must(work());
            screen.finish();
        };
        return time_slow({step}, 1);
    }

    Timing time_frame() {
        return time([this] { return renderer.draw(ui.frame()); });
    }

    Screen screen;
    GlRenderer renderer{HeadlessGl::get_proc_address};
    Stage ui;
};

} // namespace

Outcome run_first_frame(const std::string& /*shots*/) {
    Outcome outcome{{}, {}, 1};
    const auto start = [&](std::string_view name, const std::function<Result<>(ColdStart&)>& prepare) {
        ColdStart cold;
        const StageInventory inventory{cold.ui};
        if (prepare) outcome.details.push_back({name, cold.time([&] { return prepare(cold); })});
        return cold.time_frame();
    };
    outcome.details.push_back({"unprepared", start({}, {})});
    outcome.stage = start("prepare_frame", [](ColdStart& cold) { return cold.renderer.prepare(cold.ui.frame()); });
    const Timing common = start("prepare", [](ColdStart& cold) { return cold.renderer.prepare(); });
    outcome.details.push_back({"after_that", common, {}, no_hitch});
    return outcome;
}

Outcome run_atlas_growth(const std::string& /*shots*/) {
    constexpr int side = 256;
    ColdStart cold;
    std::optional<Stage> ui;
    const Bitmap picture{side, side, std::vector(std::size_t{side} * side, rgb(0x5080c0))};
    int count = 0;
    const Step add_image = [&](int) {
        const std::string name = std::to_string(count++);
        must(ui->add_image(name, picture));
        must(ui->scenes().back().layers().back().add("image").set(prop::image, name));
        must(cold.renderer.draw(ui->frame()));
        cold.screen.finish();
    };
    // So many fill a page of 2,048 by 1,024.
    const Step fill_half = [&](int) {
        ui.emplace().set_viewport(side, side);
        ui->add_scene().add_layer();
        for (int index = 0; index < 32; ++index) add_image(index);
    };
    const Timing timing = time_slow({add_image, fill_half}, 5);
    if (std::ranges::max(ui->frame().textures, {}, &Texture::height).height != 2048)
        throw std::runtime_error{"the atlas did not grow"};
    return {timing, {}, 1};
}

} // namespace bench
