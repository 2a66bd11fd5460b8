# What every target of this project has. Nothing here is global, so a parent project keeps its own flags.
function(stage_configure target)
    # libstdc++ 12 calls a function that it has deprecated from std::stable_sort, and Clang blames the caller.
    target_compile_options(${target} PRIVATE "$<$<COMPILE_LANG_AND_ID:CXX,Clang>:-Wno-deprecated-declarations>")
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF COMPILE_WARNING_AS_ERROR ${STAGE_WERROR})
    target_compile_options(${target} PRIVATE
        "$<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:-Wall;-Wextra;-Wpedantic;-Wshadow;-fno-math-errno>")
endfunction()

# Adds the .cpp files of each folder to a target. A folder is compiled as one unit, as most of the compiler's time goes
# on headers, so private names are unique within it. A file with compile definitions of its own stays apart.
function(stage_add_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${STAGE_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
    foreach(folder ${ARGN})
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        string(MAKE_C_IDENTIFIER ${folder} unit)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
        target_sources(${target} PRIVATE ${sources})
    endforeach()
endfunction()

# stage_add_library(gl src/gl) makes stage_gl, which users link as Stage::gl.
function(stage_add_library name)
    add_library(stage_${name})
    add_library(Stage::${name} ALIAS stage_${name})
    stage_configure(stage_${name})
    stage_add_folders(stage_${name} ${ARGN})
endfunction()

function(stage_add_program target)
    add_executable(${target})
    stage_configure(${target})
    stage_add_folders(${target} ${ARGN})
endfunction()
