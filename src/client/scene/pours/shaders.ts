import { HEX_WIDTH } from '../space'
import { surfaces } from './surfaces'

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

    vec3 colour = look == WATER ? water(at, depth, lit)
      : look == OIL ? oil(at, depth, lit)
      : look == LAVA ? lava(at, depth)
      : stone(at, depth);
    // Beyond the shore a hot puddle lights the ground, and a cold one wets it.
    vec4 beyond = look == LAVA || (look == OIL && lit > 0.0) ? vec4(0.8, 0.26, 0.04, 0.1) : vec4(0.0, 0.0, 0.03, 0.4);
    float nearness = smoothstep(-0.3, 0.0, depth);
    gl_FragColor = mix(beyond * nearness * nearness, vec4(colour, 1.0), smoothstep(-0.02, 0.01, depth)) * kind.w;
  }
`
