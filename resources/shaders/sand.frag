in vec3 worldPosition;

out vec4 fragment;

// Imitates caustics: a net of light appears where three sets of ripples add up to their middle
// value.
void main() {
    vec2 at = worldPosition.xz / (tankMax.y - tankMin.y) * 4.0;
    at += 0.25 * vec2(ripple(0.7 * at.y + 0.07 * seconds), ripple(0.6 * at.x - 0.05 * seconds));
    float waves =
        ripple(at.x + 0.11 * seconds) + ripple(0.87 * at.y - 0.5 * at.x + 0.09 * seconds) +
                  ripple(-0.97 * at.y - 0.56 * at.x + 0.13 * seconds);
    float net = max(1.0 - 2.2 * abs(waves - 1.35), 0.0);
    fragment = vec4(withFog(sandColor * (0.95 + 0.17 * net * net), worldPosition), 1.0);
}
