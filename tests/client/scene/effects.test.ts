import { describe, expect, test, vi } from 'vitest'
import { openingView } from '../../../src/client/scene/camera/framing'
import type { Painter } from '../../../src/client/scene/draw/Painter'
import type { Sprite } from '../../../src/client/scene/draw/Sprites'
import { battleEffects } from '../../../src/client/scene/effects/battleEffects'
import type { Effect } from '../../../src/client/scene/effects/effect'
import { Playlist } from '../../../src/client/scene/effects/Playlist'
import { runEffects } from '../../../src/client/scene/effects/runEffects'
import { MIDDLE } from '../../../src/client/scene/space'
import { aField } from '../../support/aField'

const field = aField().source(0, 0).tower('SILVER', 1, 0).enemy('NORMAL', 2, 0).enemy('NORMAL', 2, 1)
const fight = field.fight().untilHit()
const [by, enemy] = [fight.tower(1, 0), fight.enemy()]
const hit = { type: 'hit', by, enemy, damage: 1 } as const
const feed = { battle: fight.battle, between: 0, onEvent: () => () => {} }

/** Everything that is drawn so many seconds in. */
function pictureOf(effects: Effect[], seconds: number, calm = false) {
  const drawn: (Partial<Sprite> & { glyph: string })[] = []
  const draw = (glyph: string, sprite: Partial<Sprite> = {}) => drawn.push({ ...structuredClone(sprite), glyph })
  const paint = {
    air: { draw },
    signs: { draw },
    decal: draw,
    halo: () => draw('halo'),
    beams: { draw: () => draw('beam') },
  }
  const playlist = new Playlist()
  playlist.add(effects, calm)
  for (const now of [0, seconds]) {
    drawn.length = 0
    playlist.draw(paint as unknown as Painter, now, calm)
  }
  return drawn
}

describe('a crowded battle', () => {
  test('shows one of the hits that land on an enemy together, and those on its neighbour too', () => {
    const playlist = new Playlist()
    const admits = (event: typeof hit, now: number) => playlist.admits(event, now, 10, false)
    expect([admits(hit, 0), admits(hit, 0.05), admits({ ...hit, enemy: fight.enemy(1) }, 0.05)]).toEqual([
      true,
      false,
      true,
    ])
    expect(admits(hit, 1)).toBe(true)
  })

  test('drops hits before deaths, and makes room again as effects end', () => {
    const playlist = new Playlist()
    playlist.add([{ seconds: 1, draw: vi.fn() }], false)
    const admitted = () => [hit, { type: 'killed', enemy } as const].map((event) => playlist.admits(event, 0, 1, false))
    expect(admitted()).toEqual([false, true])
    for (const now of [0, 1]) playlist.draw({} as Painter, now, false)
    expect(admitted()).toEqual([true, true])
  })
})

describe('reduced motion', () => {
  test('leaves out the sparks of a hit, and keeps the shot and the signs', () => {
    const glyphsOf = (event: Parameters<typeof battleEffects>[0], calm: boolean) =>
      pictureOf(battleEffects(event, feed), 0.1, calm).map(({ glyph }) => glyph)
    expect(glyphsOf(hit, false)).toContain('spark')
    expect(glyphsOf(hit, true)).toEqual([])
    expect(glyphsOf({ type: 'shot', by, targets: [enemy] }, true)).toEqual(['beam'])
    expect(glyphsOf({ type: 'blocked', by, enemy }, true)).toEqual(['shield'])
    expect(glyphsOf({ type: 'leaked', enemy }, true)).toEqual(['wave', 'cross'])
  })

  test('makes the victory a still picture', () => {
    const lens = { width: 800, height: 600, projection: 'perspective' } as const
    const victory = runEffects({ type: 'won' }, field.board, {
      lens,
      view: openingView({ heart: MIDDLE, reach: 20 }, lens),
    })
    expect(pictureOf(victory, 1)).not.toEqual(pictureOf(victory, 3))
    expect(pictureOf(victory, 1, true)).toEqual(pictureOf(victory, 3, true))
    expect(pictureOf(victory, 1, true)).not.toEqual([])
  })
})
