import { ELEMENT_IDS, ELEMENT_NAMES } from '../../../../../content/elements'
import { SHADES } from '../../../../../sand/cell'
import { CODES_PER_ROOT, FREEZING_CODE } from '../../../../../sand/frame'

const IDS = ELEMENT_NAMES.map((name) => `const int ${name.toUpperCase()} = ${ELEMENT_IDS[name]};`).join('\n')

/** Reads a frame. Beyond its edge, the nearest cell goes on. */
export const CELLS = /* glsl */ `
const int AIR = 0;
${IDS}
uniform sampler2D frame;
uniform sampler2D palette;
in vec2 uv;

struct Cell { int id; int shade; bool alight; int heat; int vigour; };

Cell cellAt(int dx, int dy) {
  ivec2 at = clamp(ivec2(gl_FragCoord.xy) + ivec2(dx, dy), ivec2(0), textureSize(frame, 0) - 1);
  ivec4 bytes = ivec4(texelFetch(frame, at, 0) * 255. + .5);
  return Cell(bytes.r, bytes.g & ${SHADES - 1}, bytes.g >= 128, bytes.b, bytes.a);
}

vec3 colourOf(int id, int shade) { return texelFetch(palette, ivec2(shade, id), 0).rgb; }
bool isAiry(int id) { return id == AIR || (id >= STEAM && id <= ELECTRICITY); }

float degreesOf(Cell cell) {
  float root = float(cell.heat - ${FREEZING_CODE}) / ${CODES_PER_ROOT.toFixed(2)};
  return root * abs(root);
}

float hash(vec2 point) {
  vec3 mixed = fract(point.xyx * .1031);
  mixed += dot(mixed, mixed.yzx + 33.33);
  return fract((mixed.x + mixed.y) * mixed.z);
}

float noise(vec2 point) {
  vec2 corner = floor(point), share = smoothstep(0., 1., fract(point));
  return mix(
    mix(hash(corner), hash(corner + vec2(1, 0)), share.x),
    mix(hash(corner + vec2(0, 1)), hash(corner + 1.), share.x), share.y);
}`
