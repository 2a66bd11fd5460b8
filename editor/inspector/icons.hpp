#pragma once

/// Characters of the Material Icons font. Only those in `all` are loaded.
namespace stage::editor::icon {

// clang-format off
#define STAGE_ICONS(ICON) \
    ICON(add, "\ue145")       ICON(button, "\uf1c1")     ICON(check, "\ue5ca")    ICON(close, "\ue5cd") \
    ICON(closed, "\ue5cc")    ICON(custom, "\ue87b")     ICON(down, "\ue5db")     ICON(duplicate, "\ue14d") \
    ICON(error, "\ue000")     ICON(fine, "\ue86c")       ICON(fit, "\uea10")      ICON(fold, "\ue5d6") \
    ICON(hidden, "\ue8f5")    ICON(image, "\ue3f4")      ICON(label, "\ue262")    ICON(layer, "\ue53b") \
    ICON(open, "\ue5cf")      ICON(panel, "\ue3c6")      ICON(pick, "\ue762")     ICON(redo, "\ue15a") \
    ICON(remove, "\ue15b")    ICON(reset, "\uf053")      ICON(save, "\ue161")     ICON(search, "\ue8b6") \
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
