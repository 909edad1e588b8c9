import { useEffect, useState } from 'react'
import { credentials } from '../guest'
import { joinRoom } from './joinRoom'
import { ServerLink } from './ServerLink'

/** A link to one match, open for as long as the component is on the screen. */
export function useServerLink(code: string): ServerLink {
  const [link] = useState(() => new ServerLink((listener) => joinRoom(code, credentials(), listener)))

  useEffect(() => {
    const wakeIfShown = (): void => void (document.hidden || link.wake())
    document.addEventListener('visibilitychange', wakeIfShown)
    addEventListener('online', link.wake)
    link.open()
    return () => {
      document.removeEventListener('visibilitychange', wakeIfShown)
      removeEventListener('online', link.wake)
      link.close()
    }
  }, [link])

  return link
}
