import { ChevronsLeft, ChevronsRight, Fish, FishingHook } from 'lucide-react'
import { useLayoutEffect, useRef, type CSSProperties, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Cast } from '../../../../rules/fishing/cast'
import type { Angler, Sign } from './Angler'
import styles from './Gauge.module.css'

const percent = (share: number): number => Math.round(share * 100)

interface GaugeProps {
  angler: Angler
  cast: Cast
  sign: Sign
}

/** The line's tension between the rod's bounds, and how near the fish is. */
export function Gauge({ angler, cast, sign }: GaugeProps): ReactNode {
  const { t } = useTranslation('pond')
  const panel = useRef<HTMLDivElement>(null)
  const meter = useRef<HTMLDivElement>(null)
  const way = useRef<HTMLDivElement>(null)
  const [low, high] = cast.tackle.rod.bounds

  useLayoutEffect(() => {
    function draw(): void {
      const { tension, progress, strain, slack } = cast.fight
      for (const [name, share] of Object.entries({ tension, progress, strain, slack }))
        panel.current?.style.setProperty(`--${name}`, share.toFixed(4))
      meter.current?.setAttribute('aria-valuenow', String(percent(tension)))
      way.current?.setAttribute('aria-valuenow', String(percent(progress)))
    }
    draw()
    return angler.frames.subscribe(draw)
  }, [angler, cast])

  return (
    <div
      ref={panel}
      className={styles.gauge}
      data-sign={sign}
      style={{ '--low': low, '--high': high } as CSSProperties}
    >
      <div ref={way} role="progressbar" aria-label={t('pond.progress')} className={styles.way}>
        <span className={styles.track}>
          <span className={styles.swimmer}>
            <Fish />
          </span>
        </span>
        <FishingHook />
      </div>
      <div
        ref={meter}
        role="meter"
        aria-label={t('pond.tension')}
        aria-valuemin={0}
        aria-valuemax={100}
        data-low={percent(low)}
        data-high={percent(high)}
        className={styles.meter}
      >
        <span className={styles.slack}>
          <ChevronsRight />
        </span>
        <span className={styles.good} />
        <span className={styles.tight}>
          <ChevronsLeft />
        </span>
        <span className={styles.needle} />
      </div>
    </div>
  )
}
