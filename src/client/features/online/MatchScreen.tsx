import { useState, useSyncExternalStore, type ReactNode } from 'react'
import { Redirect } from 'wouter'
import { hasSeatIn, watchGuest } from './guest'
import { InvitationCard } from './InvitationCard'
import { matchPath, readCode } from './matchCode'
import { Seated } from './Seated'
import { Setback } from './Setback'

/** All that lives at a match's address. Whoever has a seat there returns to it unasked. */
export default function MatchScreen({ code }: { code: string }): ReactNode {
  // An account's seats from other devices arrive after the page has opened.
  const seated = useSyncExternalStore(watchGuest, () => hasSeatIn(code))
  const [joined, setJoined] = useState(seated)
  if (seated && !joined) setJoined(true)
  const meant = readCode(code)

  if (typeof meant !== 'string') return <Setback reason={{ code: 'noSuchMatch' }} />
  if (meant !== code) return <Redirect to={matchPath(meant)} replace />
  return joined ? <Seated code={code} /> : <InvitationCard code={code} onJoin={() => setJoined(true)} />
}
