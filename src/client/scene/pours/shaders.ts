import { HEX_WIDTH } from '../space'

/** What a square shows. All but the flame lie flat. */
export const LOOKS = { stone: 0, lava: 1, water: 2, oil: 3, flame: 4 } as const

/** Every wave in the shader repeats in this time, so its numbers stay small and exact. */
export const PERIOD = 20 * Math.PI

const defines = Object.entries({ ...LOOKS, SPACING: HEX_WIDTH })
  .map(([name, value]) => `#define ${name.toUpperCase()} ${value.toFixed(4)}`)
  .join('\n')

export const vertexShader = /* glsl */ `
  ${defines}
  attribute vec4 place; // x, y, z, size
  attribute vec4 style; // look, joins, lit, opacity
  varying vec2 spot;
  flat varying vec4 centre;
  flat varying vec4 kind;

  void main() {
    centre = place;
    kind = style;
    if (style.x == FLAME) {
      spot = position.xy + vec2(0.0, 0.5);
      vec4 seen = viewMatrix * vec4(place.xyz, 1.0) + vec4(spot * vec2(0.75, 1.0) * place.w, 0.0, 0.0);
      gl_Position = projectionMatrix * seen;
    } else {
      spot = position.xy * vec2(2.6, -2.6);
      gl_Position = projectionMatrix * viewMatrix * vec4(place.xyz + vec3(spot.x, 0.0, spot.y), 1.0);
    }
  }
`

/** The signed distance to a puddle's shore. Each bit of `joins` is a neighbour that it runs into. */
const shore = /* glsl */ `
  const float NECK = 0.54;
  vec2 towards(float sixths) { return vec2(cos(sixths * 1.0472), -sin(sixths * 1.0472)); }

  float shore(int joins, float radius, out bool theirs) {
    float gap = length(spot) - radius;
    theirs = false;
    for (int side = 0; side < 6; side++) {
      if ((joins >> side & 1) == 0) continue;
      vec2 way = towards(float(side));
      float along = max(dot(spot, way), 0.0);
      theirs = theirs || along > SPACING / 2.0;
      gap = min(gap, distance(spot, way * along) - mix(radius, NECK, smoothstep(0.0, SPACING / 2.0, along)));
      if ((joins >> (side + 1) % 6 & 1) == 1) gap = min(gap, distance(spot, towards(float(side) + 0.5)) - 0.8);
    }
    return gap;
  }
`

