# What the games have in common: strict flags of their own, and their own glad.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
add_compile_options(-Wall -Wextra -Wfloat-conversion -Werror "$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti>")

add_library(glad STATIC ../glad/src/gl.c)
target_include_directories(glad PUBLIC ../glad/include)
set_target_properties(glad PROPERTIES POSITION_INDEPENDENT_CODE ON)
