import { renderHook } from '@testing-library/react'
import { Children, type ComponentProps, type ReactElement, type ReactNode } from 'react'
import { expect, test, vi } from 'vitest'
import type { RouteRibbon } from '../../../src/client/scene/board/RouteRibbon'
import { Routes } from '../../../src/client/scene/board/Routes'
import { hex } from '../../../src/lib/hex'
import type { Route } from '../../../src/rules/map/route'
import { aRun } from '../../support/aRun'

// Only the ribbons' props are read, so nothing is rendered.
vi.mock('@react-three/fiber', () => ({}))

const { map } = aRun().run.board
const through = (...hexes: [number, number][]) => ({ hexes: hexes.map(([q, r]) => hex(q, r)) }) as Route
const straight = through([-2, 0], [-1, 0], [0, 0], [1, 0], [2, 0])
const roundAStone = through([-2, 0], [-1, 0], [-1, 1], [0, 1], [1, 0], [2, 0])

/** The hexes under each ribbon that shows, from the lowest ribbon up. */
function ribbons(changes: Partial<ComponentProps<typeof Routes>>): string[] {
  const props = { map, route: straight, next: undefined, cutLeg: undefined, flight: undefined, quiet: false }
  const drawn = renderHook(() => Routes({ ...props, ...changes })).result.current
  const parts = Children.toArray((drawn as ReactElement<{ children: ReactNode }>).props.children)
  return (parts as ReactElement<ComponentProps<typeof RouteRibbon>>[])
    .filter(({ props: { bends, opacity } }) => bends.length > 0 && opacity > 0)
    .map(({ props: { bends } }) => bends.map(([, { q, r }]) => `${q},${r}`).join(' '))
}

test.each([false, true])('Maze: the whole route is drawn (in a wave: %s)', (quiet) => {
  expect(ribbons({ quiet })).toEqual(['-2,0 -1,0 0,0 1,0 2,0'])
})

test('Maze: an aimed stone shows what the route keeps, loses and gains', () => {
  expect(ribbons({ next: roundAStone })).toEqual(['-2,0 2,0', '-1,0 0,0 1,0', '-1,0 -1,1 0,1 1,0'])
})
