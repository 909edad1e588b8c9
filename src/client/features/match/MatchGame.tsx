import { useMemo, useRef, type ReactNode } from 'react'
import { useLocation } from 'wouter'
import { MOST_SEATS } from '../../../content/online'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { PATHS } from '../../app/navigation'
import type { BoardPick, CameraHandle } from '../../scene/contract'
import { pickOnBoard } from '../control/pickThunks'
import { useGameKeys } from '../control/useGameKeys'
import { BoardView } from '../game/BoardView'
import { PartsContext } from '../game/Part'
import { PlayScreen } from '../game/PlayScreen'
import { Notices } from '../notices/Notices'
import { seatLook } from '../online/seatLook'
import { useLink } from '../online/useLink'
import { MatchDialogs } from './dialogs/MatchDialogs'
import type { Follower } from './follow/Follower'
import { viewIn } from './follow/showing'
import { MatchContext, useShown } from './matchContext'
import { MatchNews } from './news/MatchNews'
import { MATCH_PARTS } from './panels/parts'
import { usePinging } from './usePinging'
import { useWatching } from './useWatching'

const LOOKS = Array.from({ length: MOST_SEATS }, (_, seat) => seatLook(seat))

export function MatchGame({ follower, over }: { follower: Follower; over: boolean }): ReactNode {
  const dispatch = useAppDispatch()
  const camera = useRef<CameraHandle>(null)
  const element = useRef<HTMLDivElement>(null)
  const { link } = follower
  const seat = useLink(link, (state) => viewIn(state).seat)
  const coop = useLink(link, (state) => viewIn(state).table.setup.mode === 'coop')
  const running = useLink(link, ({ status, paused }) => status === 'online' && !paused)
  const { battle } = useShown(follower)
  const pinging = usePinging(link)
  const watching = useWatching(link)
  const company = useMemo(() => ({ looks: LOOKS, pings: pinging.pings }), [pinging.pings])

  const [location] = useLocation()
  const asking = useAppSelector((state) => state.control.question !== undefined)
  useGameKeys({ camera, element }, location === PATHS.game && !asking && !over)

  function onPick(pick: BoardPick): void {
    if (coop && pick.at && (pinging.armed || pick.modified)) pinging.send(pick.at)
    else dispatch(pickOnBoard(pick))
  }

  return (
    <MatchContext value={{ link, follower, seat, coop, camera, pinging, watching }}>
      <PartsContext value={MATCH_PARTS}>
        <PlayScreen
          {...{ camera, element }}
          board={<BoardView {...{ battle, camera, company, onPick }} paused={!running && battle !== undefined} />}
        >
          {!over && <MatchDialogs />}
        </PlayScreen>
      </PartsContext>
      <Notices>{!over && <MatchNews />}</Notices>
    </MatchContext>
  )
}
