uniform int u_clip;

in vec2 v_point;
flat in vec4 v_region;
flat in vec4 v_color;

void main() {
#ifdef NEAREST
    const float lod = 1.0;
#else
    const float lod = -1.0;
#endif
    vec2 pixel = floor(v_pixel);
    vec4 color = v_color * image_color(clamp(v_point, v_region.xy, v_region.zw), lod);
#ifdef SHAPED_CLIP
    color *= clip_coverage(u_clip, pixel);
#endif
    put(shaded(color, pixel));
}
