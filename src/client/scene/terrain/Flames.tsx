import { useDraw } from '../draw/useDraw'
import type { Place } from '../space'
import { drawFlames } from './drawFlames'

export function Flames({ at }: { at: readonly Place[] }): null {
  useDraw((paint, { idle }) => drawFlames(paint, at, idle))
  return null
}
