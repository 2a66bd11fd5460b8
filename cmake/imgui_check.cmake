# Dear ImGui has no stable ABI, so a game that compiles another one into itself may link and then crash. Whoever links a
# library that calls ImGui therefore compiles one more file, which compares the ImGui that it sees with the library's.

# One number for the version and for the sizes that imconfig.h and the docking branch change. CMake measures
# five digits.
set(imgui_formula "1 + (IMGUI_VERSION_NUM + 101 * sizeof(ImGuiContext) + 37 * sizeof(ImGuiWindow) + 11 * sizeof(ImDrawVert) + 3 * sizeof(ImDrawIdx) + sizeof(ImWchar)) % 99991")

function(stage_measure_imgui)
    include(CheckTypeSize)
    set(CMAKE_EXTRA_INCLUDE_FILES imgui.h imgui_internal.h)
    set(CMAKE_REQUIRED_LIBRARIES imgui::imgui)
    set(CMAKE_REQUIRED_QUIET ON)
    set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
    check_type_size("char[${imgui_formula}]" STAGE_IMGUI_MEASURE BUILTIN_TYPES_ONLY LANGUAGE CXX)
    if(STAGE_IMGUI_MEASURE)
        set(imgui_measure ${STAGE_IMGUI_MEASURE} PARENT_SCOPE)
    endif()
    # It is measured each time, as imgui_DIR or the system's package may have changed.
    unset(STAGE_IMGUI_MEASURE CACHE)
    unset(HAVE_STAGE_IMGUI_MEASURE CACHE)
endfunction()

# A game's own target cannot be measured before it is built. It needs no check, as both sides then use that target.
set(imgui_measure 0)
if(NOT imgui_is_the_games)
    stage_measure_imgui()
endif()
set(imgui_check ${PROJECT_BINARY_DIR}/generated/stage_imgui_check.cpp)
file(CONFIGURE OUTPUT ${imgui_check} @ONLY CONTENT [[
#include <imgui.h>
#include <imgui_internal.h>

static_assert(@imgui_formula@ == @imgui_measure@,
              "This target has another Dear ImGui than Stage was built with. Make yours a CMake target named imgui or "
              "imgui::imgui before Stage is added or found. Stage::editor then needs Stage as a subproject.");
]])

function(stage_check_imgui_of_users target)
    if(NOT imgui_is_the_games)
        target_sources(${target} INTERFACE $<BUILD_INTERFACE:${imgui_check}>)
    endif()
    target_sources(${target} INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_DATADIR}/stage/src/stage_imgui_check.cpp>)
endfunction()
