import { seededDraws } from '../../../lib/random'
import { runBattle } from '../../../rules/battle/stepBattle'
import { startBattle } from '../../../rules/battle/wave'
import type { Run } from '../../../rules/run'
import { BattleClock } from './BattleClock'

/** The battle of a run's wave, fought up to a tick and ready to go on. */
export class BattleRunner extends BattleClock {
  constructor(
    readonly run: Run,
    fromTick: number,
  ) {
    super(runBattle(startBattle(run, seededDraws(run.settings.seed)), fromTick))
  }
}
