set(run ${CMAKE_CURRENT_SOURCE_DIR}/run)
set(launchers CMAKE_C_COMPILER_LAUNCHER=${CMAKE_C_COMPILER_LAUNCHER} CMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER})

# Other kinds of build name their sources in their debugging information and assertions.
if(STAGE_INSTALL AND PROJECT_IS_TOP_LEVEL AND CMAKE_BUILD_TYPE STREQUAL "Release")
    add_test(NAME package-installed COMMAND ${run} installed ${PROJECT_BINARY_DIR} ${STAGE_GLAD_PYTHON})
    set_property(TEST package-installed PROPERTY ENVIRONMENT
        CC=${CMAKE_C_COMPILER} CXX=${CMAKE_CXX_COMPILER} "CXXFLAGS=${CMAKE_CXX_FLAGS}" ${launchers})
endif()

# This is also the test of shared libraries, of Clang, and of a build without the optional libraries. Clang cannot link
# fmt::format_to or fmt::formatted_size against a fmt 9 that GCC built, so Stage uses neither.
add_test(NAME package-fetched COMMAND ${run} fetched ${PROJECT_BINARY_DIR} ${STAGE_GLAD_PYTHON})
set_property(TEST package-fetched PROPERTY ENVIRONMENT CC=clang-19 CXX=clang++-19 ${launchers})
