uniform vec3 boundsMin;
uniform vec3 boundsMax;

void main() {
    vec2 fraction = 0.5 + 0.5 * stripCorner(gl_VertexID);
    vec3 corner = twoDimensional ? vec3(fraction, 0.0) : vec3(fraction.x, 0.0, fraction.y);
    gl_Position = worldToClip * vec4(mix(boundsMin, boundsMax, corner), 1.0);
}
