# These see the core's public headers only, as a game's own node types do.
stage_require(ZLIB::ZLIB)
stage_add_library(widgets src src/controls src/popups src/tiled src/tiles)
target_include_directories(stage_widgets PUBLIC include PRIVATE src)
target_link_libraries(stage_widgets PUBLIC Stage::core PRIVATE fmt::fmt ZLIB::ZLIB)
stage_embed(stage_widgets controls_theme ${PROJECT_SOURCE_DIR}/assets/controls.json)
stage_embed(stage_widgets popups_theme ${PROJECT_SOURCE_DIR}/assets/popups.json)

add_subdirectory(vector)
add_subdirectory(view3d)
