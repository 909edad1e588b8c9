import { useEffect, useEffectEvent, useRef, useState } from 'react'
import type { Hex } from '../../../lib/hex'
import { useRig } from '../camera/rigContext'
import type { Marks, SceneProps } from '../contract'
import { useStage } from '../draw/stageContext'
import { useDraw } from '../draw/useDraw'
import { Playlist } from '../effects/Playlist'
import { placeOf, yawTowards } from '../space'
import { turnedTowards } from '../towers/aim'
import { useSubscription } from '../useSubscription'
import { besideChest, coins, drawInHand, drawKeeper } from './drawKeeper'
import { Stroll } from './Stroll'
import { isWayEvent } from './wayEvents'

interface KeeperProps extends Pick<SceneProps, 'onRunEvent' | 'onAwait'> {
  at: Hex
  chest: Hex | undefined
  inHand: Marks['keeper']
  /** Told the way when the figure sets out, and nothing when it has come to rest. */
  onWalk: (path: readonly Hex[]) => void
  /** Told whether the figure is still on its way to a treasure that the rules have already given. */
  onFetch: (fetching: boolean) => void
}

const RADIANS_PER_SECOND = 14
/** It faces along the chord of this much of its way, in hexes, which rounds its turns. */
const TURNING_SPAN = 0.4
/** After standing for this many seconds it turns to the player. */
const PATIENCE = 1.2
const COINS_SECONDS = 1.6

/** The player's figure. It walks the way that the rules have sent it, and otherwise stands where they say. */
export function Keeper({ at, chest, inHand, onRunEvent, onAwait, onWalk, onFetch }: KeeperProps): null {
  const { clock, calm, paused } = useStage()
  const rig = useRig()
  const [stroll] = useState(() => new Stroll())
  const [playlist] = useState(() => new Playlist())
  const facing = useRef({ yaw: rig.view.yaw, pitch: 0 })
  const seconds = useRef({ drawn: clock.now, walked: -Infinity })

  function tellAwaited(): void {
    onAwait?.(stroll.awaited)
    onFetch(stroll.awaited.some(({ type }) => type === 'treasureTaken'))
  }
  const leave = useEffectEvent(() => stroll.awaited.length > 0 && onAwait?.([]))
  useEffect(() => () => void leave(), [])

  useSubscription(onRunEvent, (event) => {
    if (isWayEvent(event)) {
      stroll.expect(event)
      tellAwaited()
    }
    if (event.type !== 'keeperWalked' || paused || calm || event.path.length < 2) return
    // The first frame after a rest comes with a long delta, which must not be walked.
    if (!stroll.walking) seconds.current.drawn = Infinity
    stroll.follow(event.path)
    // Asked for before the first frame, or on light graphics there might be no second.
    clock.keepBusy(PATIENCE)
    onWalk(stroll.path)
  })

  useDraw((paint, { now, idle }) => {
    const passed = Math.max(now - seconds.current.drawn, 0)
    seconds.current.drawn = now
    if (stroll.walking) {
      stroll.advance(passed)
      seconds.current.walked = now
      clock.keepBusy(PATIENCE + 0.5)
    }
    const resting = now - seconds.current.walked > PATIENCE
    // Cover closes only now, or it would blink between two steps.
    if (resting && seconds.current.walked > -Infinity) {
      seconds.current.walked = -Infinity
      onWalk([])
    }
    const yaw = resting
      ? rig.view.yaw + 0.3 + Math.sin(idle * 0.6) * 0.35
      : yawTowards(stroll.place(-TURNING_SPAN), stroll.place(TURNING_SPAN))
    facing.current = turnedTowards(facing.current, { yaw, pitch: 0 }, calm ? Math.PI : RADIANS_PER_SECOND * passed)

    const spot = stroll.walking ? stroll.place() : placeOf(at)
    const feet = chest ? besideChest(spot, chest, rig.view.yaw) : spot
    drawKeeper(paint, feet, facing.current.yaw, stroll.walking ? now : undefined, idle)
    if (inHand) drawInHand(paint, feet, inHand.path ?? [], idle)

    const reached = stroll.takeReached()
    if (reached.length > 0) tellAwaited()
    const treasure = reached.find(({ type }) => type === 'treasureTaken')
    if (treasure && !paused) {
      playlist.add(coins(placeOf(treasure.at, 1)), calm)
      clock.keepBusy(COINS_SECONDS)
    }
    playlist.draw(paint, now, calm)
  })

  return null
}
