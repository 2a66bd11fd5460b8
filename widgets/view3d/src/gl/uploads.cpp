#include "gl/uploads.hpp"

#include <fmt/core.h>

namespace stage::view3d {
namespace {

/// An instance is five vectors: its matrix's columns and its color.
constexpr GLuint first_instance_location = 4;
constexpr GLuint instance_vectors = sizeof(Plan::Instance) / sizeof(Rgba);

template <class T>
void fill(const Device& gl, GLenum target, GLuint buffer, const std::vector<T>& items, GLenum usage) {
    gl.BindBuffer(target, buffer);
    gl.BufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(T)), items.data(), usage);
}

} // namespace

void Uploads::load(const Plan& plan) {
    if (instances_ == 0) instances_ = gl_.new_buffer();
    fill(gl_, GL_ARRAY_BUFFER, instances_, plan.instances, GL_STREAM_DRAW);
}

void Uploads::point_at(GLuint location, GLint width, std::size_t stride, std::size_t offset) const {
    gl_.VertexAttribPointer(location, width, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(stride),
                            reinterpret_cast<const void*>(offset));
}

void Uploads::bind(const std::shared_ptr<const Mesh>& mesh) {
    Buffers& buffers = meshes_[mesh];
    if (buffers.vertex_array != 0) return gl_.BindVertexArray(buffers.vertex_array);
    buffers = {gl_.new_vertex_array(), gl_.new_buffer(), gl_.new_buffer()};
    gl_.BindVertexArray(buffers.vertex_array);
    fill(gl_, GL_ELEMENT_ARRAY_BUFFER, buffers.indices, mesh->indices, GL_STATIC_DRAW);
    fill(gl_, GL_ARRAY_BUFFER, buffers.vertices, mesh->vertices, GL_STATIC_DRAW);
    point_at(0, 3, sizeof(Vertex), offsetof(Vertex, position));
    point_at(1, 3, sizeof(Vertex), offsetof(Vertex, normal));
    point_at(2, 2, sizeof(Vertex), offsetof(Vertex, uv));
    point_at(3, 4, sizeof(Vertex), offsetof(Vertex, color));
    for (GLuint location = 0; location < first_instance_location + instance_vectors; ++location) {
        gl_.EnableVertexAttribArray(location);
        gl_.VertexAttribDivisor(location, location >= first_instance_location);
    }
    ++gl_.stats.meshes_uploaded;
}

void Uploads::draw(const Plan::Call& call) {
    bind(*call.mesh);
    // GL 3.3 cannot start at any instance but the first.
    gl_.BindBuffer(GL_ARRAY_BUFFER, instances_);
    for (GLuint i = 0; i < instance_vectors; ++i)
        point_at(first_instance_location + i, 4, sizeof(Plan::Instance),
                 call.instances.first * sizeof(Plan::Instance) + i * sizeof(Rgba));
    const Range indices = (*call.mesh)->parts[call.part].indices;
    gl_.DrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(indices.count), GL_UNSIGNED_INT,
                              reinterpret_cast<const void*>(indices.first * sizeof(std::uint32_t)),
                              static_cast<GLsizei>(call.instances.count));
    ++gl_.stats.draw_calls;
}

Result<> Uploads::bind_picture(const Material& material) {
    const Bitmap& bitmap = material.picture->bitmap;
    Name& texture = pictures_[material.picture];
    if (texture == 0) {
        if (const GLint most = gl_.integer(GL_MAX_TEXTURE_SIZE); std::max(bitmap.width, bitmap.height) > most)
            return Error{
                fmt::format("a texture of {} by {} is over this GPU's limit of {}", bitmap.width, bitmap.height, most)};
        texture = gl_.new_texture(GL_TEXTURE_2D);
        gl_.TexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, bitmap.width, bitmap.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                       bitmap.pixels.data());
        gl_.GenerateMipmap(GL_TEXTURE_2D);
        gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }
    constexpr GLint wraps[] = {GL_REPEAT, GL_MIRRORED_REPEAT, GL_CLAMP_TO_EDGE};
    gl_.BindTexture(GL_TEXTURE_2D, texture);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, material.nearest ? GL_NEAREST : GL_LINEAR);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wraps[static_cast<int>(material.wrap[0])]);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wraps[static_cast<int>(material.wrap[1])]);
    return {};
}

void Uploads::drop_unused() {
    drop_unowned(meshes_);
    drop_unowned(pictures_);
}

} // namespace stage::view3d
