uniform vec3 origin;
uniform mat3 axes;
uniform float cellSize;
uniform vec3 extent; // the size of the box, in cells

out vec3 farPoint; // in cells

// The corners of a box as one triangle strip that faces inwards. Bit k selects the far side of axis
// k.
const int corners[14] = int[](6, 7, 4, 5, 1, 7, 3, 6, 2, 4, 0, 1, 2, 3);

void main() {
    int corner = corners[gl_VertexID];
    farPoint = extent * vec3(corner & 1, (corner >> 1) & 1, corner >> 2);
    gl_Position = worldToClip * vec4(origin + axes * farPoint * cellSize, 1.0);
}
