layout(location = 0) in vec3 center;
layout(location = 1) in vec3 heading;
layout(location = 2) in float phase;
layout(location = 3) in float sway;
layout(location = 4) in vec4 baseColor;
layout(location = 5) in vec3 position;
layout(location = 6) in vec3 normal;
layout(location = 7) in vec4 tint;

// These two centre the model, and turn and scale it to a length of 1 along x.
uniform vec3 modelCenter;
uniform mat3 axes;
uniform float bodyLength;
uniform bool walks;

out vec3 color;

const float minPixels = 5.0;

void main() {
    vec3 side =
        twoDimensional ? vec3(0.0, 0.0, 1.0) : normalize(vec3(-heading.z, 0.0, heading.x + 1e-5));
    mat3 rotation = mat3(heading, cross(side, heading), side);

    vec3 local = axes * (position - modelCenter);
    if (!walks) {
        // The body swims with a wave that runs from the nose to the tail, and grows on its way.
        float fromNose = 0.5 - local.x;
        float bend = sway * (0.015 + 0.12 * fromNose * fromNose) * sin(phase - 4.5 * fromNose);
        local += twoDimensional ? vec3(0.0, bend, 0.0) : vec3(0.0, 0.0, bend);
    } else if (!twoDimensional) {
        // The legs swing about the hips, which are at half the height.
        local.x += 0.33 * sway * sin(phase) * sign(local.z) * min(local.y + 0.25, 0.0);
    }
    float leastLength = (walks ? 0.5 : 1.0) * minPixels * metresPerPixel(center);
    vec3 worldPosition = center + rotation * local * max(bodyLength, leastLength);

    vec3 worldNormal = rotation * normalize(axes * normal);
    vec3 viewDirection = viewDirectionTo(worldPosition);
    worldNormal = dot(worldNormal, viewDirection) > 0.2 ? -worldNormal : worldNormal;
    float specular = pow(max(dot(worldNormal, normalize(towardsSun - viewDirection)), 0.0), 24.0);
    color = mix(baseColor.rgb, tint.rgb, tint.a);
    color = twoDimensional ? color
        : withFog(color * (0.14 + brightness(worldNormal)) + (walks ? 0.0 : 0.3) * specular, worldPosition);
    gl_Position = worldToClip * vec4(worldPosition, 1.0);
}
