import type { Battle } from '../battle'
import { pay } from '../power'
import { hasTarget } from '../targets'
import { TICK_SECONDS } from '../time'

/** An aura costs ore only while a tower under it has something to shoot at. */
export function payForAuras(battle: Battle): void {
  for (const fighter of battle.fighters) {
    const { aura } = fighter.spec
    if (aura && fighter.covered.some((covered) => hasTarget(battle, covered))) {
      pay(battle, fighter, aura.costPerSecond * TICK_SECONDS)
    }
  }
}
