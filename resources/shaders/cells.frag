uniform vec3 origin;
uniform mat3 axes;
uniform float cellSize;
uniform vec3 extent;
uniform sampler2D cells; // rgb is a cell's colour, and a is 1 for a raised block

in vec3 farPoint;

out vec4 fragment;

const int maxSteps = 192;

vec3 toWorld(vec3 point) {
    return origin + axes * point * cellSize;
}

// Marches the view ray through the grid (a DDA traversal), from where it enters the box to the
// first raised block.
void main() {
    vec3 exit = toWorld(farPoint);
    vec3 viewDirection = viewDirectionTo(exit) * axes;
    viewDirection = mix(viewDirection, vec3(1e-7), lessThan(abs(viewDirection), vec3(1e-7)));
    vec3 behind = abs((farPoint - extent * step(viewDirection, vec3(0.0))) / viewDirection);
    float span = min(behind.x, min(behind.y, behind.z));
    vec3 normal = -sign(viewDirection) * vec3(equal(behind, vec3(span)));
    if (!orthographic) {
        span = min(span, distance(exit, eye) / cellSize);
    }
    vec3 entry = farPoint - viewDirection * span;
    float cellsPerPixel = metresPerPixel(exit) / (cellSize * pixelRatio);

    ivec2 cell = clamp(ivec2(entry.xz), ivec2(0), ivec2(extent.xz + 0.5) - 1);
    vec2 stride = 1.0 / abs(viewDirection.xz);
    vec2 next = (vec2(cell) + step(0.0, viewDirection.xz) - entry.xz) / viewDirection.xz;
    float travelled = 0.0;
    vec4 texel = texelFetch(cells, cell, 0);
    for (int i = 0; i < maxSteps && texel.a < 0.5 && min(next.x, next.y) < span * 0.9999; ++i) {
        vec2 crossing = next.x < next.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
        travelled = min(next.x, next.y);
        next += crossing * stride;
        cell += ivec2(crossing * sign(viewDirection.xz));
        normal = -sign(viewDirection) * vec3(crossing.x, 0.0, crossing.y);
        texel = texelFetch(cells, cell, 0);
    }

    bool onFloor = texel.a < 0.5;
    if (onFloor) {
        bool fromBelow = viewDirection.y > 0.0;
        travelled = fromBelow ? 0.0 : span;
        normal = vec3(0.0, fromBelow ? -1.0 : 1.0, 0.0);
        if (entry.y + viewDirection.y * travelled > 0.002) {
            discard;
        }
    }
    vec3 point = entry + viewDirection * travelled;
    if (cellsPerPixel > 0.7 || onFloor && viewDirection.y > 0.0) {
        texel = textureLod(cells, point.xz / extent.xz, max(log2(cellsPerPixel), 0.01));
    }
    vec3 lit = texel.rgb;
    if (!twoDimensional) {
        // Blocks are dark, so their tops are lightened to tell them from their sides.
        lit = mix(lit, vec3(1.0), 0.16 * texel.a) * (0.05 + brightness(axes * normal) * 0.95);
    }
    if (onFloor) {
        vec2 toEdge = (0.5 - abs(fract(point.xz) - 0.5)) / cellsPerPixel;
        float seam = 1.0 - min(min(toEdge.x, toEdge.y), 1.0);
        lit *= 1.0 - 0.18 * seam * (1.0 - smoothstep(0.08, 0.2, cellsPerPixel));
    }
    fragment = vec4(lit, 1.0);
    gl_FragDepth = depthOf(toWorld(point));
}
