import { isCandidate } from '../../../rules/build/keep'
import { suppliesOf, type Supply } from '../../../rules/energy/supply'
import { preview } from '../../../rules/preview'
import type { Run, Tower } from '../../../rules/run'

/** What a tower will have in the wave. While stones are being chosen, it counts on none that is about to be a wall. */
export function supplyInWave(run: Run, { id }: Tower): Supply | undefined {
  const { board, phase } = run
  if (phase.name !== 'select') return suppliesOf(board).get(id)
  const stays = (tower: Tower): boolean => !isCandidate(tower) || phase.chosen.includes(tower.id)
  const outlook = preview(run, { type: 'startWave' })
  const settled = 'board' in outlook && board.towers.some((tower) => tower.id === id && stays(tower))
  return suppliesOf(settled ? outlook.board : board, stays).get(id)
}
