import { Group } from 'three'
import type { GameMap } from '../../../rules/run'
import { hides, type Bulk } from '../camera/hides'
import { dugOf, floorBeneath, isOnCover } from '../levels'
import { PALETTE } from '../palette'
import type { Place } from '../space'
import { paintAtlas } from './atlas'
import { Beams } from './Beams'
import { Figures } from './Figures'
import { Fixtures } from './Fixtures'
import { isGlyph, type Glyph } from './glyphs'
import { Sprites, type Sprite } from './Sprites'

/** Clear of the tiles, so that the depth buffer can tell the two apart. */
const DECAL_HEIGHT = 0.03
/**
 * The render order for a group of see-through cover that writes no depth. It comes after the figures, so that it veils
 * those beneath it, and before the marks that lie on it.
 */
export const COVER_ORDER = 6.5
/** The same for fainter cover, which comes just before the figures. */
export const GHOST_ORDER = 2.5
const LETTER_WIDTHS: Partial<Record<Glyph, number>> = { I: 0.36, V: 0.68, '%': 0.66 }
const letterWidth = (glyph: Glyph): number => LETTER_WIDTHS[glyph] ?? 0.5

/**
 * Everything that moves is drawn afresh each frame into these few layers. However many components draw, a layer is
 * one draw call, or one for each model.
 */
export class Painter extends Group {
  private readonly atlas = paintAtlas()
  private readonly stains = new Sprites(this.atlas, 'ground')
  private readonly decals = new Sprites(this.atlas, 'ground')
  readonly halos = new Sprites(this.atlas, 'air')
  /** For what may be under cover, drawn a second time. They come before the figures, so only scenery brings them out. */
  readonly hiddenFixtures = new Fixtures('silhouette')
  readonly hiddenFigures = new Figures('silhouette')
  readonly fixtures = new Fixtures()
  readonly figures = new Figures('transparent')
  private readonly coverMarks = new Sprites(this.atlas, 'ground')
  readonly beams = new Beams()
  readonly air = new Sprites(this.atlas, 'air')
  readonly overlay = new Sprites(this.atlas, 'overlay')
  readonly signs = new Sprites(this.atlas, 'front')
  private readonly solids = [this.hiddenFixtures, this.hiddenFigures, this.fixtures, this.figures]
  private readonly flats = [
    this.stains,
    this.decals,
    this.coverMarks,
    this.halos,
    this.beams,
    this.air,
    this.overlay,
    this.signs,
  ]

  /** What has been drawn in this frame that no label may print over from behind. */
  readonly screens: Bulk[] = []

  private readonly lavish: boolean
  private map: GameMap | undefined
  private dug: readonly Place[] = []

  constructor(lavish: boolean) {
    super()
    this.lavish = lavish
    const bottomToTop = [
      this.stains,
      this.decals,
      this.halos,
      ...this.solids,
      this.coverMarks,
      this.beams,
      this.air,
      this.overlay,
      this.signs,
    ]
    // three sorts by the render order of the nearest group before anything else.
    for (const [renderOrder, layer] of bottomToTop.entries()) {
      layer.renderOrder = renderOrder
      this.add(Object.assign(new Group(), { renderOrder }).add(layer))
    }
  }

  /** Gives the floors that marks and shadows fall on. */
  standOn(map: GameMap): void {
    this.map = map
    this.dug = dugOf(map)
  }

  /** Whether the map has more than one level. */
  get layered(): boolean {
    return this.map?.terrain !== undefined
  }

  floorUnder(at: Place): number {
    return this.map ? floorBeneath(this.map, at) : 0
  }

  /** A mark on the floor under `at`, above any shadow or pool of light. */
  decal(glyph: Glyph, sprite: Sprite): void {
    this.lay(this.decals, glyph, sprite)
  }

  stain(glyph: Glyph, sprite: Sprite): void {
    this.lay(this.stains, glyph, sprite)
  }

  shadow(at: Place, size: number, opacity = 0.5): void {
    this.blot('puff', at, size, PALETTE.ink, opacity, 0)
  }

  /** The light that something casts on the ground under it. It covers many pixels, so low graphics do without. */
  pool(at: Place, size: number, colour: string, opacity: number): void {
    if (this.lavish) this.blot('glow', at, size, colour, opacity, 0.8)
  }

  glow(at: Place, size: number, colour: string, opacity = 1): void {
    this.air.spot('glow', at, at.y, size, colour, opacity, 0.9)
  }

  /** A glow that figures cover, so that it sets a shape off rather than washing it out. */
  halo(at: Place, size: number, colour: string, opacity: number): void {
    this.halos.spot('glow', at, at.y, size, colour, opacity, 0.8)
  }

  /** Digits, a percent sign or a Roman numeral, centred. */
  text(text: string, sprite: Sprite): void {
    const glyphs = [...text].filter(isGlyph)
    let left = -glyphs.reduce((width, glyph) => width + letterWidth(glyph), 0) / 2
    for (const glyph of glyphs) {
      this.signs.draw(glyph, { ...sprite, right: (sprite.right ?? 0) + (left + letterWidth(glyph) / 2) * sprite.size })
      left += letterWidth(glyph)
    }
  }

  isScreened(at: Place, eye: Place): boolean {
    for (const screen of this.screens) if (hides(screen, at, eye)) return true
    return false
  }

  empty(): void {
    this.screens.length = 0
    for (const solid of this.solids) solid.empty()
    for (const flat of this.flats) flat.empty()
  }

  release(): void {
    this.atlas.dispose()
    for (const solid of this.solids) solid.release()
    for (const flat of this.flats) {
      flat.geometry.dispose()
      flat.material.dispose()
    }
  }

  private blot(glyph: Glyph, at: Place, size: number, colour: string, opacity: number, additive: number): void {
    const floor = this.floorUnder(at)
    const onto = isOnCover(this.dug, at, floor) ? this.coverMarks : this.stains
    onto.spot(glyph, at, floor + DECAL_HEIGHT, size, colour, opacity, additive)
  }

  private lay(layer: Sprites, glyph: Glyph, sprite: Sprite): void {
    const floor = this.floorUnder(sprite.at)
    const onto = isOnCover(this.dug, sprite.at, floor) ? this.coverMarks : layer
    onto.draw(glyph, sprite, floor + DECAL_HEIGHT)
  }
}
