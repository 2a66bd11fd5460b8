// Comes before the vertex stages of quads and sprites. They have no attributes: each four vertices read one item.

// A call draws `u_count` items in GL instances of `u_block` each, the last of which may have a few too many.
uniform int u_count;
uniform int u_block;
// Entries, pieces or sprites.
uniform usamplerBuffer u_instances;

int item_number() {
    return gl_InstanceID * u_block + (gl_VertexID >> 2);
}

/// 0 or 1 along each axis.
vec2 item_corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
}

uvec2 instance_words(int texel) {
    return texelFetch(u_instances, texel).xy;
}
