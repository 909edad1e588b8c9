import { createSelector } from '@reduxjs/toolkit'
import { sameHex } from '../../../lib/hex'
import { puddlesOf, type Puddle } from '../../../rules/pours/puddles'
import { preview, type Preview } from '../../../rules/preview'
import type { Board, Run } from '../../../rules/run'
import type { AppState } from '../../app/store'
import type { Marks } from '../../scene/contract'
import { selectIntent } from '../control/intent'
import { selectLiveBoard, selectRun } from '../run/runSelectors'

/** Once the keeps are marked it is known which stones turn to walls, and so which links will have power. */
export function waveOutlook(run: Run): Preview | undefined {
  const outlook = preview(run, { type: 'startWave' })
  return 'board' in outlook ? outlook : undefined
}

export const asWaveFinds = (run: Run, board = run.board): Board => waveOutlook({ ...run, board })?.board ?? board

export const selectPuddles = createSelector([selectRun, selectLiveBoard], (run, live): Puddle[] => {
  if (!run.board.pours) return []
  const atStart = puddlesOf(asWaveFinds(run))
  if (run.phase.name !== 'wave') return atStart
  const burning = atStart.filter(({ elements }) => elements.includes('fire')).map(({ at }) => at)
  return puddlesOf(live, burning)
})

/** The puddles as they would be after the aimed command. */
export const selectPourMarks = createSelector(
  [selectRun, selectIntent, selectPuddles, (state: AppState) => state.control.tool.type === 'pour'],
  (run, intent, puddles, armed): Marks['pours'] => {
    if (!intent || 'refusal' in intent.outlook || !(puddles.length > 0 || intent.outlook.board.pours))
      return armed || puddles.length > 0 ? { puddles } : undefined
    const { command } = intent
    const after = puddlesOf(asWaveFinds(run, intent.outlook.board))
    if (command.type !== 'mop') return { puddles: after, faint: command.type === 'pour' ? command.at : undefined }
    return { puddles: [...after, ...puddles.filter(({ at }) => sameHex(at, command.at))], faint: command.at }
  },
)
