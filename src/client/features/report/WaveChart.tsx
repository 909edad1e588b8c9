import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { WaveRecord } from '../../../rules/recording'
import styles from './Report.module.css'

const SIZE = { width: 320, height: 112 }
const PLOT = { left: 36, right: 310, top: 8, bottom: 92 }
const MOST_WAVE_LABELS = 6
/** Beyond this many waves the dots would run together. */
const MOST_DOTS = 50

interface WaveChartProps {
  measure: 'health' | 'ore'
  waves: readonly WaveRecord[]
  /** The top of the scale. */
  most: number
}

/** A line through one figure of each wave. A screen reader gets the figures themselves. */
export function WaveChart({ measure, waves, most }: WaveChartProps): ReactNode {
  const { t } = useTranslation()
  const title = t(`report.${measure}`)
  const yOf = (value: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / most
  const points = waves.map((record, index) => ({
    wave: record.wave,
    x: PLOT.left + ((PLOT.right - PLOT.left) * (index + 0.5)) / waves.length,
    y: yOf(record[measure]),
    text: t('report.point', { wave: record.wave, value: record[measure] }),
  }))
  const line = points.map(({ x, y }) => `${x},${y}`).join(' ')
  const labelEvery = Math.ceil(waves.length / MOST_WAVE_LABELS)

  return (
    <figure className={styles.chart} data-measure={measure}>
      <figcaption>{title}</figcaption>
      <svg
        viewBox={`0 0 ${SIZE.width} ${SIZE.height}`}
        role="img"
        aria-label={`${title}. ${points.map(({ text }) => text).join('; ')}`}
      >
        {[0, most / 2, most].map((value) => (
          <g key={value}>
            <line x1={PLOT.left} x2={PLOT.right} y1={yOf(value)} y2={yOf(value)} />
            <text x={PLOT.left - 5} y={yOf(value)} textAnchor="end" dominantBaseline="central">
              {Math.round(value)}
            </text>
          </g>
        ))}
        <polygon points={`${points[0]?.x},${PLOT.bottom} ${line} ${points.at(-1)?.x},${PLOT.bottom}`} />
        <polyline points={line} />
        {points.map(({ wave, x, y, text }) => (
          <g key={wave}>
            <circle cx={x} cy={y} r={waves.length > MOST_DOTS ? 1 : 2.5}>
              <title>{text}</title>
            </circle>
            {wave % labelEvery === 0 && (
              <text x={x} y={SIZE.height - 4} textAnchor="middle">
                {wave}
              </text>
            )}
          </g>
        ))}
      </svg>
    </figure>
  )
}
