// What blooms of an HDR picture.

uniform float u_exposure;
uniform float u_threshold;

void main() {
    put(vec4(clamp(picture_color(floor(v_pixel)).rgb * u_exposure - u_threshold, 0.0, GREATEST_HALF), 0));
}
