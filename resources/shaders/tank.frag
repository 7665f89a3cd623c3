in vec3 worldPosition;

out vec4 fragment;

// Shafts of light slant down from the surface.
void main() {
    vec3 at = (worldPosition - tankMin) / (tankMax.y - tankMin.y);
    float across = (at.x + at.z + 0.3 * at.y) * 2.3;
    float shafts = ripple(across + 0.02 * seconds) * ripple(1.7 * across - 0.03 * seconds);
    fragment = vec4(waterColorAt(worldPosition) * (1.0 + 0.22 * shafts * at.y * at.y), 1.0);
}
