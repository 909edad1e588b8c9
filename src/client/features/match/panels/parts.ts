import type { Parts } from '../../game/Part'
import { BuildClock } from './BuildClock'
import { Instructions } from './Instructions'
import { MatchDock } from './MatchDock'
import { MatchStep } from './MatchStep'
import { OwnerLine } from './OwnerLine'
import { PingButton } from './PingButton'
import { Purse } from './Purse'
import { SeatStrip } from './SeatStrip'
import { SkipButton } from './SkipButton'
import { VeiledInfo, VeiledStone } from './Veiled'

/** What a match puts on the game screen. The tips tell of the speed and the Hint, so they keep for a solo run. */
export const MATCH_PARTS: Parts = {
  time: BuildClock,
  seats: SeatStrip,
  gold: Purse,
  tools: PingButton,
  dock: MatchDock,
  tips: () => null,
  hint: SkipButton,
  step: MatchStep,
  instructions: Instructions,
  stone: VeiledStone,
  towerInfo: VeiledInfo,
  owner: OwnerLine,
}
