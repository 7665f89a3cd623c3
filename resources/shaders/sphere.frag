in vec3 offset;
flat in vec4 ball;
flat in vec3 baseColor;
flat in float pixelsPerRadius;

out vec4 fragment;

void main() {
    vec3 viewDirection = viewDirectionTo(ball.xyz + offset * ball.w);
    vec3 nearest = offset - viewDirection * dot(offset, viewDirection);
    float miss = length(nearest);
    float coverage = (1.0 - miss) * pixelsPerRadius + 0.5;
    if (coverage <= 0.0) {
        discard;
    }
    vec3 normal = nearest - viewDirection * sqrt(max(1.0 - miss * miss, 0.0));
    float specular = pow(max(dot(normal, normalize(towardsSun - viewDirection)), 0.0), 40.0);
    vec3 lit = twoDimensional ? baseColor
        : withFog(baseColor * brightness(normal) + 0.35 * specular, ball.xyz);
    fragment = vec4(lit, min(coverage, 1.0));
    gl_FragDepth = depthOf(ball.xyz + normal * ball.w);
}
