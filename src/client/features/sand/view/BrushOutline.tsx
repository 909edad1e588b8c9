import { useEffect, useRef, type ReactNode } from 'react'
import { ELEMENTS } from '../../../../content/elements'
import type { Point } from '../../../../lib/hex'
import type { Hand } from '../tools/Hand'
import { usesElement } from '../tools/kit'
import styles from './Stage.module.css'
import type { Viewport } from './Viewport'

/** In CSS pixels. The probe's sight is wide enough to show around a fingertip's mark. */
const LEAST_RADIUS = 3
const SIGHT = { gap: 5, arm: 12 }

/** The edge of all that a round brush covers between two places: a circle, if they are one. */
function capsule(from: Point, to: Point, radius: number): string {
  const angle = Math.atan2(to.y - from.y, to.x - from.x)
  const [x, y] = [radius * Math.sin(angle), -radius * Math.cos(angle)]
  const turn = `A${radius} ${radius} 0 0 1`
  return `M${to.x + x} ${to.y + y}${turn} ${to.x - x} ${to.y - y}L${from.x - x} ${from.y - y}${turn} ${from.x + x} ${from.y + y}z`
}

function sight({ x, y }: Point): string {
  const { gap, arm } = SIGHT
  return `M${x + gap} ${y}h${arm}M${x - gap} ${y}h${-arm}M${x} ${y + gap}v${arm}M${x} ${y - gap}v${-arm}`
}

function outlineOf(hand: Hand, viewport: Viewport): { d: string; fill: string } {
  const aim = hand.aim.get()
  if (!aim) return { d: '', fill: 'none' }
  const gesture = hand.gesture.get()
  const { tool, element, radius } = gesture?.kit ?? hand.kit.get()
  const to = viewport.middleOf(aim.at)
  if (tool === 'probe') return { d: sight(to), fill: 'none' }
  const pixels = Math.max((radius + 0.5) * viewport.placement.get().scale, LEAST_RADIUS)
  if (!gesture?.straight) return { d: capsule(to, to, pixels), fill: 'none' }
  const fill = usesElement(tool) ? ELEMENTS[element].colour : 'none'
  return { d: capsule(viewport.middleOf(gesture.from), to, pixels), fill }
}

/** Where the brush is, or the line to come. It follows the pointer without a render. */
export function BrushOutline({ hand, viewport }: { hand: Hand; viewport: Viewport }): ReactNode {
  const outline = useRef<SVGSVGElement>(null)

  useEffect(() => {
    function follow(): void {
      const { d, fill } = outlineOf(hand, viewport)
      for (const path of outline.current?.children ?? []) path.setAttribute('d', d)
      outline.current?.setAttribute('fill', fill)
    }
    const stops = [hand.aim, hand.gesture, hand.kit, viewport.placement].map(({ subscribe }) => subscribe(follow))
    return () => stops.forEach((stop) => stop())
  }, [hand, viewport])

  return (
    <svg ref={outline} className={styles.outline} aria-hidden>
      <path />
      <path />
    </svg>
  )
}
