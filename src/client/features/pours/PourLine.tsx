import { clsx } from 'clsx'
import type { TFunction } from 'i18next'
import { Droplets, Info, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { shallowEqual } from 'react-redux'
import { useTranslation } from 'react-i18next'
import { useAppSelector } from '../../app/hooks'
import type { AppState } from '../../app/store'
import { selectIntent } from '../control/intent'
import adviceStyles from '../hud/AdviceLine.module.css'
import { refusalText } from '../notices/wording'
import { selectRun } from '../run/runSelectors'
import { forecastAt, waveFlies } from './forecast'
import { forecastText, isDoubtful } from './forecastText'
import { selectPourMarks, selectPuddles } from './foresight'
import { obstacleToHolding, type Holding } from './holding'
import styles from './PourDock.module.css'
import { refundAt } from './refund'
import { puddleName } from './states'

const ICONS = { good: Droplets, bad: TriangleAlert, plain: Info }

interface Line {
  tone: keyof typeof ICONS
  name?: string
  text: string
}

function lineOf(t: TFunction, state: AppState, holding: Holding): Line {
  const [run, intent, before] = [selectRun(state), selectIntent(state), selectPuddles(state)]
  const { cursor, aimed } = state.control
  if (intent && 'refusal' in intent.outlook && (aimed || holding !== 'mop'))
    return { tone: 'bad', text: refusalText(t, intent.outlook.refusal) }

  const board = intent && 'board' in intent.outlook ? intent.outlook.board : run.board
  const puddles = selectPourMarks(state)?.puddles ?? before
  const forecast = cursor && forecastAt(run, cursor, { board, puddles }, before)
  if (forecast) {
    const name = puddleName(t, forecast.puddle)
    if (holding === 'mop')
      return { tone: 'good', name, text: t('refund', { ns: 'pours', gold: refundAt(run, cursor) }) }
    return { tone: isDoubtful(forecast) ? 'bad' : 'good', name, text: forecastText(t, forecast) }
  }
  if (holding === 'mop') return { tone: 'plain', text: t('pickPuddle', { ns: 'pours' }) }
  const obstacle = obstacleToHolding(run, holding)
  if (obstacle) return { tone: 'plain', text: refusalText(t, obstacle) }
  if (waveFlies(run)) return { tone: 'bad', text: t('flies', { ns: 'pours' }) }
  return { tone: 'plain', text: t(`pickHex.${holding}`, { ns: 'pours' }) }
}

/** What the aimed pour would do, before it is paid for. */
export function PourLine({ holding }: { holding: Holding }): ReactNode {
  const { t } = useTranslation()
  const { tone, name, text } = useAppSelector((state) => lineOf(t, state, holding), shallowEqual)
  const Icon = ICONS[tone]
  return (
    <p className={clsx(adviceStyles.advice, styles.line)} data-tone={tone} role="status">
      <Icon />
      <span>
        {name && <b>{name}. </b>}
        {text}
      </span>
    </p>
  )
}
