import type { ReactNode } from 'react'
import { FIRST_QUALITY } from '../../content/qualities'
import { isGem, type TowerKind } from '../../content/towers'
import { qualityColour, TOWER_COLOURS } from './colours'
import { Portrait } from './Portrait'
import { TOWER_DRAWINGS, TRIMS } from './towerDrawings'

interface TowerPortraitProps {
  kind: TowerKind
  size?: number
  /** Shown as on the board: by the plinth's metal, and by that many lamps along it. */
  quality?: number
}

const LAMP_SPACING = 7

const lamps = (count: number): string =>
  Array.from(
    { length: count },
    (_, lamp) => `M${20 + (lamp - (count - 1) / 2) * LAMP_SPACING} 32l3.5 4-3.5 4-3.5-4z`,
  ).join('')

export function TowerPortrait({ kind, size = 36, quality }: TowerPortraitProps): ReactNode {
  const drawing = TOWER_DRAWINGS[kind]
  const paths: Partial<Record<string, string>> = { ...drawing }
  const metal = qualityColour(quality ?? FIRST_QUALITY)
  return (
    <Portrait drawing={drawing} colour={TOWER_COLOURS[kind]} size={size}>
      {Object.entries(TRIMS).map(([trim, fill]) => paths[trim] && <path key={trim} d={paths[trim]} fill={fill} />)}
      {isGem(kind) && (
        <>
          <path d="M8 35h24l4 4H4z" fill={TRIMS.slate} />
          <path d="M9 33h22l1 2H8z" fill={metal} />
        </>
      )}
      {quality !== undefined && <path d={lamps(quality)} fill={metal} stroke="#1b1230" />}
    </Portrait>
  )
}
