vec4 shade(Surface surface) {
    return lit(surface);
}
