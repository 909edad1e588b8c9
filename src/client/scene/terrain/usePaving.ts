import { useEffect, useMemo, useState } from 'react'
import type { Stair } from '../../../rules/map/terrain'
import type { Lamp } from '../island/ground'
import { groundShader, paintGrain, type GroundColours } from '../island/groundMaterial'
import type { Paving } from './Floor'

export function usePaving(lamps: readonly Lamp[], stairs: readonly Stair[], colours?: GroundColours): Paving {
  const [grain] = useState(paintGrain)
  useEffect(() => () => grain.dispose(), [grain])
  return useMemo(() => ({ shader: groundShader(grain, colours), lamps, stairs }), [grain, colours, lamps, stairs])
}
