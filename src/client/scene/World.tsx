import { useMemo, type ReactNode } from 'react'
import { hexKey } from '../../lib/hex'
import { suppliesOf } from '../../rules/energy/supply'
import { flightRouteOf, routeOf } from '../../rules/map/route'
import { HintPointers } from './board/HintPointers'
import { Links } from './board/Links'
import { Ore } from './board/Ore'
import { Pointers } from './board/Pointers'
import { RangeOutline } from './board/RangeOutline'
import { Routes } from './board/Routes'
import { TowerBadges } from './board/TowerBadges'
import { WayIn } from './board/WayIn'
import type { SceneProps } from './contract'
import { useStage } from './draw/stageContext'
import { Effects } from './effects/Effects'
import { Projectiles } from './effects/Projectiles'
import { Enemies } from './enemies/Enemies'
import { Checkpoints } from './island/Checkpoints'
import { Island } from './island/Island'
import { NightLife } from './sky/NightLife'
import { Sky } from './sky/Sky'
import { Towers } from './towers/Towers'

type WorldProps = Pick<SceneProps, 'board' | 'battle' | 'marks' | 'flight' | 'onRunEvent' | 'showcase'>

/** With no more on the board than this, the player may not yet know where the enemies come from. */
const FIRST_STONES = 10

/** Everything that is seen. Within a layer of the painter, what comes later here is drawn on top. */
export function World({ board, battle, marks, flight, onRunEvent, showcase = false }: WorldProps): ReactNode {
  const { lavish } = useStage()
  const supplies = useMemo(() => suppliesOf(board), [board])
  const route = useMemo(() => routeOf(board), [board])
  const flightRoute = flight ? flightRouteOf(board.map) : undefined
  const noticed = [marks.cursor?.at, marks.selected].flatMap((at) => (at ? hexKey(at) : []))

  return (
    <>
      <Sky />
      <Island map={board.map} showcase={showcase} />
      {lavish && <NightLife />}
      <Checkpoints checkpoints={board.map.checkpoints} route={flightRoute ?? route} battle={battle} />
      <Ore board={board} noticed={[...noticed, ...marks.invited.map(hexKey)]} labelled={!showcase} />
      <Routes
        route={route}
        next={marks.preview?.route}
        cutLeg={marks.cutLeg}
        flight={flightRoute}
        quiet={battle !== undefined}
      />
      <Links board={board} supplies={supplies} next={marks.preview?.board} />
      <Towers
        towers={board.towers}
        supplies={supplies}
        kept={marks.kept}
        noticed={noticed}
        battle={battle}
        onRunEvent={onRunEvent}
      />
      {!showcase && <TowerBadges towers={board.towers} supplies={supplies} marks={marks} />}
      <Pointers marks={marks} />
      {marks.hint && <HintPointers hexes={marks.hint} towers={board.towers} />}
      {marks.range && <RangeOutline {...marks.range} />}
      {battle && <Enemies feed={battle} selected={marks.selectedEnemy} labelled={!showcase} />}
      {battle && <Projectiles feed={battle} />}
      {!showcase && (battle || board.towers.length <= FIRST_STONES) && (
        <WayIn entry={board.map.entry} battle={battle?.battle} />
      )}
      <Effects board={board} battle={battle} onRunEvent={onRunEvent} />
    </>
  )
}
