find_package(doctest REQUIRED)

# Each file of tests has fixtures of its own, under any names, and is quick to compile again.
set(STAGE_UNITY_BUILD OFF)

option(STAGE_BUILD_FUZZER "Link stage-fuzz with Clang's libFuzzer; the sanitize preset has the flags for it" OFF)
if(STAGE_BUILD_FUZZER)
    # Under the sanitizers, optimizing the tests takes longer than it saves.
    add_compile_options(-O0)
endif()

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
find_package(JPEG REQUIRED)
find_package(ZLIB REQUIRED)
find_file(STAGE_TEST_FONT DejaVuSans.ttf REQUIRED PATH_SUFFIXES share/fonts/truetype/dejavu share/fonts/TTF
    DOC "DejaVu Sans, for the text tests (Debian: fonts-dejavu-core)")
find_path(STAGE_TEST_NOTO NotoSerif-Italic.ttf REQUIRED PATH_SUFFIXES share/fonts/truetype/noto share/fonts/noto
    DOC "The folder of the Noto fonts (Debian: fonts-noto-core)")
find_file(STAGE_TEST_COLLECTION NotoSansCJK-Regular.ttc REQUIRED PATH_SUFFIXES share/fonts/opentype/noto share/fonts/noto-cjk
    DOC "A font collection (Debian: fonts-noto-cjk)")
find_file(STAGE_TEST_VARIABLE_FONT NAMES Inter.var.ttf InterVariable.ttf REQUIRED
    PATH_SUFFIXES share/fonts/truetype/inter-vf share/fonts/inter DOC "A variable font (Debian: fonts-inter-variable)")
find_file(STAGE_TEST_BIDI BidiCharacterTest.txt REQUIRED PATH_SUFFIXES share/unicode
    DOC "Unicode's cases for run order (Debian: unicode-data)")
foreach(path STAGE_TEST_NOTO STAGE_TEST_COLLECTION STAGE_TEST_VARIABLE_FONT STAGE_TEST_BIDI)
    set_property(SOURCE core/text_font_test.cpp APPEND PROPERTY COMPILE_DEFINITIONS ${path}="${${path}}")
endforeach()
stage_require(PkgConfig::stage_harfbuzz)
target_link_libraries(test-core PRIVATE JPEG::JPEG ZLIB::ZLIB PkgConfig::stage_harfbuzz)
target_compile_definitions(test-core PRIVATE STAGE_TEST_FONT="${STAGE_TEST_FONT}")

stage_add_tests(widgets Stage::widgets ZLIB::ZLIB)
add_executable(example-own-control ${PROJECT_SOURCE_DIR}/docs/examples/own_control.cpp)
stage_configure(example-own-control)
target_link_libraries(example-own-control PRIVATE Stage::widgets)
add_test(NAME own-control COMMAND example-own-control)

stage_add_tests(view3d Stage::view3d Stage::widgets)
set_source_files_properties(view3d/no_rtti_test.cpp PROPERTIES COMPILE_OPTIONS -fno-rtti)

stage_add_tests(c Stage::c Stage::egl)
add_executable(example-in-c ${PROJECT_SOURCE_DIR}/docs/examples/in_c.c)
set_target_properties(example-in-c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF COMPILE_WARNING_AS_ERROR ON)
target_compile_options(example-in-c PRIVATE -Wall -Wextra -Wpedantic -Wstrict-prototypes)
target_link_libraries(example-in-c PRIVATE Stage::c)
add_test(NAME in-c COMMAND example-in-c)
set_tests_properties(in-c PROPERTIES PASS_REGULAR_EXPRESSION "^Health: 75\n$")

# The tests play a game with a glad of its own, whose table of functions differs from the renderer's.
stage_add_tests(gl Stage::view3d Stage::vector Stage::egl Stage::widgets)
stage_add_glad(test-gl GL_ARB_clip_control,GL_KHR_debug)
set_tests_properties(gl PROPERTIES ENVIRONMENT "MESA_GL_VERSION_OVERRIDE=3.3;MESA_GLSL_VERSION_OVERRIDE=330")

