import { hex } from '../lib/hex'

export const MEADOW = {
  radius: 15,
  entry: hex(-16, 8),
  exit: hex(16, -8),
  /** Visited in this order, from a start that the seed chooses. */
  checkpoints: [hex(-12, 12), hex(12, -12), hex(0, -12), hex(0, 12), hex(12, 0), hex(-12, 0)],
  /** The coast keeps its plain shape this close to the entry, the exit and a checkpoint. */
  calmRadius: 3,
  coastSection: 3,
  /** The chance that a section or a corner grows, and equally that it shrinks. */
  coastChange: 0.3,
}
