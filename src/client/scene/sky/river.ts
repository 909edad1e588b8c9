// The sky is a backdrop on a square that is stretched over the picture: x to the right and y down, both from 0 to 1.
// A true sky would be wasted, since the camera looks down, and would be one flat colour without perspective.

/** Where the Milky Way's middle crosses a vertical line. */
export const riverAt = (x: number): number => 0.47 - 0.62 * x + 0.05 * Math.sin(x * 6)

export const RIVER_WIDTH = 0.15

/** GLSL: a point of the backdrop in clip space, at the far plane, and swaying a little as the camera turns. */
export const ON_BACKDROP = /* glsl */ `
  vec4 onBackdrop(vec2 point) {
    vec2 sway = vec2(viewMatrix[2][0], viewMatrix[1][2] - 0.6) * 0.1;
    return vec4(vec2(point.x - 0.5, 0.5 - point.y) * 2.24 + sway, 0.99999, 1.0);
  }
`
