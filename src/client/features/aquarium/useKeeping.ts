import { useMemo, useState, type CSSProperties } from 'react'
import { flushSync } from 'react-dom'
import type { Fish } from '../../../content/fish'
import { keysOf } from '../../../profile/aquarium'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { playPondSound } from '../pond/pondSounds'
import { releaseFish, undoRelease } from './aquariumThunks'
import type { Shoal } from './swim/Shoal'

/** A released fish on its way out. */
export interface Leaver {
  fish: Fish
  style: CSSProperties
  heading: number
}

interface Keeping {
  fish: readonly Fish[]
  keys: readonly string[]
  /** The fish whose panel is open, and the edge of the tank at which that leaves it in sight. */
  chosen?: { key: string; edge: 'top' | 'bottom' }
  leaver?: Leaver
  choose: (key: string | undefined) => void
  release: (key: string) => void
  undo: () => void
  forgetLeaver: () => void
}

/** The tank's fish, and what the player can do with them. */
export function useKeeping(shoal: Shoal): Keeping {
  const dispatch = useAppDispatch()
  const { fish } = useAppSelector((state) => state.aquarium.tank)
  const released = useAppSelector((state) => state.aquarium.released.at(-1))
  const keys = useMemo(() => keysOf(fish), [fish])
  const [chosen, setChosen] = useState<Keeping['chosen']>()
  const [leaver, setLeaver] = useState<Leaver>()

  /** Twins are numbered in order, so whichever of them goes or comes back, it is this key that does. */
  const keyOfAnother = (one: Fish, among: readonly Fish[]): string => keysOf([...among, one]).at(-1) ?? ''

  function choose(key: string | undefined): void {
    setChosen(key === undefined ? undefined : { key, edge: (shoal.find(key)?.y ?? 0) > 0.4 ? 'top' : 'bottom' })
  }

  function release(key: string): void {
    const index = keys.indexOf(key)
    const [one, swimmer] = [fish[index], shoal.find(key)]
    if (!one || !swimmer) return
    const staying = fish.filter((_, other) => other !== index)
    shoal.swap(key, keyOfAnother(one, staying))
    setLeaver({ fish: one, style: shoal.styleOf(swimmer), heading: swimmer.heading })
    setChosen(undefined)
    dispatch(releaseFish(key))
    playPondSound('plop', 2)
  }

  function undo(): void {
    if (!released) return
    setLeaver(undefined)
    // Its button must be there to take the focus.
    flushSync(() => dispatch(undoRelease()))
    shoal.focus(keyOfAnother(released.fish, fish))
  }

  return { fish, keys, chosen, leaver, choose, release, undo, forgetLeaver: () => setLeaver(undefined) }
}