/** Patterns follow the world and not the hex, so that they run on across a join. */
const surfaces = /* glsl */ `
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
    vec3 colour = mix(vec3(0.3, 0.8, 1.0), vec3(0.06, 0.38, 0.88), smoothstep(0.0, 0.4, depth));
    float ring = sin(length(spot) * 17.0 - time * 2.0 + sin(at.x * 5.0) * 0.6 + sin(at.y * 4.0) * 0.6);
    colour += vec3(0.3, 0.4, 0.3) * smoothstep(0.6, 0.9, ring) * smoothstep(0.8, 0.2, length(spot));
    float gloss = sin((at.x + at.y) * 4.0 + sin(at.x * 3.0 + time * 0.6));
    colour += 0.3 * smoothstep(0.9, 0.96, gloss) * smoothstep(0.1, 0.2, depth);
    colour += lit * vec3(0.2, 0.3, 0.15) * (0.7 + 0.3 * sin(time * 5.0));
    return mix(mix(vec3(0.82, 0.96, 1.0), vec3(1.0, 0.96, 0.42), lit), colour, smoothstep(0.04, 0.08, depth));
  }

  vec3 oil(vec2 at, float depth, float lit) {
    float swirl = at.x * 1.3 + sin(at.y * 3.1 + time * 0.3) * 0.9 + sin(at.x * 3.7 - at.y * 2.0 - time * 0.2) * 0.5;
    vec3 film = 0.55 + 0.45 * cos(swirl * 5.0 + vec3(0.0, 2.1, 4.2));
    vec3 colour = vec3(0.07, 0.04, 0.12) + film * 0.62 * smoothstep(0.1, 1.0, sin(swirl * 3.0)) * smoothstep(0.06, 0.2, depth);
    colour = mix(colour, vec3(0.7, 0.2, 0.04), lit * (0.4 + 0.15 * sin(swirl * 4.0 + time * 3.0)));
    return mix(mix(vec3(0.7, 0.55, 0.9), vec3(1.0, 0.7, 0.2), lit), colour, smoothstep(0.03, 0.07, depth));
  }

  vec3 lava(vec2 at, float depth) {
    float crack = plates(at * 2.3, time * 0.3) + 0.04 * sin(time * 1.5 + at.x * 2.0);
    vec3 colour = mix(vec3(1.0, 0.92, 0.45), vec3(1.0, 0.36, 0.05), smoothstep(0.0, 0.18, crack));
    colour = mix(colour, mix(vec3(0.55, 0.1, 0.04), vec3(0.22, 0.07, 0.07), smoothstep(0.25, 0.5, crack)), smoothstep(0.2, 0.27, crack));
    return mix(vec3(1.0, 0.42, 0.08), colour, smoothstep(0.04, 0.1, depth));
  }

  vec3 stone(vec2 at, float depth) {
    float crack = plates(at * 2.3, 0.0);
    vec3 colour = mix(vec3(0.85, 0.28, 0.1), vec3(0.24, 0.26, 0.36) + crack * 0.3, smoothstep(0.02, 0.09, crack));
    return mix(vec3(0.62, 0.66, 0.78), colour, smoothstep(0.04, 0.08, depth));
  }

  vec4 flame(float seed) {
    float rise = spot.y;
    float across = spot.x - rise * (0.12 * sin(rise * 6.0 - time * 7.0 + seed) + 0.05 * sin(rise * 13.0 - time * 11.0 + seed));
    float heat = sqrt(max(rise, 0.0)) * (1.0 - rise) * (1.1 - rise * 0.55) - abs(across);
    vec3 colour = mix(vec3(1.0, 0.3, 0.06), vec3(1.0, 0.68, 0.14), smoothstep(0.07, 0.11, heat));
    colour = mix(colour, vec3(1.0, 0.97, 0.7), smoothstep(0.2, 0.24, heat));
    return vec4(colour, 0.85) * smoothstep(0.0, 0.03, heat);
  }
`

export const fragmentShader = /* glsl */ `
  ${defines}
  uniform float time;
  varying vec2 spot;
  flat varying vec4 centre;
  flat varying vec4 kind;
  ${shore}
  ${surfaces}

  void main() {
    float look = kind.x, lit = kind.z;
    if (look == FLAME) {
      gl_FragColor = flame(centre.x * 7.0 + centre.z * 13.0) * kind.w;
      return;
    }
    vec2 at = centre.xz + spot;
    bool theirs;
    float wobble = sin(at.x * 4.3 + look + sin(at.y * 3.1) * 1.5) * 0.04 + sin(at.y * 5.7 + at.x * 1.9) * 0.03;
    float depth = wobble - shore(int(kind.y), centre.w, theirs);
    if (theirs || depth < -0.3) discard;

    vec3 colour = look == WATER ? water(at, depth, lit) : look == OIL ? oil(at, depth, lit) : look == LAVA ? lava(at, depth) : stone(at, depth);
    // Beyond the shore a hot puddle lights the ground, and a cold one wets it.
    vec4 beyond = look == LAVA || (look == OIL && lit > 0.0) ? vec4(0.8, 0.26, 0.04, 0.1) : vec4(0.0, 0.0, 0.03, 0.4);
    float nearness = smoothstep(-0.3, 0.0, depth);
    gl_FragColor = mix(beyond * nearness * nearness, vec4(colour, 1.0), smoothstep(-0.02, 0.01, depth)) * kind.w;
  }
`
