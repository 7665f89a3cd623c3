layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tint;

uniform vec3 origin;
uniform mat3 axes;
uniform vec3 scale;
uniform vec3 baseColor;

out vec3 worldPosition;
out vec3 worldNormal;
out vec3 color;

void main() {
    worldPosition = origin + axes * (position * scale);
    // A normal scales inversely. An axis that is squashed flat, as z is in 2D, is left alone.
    worldNormal = axes * normalize(normal / mix(scale, vec3(1.0), equal(scale, vec3(0.0))));
    color = mix(baseColor, tint.rgb, tint.a);
    gl_Position = worldToClip * vec4(worldPosition, 1.0);
}
