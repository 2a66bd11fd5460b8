vec4 effect(vec2 uv) {
    return content(uv) * values.x;
}
