out vec4 fragment;

void main() {
    fragment = vec4(0.185, 0.215, 0.26, 1.0);
}
