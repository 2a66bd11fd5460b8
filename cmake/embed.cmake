# stage_embed(target name file) compiles a file into a target as `std::string_view stage::embedded::<name>()`,
# which the target's sources get from "embedded/<name>.hpp". This file is also the script that writes the source.

if(CMAKE_SCRIPT_MODE_FILE)
    file(READ "${INPUT}" bytes HEX)
    string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
    file(WRITE "${OUTPUT}" "#include \"${NAME}.hpp\"\n"
        "std::string_view stage::embedded::${NAME}() {\n"
        "static const unsigned char bytes[] = {\n${bytes}0};\n"
        "return {reinterpret_cast<const char*>(bytes), sizeof bytes - 1};\n}\n")
    return()
endif()

function(stage_embed target name input)
    # The linker would take one of two files of the same name for both, and say nothing.
    get_property(taken GLOBAL PROPERTY STAGE_EMBEDDED_${name})
    if(taken AND NOT taken STREQUAL input)
        message(FATAL_ERROR "${input} and ${taken} are both embedded as ${name}")
    endif()
    set_property(GLOBAL PROPERTY STAGE_EMBEDDED_${name} ${input})
    set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
    set(output ${generated}/embedded/${name}.cpp)
    file(CONFIGURE OUTPUT ${generated}/embedded/${name}.hpp CONTENT
        "#pragma once\n#include <string_view>\nnamespace stage::embedded {\nstd::string_view ${name}();\n}\n")
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${input} -DOUTPUT=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${input} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        COMMENT "Embedding ${input}"
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
    target_include_directories(${target} PRIVATE ${generated})
endfunction()
