import type { ReactNode } from 'react'
import type { TowerKind } from '../../content/towers'
import { TOWER_COLOURS } from './colours'
import { Portrait } from './Portrait'
import { TOWER_DRAWINGS } from './towerDrawings'

interface TowerPortraitProps {
  kind: TowerKind
  size?: number
  /** Shown as that many pips along the foot. */
  quality?: number
}

const PIP_SPACING = 7.6

const pips = (count: number): string =>
  Array.from(
    { length: count },
    (_, pip) => `M${20 + (pip - (count - 1) / 2) * PIP_SPACING} 31l4 4.2-4 4.2-4-4.2z`,
  ).join('')

export const TowerPortrait = ({ kind, size = 36, quality }: TowerPortraitProps): ReactNode => (
  <Portrait drawing={TOWER_DRAWINGS[kind]} colour={TOWER_COLOURS[kind]} size={size}>
    {quality !== undefined && <path d={pips(quality)} fill="#ffe08a" stroke="#1b1230" />}
  </Portrait>
)
