# Like the controls, this sees public headers only.
stage_check_needs(c TARGETS Stage::vector)
if(NOT can_build)
    return()
endif()

stage_add_library(c src)
# Its header asks for no C++.
set_property(TARGET stage_c PROPERTY INTERFACE_COMPILE_FEATURES)
target_include_directories(stage_c PUBLIC include)
target_link_libraries(stage_c PRIVATE Stage::widgets Stage::vector Stage::gl)
if(TARGET stage_view3d)
    target_link_libraries(stage_c PRIVATE Stage::view3d)
    target_compile_definitions(stage_c PRIVATE STAGE_WITH_VIEW3D)
endif()
