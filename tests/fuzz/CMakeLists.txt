# Other builds know the sources, for the linter's sake, and do not compile them.
set(STAGE_UNITY_BUILD ON)
set(apps ${PROJECT_SOURCE_DIR}/apps)
add_library(stage_fuzz_targets OBJECT EXCLUDE_FROM_ALL)
stage_configure(stage_fuzz_targets)
stage_add_folders(stage_fuzz_targets .)
target_include_directories(stage_fuzz_targets PUBLIC ${apps})
target_compile_definitions(stage_fuzz_targets PRIVATE STAGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(stage_fuzz_targets PUBLIC Stage::widgets Stage::vector Stage::view3d fmt::fmt)

if(STAGE_BUILD_FUZZER)
    add_executable(stage-fuzz
        ${apps}/common/json_file.cpp ${apps}/common/types.cpp
        ${apps}/script/script.cpp ${apps}/script/state.cpp ${apps}/script/step_values.cpp ${apps}/script/steps.cpp)
    stage_configure(stage-fuzz)
    set_target_properties(stage-fuzz PROPERTIES UNITY_BUILD ON)
    target_link_libraries(stage-fuzz PRIVATE stage_fuzz_targets)
    target_link_options(stage-fuzz PRIVATE -fsanitize=fuzzer)
endif()
