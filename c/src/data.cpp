// The values that bindings read.

#include "boundary.hpp"

using namespace stage;
using namespace stage::c;

bool stage_data_set_number(StageUi* ui, const char* path, double value) {
    return with(ui, [&](Stage& stage) { return stage.data().set(view(path), value); });
}

bool stage_data_set_bool(StageUi* ui, const char* path, bool value) {
    return with(ui, [&](Stage& stage) { return stage.data().set(view(path), value); });
}

bool stage_data_set_text(StageUi* ui, const char* path, const char* text) {
    return with(ui, [&](Stage& stage) { return stage.data().set(view(path), view(text)); });
}

bool stage_data_set_json(StageUi* ui, const char* path, const char* json) {
    return with(ui, [&](Stage& stage) {
        return with_json(json, [&](Json value) { return stage.data().set(view(path), std::move(value)); });
    });
}

double stage_data_get_number(StageUi* ui, const char* path) {
    return with(ui, [&](Stage& stage) { return stage.data().get(view(path)).number(); });
}

bool stage_data_get_bool(StageUi* ui, const char* path) {
    return with(ui, [&](Stage& stage) { return stage.data().get(view(path)).boolean(); });
}

const char* stage_data_get_text(StageUi* ui, const char* path) {
    return with(ui, [&](Stage& stage) { return std::string{stage.data().get(view(path)).string()}; });
}

const char* stage_data_get_json(StageUi* ui, const char* path) {
    return with(ui, [&](Stage& stage) { return stage.data().get(view(path)).compact(); });
}

bool stage_data_insert(StageUi* ui, const char* path, int64_t index, const char* json) {
    return with(ui, [&](Stage& stage) {
        return with_json(json, [&](Json item) {
            return index < 0 ? stage.data().append(view(path), std::move(item))
                             : stage.data().insert(view(path), static_cast<std::size_t>(index), std::move(item));
        });
    });
}

void stage_data_erase(StageUi* ui, const char* path) {
    with(ui, [&](Stage& stage) { stage.data().erase(view(path)); });
}
