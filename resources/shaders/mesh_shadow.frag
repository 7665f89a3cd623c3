in vec3 worldPosition;

uniform vec3 boundsMin;
uniform vec3 boundsMax;

out vec4 fragment;

// The shadow is opaque, so that overlapping triangles do not darken it.
void main() {
    if (worldPosition.y < boundsMin.y ||
        clamp(worldPosition.xz, boundsMin.xz, boundsMax.xz) != worldPosition.xz) {
        discard;
    }
    vec3 onSand = vec3(worldPosition.x, tankMin.y, worldPosition.z);
    vec3 color = water.a == 0.0 ? vec3(0.105, 0.122, 0.15) : withFog(0.62 * sandColor, onSand);
    fragment = vec4(color, 1.0);
}
