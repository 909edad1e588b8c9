import type { Random } from '../lib/random'
import type { Command } from '../rules/commands'
import type { Run } from '../rules/run'

/**
 * A player made of code: gives its next command in the build or the select phase, which must be legal.
 * `random` is its own stream. The run that it sees has a blank seed, so it cannot work out the stones to come.
 */
export type Bot = (run: Run, random: Random) => Command

export const withoutSeed = (run: Run): Run => ({ ...run, settings: { ...run.settings, seed: '' } })
