out vec3 worldPosition;

void main() {
    vec2 fraction = 0.5 + 0.5 * stripCorner(gl_VertexID);
    worldPosition = mix(tankMin, tankMax, vec3(fraction.x, 0.0, fraction.y));
    gl_Position = worldToClip * vec4(worldPosition, 1.0);
}
