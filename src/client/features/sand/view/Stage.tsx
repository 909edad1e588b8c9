import { Pause } from 'lucide-react'
import { useCallback, useEffect, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../../../ui/Button'
import { Loading } from '../../../ui/Loading'
import { Message } from '../../../ui/Message'
import { useSceneSettings } from '../../settings/useSceneSettings'
import type { Driver } from '../engine/Driver'
import { useSurface } from '../input/useSurface'
import { useWatched } from '../watched'
import { BrushOutline } from './BrushOutline'
import { HeatLegend } from './HeatLegend'
import { Readout } from './Readout'
import styles from './Stage.module.css'

/** The canvas, and all that lies over it. */
export function Stage({ driver, covered }: { driver: Driver; covered: boolean }): ReactNode {
  const { t } = useTranslation(['sand', 'ui'])
  const { display, hand } = driver
  const { graphics, calm } = useSceneSettings()
  const blank = useWatched(display.blank)
  const surface = useSurface(driver, !covered && !blank)
  const mount = useCallback((canvas: HTMLCanvasElement) => display.mount(canvas), [display])
  const [attempt, setAttempt] = useState(0)
  const paused = useWatched(driver.paused) && !blank
  const heatView = useWatched(display.heatView)
  const hasDrawn = useWatched(hand.kit).hasDrawn
  // Whoever has found a dialog needs no invitation over the scene that they chose there.
  const [explored, setExplored] = useState(false)
  if (covered && !explored) setExplored(true)
  const failed = useWatched(driver.lease.failed)
  const undrawn = useWatched(display.trouble)
  const trouble = failed ? 'failed' : undrawn

  useEffect(() => display.setManner({ reducedMotion: calm, plain: graphics === 'low' }), [display, calm, graphics])

  return (
    <div className={styles.stage} data-paused={paused}>
      <div
        ref={surface}
        className={styles.surface}
        role="application"
        aria-label={t('canvas')}
        aria-busy={blank}
        tabIndex={0}
      >
        {/* A context that is never given back takes a new canvas. */}
        <canvas key={attempt} ref={mount} />
        <BrushOutline hand={hand} viewport={display.viewport} />
      </div>
      {blank && <div className={styles.night}>{!trouble && <Loading />}</div>}
      <div className={styles.notes}>
        {heatView && <HeatLegend />}
        <div className={styles.row}>
          <Readout readings={driver.readings} />
          {paused && (
            <p className={styles.paused}>
              <Pause />
              {t('paused')}
            </p>
          )}
        </div>
      </div>
      {!blank && !hasDrawn && !explored && !trouble && <p className={styles.invitation}>{t('invitation')}</p>}
      {trouble && (
        <Message title={t('trouble.title')} text={t(`trouble.${trouble}`)}>
          <Button look="primary" onClick={() => (failed ? location.reload() : setAttempt(attempt + 1))}>
            {t('ui:graphics.retry')}
          </Button>
        </Message>
      )}
    </div>
  )
}
