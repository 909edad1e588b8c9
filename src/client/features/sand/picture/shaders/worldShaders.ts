// These run at the world's resolution or below, with its top row first.
import { CELLS } from './cells'
import { LIGHTS } from './lights'
import { SURFACES } from './surfaces'

/** Splits a frame into what is lit, what shines and what is blurred. */
export const MATTER = /* glsl */ `
uniform float time;
${CELLS}
${SURFACES}
${LIGHTS}
/** Premultiplied. */
layout(location = 0) out vec4 body;
/** Its alpha is bulk, which once blurred says how deep a cell lies. */
layout(location = 1) out vec4 shine;
/** Steam, smoke and flame. */
layout(location = 2) out vec4 gases;

void main() {
  Cell cell = cellAt(0, 0);
  body = shine = gases = vec4(0.);
  if (cell.id == AIR) return;
  ivec4 sides = ivec4(cellAt(0, -1).id, cellAt(-1, 0).id, cellAt(1, 0).id, cellAt(0, 1).id);
  vec4 light = lightOf(cell, sides, gl_FragCoord.xy);
  shine.rgb = light.rgb;
  if (isAiry(cell.id)) {
    float left = min(float(cell.vigour) / 90., 1.);
    float billow = .35 + .65 * noise(gl_FragCoord.xy * vec2(.08, .12) + vec2(.2, 1.) * time);
    gases.rgb = vec3(cell.id == STEAM, cell.id == SMOKE, cell.id == FIRE) * vec3(billow, left * billow, left);
    return;
  }
  vec4 surface = min(surfaceOf(cell, sides, gl_FragCoord.xy), 1.);
  body = vec4(surface.rgb * surface.a * (1. - light.a), max(surface.a, light.a));
  shine.a = cell.id == GLASS || cell.id == ICE ? .5 : 1.;
}`

/** Four taps between texels, which make a smooth kernel. `gain` keeps a lone spark from rounding to nothing. */
export const BLUR = /* glsl */ `
uniform sampler2D source;
uniform float reach, gain;
in vec2 uv;
out vec4 blurred;

void main() {
  vec2 step = reach / vec2(textureSize(source, 0));
  vec2 across = vec2(step.x, -step.y);
  blurred = .2 * vec4(vec3(gain), 1.) * (texture(source, uv) + texture(source, uv + step) + texture(source, uv - step)
    + texture(source, uv + across) + texture(source, uv - across));
}`

/** Lights the bodies, veils them in gas and adds the glow. Premultiplied, so the glow adds to the sky too. */
export const COMPOSE = /* glsl */ `
uniform sampler2D body, shine, gases, haze, mist, near, far;
in vec2 uv;
out vec4 colour;

const vec3 MOONLIGHT = vec3(.9, .93, 1.05);
const vec3 DEEP = vec3(.5, .5, .68);

vec4 over(vec4 under, vec3 paint, float cover) { return mix(under, vec4(paint, 1.), cover); }

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  vec3 own = texelFetch(shine, at, 0).rgb;
  vec3 gas = mix(texture(haze, uv).rgb, texture(mist, uv).rgb, vec3(.7, .7, .3)) + .05 * texelFetch(gases, at, 0).rgb;
  vec3 halo = texture(near, uv).rgb;
  vec4 around = texture(far, uv);
  vec3 spill = around.rgb / (.55 + max(around.r, max(around.g, around.b)));

  colour = texelFetch(body, at, 0);
  colour.rgb *= mix(MOONLIGHT, DEEP, smoothstep(.45, 1., around.a)) + 1.1 * spill + .5 * halo;
  vec3 thick = 1. - exp(-gas * vec3(3.2, 4.6, 3.4));
  colour = over(colour, mix(vec3(.56, .5, .6), vec3(.25, .23, .28), thick.g) + .6 * spill, .85 * thick.g);
  colour = over(colour, vec3(.88, .91, .98) + .2 * spill, .78 * thick.r);
  colour = over(colour, mix(vec3(1., .2, .03), vec3(1., .55, .08), thick.b * thick.b), .95 * thick.b);

  float bright = max(own.r, max(own.g, own.b));
  vec3 glow = (.62 * halo + .46 * spill) * (1. - .8 * bright);
  colour.rgb = 1. - (1. - min(colour.rgb, 1.)) * (1. - own) * (1. - glow);
  colour.a = max(colour.a, bright);
}`

/** Each particle in the colour of its temperature, against a dimmed sky. */
export const HEAT = /* glsl */ `
${CELLS}
uniform sampler2D scale;
out vec4 colour;

void main() {
  Cell cell = cellAt(0, 0);
  bool outlined = !isAiry(cell.id) && (cellAt(0, -1).id != cell.id || cellAt(-1, 0).id != cell.id);
  vec3 warmth = texelFetch(scale, ivec2(cell.heat, 0), 0).rgb;
  colour = cell.id == AIR ? vec4(.015, .015, .05, .7) : vec4(warmth + (outlined ? .1 : 0.), 1.);
}`
