import type { TabClaim } from '../../../src/client/platform/tabClaim'
import type { SavedGame } from '../../../src/save/saveFile'
import { aRun, type TestRun } from '../../support/aRun'

/** No commands led to a hand-built run, so its recording claims no rules. */
export const gameOf = ({ run }: TestRun): SavedGame => ({
  id: 'test-run',
  run,
  roundStart: run,
  recording: { rules: null, assisted: false, commands: [], waves: [] },
  tick: 0,
})

export const aLoneTab = (): TabClaim => ({ owns: () => true, onOusted: () => undefined, takeOver: () => undefined })

/** Wave 1, with a miner on 50 ore at the centre. */
export const mine = aRun().barren().source(0, 0)

/** Kills all five of wave 1, in 27 seconds. */
export const defended = mine.tower('TA', 1, 0).tower('TO', 0, 1)

/** The campaign's wave 4, when no stone is a miner, with a miner on 50 ore at the centre and 1,000 gold. */
export const funded = aRun({ mode: 'campaign' }).barren().source(0, 0).atWave(4).player({ gold: 1000 })
