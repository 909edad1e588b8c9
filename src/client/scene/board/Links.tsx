import { useMemo } from 'react'
import type { Supply } from '../../../rules/energy/supply'
import type { Board } from '../../../rules/run'
import type { Painter } from '../draw/Painter'
import { useDraw } from '../draw/useDraw'
import { chance } from '../noise'
import { PALETTE } from '../palette'
import { placeBetween, stepTowards, yawTowards } from '../space'
import { drawHexMark } from './drawHexMark'
import { wiresOf, type Wire } from './wires'

interface LinksProps {
  board: Board
  supplies: ReadonlyMap<number, Supply>
  /** The board that the aimed command would make. */
  next: Board | undefined
}

const PULSES_PER_HEX = 1
const PULSES_PER_SECOND = 0.9
const CRACKLES_PER_SECOND = 12
const DASHES_PER_HEX = 4

function drawCurrent(paint: Painter, { from, to, live, over }: Wire, time: number): void {
  paint.beams.draw(from, to, { width: 0.24, colour: PALETTE.link, heat: live ? 0.15 : 0, opacity: live ? 1 : 0.3 })
  if (!live) return
  const pulses = (over.length + 1) * PULSES_PER_HEX
  for (let pulse = 0; pulse < pulses; pulse++) {
    const at = placeBetween(from, to, (pulse + ((time * PULSES_PER_SECOND) % 1)) / pulses)
    paint.glow(at, 0.55, PALETTE.lamplight, 0.7)
    paint.air.draw('disc', { at, size: 0.12, colour: PALETTE.paper })
  }
}

/** Lightning along a long link, and a scorch on each hex where it hurts. */
function drawDanger(paint: Painter, { key, from, to, over }: Wire, time: number): void {
  for (const at of over) {
    drawHexMark(paint, 'hex', at, { colour: PALETTE.hazard, opacity: 0.3 })
    drawHexMark(paint, 'hexCorners', at, { colour: PALETTE.hazard, swell: 0.9 })
  }
  const seed = key + Math.floor(time * CRACKLES_PER_SECOND) * 1000
  const sideways = yawTowards(from, to) + Math.PI / 2
  const kinks = (over.length + 1) * 4
  let last = from
  for (let kink = 1; kink <= kinks; kink++) {
    const swerve = kink === kinks ? 0 : (kink % 2 ? 1 : -1) * (0.05 + chance(seed, kink) * 0.16)
    const next = stepTowards(
      placeBetween(from, to, kink / kinks),
      sideways,
      swerve,
      swerve * (chance(seed, -kink) - 0.5),
    )
    paint.beams.draw(last, next, { width: 0.15, colour: PALETTE.hazard, heat: 0.3 })
    last = next
  }
}

function drawDashed(paint: Painter, { from, to, over }: Wire, colour: string): void {
  const dashes = (over.length + 1) * DASHES_PER_HEX
  for (let dash = 0; dash < dashes; dash++) {
    const [start, end] = [placeBetween(from, to, (dash + 0.2) / dashes), placeBetween(from, to, (dash + 0.8) / dashes)]
    paint.beams.draw(start, end, { width: 0.42, colour, heat: 0.3 })
  }
}

const lacks = (wires: readonly Wire[], { key }: Wire): boolean => !wires.some((wire) => wire.key === key)

/** The energy network. Against a preview, a link to be gained is dashed and one to be lost is crossed out. */
export function Links({ board, supplies, next }: LinksProps): null {
  const { held, gained, lost } = useMemo(() => {
    const now = wiresOf(board, supplies)
    const then = next ? wiresOf(next) : now
    return {
      held: now.filter((wire) => !lacks(then, wire)),
      gained: then.filter((wire) => lacks(now, wire)),
      lost: now.filter((wire) => lacks(then, wire)),
    }
  }, [board, supplies, next])

  useDraw((paint, { idle }) => {
    for (const wire of held) {
      drawCurrent(paint, wire, idle)
      if (wire.over.length > 0) drawDanger(paint, wire, idle)
    }
    for (const wire of gained) drawDashed(paint, wire, PALETTE.allowed)
    for (const { from, to } of lost) {
      paint.beams.draw(from, to, { width: 0.18, colour: PALETTE.refused })
      paint.signs.draw('cross', { at: placeBetween(from, to, 0.5), size: 0.3, colour: PALETTE.refused })
    }
  })

  return null
}
