layout(location = 0) in vec3 center;
layout(location = 1) in float radius;

uniform vec3 boundsMin;
uniform vec3 boundsMax;
uniform float strength;
// Whether each shadow lies at the height of its centre, and not on the world's floor.
uniform bool hasOwnFloor;

out vec2 offset;
flat out float darkness;

void main() {
    float height = (center.y - boundsMin.y) / (boundsMax.y - boundsMin.y);
    bool overFloor = height >= 0.0 && clamp(center.xz, boundsMin.xz, boundsMax.xz) == center.xz;
    darkness = hasOwnFloor ? strength : overFloor ? strength * mix(0.55, 0.3, min(height, 1.0)) : 0.0;
    offset = stripCorner(gl_VertexID);
    vec2 onFloor = center.xz + offset * radius * 1.15;
    float floorHeight = hasOwnFloor ? center.y + 0.15 * radius : boundsMin.y;
    gl_Position = worldToClip * vec4(depthBiased(vec3(onFloor.x, floorHeight, onFloor.y), 1.0), 1.0);
}