find_file(STAGE_TEST_GRAPHEMES GraphemeBreakTest.txt REQUIRED PATH_SUFFIXES share/unicode/auxiliary
    DOC "Unicode's cases for caret stops (Debian: unicode-data)")
set_source_files_properties(core/field_layout_test.cpp PROPERTIES
    COMPILE_DEFINITIONS STAGE_TEST_GRAPHEMES="${STAGE_TEST_GRAPHEMES}")

stage_add_program(test-window window)
target_link_libraries(test-window PRIVATE Stage::vector Stage::view3d stage_test_support Stage::glfw Stage::sdl Stage::widgets)
add_test(NAME window COMMAND xvfb-run -a -s "-screen 0 1600x1000x24 -noreset" $<TARGET_FILE:test-window> -tse=ibus-*)
set_tests_properties(window PROPERTIES ENVIRONMENT "XMODIFIERS=@im=none;SDL_VIDEODRIVER=x11;DBUS_SESSION_BUS_ADDRESS=disabled:")
# SDL2 drops the keys that ibus-hangul forwards.
add_test(NAME ibus-sdl COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window/with_ibus false $<TARGET_FILE:test-window> -ts=ibus-sdl)
# SDL takes a key as typed if ibus has not answered in 300 ms.
set_tests_properties(ibus-sdl PROPERTIES RUN_SERIAL ON)
add_test(NAME ibus-glfw COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window/with_ibus true $<TARGET_FILE:test-window> -ts=ibus-glfw)
add_dependencies(test-window stage stage-demo)
target_compile_definitions(test-window PRIVATE STAGE_COMMAND="$<TARGET_FILE:stage>" STAGE_DEMO="$<TARGET_FILE:stage-demo>")
add_dependencies(test-window stage-editor)
target_compile_definitions(test-window PRIVATE STAGE_EDITOR="$<TARGET_FILE:stage-editor>")

stage_add_tests(editor Stage::editor Stage::inspector Stage::egl Stage::widgets Stage::vector Stage::view3d)
target_include_directories(test-editor PRIVATE ${PROJECT_SOURCE_DIR}/editor)

find_program(STAGE_JSONSCHEMA jsonschema HINTS /usr/bin REQUIRED DOC "A JSON Schema validator (Debian: python3-jsonschema)")
stage_add_tests(cli Stage::widgets Stage::vector Stage::view3d)
set(first_hud ${PROJECT_SOURCE_DIR}/docs/examples/first_hud)
target_sources(test-cli PRIVATE ${first_hud}/hud_test.cpp)
target_compile_definitions(test-cli PRIVATE UI_FOLDER="${first_hud}")
add_dependencies(test-cli stage)
target_compile_definitions(test-cli PRIVATE STAGE_COMMAND="$<TARGET_FILE:stage>" STAGE_JSONSCHEMA="${STAGE_JSONSCHEMA}")

stage_add_tests(hardening Stage::view3d Stage::vector Stage::egl Stage::widgets ZLIB::ZLIB)
add_dependencies(test-hardening stage)
target_compile_definitions(test-hardening PRIVATE STAGE_COMMAND="$<TARGET_FILE:stage>" STAGE_TEST_FONT="${STAGE_TEST_FONT}")
# With no threads of its own, Mesa's software driver holds the same memory from run to run.
set_tests_properties(hardening PROPERTIES ENVIRONMENT "LP_NUM_THREADS=0;MESA_SHADER_CACHE_DISABLE=true")

# A program of its own, so that `./dev threads` builds little else with the thread sanitizer.
find_package(Threads REQUIRED)
stage_add_tests(threads Stage::widgets Threads::Threads)

# The manual's examples are compiled, and a test of the command holds the manual to them.
add_library(stage_examples OBJECT)
stage_configure(stage_examples)
stage_add_folders(stage_examples ${PROJECT_SOURCE_DIR}/docs/examples)
target_sources(stage_examples PRIVATE ${first_hud}/main.cpp)
target_link_libraries(stage_examples PRIVATE Stage::view3d Stage::vector Stage::inspector Stage::widgets Stage::editor Stage::gl Stage::glfw Stage::sdl)
target_compile_options(stage_examples PRIVATE -fno-exceptions -fno-rtti)

add_subdirectory(fuzz)
add_subdirectory(package)
