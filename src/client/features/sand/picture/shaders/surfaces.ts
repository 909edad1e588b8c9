/** What each element looks like in moonlight: a colour, and how much of the sky it hides. */
export const SURFACES = /* glsl */ `
/** 1 on an edge that faces the moon, above and to the left, and below 0 on one that faces away. */
float bevel(int id, ivec4 sides) {
  return dot(vec4(notEqual(sides, ivec4(id))), vec4(1., .45, -.4, -.6));
}

vec4 water(vec3 grain, vec2 at, bool open) {
  float ripple = noise(vec2(at.x * .09 + time * .5 + sin(at.y * .7 + time), at.y * .55));
  vec3 colour = mix(colourOf(WATER, 16), grain, .35) + vec3(.02, .13, .12) + vec3(.08, .14, .12) * smoothstep(.62, .9, ripple);
  return open ? vec4(mix(colour, vec3(.8, .97, 1.), .45 + .3 * ripple), .95) : vec4(colour, .84);
}

vec4 crystal(vec3 grain, vec2 at, float edge, float cover) {
  float gleam = smoothstep(.62, .72, noise(vec2((at.x + at.y) * .22, at.y * .02)));
  return vec4(grain * (.92 + .14 * edge) + .16 * gleam, cover + .16 * gleam + .36 * min(abs(edge) * 3., 1.));
}

vec4 surfaceOf(Cell cell, ivec4 sides, vec2 at) {
  int id = cell.id;
  vec3 grain = colourOf(id, cell.shade);
  bool open = isAiry(sides.x);
  float edge = bevel(id, sides);
  if (id == WATER) return water(grain, at, open && (sides.y == WATER || sides.z == WATER));
  if (id == GLASS) return crystal(grain * vec3(.68, 1.04, .88), at, edge, .42);
  if (id == ICE) return open ? vec4(1.15, 1.15, 1.1, 1.) : crystal(grain, at, edge, .7);
  if (id == STONE) {
    float strata = noise(vec2(at.x * .045, at.y * .3 + 3. * noise(at * .045)));
    grain *= vec3(.8, .8, .96) * (.7 + .13 * floor(strata * 4.)) + (open ? .5 : isAiry(cellAt(0, -2).id) ? .2 : 0.);
  } else if (id == SAND) grain *= vec3(1.24, 1.1, .84) * (open ? 1.15 : 1.);
  else if (id == WOOD) grain *= vec3(1.25, 1.02, 1.) * (.8 + .4 * noise(vec2(at.x * .12, at.y * .9)) + .26 * edge);
  else if (id == METAL) grain = mix(colourOf(METAL, 16), grain, .5) * vec3(.95, .97, 1.06) * (.72 + .26 * edge + .07 * sin((at.x + at.y) * .3));
  else if (id == OIL) grain = grain * vec3(1.5, 1.25, .7) + (open ? .3 + .12 * cos(at.x * .15 + time + vec3(0, 2, 4)) : vec3(0));
  else if (id == VOID) grain += sides == ivec4(VOID) ? vec3(.02, 0., .06) : vec3(.52, .24, .85) * (.75 + .25 * sin(at.x + at.y - time * 4.));
  else if (id == CLONE) {
    grain *= .75 + .15 * edge;
    bool woven = (int(at.x + at.y - 1.) & 1) == 0;
    if (cell.vigour != AIR) grain = mix(grain, colourOf(cell.vigour, cell.shade), woven ? .8 : .4);
  }
  return vec4(grain, 1.);
}`
