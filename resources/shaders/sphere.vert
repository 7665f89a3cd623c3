layout(location = 0) in vec3 center;
layout(location = 1) in float radius;
layout(location = 2) in vec4 color;

out vec3 offset; // from the centre, in radii
flat out vec4 ball;
flat out vec3 baseColor;
flat out float pixelsPerRadius;

const float minPixels = 2.0;

void main() {
    float pixel = metresPerPixel(center);
    float shown = max(radius, minPixels * pixel);
    vec3 viewDirection = viewDirectionTo(center);
    vec3 right = normalize(cross(viewDirection, cameraAxes[1]));
    // The square faces the eye, and is wide enough to cover the sphere's silhouette in perspective.
    float sine = orthographic ? 0.0 : min(shown / distance(center, eye), 0.99);
    vec2 corner = stripCorner(gl_VertexID) * (inversesqrt(1.0 - sine * sine) + pixel / shown);

    offset = right * corner.x + cross(right, viewDirection) * corner.y;
    ball = vec4(center, shown);
    baseColor = color.rgb;
    pixelsPerRadius = shown / pixel * pixelRatio;
    gl_Position = worldToClip * vec4(center + offset * shown, 1.0);
}
