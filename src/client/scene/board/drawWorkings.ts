import { PROJECTILES } from '../../../content/attacks'
import { HEX_SIZE } from '../../../lib/hex'
import { targetsOf } from '../../../rules/battle/targets'
import type { Supply } from '../../../rules/energy/supply'
import type { Route } from '../../../rules/map/route'
import type { Tower } from '../../../rules/run'
import type { BattleFeed } from '../contract'
import type { Painter } from '../draw/Painter'
import { quarriesOf } from '../enemies/stature'
import { PALETTE } from '../palette'
import { floorOf, placeAt, placeOf } from '../space'

export interface Workings {
  route: Route
  towers: readonly Tower[]
  supplies: ReadonlyMap<number, Supply>
  feed: BattleFeed | undefined
}

const WIDTH = 0.1
const HEIGHT = 0.15
/** A ripple of size 1 has this radius. */
const RIPPLE_RADIUS = 0.46

function drawBattle(paint: Painter, feed: BattleFeed): void {
  const { enemies, fighters, projectiles } = feed.battle
  for (const { at } of enemies) paint.overlay.draw('hexOutline', { at: placeOf(at), size: 2, colour: PALETTE.refused })
  for (const { centre, radius } of quarriesOf(feed))
    paint.signs.draw('ripple', { at: centre, size: radius / RIPPLE_RADIUS, colour: PALETTE.white })

  for (const fighter of fighters) {
    if (!fighter.supply || !fighter.spec.attack) continue
    for (const target of targetsOf(feed.battle, fighter, fighter.spec.attack)) {
      const to = placeAt(target, floorOf(target.at.z) + HEIGHT)
      paint.beams.draw(placeOf(fighter.tower.at, HEIGHT), to, { width: WIDTH, colour: PALETTE.refused })
    }
  }

  const size = PROJECTILES.hitRadius / HEX_SIZE / RIPPLE_RADIUS
  for (const { aim, target } of projectiles)
    paint.overlay.draw('ripple', { at: placeAt(aim, floorOf(target.at.z)), size, colour: PALETTE.warning })
}

/**
 * The board as the rules see it: the route from centre to centre and the gems between each tower and its source. In a
 * wave also the hex that each enemy counts as on, the ball that picks it, who aims at whom, and where shots will land.
 */
export function drawWorkings(paint: Painter, { route: { hexes }, towers, supplies, feed }: Workings): void {
  for (const [step, to] of hexes.entries()) {
    const from = hexes[step - 1]
    if (from) paint.beams.draw(placeOf(from, HEIGHT), placeOf(to, HEIGHT), { width: WIDTH, colour: PALETTE.newRoute })
  }
  for (const { id, at } of towers) {
    const supply = supplies.get(id)
    if (supply) paint.text(String(supply.gemsBetween), { at: placeOf(at, 1), size: 0.6, colour: PALETTE.link })
  }
  if (feed) drawBattle(paint, feed)
}
