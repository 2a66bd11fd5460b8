find_package(doctest REQUIRED)

add_library(stage_test_support OBJECT)
stage_configure(stage_test_support)
stage_add_folders(stage_test_support support)
target_include_directories(stage_test_support PUBLIC . ${PROJECT_SOURCE_DIR}/lib/src)
target_compile_definitions(stage_test_support PUBLIC
    DOCTEST_CONFIG_SUPER_FAST_ASSERTS STAGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(stage_test_support PUBLIC Stage::core doctest::doctest fmt::fmt)

# stage_add_tests(gl Stage::gl) builds the folder gl/ as the program test-gl, which is the test gl.
function(stage_add_tests folder)
    stage_add_program(test-${folder} ${folder})
    target_link_libraries(test-${folder} PRIVATE stage_test_support ${ARGN})
    add_test(NAME ${folder} COMMAND test-${folder})
endfunction()

stage_add_tests(core)
