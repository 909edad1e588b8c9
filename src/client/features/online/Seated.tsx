import { Suspense, useEffect, useState, type ReactNode } from 'react'
import { closeTo, PATHS } from '../../app/navigation'
import { preloadable } from '../../app/preloadable'
import { Loading } from '../../ui/Loading'
import { useServerLink } from './connection/useServerLink'
import { forgetSeat, keepSeat } from './guest'
import type { LinkState } from './link'
import { Lobby } from './lobby/Lobby'
import { Results } from './results/Results'
import { Connecting, isFinal, Setback, type Reason } from './Setback'
import { useLink } from './useLink'

const MatchBoard = preloadable(async () => (await import('../match/MatchBoard')).default)

const CLOSED: Reason = { code: 'closed' }

/** A result stays on the screen whatever becomes of the connection. */
function setbackIn({ view, refusal }: LinkState): Reason | undefined {
  if (view?.result) return undefined
  const wasInLobby = view?.table.stage === 'lobby' && refusal?.code === 'matchOver'
  return wasInLobby || view?.table.stage === 'closed' ? CLOSED : refusal
}

/** A match as one of its seats sees it: the lobby, then the board. */
export function Seated({ code }: { code: string }): ReactNode {
  const link = useServerLink(code)
  const setback = useLink(link, setbackIn)
  const lost = useLink(link, ({ status }) => status === 'lost')
  const place = useLink(link, ({ view }) => view && (view.field ? 'board' : 'lobby'))
  const result = useLink(link, ({ view }) => view?.result)
  const seat = useLink(link, ({ view }) => view?.seat)
  const [leaving, setLeaving] = useState(false)
  const gone = setback !== undefined && isFinal(setback)
  const left = gone && leaving
  const finished = result !== undefined

  useEffect(() => {
    if (gone) forgetSeat(code)
    else if (seat !== undefined) keepSeat(code, finished)
  }, [code, finished, gone, seat])

  useEffect(() => {
    if (left) closeTo(PATHS.online)
  }, [left])

  // The clock will not wait for the download. Should this fail, showing the board will say so.
  useEffect(() => void MatchBoard.preload().catch(() => undefined), [])

  if (left) return null
  if (setback) return <Setback reason={setback} onRetry={link.open} />
  if (seat === undefined) return <Connecting failing={lost} />
  if (place === 'lobby') return <Lobby link={link} onLeave={() => setLeaving(true)} />
  return (
    <Suspense fallback={<Loading />}>
      <MatchBoard link={link} results={result && <Results result={result} seat={seat} />} />
    </Suspense>
  )
}
