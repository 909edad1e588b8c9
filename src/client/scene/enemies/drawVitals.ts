import type { Enemy } from '../../../rules/battle/battle'
import { isRushing } from '../../../rules/battle/traits/rush'
import { TOWER_COLOURS } from '../../ui/colours'
import type { Glyph } from '../draw/glyphs'
import type { Painter } from '../draw/Painter'
import { PALETTE } from '../palette'
import { atHeight, type Place } from '../space'
import { isHealing } from './drawTraits'
import { lookOf } from './enemyLooks'

const BAR = { width: 0.9, height: 0.11, border: 0.09 }
const MARK_SIZE = 0.52

const barColour = (share: number): string => (share > 0.5 ? '#7df58a' : share > 0.25 ? '#ffd24a' : PALETTE.refused)

type Mark = [Glyph, string]

/** Jade comes last, since its count is written after it. */
function marksOf(enemy: Enemy, tick: number): Mark[] {
  const marks: Mark[] = []
  if (enemy.shield > 0) marks.push(['shield', PALETTE.shield])
  if (enemy.bonusArmour > 0) marks.push(['armour', PALETTE.brass])
  if (isRushing(enemy, tick)) marks.push(['haste', PALETTE.rush])
  if (isHealing(enemy)) marks.push(['plus', PALETTE.allowed])
  if (enemy.stealing) marks.push(['sack', PALETTE.oreLight])
  if (enemy.trapped) marks.push(['lock', TOWER_COLOURS.AMBER])
  if (enemy.exposed) marks.push(['sights', TOWER_COLOURS.BELL])
  if (enemy.slow) marks.push(['flake', PALETTE.pure])
  if (enemy.poison) marks.push(['drop', PALETTE.poison])
  if (enemy.jade) marks.push(['lozenge', PALETTE.jade])
  return marks
}

/** A health bar with a sign for each status over it. */
export function drawVitals(paint: Painter, enemy: Enemy, tick: number, crown: Place, scale: number): void {
  const { boss, size: length } = lookOf(enemy.kind)
  const at = atHeight(crown, crown.y + (enemy.elite ? 1 : 0.2))
  const share = Math.max(enemy.health / enemy.maxHealth, 0)
  const [width, height, border] = [
    BAR.width * scale * length,
    BAR.height * scale * (boss ? 1.8 : 1),
    BAR.border * scale,
  ]
  const right = ((share - 1) * width) / 2
  if (boss || enemy.elite)
    paint.signs.draw('square', { at, size: width + border * 2, height: height + border * 2, colour: PALETTE.brass })
  paint.signs.draw('square', { at, size: width + border, height: height + border, colour: PALETTE.ink, opacity: 0.9 })
  paint.signs.draw('square', { at, size: width * share, height, right, colour: barColour(share) })

  const marks = marksOf(enemy, tick)
  const size = MARK_SIZE * scale
  const up = (size + height) / 2 + border
  const slot = (index: number): number => (index - (marks.length - 1) / 2) * size
  for (const [index, [glyph, colour]] of marks.entries()) {
    paint.signs.draw(glyph, { at, size, colour, right: slot(index), up })
  }
  if (enemy.jade) {
    const stacks = String(enemy.jade.stacks.length)
    paint.text(stacks, {
      at,
      size,
      colour: PALETTE.jade,
      right: slot(marks.length - 0.5 + stacks.length / 4),
      up,
    })
  }
}
