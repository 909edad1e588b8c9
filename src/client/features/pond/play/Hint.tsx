import { ArrowDownToLine, Check, TriangleAlert, Waves, Zap } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppSelector } from '../../../app/hooks'
import { mustLetGo, type AnglerView } from './Angler'
import styles from './Dock.module.css'

/** Until this many fights are over, every step is explained. */
const LESSONS = 3

type Topic =
  | 'ready'
  | 'waiting'
  | 'biting'
  | 'lesson'
  | 'steady'
  | 'easy'
  | 'tight'
  | 'slack'
  | 'run'
  | 'leap'
  | 'early'
  | 'late'
  | 'snapped'
  | 'slipped'
  | 'kept'
  | 'lure'

const ICONS: Partial<Record<Topic, ReactNode>> = {
  tight: <Zap />,
  slack: <ArrowDownToLine />,
  run: <TriangleAlert />,
  leap: <Waves />,
  kept: <Check />,
}

interface Situation extends AnglerView {
  learning: boolean
  easy: boolean
  kept: boolean
  lured: boolean
}

function topicOf(situation: Situation): Topic | false {
  const { phase, sign, learning, easy, kept, lured } = situation
  switch (phase) {
    case 'ready':
    case 'landed':
      return kept ? 'kept' : lured ? 'lure' : learning && 'ready'
    case 'flying':
    case 'waiting':
      return learning && 'waiting'
    case 'fighting':
      if (sign === 'tight' || sign === 'slack') return sign
      if (easy) return 'easy'
      if (sign === 'gather') return mustLetGo(situation) ? 'run' : 'leap'
      return learning ? 'lesson' : 'steady'
    default:
      return phase
  }
}

/** One line that says what is happening and what to do, to the eye and to a screen reader. */
export function Hint(props: AnglerView & Pick<Situation, 'kept' | 'lured'> & { covered: boolean }): ReactNode {
  const { t } = useTranslation('pond')
  const learning = useAppSelector(({ profile }) => profile.data.pond.fights < LESSONS)
  const easy = useAppSelector(({ settings }) => settings.reel === 'easy')
  const topic = !props.covered && topicOf({ ...props, learning, easy })
  return (
    <div role="status" aria-live="assertive" className={styles.hint}>
      {topic && (
        <p data-topic={topic}>
          {ICONS[topic]}
          {t(`pond.hint.${topic}`)}
        </p>
      )}
    </div>
  )
}
