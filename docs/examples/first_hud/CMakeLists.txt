cmake_minimum_required(VERSION 3.25)
project(first_hud LANGUAGES CXX)

find_package(Stage REQUIRED)
find_package(OpenGL REQUIRED)
add_executable(game main.cpp)
target_link_libraries(game PRIVATE Stage::widgets Stage::gl Stage::glfw OpenGL::GL)
