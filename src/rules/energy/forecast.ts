import { ORE, VEINS, type Vein } from '../../content/energy'
import { sum } from '../../lib/maths'
import type { Run } from '../run'
import { wavePlan } from '../wavePlan'
import { minedOre } from './ore'

export interface DryVein {
  vein: Vein
  /** The wave in which it would run dry. */
  wave: number
}

/** The veins whose mined hexes will not last until the next starfall, if each wave takes what the last one did. */
export function oreForecast(run: Run): DryVein[] {
  const mined = minedOre(run.board)
  return VEINS.flatMap((vein) => {
    const hexes = mined.filter((hex) => hex.vein === vein)
    const used = sum(hexes.map((hex) => hex.used))
    const capacity = sum(hexes.map((hex) => hex.capacity))
    let reserve = sum(hexes.map((hex) => hex.reserve))
    for (let wave = run.phase.wave; used > 0; wave++) {
      if (reserve - used < ORE.spentBelow * hexes.length) return [{ vein, wave }]
      if (wavePlan(run, wave).spec.role === 'BOSS') break
      reserve = Math.min(capacity, reserve - used + capacity * ORE.regrowth)
    }
    return []
  })
}
