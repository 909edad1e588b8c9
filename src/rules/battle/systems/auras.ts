import type { Battle, Fighter } from '../battle'
import { pay } from '../power'
import { targetsOf } from '../targets'
import { TICK_SECONDS } from '../time'

const hasTarget = (battle: Battle, fighter: Fighter): boolean =>
  fighter.spec.attack !== undefined && targetsOf(battle, fighter, fighter.spec.attack).length > 0

/** An aura costs ore only while a tower under it has something to shoot at. */
export function payForAuras(battle: Battle): void {
  for (const fighter of battle.fighters) {
    const { aura } = fighter.spec
    if (aura && fighter.covered.some((covered) => hasTarget(battle, covered))) {
      pay(battle, fighter, aura.costPerSecond * TICK_SECONDS)
    }
  }
}
