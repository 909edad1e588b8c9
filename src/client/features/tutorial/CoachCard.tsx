import { Footprints, X } from 'lucide-react'
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'wouter'
import { ENEMIES } from '../../../content/enemies'
import type { Hex } from '../../../lib/hex'
import { useAppSelector } from '../../app/hooks'
import { open, PATHS } from '../../app/navigation'
import { IconButton } from '../../ui/IconButton'
import styles from './Coach.module.css'
import { selectMovesMade, type Cue } from './cue'
import type { Sandbox } from './sandbox'
import { SCRIPT } from './script'
import { useSpotlight } from './useSpotlight'

interface CoachCardProps extends Pick<Sandbox, 'onAstray'> {
  cue: Cue
  onShow: (at: Hex) => void
}

export function CoachCard({ cue, onAstray, onShow }: CoachCardProps): ReactNode {
  const { t } = useTranslation('tutorial')
  const { say, at, control, keys, routeChange } = cue
  const moves = useAppSelector(selectMovesMade)
  const [location] = useLocation()
  useSpotlight(control === 'recipes' && location === PATHS.recipes ? 'craft' : control)

  // A nudge is for one task, and goes with it. Aiming at a hex does not end the task.
  const task = at ? `${moves}` : `${moves} ${say}`
  const [strayedFrom, setStrayedFrom] = useState<string>()
  const show = useEffectEvent(() => at && onShow(at))
  const nudge = useEffectEvent(() => setStrayedFrom(task))
  useEffect(() => show(), [at])
  useEffect(
    () =>
      onAstray(() => {
        nudge()
        show()
      }),
    [onAstray],
  )

  return (
    <section className={styles.card} aria-label={t('title')} data-say={say} data-points-at={at && `${at.q},${at.r}`}>
      <progress value={moves} max={SCRIPT.length} aria-label={t('progress')} />
      <p role="status">
        <span key={say} className={styles.sentence}>
          {t(`say.${say}`, { armour: ENEMIES.TOUGH.armour.physical })}
        </span>{' '}
        {routeChange !== undefined && (
          <strong>
            <Footprints />
            {t('routeChange', { change: routeChange })}
          </strong>
        )}
        {strayedFrom === task && (at ?? control) && <em>{t(at ? 'astray.hex' : 'astray.control')}</em>}
      </p>
      <span className={styles.keys}>
        {keys?.map((key) => (
          <kbd key={key}>{key}</kbd>
        ))}
      </span>
      <IconButton icon={X} label={t('skip')} plain onClick={() => open(PATHS.pause)} />
    </section>
  )
}
