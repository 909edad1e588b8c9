import { seededDraws } from '../../../lib/random'
import { newRun } from '../../../rules/newRun'
import { newRecording } from '../../../rules/recording'
import type { RunSettings } from '../../../rules/run'
import type { AppThunk } from '../../app/store'
import { openGame } from '../saves/saveThunks'

const SEED_LENGTH = 6

const randomSeed = (): string =>
  Array.from({ length: SEED_LENGTH }, () => Math.floor(Math.random() * 36).toString(36)).join('')

/** A blank seed means a random one. */
export const startRun =
  ({ mode, seed: typed }: RunSettings): AppThunk =>
  (dispatch) => {
    const seed = typed.trim() || randomSeed()
    dispatch(openGame({ run: newRun({ mode, seed }, seededDraws(seed)), recording: newRecording(), tick: 0 }))
  }
