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

/** The torii that the spirits come through, and the shrine that they make for. Both face the island's middle. */
export function Gates({ map: { entry, exit } }: { map: GameMap }): ReactNode {
  const gates = useMemo(() => {
    const [start, end] = [placeOf(entry), placeOf(exit)]
    const yaw = yawTowards(end, MIDDLE)
    return [
      { model: torii, at: start, yaw: yawTowards(start, MIDDLE), size: 1.15 },
      { model: shrine, at: stepTowards(end, yaw, -SHRINE_SETBACK), yaw },
    ] as const
  }, [entry, exit])

  useDraw((paint, { idle }) => {
    const [gate, goal] = gates
    drawHexMark(paint, 'hex', entry, { colour: PALETTE.magical, opacity: 0.5 })
    paint.halo(atHeight(gate.at, 1.2), 5.5, PALETTE.magical, 0.75 + Math.sin(idle * 1.5) * 0.12)
    paint.pool(gate.at, 8, PALETTE.magical, 0.4)
    drawHexMark(paint, 'hex', exit, { colour: PALETTE.lamplight, opacity: 0.5 })
    paint.glow(atHeight(goal.at, 1), 8, PALETTE.lamplight, 0.45)
    paint.pool(placeOf(exit), 10, PALETTE.lamplight, 0.45)
  })

  return <Scenery props={gates} />
}
