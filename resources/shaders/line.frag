noperspective in vec2 edge;
flat in vec4 baseColor;

out vec4 fragment;

void main() {
    float coverage = clamp((edge.y - abs(edge.x)) * pixelRatio + 0.5, 0.0, 1.0);
    fragment = vec4(baseColor.rgb, baseColor.a * coverage);
}
