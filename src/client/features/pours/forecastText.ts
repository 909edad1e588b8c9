import type { TFunction } from 'i18next'
import type { Forecast } from './forecast'

const ns = 'pours'

function tollText(t: TFunction, { toll: { crossings, health, delay }, flies }: Forecast): string {
  if (flies) return t('flies', { ns })
  if (crossings === 0) return t('offRoute', { ns })
  if (health === 0 && delay === 0) return t('harmless', { ns })
  const loss = t(health === 0 ? 'loss.time' : delay === 0 ? 'loss.health' : 'loss.both', { ns, health, delay })
  return t('crossed', { ns, count: crossings, loss })
}

/** What a puddle will do, in a sentence or three. */
export function forecastText(t: TFunction, forecast: Forecast): string {
  const { stone, spread } = forecast
  const changes = (['lights', 'charges', 'douses'] as const).filter((change) => spread[change] > 0)
  return [
    ...(stone ? [t(`stone.${stone}`, { ns })] : []),
    ...changes.map((change) => t(`spread.${change}`, { ns, count: spread[change] })),
    tollText(t, forecast),
  ].join(' ')
}

/** Whether the gold would buy nothing, or less than the player may expect. */
export function isDoubtful({ toll, stone, spread, flies }: Forecast): boolean {
  const spreads = spread.lights > 0 || spread.charges > 0
  return flies || stone === 'crumbles' || spread.douses > 0 || (toll.health === 0 && toll.delay === 0 && !spreads)
}
