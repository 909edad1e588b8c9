import { hex, hexesWithin, ORIGIN } from '../../src/lib/hex'
import type { GameMap } from '../../src/rules/run'

const DECK = [hex(2, 0, 1), hex(3, 0, 1), hex(4, 0, 1)]
const LANE = [hex(0, 2, -1), hex(1, 2, -1), hex(2, 2, -1)]

/**
 * Flat ground with a bridge along row 0, from a ramp at 1,0 to one at 5,0, and a tunnel along row 2, from a mouth at
 * −1,2 to one at 3,2. The treasure is in the tunnel's middle.
 */
export const LEVELLED: GameMap = {
  tiles: [...hexesWithin(ORIGIN, 15), ...DECK, ...LANE],
  entry: hex(-15, 0),
  exit: hex(15, 0),
  checkpoints: [],
  terrain: {
    stairs: [
      { kind: 'ramp', low: hex(1, 0), high: hex(2, 0, 1) },
      { kind: 'ramp', low: hex(5, 0), high: hex(4, 0, 1) },
      { kind: 'mouth', low: hex(0, 2, -1), high: hex(-1, 2) },
      { kind: 'mouth', low: hex(2, 2, -1), high: hex(3, 2) },
    ],
    tunnels: [{ lanes: [LANE, []] }],
    features: [{ kind: 'bridge', hexes: DECK }],
    treasure: hex(1, 2, -1),
  },
}
