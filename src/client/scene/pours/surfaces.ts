/** Patterns follow the world and not the hex, so that they run on across a join. */
export const surfaces = /* glsl */ `
  vec2 scatter(vec2 cell) { return fract(sin(cell * mat2(127.1, 311.7, 269.5, 183.3)) * 4375.85); }

  // How far it is to the nearest crack between drifting plates.
  float plates(vec2 at, float drift) {
    float nearest = 9.0, second = 9.0;
    for (int index = 0; index < 9; index++) {
      vec2 cell = floor(at) + vec2(index % 3 - 1, index / 3 - 1);
      float gap = distance(at, cell + 0.5 + 0.36 * sin(drift + scatter(cell) * 6.283));
      second = min(second, max(nearest, gap));
      nearest = min(nearest, gap);
    }
    return second - nearest;
  }

  vec3 water(vec2 at, float depth, float lit) {
    vec3 colour = mix(vec3(0.22, 0.66, 0.98), vec3(0.05, 0.33, 0.82), smoothstep(0.0, 0.35, depth));
    float ring = sin(length(spot) * 17.0 - time * 2.0 + sin(at.x * 5.0) * 0.6 + sin(at.y * 4.0) * 0.6);
    colour += vec3(0.3, 0.4, 0.3) * smoothstep(0.6, 0.9, ring) * smoothstep(0.8, 0.2, length(spot));
    float gloss = sin((at.x + at.y) * 4.0 + sin(at.x * 3.0 + time * 0.6));
    colour += 0.3 * smoothstep(0.9, 0.96, gloss) * smoothstep(0.1, 0.2, depth);
    // Darker under current, so that the arcs stand out.
    colour *= 1.0 - lit * vec3(0.35, 0.3, 0.12);
    return mix(mix(vec3(0.82, 0.96, 1.0), vec3(0.7, 1.0, 1.0), lit), colour, smoothstep(0.02, 0.08, depth));
  }

  vec3 oil(vec2 at, float depth, float lit) {
    float swirl = at.x * 1.3 + sin(at.y * 3.1 + time * 0.3) * 0.9 + sin(at.x * 3.7 - at.y * 2.0 - time * 0.2) * 0.5;
    vec3 film = 0.55 + 0.45 * cos(swirl * 5.0 + vec3(0.0, 2.1, 4.2));
    float sheen = smoothstep(-0.5, 1.0, sin(swirl * 3.0)) * smoothstep(0.04, 0.2, depth);
    vec3 colour = vec3(0.11, 0.06, 0.18) + mix(film, vec3(0.6, 0.5, 0.8), 0.3) * sheen * 0.55;
    colour = mix(colour, vec3(0.8, 0.24, 0.04), lit * (0.45 + 0.15 * sin(swirl * 4.0 + time * 3.0)));
    return mix(mix(vec3(0.7, 0.55, 0.9), vec3(1.0, 0.7, 0.2), lit), colour, smoothstep(0.01, 0.07, depth));
  }

  vec3 lava(vec2 at, float depth) {
    // The crust gathers at the shore, and melts towards the middle.
    float crust = plates(at * 2.6, time * 0.3) - smoothstep(0.2, 0.75, depth) * 0.3 + 0.04 * sin(time * 1.5 + at.x * 2.0);
    vec3 melt = mix(vec3(1.0, 0.9, 0.35), vec3(1.0, 0.3, 0.03), smoothstep(-0.22, 0.2, crust));
    vec3 rock = mix(vec3(0.6, 0.08, 0.03), vec3(0.2, 0.05, 0.06), smoothstep(0.24, 0.42, crust));
    return mix(vec3(0.95, 0.2, 0.04), mix(melt, rock, smoothstep(0.2, 0.26, crust)), smoothstep(0.02, 0.1, depth));
  }

  vec3 stone(vec2 at, float depth) {
    float crack = plates(at * 2.3, 0.0);
    vec3 colour = mix(vec3(0.85, 0.28, 0.1), vec3(0.24, 0.26, 0.36) + crack * 0.3, smoothstep(0.02, 0.09, crack));
    return mix(vec3(0.5, 0.54, 0.68), colour, smoothstep(0.02, 0.08, depth));
  }

  vec4 flame(float seed) {
    float rise = spot.y;
    float sway = 0.12 * sin(rise * 6.0 - time * 7.0 + seed) + 0.05 * sin(rise * 13.0 - time * 11.0 + seed);
    float across = spot.x - rise * sway;
    float heat = sqrt(max(rise, 0.0)) * (1.0 - rise) * (1.1 - rise * 0.55) - abs(across);
    vec3 colour = mix(vec3(1.0, 0.3, 0.06), vec3(1.0, 0.68, 0.14), smoothstep(0.07, 0.11, heat));
    colour = mix(colour, vec3(1.0, 0.97, 0.7), smoothstep(0.2, 0.24, heat));
    return vec4(colour, 0.85) * smoothstep(0.0, 0.03, heat);
  }
`
