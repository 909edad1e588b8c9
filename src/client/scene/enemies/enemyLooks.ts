import { ENEMIES, type EnemyKind, type Role } from '../../../content/enemies'
import { ENEMY_COLOURS } from '../../ui/colours'
import type { Model } from '../draw/Figures'
import { joined, moved } from '../draw/sculpt'
import { PALETTE } from '../palette'
import { brute, lantern, potbelly, runner, shell, umbrella, wader } from './bodies'
import { bound, float, fly, hop, stomp, waddle, type Gait } from './gaits'
import type { Body, Ornament, Part } from './kit'
import { bandit, beak, gape, kitsune, leer, placid, scowl } from './masks'
import { bushyTail, club, handle, horns, littleShrine, plume, strawHat, threeTails, wings, wisp } from './ornaments'

interface Costume {
  body: Body
  mask: Part
  wears: readonly Ornament[]
  /** Its second colour; the first is the one that the panels use. */
  trim: string
  gait: Gait
  size: number
}

const COSTUMES: Record<Role, Costume> = {
  NORMAL_WEAK: { body: lantern, mask: gape, wears: [handle, wisp], trim: '#a3302c', gait: float, size: 1.15 },
  NORMAL: { body: umbrella, mask: leer, wears: [], trim: '#ffe3ec', gait: hop, size: 1.15 },
  TOUGH: { body: potbelly, mask: bandit, wears: [strawHat, bushyTail], trim: '#ffe9c4', gait: waddle, size: 1.2 },
  MAGIC_RESIST: { body: wader, mask: beak, wears: [wings, plume], trim: PALETTE.white, gait: fly, size: 1.12 },
  PHYSICAL_RESIST: { body: shell, mask: placid, wears: [littleShrine], trim: '#b8e6c0', gait: waddle, size: 1.15 },
  FAST: { body: runner, mask: kitsune, wears: [threeTails], trim: PALETTE.paper, gait: bound, size: 1.15 },
  BOSS: { body: brute, mask: scowl, wears: [horns, club], trim: '#ffd24a', gait: stomp, size: 1.9 },
}

interface EnemyLook extends Pick<Costume, 'gait' | 'size'> {
  model: Model
  height: number
}

function dress(kind: EnemyKind): EnemyLook {
  const { body, mask, wears, trim, gait, size } = COSTUMES[ENEMIES[kind].role]
  const colours = { main: ENEMY_COLOURS[kind], trim }
  const parts: Ornament[] = [{ on: 'face', make: mask }, ...wears]
  const model: Model = () =>
    joined(body.make(colours), ...parts.map(({ on, make }) => moved(make(colours), body.spots[on] ?? {})))
  return { model, gait, size, height: body.height }
}

const dressed: Partial<Record<EnemyKind, EnemyLook>> = {}

export const lookOf = (kind: EnemyKind): EnemyLook => (dressed[kind] ??= dress(kind))
