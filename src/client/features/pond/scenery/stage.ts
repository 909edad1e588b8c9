import { useMemo, useSyncExternalStore } from 'react'

export interface Point {
  x: number
  y: number
}

/** Where things stand, in units of which every screen has the same area, whatever its shape. */
export interface Stage {
  /** Pixels in a unit. */
  unit: number
  width: number
  height: number
  tall: boolean
  /** The far edge of the water. */
  shore: number
  /** The end of the jetty. */
  seat: Point
  /** Where the float lands. */
  spot: Point
}

const SIDE = 620
/** Pixels that the controls take from the foot of a tall screen. */
const DOCK = 200

function stageOf(pixelsAcross: number, pixelsDown: number): Stage {
  const unit = Math.sqrt(pixelsAcross * pixelsDown) / SIDE
  const [width, height] = [pixelsAcross / unit, pixelsDown / unit]
  const tall = height > width
  const seat = tall
    ? { x: width * 0.23, y: Math.min(height * 0.64, height - DOCK / unit - 45) }
    : { x: width * 0.2, y: height * 0.72 }
  const shore = tall ? seat.y - 175 : height * 0.46
  const spot = tall
    ? { x: width * 0.74, y: seat.y - 35 }
    : { x: Math.min(width * 0.58, seat.x + 290), y: height * 0.62 }
  return { unit, width, height, tall, shore, seat, spot }
}

function watchSize(onResize: () => void): () => void {
  addEventListener('resize', onResize)
  return () => removeEventListener('resize', onResize)
}

export function useStage(): Stage {
  const across = useSyncExternalStore(watchSize, () => innerWidth || 1)
  const down = useSyncExternalStore(watchSize, () => innerHeight || 1)
  return useMemo(() => stageOf(across, down), [across, down])
}
