import { lazy, type ReactNode } from 'react'
import { useServerLink } from './connection/useServerLink'
import { useLink } from './useLink'

const MatchBoard = lazy(() => import('../match/MatchBoard'))

export default function MatchScreen({ code }: { code: string }): ReactNode {
  const link = useServerLink(code)
  const view = useLink(link, (state) => state.view)
  if (view?.field) return <MatchBoard link={link} results={null} />
  return (
    <main>
      {view?.table.seats.length}
      <button onClick={() => link.request({ type: 'addBot' })}>Add a bot</button>
      <button
        onClick={() => {
          link.request({ type: 'setReady', ready: true })
          link.request({ type: 'start' })
        }}
      >
        Start the match
      </button>
    </main>
  )
}
