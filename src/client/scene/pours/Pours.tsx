import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react'
import type { Battle } from '../../../rules/battle/battle'
import type { GameMap } from '../../../rules/run'
import type { Marks } from '../contract'
import { COVER_ORDER } from '../draw/Painter'
import { useDraw } from '../draw/useDraw'
import { dugOf, isOnCover } from '../levels'
import { drawFumes } from './drawFumes'
import { Liquids, type Patch } from './Liquids'
import { patchesOf } from './patches'

/** Just above the route's ribbon, whose beads would muddy them. */
const RENDER_ORDER = 0.75
/** That of a ribbon on a deck, and of the marks that lie there. */
const RAISED_ORDER = COVER_ORDER + 0.5

interface PoursProps extends NonNullable<Marks['pours']> {
  map: GameMap
  /** Its puddles are drawn instead, since they change when the ore runs out. */
  battle: Battle | undefined
}

/** The puddles, in two draw calls: those on plain ground, then those on see-through cover and all the flames. */
export default function Pours({ map, puddles, faint, battle }: PoursProps): ReactNode {
  const [[low, high]] = useState(() => [new Liquids(), new Liquids()] as const)
  useEffect(() => () => [low, high].forEach((layer) => layer.release()), [low, high])
  const dug = useMemo(() => dugOf(map), [map])
  const planned = useMemo(() => patchesOf(puddles, faint), [puddles, faint])
  const foughtRef = useRef<{ puddles: Battle['puddles']; patches: Patch[] }>(undefined)

  useDraw((paint, { idle }) => {
    if (battle && foughtRef.current?.puddles !== battle.puddles)
      foughtRef.current = { puddles: battle.puddles, patches: patchesOf([...battle.puddles.values()]) }
    const patches = (battle && foughtRef.current?.patches) ?? planned
    low.begin(idle)
    high.begin(idle)
    for (const patch of patches) (isOnCover(dug, patch.at, paint.floorUnder(patch.at)) ? high : low).draw(patch)
    for (const patch of patches) drawFumes(paint, high, patch, idle)
  })

  return (
    <>
      <primitive object={low} renderOrder={RENDER_ORDER} />
      <group renderOrder={RAISED_ORDER}>
        <primitive object={high} renderOrder={RENDER_ORDER} />
      </group>
    </>
  )
}
