in vec2 offset;
flat in float darkness;

out vec4 fragment;

void main() {
    fragment = vec4(0.0, 0.0, 0.0, darkness * (1.0 - smoothstep(0.6, 1.0, length(offset))));
}
