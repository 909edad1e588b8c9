import type { ReactNode } from 'react'
import { between } from '../../../../lib/random'
import { Bush, CherryTree, PaperLantern, Rock, StoneLantern, Torii } from './garden'
import { Layer, placed, Stop, strewn } from './Layer'
import type { Stage } from './stage'

/** A bank that runs from the screen's edge, at the origin, out to a point. */
function Bank({ length, name }: { length: number; name: string }): ReactNode {
  const count = Math.ceil(length / 26)
  return (
    <>
      {strewn(`${name} bushes`, count - 1, (random, key) => (
        <g
          key={key}
          transform={placed(key * 25, -12 + (key / count) * 8, between(random, 0.7, 1.1) * (1.35 - key / count))}
        >
          <Bush flowering={key % 3 === 1} />
        </g>
      ))}
      <path d={`M-5-22Q${length * 0.6}-22 ${length} 0H-5Z`} fill="var(--moss)" />
      <path d={`M-5-7Q${length * 0.6}-9 ${length} 0v2H-5Z`} fill="var(--leaf)" />
      {strewn(`${name} rocks`, count + 1, (random, key) => (
        <g key={key} transform={placed((key * length) / count + between(random, -7, 7), 2, between(random, 0.4, 0.9))}>
          <Rock />
        </g>
      ))}
    </>
  )
}

/** The island's rim, where the pond runs out between two banks into the sky, and the water that mirrors it. */
export function Shore({ stage }: { stage: Stage }): ReactNode {
  const { width, height, shore, tall } = stage
  const [left, right] = [width * (tall ? 0.36 : 0.42), width * (tall ? 0.2 : 0.27)]
  const line = shore + 12
  const lanterns = Math.round(left / 42)
  return (
    <Layer stage={stage}>
      <linearGradient id="pond-water" gradientUnits="userSpaceOnUse" x2="0" y1={shore} y2={height}>
        <Stop at={0} colour="var(--water-far)" />
        <Stop at={0.36} colour="var(--water)" />
        <Stop at={1} colour="var(--water-near)" />
      </linearGradient>
      <rect y={shore} width={width} height={height - shore} fill="url(#pond-water)" />
      <path d={`M0 ${shore}H${width}`} stroke="var(--glint)" strokeWidth="1.5" opacity="0.8" />
      <use href="#pond-rim" transform={`translate(0 ${line + 3}) scale(1 -0.85)`} opacity="0.36" />
      {strewn('ripples', 130, (random, key) => (
        <ellipse
          key={key}
          cx={random() * width}
          cy={line + 6 + key}
          rx={between(random, 20, 70)}
          ry={0.5 + key / 90}
          fill="url(#pond-water)"
          opacity="0.85"
        />
      ))}
      {strewn('glints', 70, (random, key) => (
        <ellipse
          key={key}
          cx={random() * width}
          cy={line + (height - line) * (key / 70) ** 1.5}
          rx={between(random, 6, 16 + key / 2)}
          ry={0.5 + key / 110}
          fill="var(--glint)"
          opacity={0.3 - key / 330}
        />
      ))}
      <g transform={placed(0, line)}>
        <g id="pond-rim">
          <g transform={placed(width - right * 0.3, -12, tall ? 0.9 : 1.05)}>
            <CherryTree />
          </g>
          <path
            d={`M0-84Q${left * 0.35}-40 ${left * 0.7}-68V-8`}
            fill="none"
            stroke="var(--wood-shade)"
            strokeWidth="1.6"
          />
          <Bank length={left} name="left" />
          <g transform={`translate(${width}) scale(-1 1)`}>
            <Bank length={right} name="right" />
          </g>
          {Array.from({ length: lanterns }, (_, index) => (index + 0.6) / lanterns).map((along, index) => (
            <g key={along} transform={placed(left * 0.7 * along, -84 + 88 * along - 72 * along * along, 0.62)}>
              <PaperLantern colour={index % 2 ? '#ffb640' : undefined} />
            </g>
          ))}
          {[left * 0.88, width - right * 0.75].map((x) => (
            <g key={x} transform={placed(x, -4, 0.8)}>
              <StoneLantern />
            </g>
          ))}
          <g transform={placed(width * (tall ? 0.61 : 0.59), 2, tall ? 1.05 : 1.1)}>
            <Torii />
          </g>
        </g>
      </g>
    </Layer>
  )
}
