layout(location = 0) in vec3 worldPosition;
layout(location = 1) in vec4 color;

uniform float onFloor; // 1 while the points' shadows are drawn
uniform vec3 boundsMin;
uniform vec3 boundsMax;

out vec4 baseColor;

void main() {
    bool overFloor = worldPosition.y >= boundsMin.y &&
        clamp(worldPosition.xz, boundsMin.xz, boundsMax.xz) == worldPosition.xz;
    baseColor = onFloor == 0.0 ? color : vec4(0.0, 0.0, 0.0, overFloor ? 0.3 : 0.0);
    vec3 shown =
        onFloor == 0.0 ? worldPosition : vec3(worldPosition.x, boundsMin.y, worldPosition.z);
    gl_PointSize = 2.5 * pixelRatio;
    gl_Position = worldToClip * vec4(depthBiased(shown, 2.0), 1.0);
}
