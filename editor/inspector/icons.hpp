#pragma once

/// Characters of the Material Icons font. Only those in `all` are loaded.
namespace stage::editor::icon {

// clang-format off
#define STAGE_ICONS(ICON) \
    ICON(align_left, "\ue00d") ICON(align_center, "\ue00f") ICON(align_right, "\ue010") ICON(align_top, "\ue00c") \
    ICON(align_middle, "\ue011") ICON(align_bottom, "\ue015") ICON(spread_across, "\ue014") \
    ICON(spread_down, "\ue076") ICON(select_mode, "\ue569") ICON(origin_mode, "\ue55c") ICON(camera_mode, "\ue04b") \
    ICON(snap_nodes, "\ue41c") ICON(snap_grid, "\ue3ec") ICON(frame_selection, "\ue3b5") ICON(event_log, "\uea0b") \
    ICON(run_scene, "\ue037") ICON(stop_scene, "\ue047") ICON(light_marker, "\ue518") ICON(empty_marker, "\ue3c2") \
    ICON(world_layer, "\ue80b") ICON(screen_layer, "\ue30c") ICON(solo, "\ue39e") ICON(mask, "\ue435") \
    ICON(brush, "\ue3ae")     ICON(eraser, "\ue23b")     ICON(probe, "\ue913")    ICON(invert, "\ue891") \
    ICON(add, "\ue145")       ICON(button, "\uf1c1")     ICON(check, "\ue5ca")    ICON(close, "\ue5cd") \
    ICON(closed, "\ue5cc")    ICON(custom, "\ue87b")     ICON(down, "\ue5db")     ICON(duplicate, "\ue14d") \
    ICON(directory, "\ue2c7") ICON(home_folder, "\ue88a") ICON(new_folder, "\ue2cc") ICON(new_scene, "\ue89c") \
    ICON(open_scene, "\ue2c8") ICON(recent, "\ue889")    ICON(scene_file, "\ue873") \
    ICON(error, "\ue000")     ICON(fine, "\ue86c")       ICON(fit, "\uea10")      ICON(fold, "\ue5d6") \
    ICON(row_menu, "\ue5d4")  ICON(message, "\ue8e2")    ICON(binding, "\ue157")  ICON(unbind, "\ue16f") \
    ICON(node_lock, "\ue897") ICON(node_eye, "\ue8f4")   ICON(cut, "\ue14e")      ICON(paste, "\ue14f") \
    ICON(rename, "\ue9a2")    ICON(wrap, "\ue3c2")       ICON(rescan, "\ue5d5")   ICON(node_types, "\ue574") \
    ICON(assets, "\ue8a7")    ICON(asset_font, "\ue167") ICON(asset_map, "\ue55b") ICON(asset_file, "\ue873") \
    ICON(asset_sequence, "\ue71c") ICON(instance, "\ue1bd") ICON(type_row, "\ue8ec") ICON(type_column, "\uf101") \
    ICON(type_grid, "\ue9b0") ICON(type_list, "\ue896")  ICON(type_checkbox, "\ue834") ICON(type_toggle, "\ue9f6") \
    ICON(type_radio, "\ue837") ICON(type_slider, "\ue429") ICON(type_progress, "\uea5c") ICON(type_field, "\ue890") \
    ICON(type_tabs, "\ue8d8") ICON(type_dropdown, "\ue5c6") ICON(type_menu, "\ue5d2") ICON(type_dialog, "\ue069") \
    ICON(type_toasts, "\ue7f4") ICON(type_key, "\ue312") ICON(type_joystick, "\ue30f") ICON(type_light, "\ue0f0") \
    ICON(type_3d, "\ue9fe") \
    ICON(type_stepper, "\ue260") ICON(type_scroll, "\ue8d5") ICON(type_sprites, "\ue661") ICON(asset_folder, "\ue2c7") \
    ICON(hidden, "\ue8f5")    ICON(image, "\ue3f4")      ICON(label, "\ue262")    ICON(layer, "\ue53b") \
    ICON(open, "\ue5cf")      ICON(panel, "\ue3c6")      ICON(pick, "\ue762")     ICON(redo, "\ue15a") \
    ICON(remove, "\ue15b")    ICON(reset, "\uf053")      ICON(save, "\ue161")     ICON(search, "\ue8b6") \
    ICON(timeline, "\ue922")  ICON(keyframe, "\ue148")   ICON(run, "\ue037")      ICON(hold, "\ue034") \
    ICON(halt, "\ue047")      ICON(options, "\ue429")    ICON(marker, "\ue153")   ICON(style, "\ue41d") \
    ICON(back, "\ue5c4")      ICON(data, "\uead3")       ICON(apply, "\ue255")    ICON(unpack, "\ue16f") \
    ICON(edit_prefab, "\ue3c9") ICON(slot, "\ue890")     ICON(scene_settings, "\ue8b8") \
    ICON(token, "\uea25")     ICON(trash, "\ue872")      ICON(undo, "\ue166")     ICON(unfold, "\ue5d7") \
    ICON(up, "\ue5d8")        ICON(warning, "\ue002")
// clang-format on

#define STAGE_ICON(name, text) inline constexpr const char* name = text;
STAGE_ICONS(STAGE_ICON)
#undef STAGE_ICON

#define STAGE_ICON(name, text) text
inline constexpr const char* all = STAGE_ICONS(STAGE_ICON);
#undef STAGE_ICON
#undef STAGE_ICONS

} // namespace stage::editor::icon
