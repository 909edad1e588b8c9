const SNAPPED = 'texelFetch(world, ivec2(clamp(at, vec2(0.), cells - 1.)), 0)'
/** Flat within a cell and blended over one pixel at its seam, so that cells are even and crisp at any zoom. */
const BLENDED = 'texture(world, (round(at) + clamp((at - round(at)) * max(scale, 1.), -.5, .5)) / cells)'

/** The one pass at the canvas's size, so it reads two texels and does little else. */
export const presentShader = (blended: boolean): string => /* glsl */ `
uniform sampler2D world, night;
uniform vec2 corner, cells;
/** Upright is 1 for the canvas, whose bottom row comes first, and 0 for a file. */
uniform float scale, lastRow, upright;
out vec4 colour;

const vec3 BORDER = vec3(.5, .4, .26);

void main() {
  vec2 pixel = vec2(gl_FragCoord.x, mix(gl_FragCoord.y, lastRow + 1. - gl_FragCoord.y, upright));
  vec2 at = (pixel - corner) / scale;
  vec4 matter = ${blended ? BLENDED : SNAPPED};
  vec3 sky = texelFetch(night, ivec2(pixel), 0).rgb;
  vec2 beyond = max(-at, at - cells);
  float outside = max(beyond.x, beyond.y) * scale;
  colour = vec4(outside <= 0. ? matter.rgb + sky * (1. - matter.a) : outside < 1.5 ? BORDER : sky * .45, 1.);
}`
