// Copies a premultiplied texture, one texel to a pixel.

void main() {
    put(texelFetch(u_images, ivec2(v_pixel), 0));
}
