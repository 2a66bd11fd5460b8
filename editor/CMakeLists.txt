# Dear ImGui is the parent project's target, a CMake package named by imgui_DIR, or Debian's.
if(imgui_DIR AND NOT TARGET imgui::imgui)
    find_package(imgui CONFIG REQUIRED GLOBAL)
elseif(NOT TARGET imgui::imgui)
    pkg_check_modules(ImGui REQUIRED IMPORTED_TARGET GLOBAL imgui)
    find_package(Freetype REQUIRED)
    list(GET ImGui_INCLUDE_DIRS 0 imgui_headers)
    target_include_directories(PkgConfig::ImGui INTERFACE ${imgui_headers}/backends)
    target_link_libraries(PkgConfig::ImGui INTERFACE Freetype::Freetype ${CMAKE_DL_LIBS})
    add_library(imgui::imgui ALIAS PkgConfig::ImGui)
endif()
find_package(ICU REQUIRED COMPONENTS uc)
find_file(STAGE_FONT_ICONS NAMES MaterialIcons-Regular.ttf REQUIRED
    PATH_SUFFIXES share/fonts/truetype/material-design-icons-iconfont
    DOC "The editor's icons (Debian: fonts-material-design-icons-iconfont)")

stage_add_library(inspector inspector)
target_include_directories(stage_inspector PUBLIC . include)
target_link_libraries(stage_inspector PUBLIC Stage::core imgui::imgui PRIVATE ICU::uc fmt::fmt)
stage_embed(stage_inspector editor_font_regular ${STAGE_FONT_REGULAR})
stage_embed(stage_inspector editor_font_strong ${STAGE_FONT_SEMIBOLD})
stage_embed(stage_inspector editor_font_icons ${STAGE_FONT_ICONS})

stage_add_library(editor document shell canvas panels tables world)
target_include_directories(stage_editor PUBLIC include)
target_compile_definitions(stage_editor PRIVATE GLFW_INCLUDE_NONE)
target_link_libraries(stage_editor PUBLIC Stage::core imgui::imgui PRIVATE Stage::inspector Stage::gl Stage::glfw Stage::vector fmt::fmt)
