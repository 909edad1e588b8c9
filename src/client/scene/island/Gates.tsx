import { useMemo, type ReactNode } from 'react'
import { FULL_TURN } from '../../../lib/maths'
import type { GameMap } from '../../../rules/run'
import { drawHexMark } from '../board/drawHexMark'
import { Scenery } from '../draw/Scenery'
import { useDraw } from '../draw/useDraw'
import { PALETTE } from '../palette'
import { atHeight, MIDDLE, placeOf, stepTowards, yawTowards } from '../space'
import { shrine, torii } from './gateModels'

/** The shrine stands just off the board, with its steps on the exit. */
const SHRINE_SETBACK = 2.4
/** On an islet it is smaller, to stand clear of the dock and leave the tiles behind it in view. */
const ISLET = { tiles: 150, shrineSize: 0.62 }
const MOTES = 48

/** The torii that the spirits come through, and the shrine that they make for. Both face the island's middle. */
export function Gates({ map: { entry, exit, tiles } }: { map: GameMap }): ReactNode {
  const gates = useMemo(() => {
    const [start, end] = [placeOf(entry), placeOf(exit)]
    const yaw = yawTowards(end, MIDDLE)
    const size = tiles.length < ISLET.tiles ? ISLET.shrineSize : 1
    return [
      { model: torii, at: start, yaw: yawTowards(start, MIDDLE), size: 1.45 },
      { model: shrine, at: stepTowards(end, yaw, -SHRINE_SETBACK * size), yaw, size },
    ] as const
  }, [entry, exit, tiles])

  useDraw((paint, { idle }) => {
    const [gate, goal] = gates
    drawHexMark(paint, 'hex', entry, { colour: PALETTE.magical, opacity: 0.5 })
    const portal = atHeight(gate.at, 1.6)
    paint.halo(portal, 8, PALETTE.magical, 0.85 + Math.sin(idle * 1.5) * 0.12)
    paint.halo(portal, 3.5, PALETTE.paper, 0.7)
    for (let mote = 0; mote < MOTES; mote++) {
      // Three arms of a whirl, which winds out of the gate.
      const age = (idle * 0.12 + mote / MOTES) % 1
      const angle = (mote * FULL_TURN) / 3 + age * 5 - idle * 0.8
      const [right, up] = [Math.cos(angle) * age * 1.6, Math.sin(angle) * age * 1.8]
      paint.air.draw('glow', {
        at: portal,
        size: 1.2 - age * 0.8,
        right,
        up,
        colour: PALETTE.blink,
        opacity: Math.sin(age * Math.PI),
        additive: 0.9,
      })
    }
    drawHexMark(paint, 'hex', exit, { colour: PALETTE.lamplight, opacity: 0.5 })
    paint.glow(atHeight(goal.at, 1), 8 * goal.size, PALETTE.lamplight, 0.45)
  })

  return <Scenery props={gates} />
}
