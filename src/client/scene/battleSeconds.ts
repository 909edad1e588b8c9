import { TICK_SECONDS } from '../../rules/battle/time'
import type { BattleFeed } from './contract'

/** The battle's own time, which runs faster at 2× and 4× and stands still in a pause. */
export const battleSeconds = ({ battle, between }: BattleFeed): number => (battle.tick + between) * TICK_SECONDS
