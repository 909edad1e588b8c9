import assert from 'node:assert/strict'
import { overloadOf } from '../../../src/cli/scenario/limits'
import { parseScenario } from '../../../src/cli/scenario/parseScenario'
import { pick } from '../../../src/lib/random'
import { fightScenario, stageScenario } from '../../../src/rules/scenario'
import { toJson } from '../../../src/save/json'
import { ACCEPTED, fixtures, type Format } from '../Format'
import { mutated } from '../mutator'

/** Fought. */
export function scenario(): Format {
  const samples = fixtures('scenario')
  return {
    mutant: (random) => mutated(pick(random, samples), random),
    take(text) {
      const parsed = parseScenario(text)
      if ('fault' in parsed) {
        assert.doesNotMatch(parsed.fault, /is not valid$/, 'The cause is not named')
        return 'fault'
      }
      const battle = stageScenario(parsed)
      if ('stranded' in battle) return 'stranded'
      if (overloadOf(battle, parsed.seconds)) return 'overload'
      assert.doesNotMatch(toJson(fightScenario(battle, parsed.seconds)), /null/, 'A result is not a number')
      return ACCEPTED
    },
  }
}
