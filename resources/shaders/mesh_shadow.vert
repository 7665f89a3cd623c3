layout(location = 0) in vec3 position;

uniform vec3 origin;
uniform mat3 axes;
uniform vec3 scale;
uniform vec3 boundsMin;

out vec3 worldPosition;

void main() {
    worldPosition = origin + axes * (position * scale);
    gl_Position = worldToClip * vec4(worldPosition.x, boundsMin.y, worldPosition.z, 1.0);
}
