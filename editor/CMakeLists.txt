if(TARGET imgui::imgui OR TARGET imgui)
    set(imgui_is_the_games TRUE)
else()
    set(imgui_is_the_games FALSE)
endif()
stage_check_needs(inspector TARGETS imgui::imgui ICU::uc)
if(NOT can_build)
    return()
endif()

# Whatever calls Dear ImGui is static, so that the program has one copy of that, and one current context.
stage_add_library(inspector STATIC inspector)
target_include_directories(stage_inspector PUBLIC include PRIVATE .)
target_link_libraries(stage_inspector PUBLIC Stage::core imgui::imgui PRIVATE ICU::uc fmt::fmt)
include(${PROJECT_SOURCE_DIR}/cmake/imgui_check.cmake)
stage_check_imgui_of_users(stage_inspector)

find_file(STAGE_FONT_ICONS NAMES MaterialIcons-Regular.ttf PATH_SUFFIXES share/fonts/truetype/material-design-icons-iconfont
    DOC "The editor's icons (Debian: fonts-material-design-icons-iconfont)")
find_path(STAGE_GL_HEADERS GL/glcorearb.h DOC "The folder of Khronos's OpenGL headers (Debian: libgl-dev)")
stage_check_needs(editor TARGETS Stage::gl Stage::glfw Stage::vector Threads::Threads FILES STAGE_FONT_ICONS STAGE_GL_HEADERS)
if(NOT can_build)
    return()
endif()

# For the editor and for `stage view`. In a game the inspector uses the game's fonts.
stage_add_library(editor_fonts STATIC fonts)
target_include_directories(stage_editor_fonts PRIVATE .)
target_link_libraries(stage_editor_fonts PRIVATE Stage::inspector)
stage_embed(stage_editor_fonts editor_font_regular ${STAGE_FONT_REGULAR})
stage_embed(stage_editor_fonts editor_font_strong ${STAGE_FONT_SEMIBOLD})
stage_embed(stage_editor_fonts editor_font_icons ${STAGE_FONT_ICONS})

stage_add_library(editor STATIC document shell canvas panels tables world)
target_include_directories(stage_editor PUBLIC include PRIVATE .)
target_include_directories(stage_editor SYSTEM PRIVATE ${STAGE_GL_HEADERS})
# <windows.h> must not get into a unit with other files.
set_source_files_properties(document/folder_lock.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(stage_editor PRIVATE GLFW_INCLUDE_NONE)
target_link_libraries(stage_editor PUBLIC Stage::core imgui::imgui
    PRIVATE Stage::inspector Stage::editor_fonts Stage::gl Stage::glfw Stage::vector fmt::fmt Threads::Threads)
stage_check_imgui_of_users(stage_editor)
if(TARGET Stage::view3d)
    stage_add_folders(stage_editor view3d)
    set_source_files_properties(canvas/add_canvas.cpp PROPERTIES COMPILE_DEFINITIONS STAGE_HAS_VIEW3D)
    target_link_libraries(stage_editor PRIVATE Stage::view3d)
endif()
