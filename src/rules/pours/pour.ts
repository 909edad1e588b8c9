import { MOST_POURS, POUR_PRICES, type PourElement } from '../../content/pours'
import { sameHex, type Hex } from '../../lib/hex'
import { sum } from '../../lib/maths'
import { groundRefusal } from '../build/ground'
import { withTower } from '../build/place'
import { towerAt } from '../build/towers'
import type { CommandOf, Outcome, Refusal } from '../commands'
import { isCampaign } from '../mode'
import type { Board, Pour, Run } from '../run'
import { puddlesOf } from './puddles'

export const poursAt = ({ pours = [] }: Board, at: Hex): Pour[] => pours.filter((pour) => sameHex(pour.at, at))

/** A dry board has no list, so that one run has one hash. */
function withPours(board: Board, pours: Pour[]): Board {
  const changed: Board = { ...board, pours }
  if (pours.length === 0) delete changed.pours
  return changed
}

/** Why an element cannot be poured, wherever it is aimed. */
export function pourRefusal(run: Run, element: PourElement): Refusal | undefined {
  if (!isCampaign(run)) return { code: 'campaignOnly' }
  if ((run.board.pours?.length ?? 0) >= MOST_POURS) return { code: 'tooManyPours', most: MOST_POURS }
  const price = POUR_PRICES[element]
  return run.player.gold < price ? { code: 'cannotAfford', price, gold: run.player.gold } : undefined
}

/** A hex takes each element once. */
export function pour(run: Run, { at, element }: CommandOf<'pour'>): Outcome {
  const { board, player } = run
  const refusal = pourRefusal(run, element) ?? groundRefusal(board, at)
  if (refusal) return { refusal }
  if (towerAt(board, at)) return { refusal: { code: 'occupied' } }
  if (poursAt(board, at).some((other) => other.element === element)) return { refusal: { code: 'alreadyPoured' } }
  return {
    run: {
      ...run,
      player: { ...player, gold: player.gold - POUR_PRICES[element] },
      board: withPours(board, [...(board.pours ?? []), { at, element }]),
    },
    events: [{ type: 'poured', at, element }],
  }
}

/** Takes back all that was poured on a hex, at its full price. */
export function mop(run: Run, { at }: CommandOf<'mop'>): Outcome {
  const { board, player } = run
  const mopped = poursAt(board, at)
  if (mopped.length === 0) return { refusal: { code: 'nothingPoured' } }
  const gold = sum(mopped.map(({ element }) => POUR_PRICES[element]))
  const left = (board.pours ?? []).filter((pour) => !mopped.includes(pour))
  return {
    run: { ...run, player: { ...player, gold: player.gold + gold }, board: withPours(board, left) },
    events: [{ type: 'mopped', at, gold }],
  }
}

/** After a wave the pours are gone. Stone stays as a wall wherever the route allows, in the order of pouring. */
export function dried(board: Board): { board: Board; walls: Hex[] } {
  const walls: Hex[] = []
  let dry = withPours(board, [])
  for (const { at } of puddlesOf(board).filter(({ elements }) => elements.includes('stone'))) {
    const walled = withTower(dry, { kind: 'WALL', at })
    if ('refusal' in walled) continue
    dry = walled
    walls.push(at)
  }
  return { board: dry, walls }
}
