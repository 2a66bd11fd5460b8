cmake_minimum_required(VERSION 3.25)
project(game C)

find_package(Stage REQUIRED COMPONENTS c)
add_executable(play ../in_c.c)
target_link_libraries(play PRIVATE Stage::c)
