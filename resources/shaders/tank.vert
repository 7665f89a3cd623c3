uniform float side; // 0 to 2 are the low sides along x, y and z; 3 to 5 the high ones

out vec3 worldPosition;

// Emits one wall of the tank. A wall that is seen from outside is moved out of the view.
void main() {
    int axis = int(side) % 3;
    bool high = side >= 3.0;
    vec2 corner = 0.5 + 0.5 * stripCorner(gl_VertexID);
    vec3 fraction = axis == 0 ? vec3(high, corner)
        : axis == 1 ? vec3(corner.x, high, corner.y) : vec3(corner, high);
    worldPosition = mix(tankMin, tankMax, fraction);
    bool seen = (viewDirectionTo(worldPosition)[axis] > 0.0) == high;
    gl_Position = seen ? worldToClip * vec4(worldPosition, 1.0) : vec4(0.0, 0.0, 2.0, 1.0);
}
