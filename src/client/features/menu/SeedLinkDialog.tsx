import { useState, type ReactNode } from 'react'
import { NewGameDialog } from './NewGameDialog'
import { parseSeedLink } from './seedLink'

export function SeedLinkDialog({ onClose }: { onClose: () => void }): ReactNode {
  // From the address itself: the router half unescapes it, which would garble a seed with a percent sign.
  const [link] = useState(() => parseSeedLink(location.hash))
  return <NewGameDialog link={link} onClose={onClose} />
}
