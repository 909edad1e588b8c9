import type { ReactNode } from 'react'
import { GameTexts } from '../../app/GameTexts'
import type { Holding } from './holding'
import { PourButtons } from './PourButtons'
import { PourLine } from './PourLine'
import { PourTally } from './PourTally'
import { PourTray } from './PourTray'

/** What the dock holds while a liquid or the mop is in hand. */
export default function PourDock({ holding }: { holding: Holding }): ReactNode {
  return (
    <GameTexts also="pours">
      <PourLine holding={holding} />
      <PourTray holding={holding} />
      <PourTally holding={holding} />
      <PourButtons holding={holding} />
    </GameTexts>
  )
}
