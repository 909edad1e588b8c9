import { TOWERS } from '../../../content/towers'
import { sectorAngle } from '../../../rules/battle/targets'
import { rangeAt } from '../../../rules/map/terrain'
import type { Tower } from '../../../rules/run'
import { TOWER_COLOURS } from '../../ui/colours'
import type { Painter } from '../draw/Painter'
import { chance } from '../noise'
import { PALETTE } from '../palette'
import { HEX_WIDTH, placeOf, stepTowards } from '../space'
import { heartOf, type TowerLook } from './towerLooks'

/** `tick` is the battle's, or between waves one that idles along. */
type Emission = (paint: Painter, tower: Tower, time: number, tick: number) => void

const PUFFS = 7
/** The share of its square that the sector glyph's radius takes. */
const SECTOR_SPAN = 0.9

const smoke: Emission = (paint, tower, time) => {
  const crater = placeOf(tower.at, heartOf(tower))
  for (let puff = 0; puff < PUFFS; puff++) {
    const age = (time * 0.28 + puff / PUFFS) % 1
    const at = stepTowards(crater, 1.6 + chance(puff) * 1.2, age * age * 1.1, 0.25 + age * 2.2)
    const opacity = Math.min(age * 6, 1) * (1 - age) * 0.8
    paint.air.draw('puff', { at, size: 0.55 + age * 1.2, colour: '#b3a3b8', opacity })

    const flight = (time * 0.8 + chance(puff, 1)) % 1
    const ember = stepTowards(crater, puff * 2.4, flight * 0.8, flight * (3.4 - flight * 3))
    paint.glow(ember, 0.34, PALETTE.lamplight, 1 - flight)
  }
}

const sparks: Emission = (paint, tower, time) => {
  const muzzle = placeOf(tower.at, heartOf(tower))
  for (let spark = 0; spark < PUFFS; spark++) {
    const age = (time * 0.7 + spark / PUFFS) % 1
    const at = stepTowards(muzzle, spark * 2.4, age * 0.7, age * (3 - age * 2.2))
    const colour = spark % 2 ? PALETTE.flame : TOWER_COLOURS[tower.kind]
    paint.air.draw('spark', { at, size: 0.6, colour, opacity: 1 - age * age, additive: 0.5 })
  }
}

/** Now and then a facet catches the moon. */
export const glint: Emission = (paint, tower, time) => {
  const shine = Math.sin(time * 1.3) * 5 - 4
  if (shine <= 0) return
  const at = placeOf(tower.at, heartOf(tower))
  paint.air.draw('spark', { at, size: 1.15, right: -0.18, up: 0.2, spin: shine * 0.4, opacity: shine, additive: 0.6 })
}

const aura: Emission = (paint, tower, time) => {
  const age = (time * 0.35 + chance(tower.id)) % 1
  const size = age * (rangeAt(TOWERS[tower.kind].range, tower.at) + 0.5) * HEX_WIDTH * 2
  const colour = TOWER_COLOURS[tower.kind]
  paint.stain('wave', { at: placeOf(tower.at), size, colour, opacity: (1 - age) * 0.22, additive: 0.7 })
}

const beam: Emission = (paint, tower, _time, tick) => {
  const { attack, range } = TOWERS[tower.kind]
  if (attack?.delivery.type !== 'sector') return
  const { turnRate, width } = attack.delivery
  // The rules measure from +x towards +z, and a yaw goes the other way round from +z.
  const yaw = Math.PI / 2 - sectorAngle(turnRate, tick)
  const reach = (rangeAt(range, tower.at) + 0.3) * HEX_WIDTH
  const foot = placeOf(tower.at)
  const colour = TOWER_COLOURS[tower.kind]

  const middle = stepTowards(foot, yaw, reach * Math.SQRT1_2)
  // A sprite's spin starts a quarter turn from a yaw's, and the glyph points along its diagonal.
  const spin = yaw - Math.PI / 2 - Math.PI / 4
  paint.stain('sector', { at: middle, size: reach / SECTOR_SPAN, spin, colour, opacity: 0.42, additive: 0.6 })
  for (const side of [-0.5, 0, 0.5]) {
    const end = stepTowards(foot, yaw + side * width, reach, 0.2)
    paint.beams.draw(end, placeOf(tower.at, heartOf(tower)), { width: 0.5, colour, opacity: 0.4, tapered: true })
  }
}

export const EMISSIONS: Record<NonNullable<TowerLook['emits']>, Emission> = { smoke, sparks, aura, beam }
