import type { TFunction } from 'i18next'
import { isGem } from '../../../../content/towers'
import { required } from '../../../../lib/required'
import type { Report, ReportedTower } from '../../../../match/report'
import { TICKS_PER_SECOND } from '../../../../rules/battle/time'
import { clock } from '../../game/clock'
import { seatName } from '../wording'

export type Named = Pick<Report, 'seat' | 'name' | 'bot'>

/** A person has no name only once their account is deleted. */
export const playerName = (t: TFunction, { seat, name, bot }: Named): string => seatName(t, { id: seat, name, bot })

const ORDINALS = ['first', 'second', 'third', 'fourth'] as const

export const ordinal = (t: TFunction, place: number): string =>
  t(`ordinal.${required(ORDINALS[place - 1], `place ${place}`)}`, { ns: 'online' })

export const timeText = (seconds: number): string => clock(seconds * TICKS_PER_SECOND)

/** Only a gem's quality means something. */
export const qualityOf = ({ kind, quality }: Pick<ReportedTower, 'kind' | 'quality'>): number | undefined =>
  isGem(kind) ? quality : undefined

/** Why and when a player's game ended. */
export function fateText(t: TFunction, { cause, ended }: Report): string {
  const { wave, tick, seconds } = ended
  const fate = t(`report.fate.${cause ?? 'stood'}`, { ns: 'online', wave, time: timeText(seconds) })
  return cause && tick > 0 ? `${fate} ${t('report.intoBattle', { ns: 'online', time: clock(tick) })}` : fate
}
