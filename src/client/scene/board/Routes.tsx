import { useMemo, type ReactNode } from 'react'
import { hexKey, type Hex } from '../../../lib/hex'
import type { Route } from '../../../rules/map/route'
import { PALETTE } from '../palette'
import { FlightPath } from './FlightPath'
import { RouteRibbon } from './RouteRibbon'

interface RoutesProps {
  route: Route
  /** The route that the aimed command would make. */
  next: Route | undefined
  cutLeg: readonly [Hex, Hex] | undefined
  /** In a wave the enemies show the way themselves. */
  quiet: boolean
  /** The way of the present or coming wave, if it flies. The maze then fades, since it matters only later. */
  flight: Route | undefined
}

const isOn = ({ hexes }: Route): ((at: Hex) => boolean) => {
  const keys = new Set(hexes.map(hexKey))
  return (at) => keys.has(hexKey(at))
}

/** The stretch of a route between two of its stops. */
function legOf({ hexes, checkpointSteps }: Route, [from]: readonly [Hex, Hex]): Hex[] {
  const stops = [0, ...checkpointSteps, hexes.length - 1]
  const leg = stops.findIndex((step) => hexes[step] && hexKey(hexes[step]) === hexKey(from))
  return leg < 0 ? [] : hexes.slice(stops[leg], (stops[leg + 1] ?? 0) + 1)
}

/** The enemies' way. Against a preview, what would be new is bright and what would be left is faint. */
export function Routes({ route, next = route, cutLeg, quiet, flight }: RoutesProps): ReactNode {
  const [onOld, onNext] = useMemo(() => [isOn(route), isOn(next)], [route, next])
  const cut = useMemo(() => cutLeg && legOf(route, cutLeg), [route, cutLeg])

  return (
    <>
      <RouteRibbon hexes={next.hexes} only={onOld} colour={PALETTE.route} opacity={flight ? 0.4 : quiet ? 0.7 : 0.95} />
      {flight && (
        <>
          <RouteRibbon hexes={flight.hexes} colour={PALETTE.flight} opacity={0.45} />
          <FlightPath hexes={flight.hexes} quiet={quiet} />
        </>
      )}
      {next !== route && (
        <>
          <RouteRibbon hexes={route.hexes} only={(at) => !onNext(at)} colour={PALETTE.ink} opacity={0.6} />
          <RouteRibbon hexes={next.hexes} only={(at) => !onOld(at)} colour={PALETTE.newRoute} opacity={1} bold />
        </>
      )}
      {cut && <RouteRibbon hexes={cut} colour={PALETTE.refused} opacity={1} bold />}
    </>
  )
}
