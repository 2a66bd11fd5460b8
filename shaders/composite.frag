// Copies a premultiplied texture, one texel to a pixel.

uniform sampler2D u_images;

layout(location = 0) out vec4 o_color;

void main() {
    o_color = texelFetch(u_images, ivec2(gl_FragCoord.xy), 0);
}
