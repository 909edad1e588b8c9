import type { Enemy } from '../../../rules/battle/battle'
import type { Painter } from '../draw/Painter'
import { PALETTE } from '../palette'
import { atHeight, type Place } from '../space'
import { lookOf } from './enemyLooks'

const BAR = { width: 0.85, height: 0.075, border: 0.055, boss: 2.2 }

const barColour = (share: number): string => (share > 0.5 ? '#7df58a' : share > 0.25 ? '#ffd24a' : PALETTE.refused)

/** A thin health bar, which only a boss wears before it is hurt, with the count of jade stacks beside it. */
export function drawVitals(paint: Painter, enemy: Enemy, crown: Place, scale: number): void {
  const { boss } = lookOf(enemy.kind)
  const share = Math.max(enemy.health / enemy.maxHealth, 0)
  if (share === 1 && !boss) return
  const at = enemy.elite ? atHeight(crown, crown.y + 0.7) : crown
  const size = boss ? scale * BAR.boss : scale
  const [width, height, border] = [BAR.width * size, BAR.height * size, BAR.border * scale]
  if (boss)
    paint.signs.draw('square', { at, size: width + border * 2, height: height + border * 2, colour: PALETTE.brass })
  paint.signs.draw('square', { at, size: width + border, height: height + border, colour: PALETTE.ink, opacity: 0.7 })
  const right = ((share - 1) * width) / 2
  paint.signs.draw('square', { at, size: width * share, height, right, colour: barColour(share) })
  if (enemy.jade)
    paint.text(String(enemy.jade.stacks.length), { at, size: 0.36 * scale, colour: PALETTE.jade, up: 0.22 * size })
}
