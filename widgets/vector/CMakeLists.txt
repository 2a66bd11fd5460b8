# Like the controls, this sees public headers only.
stage_check_needs(vector TARGETS Stage::gl)
if(NOT can_build)
    return()
endif()

stage_add_library(vector src/art src/nodes src/gl)
stage_add_glad(stage_vector GL_ARB_draw_buffers_blend)
target_compile_definitions(stage_vector PRIVATE
    GladGLContext=StageVectorGlContext gladLoadGLContext=stage_vector_load_gl
    gladLoadGLContextUserPtr=stage_vector_load_gl_with)
target_include_directories(stage_vector PUBLIC include PRIVATE src)
target_link_libraries(stage_vector PUBLIC Stage::gl PRIVATE fmt::fmt)
foreach(shader line_art.glsl line_art.vert line_art.frag)
    string(MAKE_C_IDENTIFIER ${shader} name)
    stage_embed(stage_vector ${name} ${CMAKE_CURRENT_SOURCE_DIR}/shaders/${shader})
endforeach()
