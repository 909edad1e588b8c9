import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import type { World } from '../../src/content/worlds'
import { RULES_VERSION } from '../../src/rules/recording'
import { plannedSave } from '../../tests/e2e/saves'

export const FOLDER = 'test-results/monkey'

/** The planner's campaign as a round begins. It takes seconds to play, so it is kept for the next run. */
export function saveAt(world: World, wave: number): string {
  const file = `${FOLDER}/${world}-${wave}-rules-${RULES_VERSION}.json`
  if (!existsSync(file))
    writeFileSync(
      file,
      plannedSave(wave, ({ name }) => name === 'build', 0, world),
    )
  return readFileSync(file, 'utf8')
}
