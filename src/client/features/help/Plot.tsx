import type { ReactNode } from 'react'
import type { TowerKind } from '../../../content/towers'
import { centreOf, hex, HEX_SIZE, type Hex } from '../../../lib/hex'
import { TowerPortrait } from '../../ui/TowerPortrait'
import styles from './Diagram.module.css'

const PORTRAIT = 32
const ROWS = [-1, 0, 1]
const TILES = ROWS.flatMap((r) =>
  Array.from({ length: r === 0 ? 7 : 6 }, (_, place) => hex(place - 3 + Number(r < 0), r)),
)

const CORNERS = Array.from({ length: 6 }, (_, corner) => {
  const angle = (Math.PI / 3) * corner
  return [Math.sin(angle), Math.cos(angle)].map((side) => side * (HEX_SIZE - 1)).join(',')
}).join(' ')

const pointOf = (at: Hex): string => `${centreOf(at).x},${centreOf(at).y}`

interface PlotProps {
  towers: readonly { kind: TowerKind; at: Hex; dark?: boolean }[]
  ore?: Hex
  links?: readonly Hex[]
  route?: readonly Hex[]
  captions: readonly { at: Hex; text: string }[]
}

/** Three rows of the board, from above. */
export function Plot({ towers, ore, links = [], route = [], captions }: PlotProps): ReactNode {
  return (
    <svg className={styles.plot} viewBox="-124 -52 248 104">
      {TILES.map((at) => (
        <polygon key={pointOf(at)} className={styles.tile} points={CORNERS} transform={`translate(${pointOf(at)})`} />
      ))}
      {ore && <polygon className={styles.ore} points={CORNERS} transform={`translate(${pointOf(ore)})`} />}
      <polyline className={styles.link} points={links.map(pointOf).join(' ')} />
      <polyline className={styles.route} points={route.map(pointOf).join(' ')} />
      {towers.map(({ kind, at, dark }) => (
        <g
          key={pointOf(at)}
          opacity={dark ? 0.4 : 1}
          transform={`translate(${pointOf(at)}) translate(${-PORTRAIT / 2},${-PORTRAIT / 2})`}
        >
          <TowerPortrait kind={kind} size={PORTRAIT} />
        </g>
      ))}
      {captions.map(({ at, text }) => (
        <text key={text} {...centreOf(at)}>
          {text}
        </text>
      ))}
    </svg>
  )
}
