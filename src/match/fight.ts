import { seededDraws } from '../lib/random'
import type { Battle } from '../rules/battle/battle'
import { runBattle } from '../rules/battle/stepBattle'
import { startBattle, waveResult } from '../rules/battle/wave'
import { finishWave, playOn } from '../rules/finishWave'
import { isSurvivor } from '../rules/mode'
import { wholeRun, type Field, type FieldChange } from './field'
import { withSupportIn } from './stories'

const battles = new WeakMap<Field, { combatSeed: string; battle: Battle }>()

/**
 * A field's battle at a tick, or at its end if that comes first. Nothing is played during a wave, so it follows
 * from these three alone. The same battle is carried forward from call to call, and begun again to go back.
 */
export function battleAt(field: Field, combatSeed: string, tick: number): Battle {
  const known = battles.get(field)
  const usable = known?.combatSeed === combatSeed && known.battle.tick <= tick
  const battle = usable ? known.battle : startBattle(wholeRun(field), seededDraws(combatSeed))
  if (!usable) battles.set(field, { combatSeed, battle })
  return runBattle(battle, Math.floor(tick))
}

/** The field once its battle is over. Last survivor plays on past the campaign's end without a question. */
export function afterWave(field: Field, combatSeed: string): FieldChange {
  const before = wholeRun(field)
  const battle = battleAt(field, combatSeed, Infinity)
  const { run, events } = finishWave(before, waveResult(before, battle))
  const onward = run.phase.name === 'won' && isSurvivor(run) ? playOn(run) : undefined
  const { phase, ...shared } = onward && 'run' in onward ? onward.run : run
  return {
    field: {
      ...shared,
      hands: field.hands.map((hand) => ({ ...hand, phase })),
      stories: withSupportIn(field.stories, battle),
    },
    events: events.filter(({ type }) => type !== 'won' || !isSurvivor(run)),
  }
}
