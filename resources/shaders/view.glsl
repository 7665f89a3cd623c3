#version 330 core
// This file is put before every shader.

uniform mat4 worldToClip;
uniform mat3 cameraAxes; // right, up, towards the viewer
uniform vec3 eye;
uniform vec2 viewSize;
uniform float pixelRatio;
uniform bool orthographic;
uniform bool twoDimensional;
uniform vec4 water; // rgb is its colour, and a is its fog density per metre, or 0 without water
uniform vec3 tankMin;
uniform vec3 tankMax;
uniform float seconds;

const vec3 towardsSun = vec3(-0.36, 0.8, 0.48);
const vec3 sandColor = vec3(0.66, 0.62, 0.47);

// Returns a corner of the square from -1 to 1, in the order of a triangle strip.
vec2 stripCorner(int vertex) {
    return vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0;
}

vec3 viewDirectionTo(vec3 point) {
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

// Moves a point towards the viewer by the world size of some pixels. Its position on the screen
// does not change.
vec3 depthBiased(vec3 point, float pixels) {
    return point - viewDirectionTo(point) * pixels * max(metresPerPixel(point), 0.0);
}

// Adds up ambient, sky and sun light, and a little light from the viewer so that no side is black.
float brightness(vec3 normal) {
    return 0.42 + 0.14 * normal.y + 0.42 * max(dot(normal, towardsSun), 0.0) +
           0.16 * max(dot(normal, cameraAxes[2]), 0.0);
}

// Returns a smooth wave between 0 and 1, with a period of 1. It is cheaper than a sine.
float ripple(float at) {
    return smoothstep(0.0, 0.5, abs(fract(at) - 0.5));
}

vec3 waterColorAt(vec3 point) {
    float height = clamp((point.y - tankMin.y) / (tankMax.y - tankMin.y), 0.0, 1.0);
    return water.rgb * (0.48 + 0.62 * height);
}

// Applies exponential fog for the water that lies between a point and the viewer.
vec3 withFog(vec3 color, vec3 point) {
    if (water.a == 0.0 || twoDimensional) {
        return color;
    }
    vec3 back = -viewDirectionTo(point) + 1e-7;
    vec3 toGlass = (mix(tankMin, tankMax, step(0.0, back)) - point) / back;
    float metres = min(toGlass.x, min(toGlass.y, toGlass.z));
    metres = orthographic ? metres : min(metres, distance(eye, point));
    return mix(waterColorAt(point), color, exp(-water.a * max(metres, 0.0)));
}
