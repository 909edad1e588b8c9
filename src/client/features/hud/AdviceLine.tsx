import type { TFunction } from 'i18next'
import { Footprints, Lightbulb, TriangleAlert, Zap } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppSelector } from '../../app/hooks'
import { towerName } from '../info/names'
import { refusalText } from '../notices/wording'
import { selectAdvice, type Advice } from './advice'
import styles from './Dock.module.css'

function adviceText(t: TFunction, advice: Advice): string {
  switch (advice.type) {
    case 'refused':
      return refusalText(t, advice.refusal)
    case 'stone':
      return t(`advice.${advice.power}`, { reserve: Math.round(advice.reserve) })
    case 'goesDark':
      return t('advice.goesDark', { towers: [...new Set(advice.kinds)].map((kind) => towerName(t, kind)).join(', ') })
    default:
      return t(`advice.${advice.type}`)
  }
}

function toneOf(advice: Advice): 'good' | 'bad' | 'plain' {
  if (advice.type === 'stone') return advice.power === 'onOre' || advice.power === 'linked' ? 'good' : 'bad'
  return ['refused', 'goesDark', 'noSource'].includes(advice.type) ? 'bad' : 'plain'
}

const ICONS = { good: Zap, bad: TriangleAlert, plain: Lightbulb }

export function AdviceLine(): ReactNode {
  const { t } = useTranslation()
  const advice = useAppSelector(selectAdvice)
  if (!advice) return null
  const tone = toneOf(advice)
  const Icon = ICONS[tone]

  return (
    <p className={styles.advice} data-tone={tone} role="status">
      <Icon />
      <span>{adviceText(t, advice)}</span>
      {advice.type === 'stone' && (
        <strong data-longer={advice.routeChange > 0}>
          <Footprints />
          {t('advice.routeChange', { change: advice.routeChange })}
        </strong>
      )}
    </p>
  )
}
