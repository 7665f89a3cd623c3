layout(location = 0) in vec3 center;
layout(location = 1) in float radius;
layout(location = 2) in vec4 color;

out vec3 offset; // from the centre, in radii
flat out vec4 ball;
flat out vec3 paint;
flat out float pixelsPerRadius;

const float smallestPixels = 2.0;

void main() {
    float pixel = metresPerPixel(center);
    float shown = max(radius, smallestPixels * pixel);
    vec3 sight = sightTo(center);
    vec3 right = normalize(cross(sight, cameraAxes[1]));
    // The square faces the eye, and is as wide as the cone of sight that touches the sphere.
    float sine = orthographic ? 0.0 : min(shown / distance(center, eye), 0.99);
    vec2 corner = stripCorner(gl_VertexID) * (inversesqrt(1.0 - sine * sine) + pixel / shown);

    offset = right * corner.x + cross(right, sight) * corner.y;
    ball = vec4(center, shown);
    paint = color.rgb;
    pixelsPerRadius = shown / pixel * pixelRatio;
    gl_Position = worldToClip * vec4(center + offset * shown, 1.0);
}
