import { ENEMY_KINDS } from '../../../content/enemies'
export const ENEMY_LOOKS = Object.fromEntries(ENEMY_KINDS.map((kind) => [kind, { size: 1, height: 1.3 }])) as Record<
  (typeof ENEMY_KINDS)[number],
  { size: number; height: number }
>
