# What every target of this project has. Nothing here is global, so a parent project keeps its own flags.
function(stage_configure target)
    # libstdc++ 12 calls a function that it has deprecated from std::stable_sort, and Clang blames the caller.
    target_compile_options(${target} PRIVATE "$<$<COMPILE_LANG_AND_ID:CXX,Clang>:-Wno-deprecated-declarations>")
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF COMPILE_WARNING_AS_ERROR ${STAGE_WERROR})
    if(MSVC)
        # C5030 is for the attributes that only GCC and Clang know.
        target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:/utf-8;/bigobj;/Zc:preprocessor;/EHsc;/GR;/wd5030>")
    else()
        target_compile_options(${target} PRIVATE
            "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wshadow;-fno-math-errno>")
    endif()
    # A game's own warnings, which it may treat as errors, are not for Stage's code.
    if(NOT PROJECT_IS_TOP_LEVEL AND NOT STAGE_WERROR)
        target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/w,-w>)
    endif()
    if(WIN32)
        target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
    endif()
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

# stage_add_library(gl [STATIC] src/gl) makes stage_gl, which users link as Stage::gl. It is a component of the package,
# which gets the headers of its public include folders and finds what it links.
function(stage_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 is STATIC "" "")
    set(target stage_${name})
    if(is_STATIC)
        add_library(${target} STATIC)
    else()
        add_library(${target})
    endif()
    add_library(Stage::${name} ALIAS ${target})
    set_property(GLOBAL APPEND PROPERTY STAGE_COMPONENTS ${name})
    stage_configure(${target})
    stage_add_folders(${target} ${is_UNPARSED_ARGUMENTS})

    # A static library may end up in a game's shared one. Until version 1, each minor version has an ABI of its own.
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON
        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    # These undo a game's global flags, and let position-independent code inline its own functions.
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:-fexceptions;-frtti>")
    endif()
    if(NOT WIN32 AND NOT APPLE)
        target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    endif()
    if(BUILD_SHARED_LIBS AND NOT is_STATIC)
        set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET default WINDOWS_EXPORT_ALL_SYMBOLS ON)
        if(NOT WIN32 AND NOT APPLE)
            target_link_options(${target} PRIVATE LINKER:-Bsymbolic-functions)
        endif()
    endif()
    # In a game's build, a library is compiled only if the game links it.
    if(NOT PROJECT_IS_TOP_LEVEL AND NOT STAGE_INSTALL)
        set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endfunction()

function(stage_add_program target)
    add_executable(${target})
    stage_configure(${target})
    stage_add_folders(${target} ${ARGN})
endfunction()

set(stage_see_manual "${PROJECT_SOURCE_DIR}/docs/install.md names the packages")

function(stage_require)
    stage_find(missing ${ARGN})
    if(missing)
        message(FATAL_ERROR "Stage cannot find ${missing}; ${stage_see_manual}")
    endif()
endfunction()

# stage_check_needs(glfw [TARGETS glfw...] [FILES variables...]) sets `can_build` to whether Stage::glfw has the targets
# that it links, and whether the variables name a file each. The apps cannot do without it; a game may.
function(stage_check_needs name)
    cmake_parse_arguments(PARSE_ARGV 1 needed "" "" "TARGETS;FILES")
    stage_find(missing ${needed_TARGETS})
    foreach(variable IN LISTS needed_FILES)
        if(NOT ${variable})
            list(APPEND missing ${variable})
        endif()
    endforeach()
    list(JOIN missing ", " missing)
    if(missing AND STAGE_BUILD_APPS)
        message(FATAL_ERROR "Stage::${name}, which the apps need, lacks ${missing}; ${stage_see_manual}")
    elseif(missing)
        message(STATUS "Stage::${name} is left out, as it lacks ${missing}; ${stage_see_manual}")
    endif()
    string(COMPARE EQUAL "${missing}" "" complete)
    set(can_build ${complete} PARENT_SCOPE)
endfunction()
