# Sets `result` to false unless `python` has glad 2. A system's package belongs to the system's own Python, which need
# not be the first on PATH.
function(stage_has_glad result python)
    execute_process(COMMAND ${python} -c "import glad.generator" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
    if(failed)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()

find_program(STAGE_GLAD_PYTHON NAMES python3 python VALIDATOR stage_has_glad
    DOC "A Python that has glad 2 (Debian: python3-glad; pip: glad2)")

# stage_add_glad(target extensions [GLOBAL]) generates a loader for OpenGL 3.3 core and a comma-separated list of
# extensions, and compiles it into a target, privately. It fills a table, or with GLOBAL the usual global pointers.
function(stage_add_glad target extensions)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/glad)
    if(NOT "GLOBAL" IN_LIST ARGN)
        set(table --mx)
    endif()
    add_custom_command(OUTPUT ${folder}/src/gl.c ${folder}/include/glad/gl.h
        COMMAND ${STAGE_GLAD_PYTHON} -m glad --quiet --reproducible --api gl:core=3.3
            --extensions=${extensions} --out-path ${folder} c ${table}
        COMMENT "Generating the OpenGL loader"
        VERBATIM)
    target_sources(${target} PRIVATE ${folder}/src/gl.c ${folder}/include/glad/gl.h)
    target_include_directories(${target} SYSTEM PRIVATE ${folder}/include)
endfunction()
