/** The one pass at the canvas's size, so it reads two texels and does little else. */
export const PRESENT = /* glsl */ `
uniform sampler2D world, night;
/** In the target's pixels. \`upright\` is 1 for the canvas, whose bottom row comes first, and 0 for a file. */
uniform vec2 corner, size, cells;
uniform float scale, upright;
in vec2 uv;
out vec4 colour;

const vec3 GOLD = vec3(.8, .63, .33);

void main() {
  vec2 place = vec2(uv.x, mix(uv.y, 1. - uv.y, upright));
  vec2 at = (place * size - corner) / scale;
  // Flat within a cell and blended over one pixel at its seam, so that cells are even and crisp at any zoom.
  vec2 seam = floor(at + .5);
  vec4 matter = texture(world, (seam + clamp((at - seam) * max(scale, 1.), -.5, .5)) / cells);
  vec3 sky = texture(night, place).rgb;
  vec2 beyond = max(-at, at - cells) * scale;
  float outside = max(beyond.x, beyond.y);
  vec3 margin = mix(sky * .45, GOLD, outside < 1.5 ? .55 : 0.);
  colour = vec4(outside > 0. ? margin : matter.rgb + sky * (1. - matter.a), 1.);
}`
