import { isDeepStrictEqual } from 'node:util'
import type { Page } from '@playwright/test'
import type { AppState } from '../../src/client/app/store'
import { careerOf } from '../../src/client/features/profile/careerOf'
import { merged } from '../../src/profile/merged'
import type { Career } from '../../src/profile/profile'

/** What the player has in the open page, whether it has been stored or not. */
export interface Progress {
  run?: { id: string; moves: number; waves: number }
  career: Career
  settings: AppState['settings']
}

export async function progressOf(page: Page): Promise<Progress> {
  const state = JSON.parse(await page.evaluate(() => JSON.stringify(window.stores[0]?.getState()))) as AppState
  const { record, settings } = state
  return {
    run: record
      ? { id: record.id, moves: record.recording.commands.length, waves: record.recording.waves.length }
      : undefined,
    career: careerOf(state),
    settings,
  }
}

/** A wave or a cast may end meanwhile, so there may be more afterwards, but never less. */
export function lossesBetween(before: Progress, after: Progress): string[] {
  const [was, is] = [before.run, after.run]
  const kept = {
    run: !was || (is?.id === was.id && is.moves >= was.moves && is.waves >= was.waves),
    career: isDeepStrictEqual(merged(after.career, before.career), merged(after.career, after.career)),
    settings: isDeepStrictEqual(before.settings, after.settings),
  }
  return (['run', 'career', 'settings'] as const)
    .filter((part) => !kept[part])
    .map((part) => `${part}: ${JSON.stringify(before[part])} became ${JSON.stringify(after[part])}`)
}
