import { sameHex, type Hex } from '../../../lib/hex'
import { waveRoute } from '../../../rules/battle/wave'
import { dried } from '../../../rules/pours/pour'
import type { Puddle } from '../../../rules/pours/puddles'
import { tollOf, type Toll } from '../../../rules/pours/toll'
import type { Board, Run } from '../../../rules/run'
import { wavePlan } from '../../../rules/wavePlan'
import { asWaveFinds } from './foresight'

/** What one puddle will do in the coming wave. */
export interface Forecast {
  puddle: Puddle
  toll: Toll
  flies: boolean
  /** What becomes of its stone, if it has any. */
  stone?: 'wall' | 'crumbles'
  /** How many other puddles it would set alight, charge, or put out. */
  spread: Record<'lights' | 'charges' | 'douses', number>
}

export const wavesToll = (run: Run, puddles: readonly Puddle[]): Toll =>
  tollOf(puddles, waveRoute(run).hexes, wavePlan(run).spec)

export const waveFlies = (run: Run): boolean => wavePlan(run).spec.traits.includes('flying')

/** The pours on a board, and what they turn into. */
interface Wet {
  board: Board
  puddles: readonly Puddle[]
}

export function forecastAt(run: Run, at: Hex, { board, puddles }: Wet, before = puddles): Forecast | undefined {
  const puddle = puddles.find((each) => sameHex(each.at, at))
  if (!puddle) return undefined
  const othersWith = (list: readonly Puddle[], element: Puddle['elements'][number]): number =>
    list.filter((other) => !sameHex(other.at, at) && other.elements.includes(element)).length
  const [fires, currents] = [othersWith(puddles, 'fire'), othersWith(puddles, 'electricity')]
  const stays = (): boolean => dried(asWaveFinds(run, board)).walls.some((wall) => sameHex(wall, at))
  return {
    puddle,
    toll: wavesToll(run, [puddle]),
    flies: waveFlies(run),
    stone: puddle.elements.includes('stone') ? (stays() ? 'wall' : 'crumbles') : undefined,
    spread: {
      lights: fires - othersWith(before, 'fire'),
      douses: othersWith(before, 'fire') - fires,
      charges: currents - othersWith(before, 'electricity'),
    },
  }
}
