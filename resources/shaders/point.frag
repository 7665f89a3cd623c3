in vec4 baseColor;

out vec4 fragment;

void main() {
    fragment = baseColor;
}
