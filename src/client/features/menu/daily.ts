import { dailySeed } from '../../../content/modes'

const utcDay = (date: Date): string => date.toISOString().slice(0, 10)

export const todaysSeed = (): string => dailySeed(utcDay(new Date()))

/** The day that a Daily's seed stands for, if it stands for one. */
export function dayOf(seed: string): Date | undefined {
  const day = new Date(seed.slice(dailySeed('').length))
  return !Number.isNaN(day.getTime()) && dailySeed(utcDay(day)) === seed ? day : undefined
}

export const dayText = (seed: string, language: string): string =>
  dayOf(seed)?.toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' }) ?? seed
