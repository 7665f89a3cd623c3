layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
layout(location = 2) in float width;
layout(location = 3) in float part; // 0 is a line, 1 an arrow's shaft and 2 its head
layout(location = 4) in vec4 color;

uniform float depthBias;

noperspective out vec2 edge; // the distance from the centre line, and the half width, in pixels
flat out vec4 baseColor;

const float biasPixels = 3.0;

// Clips one end of a line to the near plane.
vec4 clipped(vec4 end, vec4 other) {
    float before = end.z + end.w;
    return before < 0.0 ? mix(end, other, 1.001 * before / (before - other.z - other.w)) : end;
}

void main() {
    vec4 a = worldToClip * vec4(depthBiased(from, depthBias * biasPixels), 1.0);
    vec4 b = worldToClip * vec4(depthBiased(to, depthBias * biasPixels), 1.0);
    bool behindCamera = a.z + a.w < 0.0 && b.z + b.w < 0.0;
    vec4 tail = clipped(a, b);
    vec4 tip = clipped(b, a);
    vec3 scale = vec3(viewSize / 2.0, 1.0);
    vec3 start = tail.xyz / tail.w * scale;
    vec3 end = tip.xyz / tip.w * scale;
    float span = distance(start.xy, end.xy);
    vec2 along = (end.xy - start.xy) / max(span, 1e-6);

    float head = part == 0.0 ? 0.0 : min(4.5 * width, 0.6 * span);
    vec3 neck = mix(end, start, head / max(span, 1e-6));
    vec2 corner = stripCorner(gl_VertexID);
    bool first = corner.x < 0.0;
    vec3 screenPosition = part == 2.0 ? (first ? neck : end) : (first ? start : neck);
    float halfWidth = part == 2.0 ? (first ? 0.45 * head : 0.0) : width / 2.0;

    edge = vec2(corner.y * (halfWidth + 1.0), halfWidth);
    baseColor = color;
    screenPosition.xy += vec2(-along.y, along.x) * edge.x;
    gl_Position = behindCamera ? vec4(0.0, 0.0, 2.0, 1.0) : vec4(screenPosition / scale, 1.0);
}
