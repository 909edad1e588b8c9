/** One tab at a time may play and save. */
export interface TabClaim {
  owns: () => boolean
  onOusted: (listener: () => void) => void
  takeOver: () => void
}

type Message = { type: 'hello'; sentAt: number } | { type: 'mine' }

/** An owner that hears a newcomer later than this was asleep, and the newcomer has been playing since. */
const ANSWER_WITHIN_MS = 2000

/** Built on a broadcast channel, because Web Locks are missing on plain HTTP, as on a home network. */
export function claimTab(): TabClaim {
  const channel = new BroadcastChannel('tanabata-tabs')
  const send = (message: Message): void => channel.postMessage(message)
  let owns = true
  let ousted = (): void => undefined

  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    if (!owns) return
    if (data.type === 'hello' && Date.now() - data.sentAt < ANSWER_WITHIN_MS) return send({ type: 'mine' })
    owns = false
    ousted()
  }
  send({ type: 'hello', sentAt: Date.now() })

  return {
    owns: () => owns,
    onOusted: (listener) => (ousted = listener),
    takeOver: () => {
      owns = true
      send({ type: 'mine' })
    },
  }
}
