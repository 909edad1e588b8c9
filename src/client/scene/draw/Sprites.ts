import { ShaderMaterial, type Texture } from 'three'
import { PALETTE } from '../palette'
import type { Place } from '../space'
import { ATLAS_COLUMNS, cellOf } from './atlas'
import type { Glyph } from './glyphs'
import { Quads } from './Quads'
import { rgb } from './rgb'

export interface Sprite {
  at: Place
  size: number
  /** The same as `size`, the width, unless given. */
  height?: number
  colour?: string
  opacity?: number
  /** At 1 it only adds light; at 0 it covers what is behind. */
  additive?: number
  /** Anticlockwise, in radians. */
  spin?: number
  /** A shift to the right and up in the sprite's own plane. */
  right?: number
  up?: number
}

/** `ground` lies flat and `air` faces the camera. `overlay` and `front` do the same in front of everything. */
type Plane = 'ground' | 'air' | 'overlay' | 'front'

const vertexShader = /* glsl */ `
  attribute vec3 place;
  attribute vec4 frame; // width, height, right, up
  attribute vec4 tint;
  attribute vec3 style; // cell, spin, additive

  varying vec2 spot;
  varying vec4 colour;

  void main() {
    float row = floor((style.x + 0.5) / COLUMNS);
    // A square takes one texel for all of itself, so that however it is stretched its edges stay sharp.
    vec2 within = style.x == SQUARE ? vec2(0.5) : position.xy + 0.5;
    spot = (vec2(style.x - row * COLUMNS, COLUMNS - 1.0 - row) + within) / COLUMNS;
    // Premultiplied: light with no alpha is added, so glows and signs can share a blend mode.
    colour = vec4(tint.rgb, 1.0 - style.z) * tint.a;

    float c = cos(style.y), s = sin(style.y);
    vec2 corner = mat2(c, s, -s, c) * (position.xy * frame.xy) + frame.zw;
    #ifdef ON_GROUND
      gl_Position = projectionMatrix * viewMatrix * vec4(place + vec3(corner.x, 0.0, -corner.y), 1.0);
    #else
      vec4 seen = viewMatrix * vec4(place, 1.0) + vec4(corner, 0.0, 0.0);
      gl_Position = projectionMatrix * seen;
      // Its depth is that of a ball's near side, or the ground would slice a glow off.
      vec4 nearer = projectionMatrix * (seen + vec4(0.0, 0.0, min(frame.y * 0.4, 1.5), 0.0));
      gl_Position.z = nearer.z / nearer.w * gl_Position.w;
    #endif
  }
`

const fragmentShader = /* glsl */ `
  uniform sampler2D atlas;
  varying vec2 spot;
  varying vec4 colour;

  void main() {
    gl_FragColor = texture2D(atlas, spot, -0.5) * colour;
  }
`

/** Flat pictures from the atlas, in one draw call. Later ones cover earlier ones. */
export class Sprites extends Quads {
  constructor(atlas: Texture, plane: Plane) {
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: { atlas: { value: atlas } },
      defines: {
        COLUMNS: ATLAS_COLUMNS.toFixed(1),
        SQUARE: cellOf('square').toFixed(1),
        ON_GROUND: plane === 'ground' || plane === 'overlay',
      },
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      depthTest: plane === 'ground' || plane === 'air',
    })
    super(material, { place: 3, frame: 4, tint: 4, style: 3 })
  }

  draw(glyph: Glyph, sprite: Sprite, altitude = sprite.at.y): void {
    const { at, size, height = size, colour = PALETTE.white, opacity = 1 } = sprite
    const { additive = 0, spin = 0, right = 0, up = 0 } = sprite
    const { next } = this
    next[4] = height
    next[5] = right
    next[6] = up
    next[12] = spin
    this.finish(glyph, at, altitude, size, colour, opacity, additive)
  }

  /** An upright square. Most of a frame's sprites are such, and sprites' many shapes make their fields slow to read. */
  spot(glyph: Glyph, at: Place, altitude: number, size: number, colour: string, opacity: number, additive = 0): void {
    const { next } = this
    next[4] = size
    next[5] = next[6] = next[12] = 0
    this.finish(glyph, at, altitude, size, colour, opacity, additive)
  }

  private finish(
    glyph: Glyph,
    at: Place,
    altitude: number,
    size: number,
    colour: string,
    opacity: number,
    additive: number,
  ): void {
    const { r, g, b } = rgb(colour)
    const { next } = this
    next[0] = at.x
    next[1] = altitude
    next[2] = at.z
    next[3] = size
    next[7] = r
    next[8] = g
    next[9] = b
    next[10] = opacity
    next[11] = cellOf(glyph)
    next[13] = additive
    this.push()
  }
}
