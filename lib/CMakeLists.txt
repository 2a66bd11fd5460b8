pkg_check_modules(RapidJSON REQUIRED IMPORTED_TARGET RapidJSON)

stage_add_library(core src/base src/tree src/assets src/text src/style src/layout src/paint src/input src/scene src/stage)
target_include_directories(stage_core PUBLIC include PRIVATE src)
target_link_libraries(stage_core PRIVATE fmt::fmt PkgConfig::RapidJSON)
stage_embed(stage_core default_theme ${PROJECT_SOURCE_DIR}/assets/theme.json)
