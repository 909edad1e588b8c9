import { useMemo, type ReactNode } from 'react'
import { hexKey } from '../../../lib/hex'
import { TICKS_PER_SECOND } from '../../../rules/battle/time'
import type { Supply } from '../../../rules/energy/supply'
import { coverOf } from '../../../rules/map/terrain'
import type { GameMap, Tower } from '../../../rules/run'
import { TOWER_COLOURS } from '../../ui/colours'
import { useRig } from '../camera/rigContext'
import { useSignScale } from '../camera/useSignScale'
import type { SceneProps } from '../contract'
import { useStage } from '../draw/stageContext'
import { useDraw } from '../draw/useDraw'
import { isByRidge, isOverhung } from '../levels'
import { chance } from '../noise'
import { PALETTE } from '../palette'
import { placeOf } from '../space'
import { drawRank } from './drawRank'
import { drawTower } from './drawTower'
import { EMISSIONS, glint } from './emissions'
import { heartOf, TOWER_LOOKS } from './towerLooks'
import { Turret } from './Turret'
import { useStances } from './useStances'
import { spansOf } from './walls'

interface TowersProps extends Pick<SceneProps, 'battle' | 'onRunEvent'> {
  map: GameMap
  towers: readonly Tower[]
  supplies: ReadonlyMap<number, Supply>
  kept: readonly number[]
  /** The keys of the hexes that are pointed at or selected. */
  noticed: readonly number[]
}

export function Towers({ map, towers, supplies, kept, noticed, battle, onRunEvent }: TowersProps): ReactNode {
  const rig = useRig()
  const signScale = useSignScale()
  const { lavish, calm } = useStage()
  const isDark = (tower: Tower): boolean => tower.kind !== 'WALL' && !supplies.has(tower.id)
  const stanceOf = useStances(isDark, kept, onRunEvent)
  const spans = useMemo(() => spansOf(towers), [towers])
  // A wall's silhouette says too little to be worth a blot on the deck.
  const overhung = useMemo(
    () =>
      new Set(
        towers.filter(
          ({ kind, at }) => kind !== 'WALL' && [isOverhung, isByRidge].some((may) => may(coverOf(map), at)),
        ),
      ),
    [map, towers],
  )

  useDraw((paint, { idle }) => {
    const tick = battle ? battle.battle.tick + battle.between : idle * TICKS_PER_SECOND * 0.3
    for (const span of spans) paint.fixtures.draw(span.model, span)
    for (const tower of towers) {
      const powered = supplies.has(tower.id)
      const time = chance(tower.id) * 10 + (powered ? idle : 0)
      const [foot, heart] = [placeOf(tower.at), placeOf(tower.at, heartOf(tower))]
      const stance = stanceOf(tower)
      drawTower(paint.fixtures, tower, stance, time, rig.view.yaw)
      if (overhung.has(tower)) drawTower(paint.hiddenFixtures, tower, stance, time, rig.view.yaw)
      if (noticed.includes(hexKey(tower.at))) drawRank(paint, tower, signScale())
      if (lavish) paint.shadow(foot, 2.7, 0.55)

      if (powered && tower.kind !== 'MINER') {
        const { emits } = TOWER_LOOKS[tower.kind]
        paint.halo(heart, 2.5, TOWER_COLOURS[tower.kind], 0.42 + Math.sin(time * 2) * 0.06)
        paint.pool(foot, 4.5, TOWER_COLOURS[tower.kind], 0.26)
        if (!calm) glint(paint, tower, time, tick)
        if (emits) EMISSIONS[emits](paint, tower, time, tick)
      }
    }
    for (const { tower, disarmed } of battle?.battle.fighters ?? []) {
      if (!disarmed) continue
      const at = placeOf(tower.at, heartOf(tower))
      paint.signs.draw('barred', { at, size: 0.7 * signScale(), colour: PALETTE.refused })
    }
  })

  return towers.map((tower) => {
    const { turret } = TOWER_LOOKS[tower.kind]
    return turret && <Turret key={tower.id} tower={tower} {...turret} stanceOf={stanceOf} battle={battle} />
  })
}
