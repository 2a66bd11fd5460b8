cmake_minimum_required(VERSION 3.25)
project(game C CXX)
include(../game.cmake)

find_package(Stage 0.1 REQUIRED COMPONENTS widgets egl)
foreach(target glfw SDL2::SDL2 imgui::imgui TinyGLTF::TinyGLTF Stage::glfw)
    if(TARGET ${target})
        message(FATAL_ERROR "${target} was looked for, and the game did not ask for it")
    endif()
endforeach()

add_library(game SHARED ../game.cpp)
target_link_libraries(game PRIVATE Stage::widgets Stage::egl glad)
target_link_options(game PRIVATE LINKER:--no-undefined)
add_executable(play ../main.cpp)
target_link_libraries(play PRIVATE game)

find_package(Stage QUIET COMPONENTS sound)
if(Stage_FOUND)
    message(FATAL_ERROR "Stage has no such component")
endif()

# With no components named, all are there. The editor and the adapters must link, though nothing here calls them.
find_package(Stage REQUIRED)
add_executable(tools ../tools.cpp)
target_link_libraries(tools PRIVATE Stage::inspector Stage::vector Stage::view3d Stage::egl glad)
target_link_libraries(tools PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,Stage::editor,Stage::sdl>)

# This one must not compile: it has another Dear ImGui, and has not told Stage.
add_library(stray_imgui OBJECT EXCLUDE_FROM_ALL ../main.cpp)
target_include_directories(stray_imgui PRIVATE ../imgui)
target_link_libraries(stray_imgui PRIVATE Stage::inspector)
