in vec3 worldPosition;
in vec3 worldNormal;
in vec3 color;

uniform float opacity;
uniform bool isLevel;
uniform float cutHeight;

out vec4 fragment;

// A level's floors are light and warm, and lighter the higher they are. Its walls are darker.
vec3 levelColor(vec3 normal) {
    float height = clamp((worldPosition.y - tankMin.y) / (tankMax.y - tankMin.y), 0.0, 1.0);
    vec3 floorColor = mix(color, vec3(0.93, 0.86, 0.72), 0.5) * (0.72 + 0.3 * height);
    return mix(0.8 * color, floorColor, smoothstep(0.5, 0.8, normal.y));
}

void main() {
    if (worldPosition.y > cutHeight) {
        discard;
    }
    vec3 normal = normalize(gl_FrontFacing ? worldNormal : -worldNormal);
    // Where a solid has been cut open, its inside is drawn as a flat section.
    bool isSection = !gl_FrontFacing && cutHeight < 1e30;
    vec3 lit = isSection ? 0.3 * color : (isLevel ? levelColor(normal) : color) * brightness(normal);
    fragment = vec4(twoDimensional ? color : withFog(lit, worldPosition), opacity);
}
