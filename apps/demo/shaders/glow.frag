#version 330 core
// An ember, sleet or a paper lantern, in its halo. Alpha is premultiplied, so the halo partly adds to what is behind it.

uniform int kind;
uniform float brightness;

in vec2 local;
out vec4 pixel;

float inside(float edge) {
    return clamp(0.5 - edge / max(fwidth(edge), 1e-5), 0.0, 1.0);
}

vec4 lantern() {
    // A dome over a body that narrows towards its mouth.
    float half_width = 0.215 - 0.2 * max(0.0, local.y + 0.1) * smoothstep(-0.15, 0.2, local.y);
    float across = local.x / half_width;
    float body = inside(length(vec2(across, min(0.0, local.y + 0.11) / 0.16)) - 1.0) * inside(local.y - 0.25);
    float heat = length((local - vec2(0.0, 0.24)) * vec2(1.5, 1.0)) * 1.9;
    vec3 paper = mix(vec3(1.0, 0.98, 0.85), vec3(1.0, 0.75, 0.35), smoothstep(0.0, 0.5, heat));
    paper = mix(paper, vec3(0.9, 0.34, 0.22), smoothstep(0.35, 1.1, heat));
    float dome = sqrt(max(0.02, 1.0 - pow(max(0.0, -0.11 - local.y) / 0.16, 2.0)));
    paper *= 1.0 - 0.12 * smoothstep(0.06, 0.0, abs(abs(across / dome) - 0.45));

    float from_mouth = length((local - vec2(0.0, 0.25)) / vec2(0.146, 0.036));
    vec3 mouth = mix(vec3(1.0, 1.0, 0.93), vec3(0.8, 0.42, 0.2), smoothstep(0.7, 0.95, from_mouth));
    return mix(vec4(paper, 1.0) * body, vec4(mouth, 1.0), inside(from_mouth - 1.0));
}

vec4 ember() {
    vec2 arms = sqrt(abs(local));
    return vec4(1.0, 0.94, 0.72, 1.0) * inside(arms.x + arms.y - 0.72);
}

vec4 sleet() {
    return vec4(local.x < 0.0 ? vec3(0.88, 0.96, 1.0) : vec3(0.5, 0.74, 1.0), 1.0) *
           inside(abs(local.x) * 1.5 + abs(local.y) - 0.5);
}

void main() {
    float halo = max(0.0, 1.0 - length(local));
    vec4 shape = kind == 0 ? ember() : kind == 1 ? sleet() : lantern();
    vec4 glow = kind == 1 ? vec4(0.2, 0.5, 1.0, 0.7) : vec4(0.9, 0.56, 0.2, 0.55);
    pixel = (shape + glow * halo * halo * (1.0 - shape.a)) * brightness;
}
