layout(location = 0) in vec3 center;
layout(location = 1) in vec3 heading;
layout(location = 2) in float phase;
layout(location = 3) in float sway;
layout(location = 4) in vec4 paint;
layout(location = 5) in vec3 position;
layout(location = 6) in vec3 normal;
layout(location = 7) in vec4 tint;

// They take the model to a length of 1 along x.
uniform vec3 middle;
uniform mat3 axes;
uniform float bodyLength;

out vec3 color;

const float smallestPixels = 5.0;

void main() {
    vec3 side = twoDimensional ? vec3(0.0, 0.0, 1.0) : normalize(vec3(-heading.z, 0.0, heading.x + 1e-5));
    mat3 turn = mat3(heading, cross(side, heading), side);

    // A wave runs from the nose to the tail, and grows on its way.
    vec3 local = axes * (position - middle);
    float aft = 0.5 - local.x;
    float bend = sway * (0.015 + 0.12 * aft * aft) * sin(phase - 4.5 * aft);
    local += twoDimensional ? vec3(0.0, bend, 0.0) : vec3(0.0, 0.0, bend);
    vec3 place = center + turn * local * max(bodyLength, smallestPixels * metresPerPixel(center));

    vec3 facing = turn * normalize(axes * normal);
    vec3 sight = sightTo(place);
    facing = dot(facing, sight) > 0.2 ? -facing : facing;
    float gleam = pow(max(dot(facing, normalize(towardsSun - sight)), 0.0), 24.0);
    color = mix(paint.rgb, tint.rgb, tint.a);
    color = twoDimensional ? color : hazed(color * (0.14 + brightness(facing)) + 0.3 * gleam, place);
    gl_Position = worldToClip * vec4(place, 1.0);
}
