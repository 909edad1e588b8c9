/** The light that a cell gives off, and how far that outshines its surface. */
export const LIGHTS = /* glsl */ `
const vec3 CURRENT = vec3(0., 1., 1.);
const vec3 FLAME_TIP = vec3(1., .4, 0.);
const vec3 FLAME_ROOT = vec3(1., 1., 0.);

/** Dull red from about 350 °C, through orange to white. */
vec4 incandescence(float degrees) {
  vec3 colour = smoothstep(vec3(250., 550., 1100.), vec3(1050., 1900., 2600.), vec3(degrees));
  return vec4(colour + vec3(0., .06, .05) * colour.r, colour.r * .85);
}

vec4 lightOf(Cell cell, ivec4 sides, vec2 at) {
  int id = cell.id;
  vec3 grain = colourOf(id, cell.shade);
  float vigour = float(cell.vigour) / 255.;
  float degrees = degreesOf(cell);
  float flicker = hash(at + mod(floor(time * 15.), 64.) * vec2(37., 17.));
  if (id == FIRE) {
    vec3 flame = mix(FLAME_TIP, FLAME_ROOT, clamp(vigour * vigour + .4 * flicker - .3, 0., 1.));
    return vec4(flame * min(.15 + 1.5 * vigour, .5 + .2 * flicker), 1.);
  }
  if (id == SPARK) return vec4((grain + vec3(.1, 0., .7 * vigour)) * min(.45 + 3. * vigour, 1.), 1.);
  if (id == ELECTRICITY) return vec4(mix(grain * .75, vec3(1.), flicker * vigour * vigour) * (.3 + .7 * vigour), 1.);
  if (id == STEAM || id == SMOKE || id == VOID || id == CLONE) return vec4(0.);
  if (cell.vigour > 0) return vec4(mix(CURRENT, vec3(1.), vigour * vigour) * min(1.5 * vigour, .85 + .15 * flicker), sqrt(vigour));
  if (cell.alight) return vec4(mix(vec3(.75, .12, 0.), vec3(1., .7, .15), flicker * flicker), .9);
  if (id == MOLTENMETAL) return vec4(mix(grain, vec3(1., .97, .8), smoothstep(900., 2200., degrees)), 1.);
  if (id == LAVA) {
    float churn = noise(at * .22 + vec2(sin(time * .6 + at.y * .1), time * .7));
    float hot = smoothstep(780., 1200., degrees);
    return vec4(grain + vec3(.2, .6, .14) * ((.3 + .8 * hot) * churn * churn + (isAiry(sides.x) ? .45 : 0.)), 1.);
  }
  if (degrees < 250.) return vec4(0.);
  vec4 glow = incandescence(degrees * (.9 + float(cell.shade) * .006));
  if (id != STONE) return glow;
  // Hot rock keeps a dark crust and glows through its cracks, so that lava stands out against it.
  float crack = 1. - smoothstep(0., .09, abs(noise(at * vec2(.1, .15)) * .75 + noise(at * .37) * .25 - .5) * 2.2);
  return glow * vec4(vec3(isAiry(sides.x) ? .8 : .17 + .55 * crack), .75);
}`
