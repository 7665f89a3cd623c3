#version 330 core
// The start of every shader.

uniform mat4 worldToClip;
uniform mat3 cameraAxes; // right, up, towards the viewer
uniform vec3 eye;
uniform vec2 viewSize;
uniform float pixelRatio;
uniform bool orthographic;
uniform bool twoDimensional;

const vec3 towardsSun = vec3(-0.36, 0.8, 0.48);

// The corners of a square as a triangle strip, from -1 to 1.
vec2 stripCorner(int vertex) {
    return vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0;
}

vec3 sightTo(vec3 point) {
    return orthographic ? -cameraAxes[2] : normalize(point - eye);
}

float depthOf(vec3 point) {
    vec4 clip = worldToClip * vec4(point, 1.0);
    return 0.5 + 0.5 * clip.z / clip.w;
}

float metresPerPixel(vec3 point) {
    float w = (worldToClip * vec4(point, 1.0)).w;
    return 2.0 * w / (viewSize.y * (worldToClip * vec4(cameraAxes[1], 0.0)).y);
}

// Moves a point some pixels' worth towards the viewer, which leaves its place in the picture alone.
vec3 lifted(vec3 point, float pixels) {
    return point - sightTo(point) * pixels * max(metresPerPixel(point), 0.0);
}

// Sun, light from the sky, and a little from the viewer so that no side is black.
float brightness(vec3 normal) {
    return 0.42 + 0.14 * normal.y + 0.42 * max(dot(normal, towardsSun), 0.0) +
           0.16 * max(dot(normal, cameraAxes[2]), 0.0);
}
