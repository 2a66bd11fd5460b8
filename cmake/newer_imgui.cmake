# Builds the editor a second time, against the Dear ImGui and GLFW in a prefix, for `./dev imgui`. Only the editor's and
# the inspector's own sources are compiled again, and not optimized.
set(STAGE_NEWER_IMGUI "" CACHE PATH "A prefix with Dear ImGui 1.92 and GLFW 3.5, for the target stage-editor-newer")
if(NOT STAGE_NEWER_IMGUI)
    return()
endif()

add_executable(stage-editor-newer EXCLUDE_FROM_ALL)
stage_configure(stage-editor-newer)
foreach(target stage_inspector stage_editor_fonts stage_editor stage-editor)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources EXCLUDE REGEX "/generated/")
    list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
    list(REMOVE_DUPLICATES folders)
    list(TRANSFORM folders REPLACE "^.*/(apps/editor|editor/[^/]*)$" "\\1")
    stage_add_folders(stage-editor-newer ${folders})
endforeach()
# The linter would otherwise read each source twice.
set_target_properties(stage-editor-newer PROPERTIES EXPORT_COMPILE_COMMANDS OFF SKIP_BUILD_RPATH ON)
target_link_options(stage-editor-newer PRIVATE LINKER:-rpath,${STAGE_NEWER_IMGUI}/lib)
target_compile_options(stage-editor-newer PRIVATE -O0 -UNDEBUG)
target_compile_definitions(stage-editor-newer PRIVATE $<TARGET_PROPERTY:stage_editor,COMPILE_DEFINITIONS>
    $<TARGET_PROPERTY:stage-editor,COMPILE_DEFINITIONS>)

# The prefix also has its own ICU and the like, which must not hide the system's, so only these headers are taken.
set(headers ${PROJECT_BINARY_DIR}/newer_imgui_headers)
file(GLOB wanted ${STAGE_NEWER_IMGUI}/include/im* ${STAGE_NEWER_IMGUI}/include/GLFW)
file(COPY ${wanted} DESTINATION ${headers})
target_include_directories(stage-editor-newer SYSTEM PRIVATE ${headers})
target_include_directories(stage-editor-newer PRIVATE
    ${PROJECT_SOURCE_DIR}/apps ${PROJECT_SOURCE_DIR}/editor ${PROJECT_SOURCE_DIR}/editor/include ${PROJECT_BINARY_DIR}/editor/generated)

# These are linked as bare files, so that they bring neither the system's ImGui nor its GLFW. The fonts' gives only
# the embedded files.
foreach(target stage_app_common stage_editor_fonts stage_glfw)
    add_dependencies(stage-editor-newer ${target})
    target_link_libraries(stage-editor-newer PRIVATE $<TARGET_FILE:${target}>)
endforeach()
get_target_property(common stage_app_common LINK_LIBRARIES)
list(REMOVE_ITEM common Stage::glfw Stage::inspector)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(CLI11 REQUIRED)
target_link_libraries(stage-editor-newer PRIVATE
    ${STAGE_NEWER_IMGUI}/lib/libimgui.so ${STAGE_NEWER_IMGUI}/lib/libglfw.so
    ${common} X11 ICU::uc CLI11::CLI11 fmt::fmt)
