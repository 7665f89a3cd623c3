in vec3 worldPosition;
in vec3 worldNormal;
in vec3 color;

uniform float opacity;

out vec4 fragment;

void main() {
    vec3 normal = normalize(gl_FrontFacing ? worldNormal : -worldNormal);
    fragment =
        vec4(twoDimensional ? color : withFog(color * brightness(normal), worldPosition), opacity);
}
