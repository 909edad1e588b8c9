import { nanoid } from '@reduxjs/toolkit'
import { seededDraws } from '../../../lib/random'
import { newRun } from '../../../rules/newRun'
import { newRecording } from '../../../rules/recording'
import type { RunSettings } from '../../../rules/run'
import type { AppThunk } from '../../app/store'
import { openGame } from '../saves/saveThunks'

const SEED_LENGTH = 6

const randomSeed = (): string =>
  Array.from({ length: SEED_LENGTH }, () => Math.floor(Math.random() * 36).toString(36)).join('')

/** An empty seed means a random one. */
export const startRun =
  (settings: RunSettings): AppThunk =>
  (dispatch) => {
    const seed = settings.seed || randomSeed()
    const run = newRun({ ...settings, seed }, seededDraws(seed))
    // Not `crypto.randomUUID`, which is missing on plain HTTP.
    dispatch(openGame({ id: nanoid(), run, roundStart: run, recording: newRecording(), tick: 0 }))
  }
