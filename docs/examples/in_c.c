// A whole program with no window: it clicks a button, draws into its own pixels and prints what it finds.

#include <stage/stage.h>

#include <stdio.h>

enum { width = 320, height = 180 };

static const char hud[] = "{\"stage\": 1, \"layers\": [{\"align_items\": \"start\", \"children\": ["
                          "{\"type\": \"label\", \"id\": \"health\", \"bind\": {\"text\": \"Health: {hp}\"}},"
                          "{\"type\": \"button\", \"id\": \"drink\", \"text\": \"Drink\", \"on_click\": \"heal\"}]}]}";

static void heal(StageEvent* event, void* user) {
    *(int*)user += 25;
    stage_node_set_bool(event->target, "disabled", true);
}

static bool play(StageUi* ui) {
    static uint8_t pixels[width * height * 4];
    int hp = 50;
    if (!stage_scene_exists(stage_load_text(ui, hud, "hud.json"))) return false;
    stage_on_action(ui, "heal", heal, &hp);
    stage_set_viewport(ui, width, height, 1);

    stage_data_set_number(ui, "hp", hp);
    const StageRect drink = stage_node_bounds(stage_find(ui, "drink"));
    stage_pointer_down(ui, STAGE_MOUSE, drink.x + 8, drink.y + 8, STAGE_BUTTON_PRIMARY, 0);
    stage_pointer_up(ui, STAGE_MOUSE, drink.x + 8, drink.y + 8, STAGE_BUTTON_PRIMARY);

    stage_data_set_number(ui, "hp", hp);
    stage_update(ui, 1.0 / 60);
    puts(stage_node_get_text(stage_find(ui, "health"), "text")); // Health: 75
    return stage_software_draw(ui, pixels, width, height, 0, STAGE_PIXELS_RGBA);
}

int main(void) {
    StageUi* ui = stage_create(NULL);
    const bool played = play(ui);
    if (!played) fprintf(stderr, "%s\n", stage_error(ui));
    stage_destroy(ui);
    return played ? 0 : 1;
}
