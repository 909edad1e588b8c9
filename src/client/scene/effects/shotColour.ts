import type { Attack } from '../../../content/towers'
import { PALETTE } from '../palette'

/** By what the shot does: its lasting effect if it has one, or else its type of damage. */
export function shotColour({ damageType, delivery }: Attack): string {
  const effect = delivery.type === 'projectile' ? delivery.effect?.type : undefined
  return PALETTE[effect === undefined || effect === 'burst' ? damageType : effect]
}
