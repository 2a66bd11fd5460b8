cmake_minimum_required(VERSION 3.25)
project(game C CXX)
include(../game.cmake)

add_library(imgui INTERFACE)
target_include_directories(imgui INTERFACE ../imgui)
target_link_libraries(imgui INTERFACE -limgui -lstb)

find_package(Stage REQUIRED COMPONENTS inspector vector view3d egl)
add_executable(tools ../tools.cpp)
target_link_libraries(tools PRIVATE Stage::inspector Stage::vector Stage::view3d Stage::egl glad)
