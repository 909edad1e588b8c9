import { useMemo, type ReactNode } from 'react'
import type { GameMap } from '../../../rules/run'
import { drawHexMark } from '../board/drawHexMark'
import { Scenery } from '../draw/Scenery'
import { useDraw } from '../draw/useDraw'
import { PALETTE } from '../palette'
import { atHeight, MIDDLE, placeOf, stepTowards, yawTowards } from '../space'
import { shrine, torii } from './gateModels'

/** The shrine stands just off the board, with its steps on the exit. */
const SHRINE_SETBACK = 2.4
const RIPPLES = 3

/** The torii that the spirits come through, and the shrine that they make for. Both face the island's middle. */
export function Gates({ map: { entry, exit } }: { map: GameMap }): ReactNode {
  const gates = useMemo(() => {
    const [start, end] = [placeOf(entry), placeOf(exit)]
    const yaw = yawTowards(end, MIDDLE)
    return [
      { model: torii, at: start, yaw: yawTowards(start, MIDDLE), size: 1.45 },
      { model: shrine, at: stepTowards(end, yaw, -SHRINE_SETBACK), yaw },
    ] as const
  }, [entry, exit])

  useDraw((paint, { idle }) => {
    const [gate, goal] = gates
    drawHexMark(paint, 'hex', entry, { colour: PALETTE.magical, opacity: 0.5 })
    const portal = atHeight(gate.at, 1.6)
    paint.halo(portal, 8, PALETTE.magical, 0.85 + Math.sin(idle * 1.5) * 0.12)
    for (let ring = 0; ring < RIPPLES; ring++) {
      const age = (idle * 0.25 + ring / RIPPLES) % 1
      const opacity = Math.sin(age * Math.PI) * 0.8
      paint.air.draw('wave', { at: portal, size: age * 3.8, colour: PALETTE.blink, opacity, additive: 0.8 })
    }
    drawHexMark(paint, 'hex', exit, { colour: PALETTE.lamplight, opacity: 0.5 })
    paint.glow(atHeight(goal.at, 1), 8, PALETTE.lamplight, 0.45)
  })

  return <Scenery props={gates} />
}
