import type { TFunction } from 'i18next'
import { Footprints, Info, Lightbulb, TriangleAlert, Zap } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { LEVELS } from '../../../content/worlds'
import type { Run } from '../../../rules/run'
import { useAppSelector } from '../../app/hooks'
import type { AppState } from '../../app/store'
import { levelName, stackAt } from '../control/levels'
import { selectMarks } from '../control/marks'
import { hintText } from '../hint/hintText'
import { towerName } from '../info/names'
import { towerLine } from '../info/towerLine'
import { refusalText } from '../notices/wording'
import { selectRun } from '../run/runSelectors'
import { selectAdvice, type Advice } from './advice'
import styles from './AdviceLine.module.css'

function adviceText(t: TFunction, run: Run, advice: Advice): string {
  switch (advice.type) {
    case 'refused':
      return refusalText(t, advice.refusal)
    case 'hint':
      return hintText(t, run, advice.move)
    case 'keeper':
      return t(`keeper.${advice.say}`, { ns: 'content' })
    case 'tower':
      return towerLine(t, run, advice.tower)
    case 'stone':
      return t(`advice.${advice.power}`, { reserve: Math.round(advice.reserve ?? 0) })
    case 'goesDark':
      return t('advice.goesDark', { towers: [...new Set(advice.kinds)].map((kind) => towerName(t, kind)).join(', ') })
    default:
      return t(`advice.${advice.type}`)
  }
}

function toneOf(advice: Advice): keyof typeof ICONS {
  if (advice.type === 'hint') return 'hint'
  if (advice.type === 'stone') return advice.power === 'onOre' || advice.power === 'linked' ? 'good' : 'bad'
  return ['refused', 'goesDark', 'noSource', 'strayMiner', 'unarmed'].includes(advice.type) ? 'bad' : 'plain'
}

const ICONS = { good: Zap, bad: TriangleAlert, plain: Info, hint: Lightbulb }

/** Plain ground, with nothing over or under it, goes without saying. */
function selectPointedLevel(state: AppState): ReturnType<typeof levelName> | undefined {
  const at = selectMarks(state).cursor?.at
  if (!at || state.control.hint) return undefined
  return stackAt(selectRun(state).board.map, at).some(({ z }) => z !== LEVELS.ground) ? levelName(at.z) : undefined
}

export function AdviceLine(): ReactNode {
  const { t } = useTranslation()
  const run = useAppSelector(selectRun)
  const advice = useAppSelector(selectAdvice)
  const level = useAppSelector(selectPointedLevel)
  if (!advice) return null
  const tone = toneOf(advice)
  const Icon = ICONS[tone]
  const toldByCursor = ['stone', 'refused', 'tower', 'keeper'].includes(advice.type)

  return (
    <p className={styles.advice} data-tone={tone} role="status" aria-live={toldByCursor ? 'off' : 'polite'}>
      <Icon />
      <span>
        {level && toldByCursor && <b>{t(`level.${level}.name`, { ns: 'content' })} · </b>}
        {adviceText(t, run, advice)}
      </span>
      {advice.type === 'stone' && advice.routeChange !== undefined && (
        <strong data-longer={advice.routeChange > 0 && advice.power !== 'offOre'}>
          <Footprints />
          {t(advice.routeChange === 0 ? 'advice.routeSame' : 'advice.routeChange', { change: advice.routeChange })}
        </strong>
      )}
    </p>
  )
}
