# Like the controls, this sees public headers only.
stage_check_needs(view3d TARGETS Stage::gl TinyGLTF::TinyGLTF glm::glm)
if(NOT can_build)
    return()
endif()

stage_add_library(view3d src/space src/gltf src/nodes src/gl)
stage_add_glad(stage_view3d GL_ARB_draw_buffers_blend)
target_compile_definitions(stage_view3d PRIVATE
    GladGLContext=StageView3dGlContext gladLoadGLContext=stage_view3d_load_gl
    gladLoadGLContextUserPtr=stage_view3d_load_gl_with)
target_include_directories(stage_view3d PUBLIC include PRIVATE src)
target_link_libraries(stage_view3d PUBLIC Stage::gl PRIVATE fmt::fmt TinyGLTF::TinyGLTF $<BUILD_INTERFACE:glm::glm>)
foreach(shader surface.glsl surface.vert surface.frag lay.vert lay.frag)
    string(MAKE_C_IDENTIFIER view3d_${shader} name)
    stage_embed(stage_view3d ${name} ${CMAKE_CURRENT_SOURCE_DIR}/shaders/${shader})
endforeach()
