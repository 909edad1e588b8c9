import { useMemo, type ReactNode } from 'react'
import { hex, hexKey, type Hex } from '../../../lib/hex'
import type { Route } from '../../../rules/map/route'
import { coverOf, NO_COVER } from '../../../rules/map/terrain'
import type { GameMap } from '../../../rules/run'
import { flightHeightOver } from '../enemies/stature'
import { PALETTE } from '../palette'
import { FlightPath } from './FlightPath'
import { bendsOf, type Bend } from './ribbon'
import { RouteRibbon } from './RouteRibbon'

interface RoutesProps {
  map: GameMap
  route: Route
  /** The route that the aimed command would make. */
  next: Route | undefined
  cutLeg: readonly [Hex, Hex] | undefined
  /** In a wave the enemies show the way themselves, and it thins to a thread. */
  quiet: boolean
  /** The way of the present or coming wave, if it flies. The maze then fades, and is hidden in the wave. */
  flight: Route | undefined
}

const NO_BENDS: readonly Bend[] = []

const isOn = ({ hexes }: Route): ((bend: Bend) => boolean) => {
  const keys = new Set(hexes.map(hexKey))
  return (bend) => bend.every((at) => keys.has(hexKey(at)))
}

/** The stretch of a route between two of its stops. */
function legOf({ hexes, checkpointSteps }: Route, [from]: readonly [Hex, Hex]): Hex[] {
  const stops = [0, ...checkpointSteps, hexes.length - 1]
  const leg = stops.findIndex((step) => hexes[step] && hexKey(hexes[step]) === hexKey(from))
  return leg < 0 ? [] : hexes.slice(stops[leg], (stops[leg + 1] ?? 0) + 1)
}

/** The enemies' way. Against a preview, what would be new is bright and what would be left is faint. */
export function Routes({ map, route, next = route, cutLeg, quiet, flight }: RoutesProps): ReactNode {
  const { held, gained, lost } = useMemo(() => {
    const [onOld, onNext, bends] = [isOn(route), isOn(next), bendsOf(next.hexes)]
    return {
      held: bends.filter(onOld),
      gained: bends.filter((bend) => !onOld(bend)),
      lost: bendsOf(route.hexes).filter((bend) => !onNext(bend)),
    }
  }, [route, next])
  const cut = useMemo(() => cutLeg && bendsOf(legOf(route, cutLeg)), [route, cutLeg])
  const aloft = useMemo(() => flight && bendsOf(flight.hexes.map(({ q, r }) => hex(q, r))), [flight])
  const cover = coverOf(map)

  return (
    <>
      <RouteRibbon
        cover={cover}
        bends={quiet && flight ? NO_BENDS : held}
        firstColour={quiet ? PALETTE.threadStart : PALETTE.blink}
        colour={quiet ? PALETTE.threadEnd : PALETTE.route}
        opacity={flight ? 0.4 : quiet ? 0.65 : 1.15}
        thread={quiet}
      />
      {aloft && !quiet && <RouteRibbon cover={NO_COVER} bends={aloft} colour={PALETTE.flight} opacity={0.3} />}
      {flight && <FlightPath hexes={flight.hexes} height={flightHeightOver(cover)} quiet={quiet} />}
      <RouteRibbon cover={cover} bends={lost} colour={PALETTE.ink} opacity={1} />
      <RouteRibbon cover={cover} bends={gained} colour={PALETTE.newRoute} opacity={1.3} bold />
      {cut && <RouteRibbon cover={cover} bends={cut} colour={PALETTE.refused} opacity={2} bold />}
    </>
  )
}
