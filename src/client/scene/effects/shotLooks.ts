import type { TowerKind } from '../../../content/towers'
import type { Glyph } from '../draw/glyphs'

/** What sets one tower's shots apart from another's by shape, whatever their colour. */
interface ShotLook {
  /** What it sheds on its way and scatters where it lands. */
  motes: Glyph
  moteSize: number
  /** What whirls round it. */
  crest?: Glyph
  /** The width of the streak behind it. */
  streak: number
  /** How far its motes weave from side to side. */
  weave?: number
  /** How high it climbs for its length. */
  arch?: number
}

const PLAIN: ShotLook = { motes: 'spark', moteSize: 0.6, streak: 0.4 }

const SHOT_LOOKS: Partial<Record<TowerKind, ShotLook>> = {
  TA: { motes: 'puff', moteSize: 0.55, streak: 0.6 },
  PA: { motes: 'square', moteSize: 0.16, streak: 0.25 },
  TE: { motes: 'spark', moteSize: 0.7, streak: 0.3, crest: 'ring' },
  PE: { motes: 'disc', moteSize: 0.24, streak: 0, weave: 0.3 },
  TO: { motes: 'spark', moteSize: 0.6, streak: 0.3, crest: 'spark' },
  PO: { motes: 'arrow', moteSize: 0.3, streak: 0.2, crest: 'arrow' },
  NI: { motes: 'spark', moteSize: 0.5, streak: 0, weave: 0.15, crest: 'flake' },
  NU: { motes: 'bubble', moteSize: 0.5, streak: 0, arch: 0.2 },
  MALACHITE: { motes: 'pip', moteSize: 0.4, streak: 0.3, crest: 'hexCorners' },
  JADE: { motes: 'ring', moteSize: 0.36, streak: 0.3, weave: 0.2 },
  AMBER: { motes: 'hex', moteSize: 0.3, streak: 0.3, crest: 'hexOutline', arch: 0.1 },
  FIREWORKS: { motes: 'spark', moteSize: 0.9, streak: 0.35, weave: 0.08, arch: 0.42 },
  ROOST: { motes: 'arrow', moteSize: 0.24, streak: 0, arch: 0.12 },
  BELL: { motes: 'ring', moteSize: 0.36, streak: 0 },
}

export const shotLookOf = (kind: TowerKind): ShotLook => SHOT_LOOKS[kind] ?? PLAIN
