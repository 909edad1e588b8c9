import { lazy, Suspense, useLayoutEffect, useMemo, useState, type ReactNode } from 'react'
import { hexKey, type Hex } from '../../lib/hex'
import { suppliesOf } from '../../rules/energy/supply'
import { keeperOf } from '../../rules/keeper/keeper'
import { flightRouteOf, routeOf } from '../../rules/map/route'
import { HintPointers } from './board/HintPointers'
import { Links } from './board/Links'
import { Ore } from './board/Ore'
import { Pointers } from './board/Pointers'
import { RangeOutline } from './board/RangeOutline'
import { reachOf } from './board/reach'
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
import { Keeper } from './keeper/Keeper'
import { NightLife } from './sky/NightLife'
import { Sky } from './sky/Sky'
import { useSight } from './terrain/useSight'
import { Towers } from './towers/Towers'

const Pours = lazy(() => import('./pours/Pours'))
const Company = lazy(() => import('./company/Company'))
const Workings = lazy(() => import('./board/Workings'))

type WorldProps = Pick<
  SceneProps,
  'board' | 'battle' | 'marks' | 'company' | 'flight' | 'level' | 'onRunEvent' | 'onAwait' | 'showcase'
>

/** With no more on the board than this, the player may not yet know where the enemies come from. */
const FIRST_STONES = 10

/** Everything that is seen. Within a layer of the painter, what comes later here is drawn on top. */
export function World({
  board,
  battle,
  marks,
  company,
  flight,
  level,
  onRunEvent,
  onAwait,
  showcase = false,
}: WorldProps): ReactNode {
  const { paint, lavish } = useStage()
  useLayoutEffect(() => paint.standOn(board.map), [paint, board.map])
  const supplies = useMemo(() => suppliesOf(board), [board])
  const route = useMemo(() => routeOf(board), [board])
  const flightRoute = flight ? flightRouteOf(board.map) : undefined
  const noticed = [marks.cursor?.at, marks.selected].flatMap((at) => (at ? hexKey(at) : []))
  const reach = useMemo(() => marks.range && reachOf(board.map, marks.range), [board.map, marks.range])
  const keeper = useMemo(() => keeperOf(board), [board])
  const [walk, setWalk] = useState<readonly Hex[]>([])
  const [fetching, setFetching] = useState(false)
  const standing = useMemo(() => [...board.towers.map(({ at }) => at), keeper], [board.towers, keeper])
  const { drawn, sight } = useSight({ board, battle, marks, level, keeper, walk, sheltered: reach?.sheltered })

  return (
    <>
      <Sky />
      <Island
        map={board.map}
        showcase={showcase}
        sight={sight}
        standing={standing}
        treasureTaken={board.treasureTaken && !fetching}
      />
      {lavish && <NightLife />}
      <Checkpoints map={board.map} route={flightRoute ?? route} battle={battle} />
      <Ore board={board} noticed={noticed} offered={marks.invited.map(hexKey)} labelled={!showcase} />
      {marks.pours && (
        <Suspense>
          <Pours map={board.map} battle={battle?.battle} {...marks.pours} />
        </Suspense>
      )}
      <Routes
        map={board.map}
        route={route}
        next={marks.preview?.route}
        cutLeg={marks.cutLeg}
        flight={flightRoute}
        quiet={battle !== undefined}
      />
      <Links board={board} supplies={supplies} next={marks.preview?.board} />
      <Towers
        map={board.map}
        towers={drawn}
        supplies={supplies}
        kept={marks.kept}
        noticed={noticed}
        battle={battle}
        onRunEvent={onRunEvent}
      />
      {!showcase && (
        <TowerBadges towers={board.towers} supplies={supplies} marks={marks} quiet={battle !== undefined} />
      )}
      {!showcase && (
        <Keeper
          at={keeper}
          chest={board.map.terrain?.treasure}
          inHand={marks.keeper}
          onRunEvent={onRunEvent}
          onAwait={onAwait}
          onWalk={setWalk}
          onFetch={setFetching}
        />
      )}
      {company && (
        <Suspense>
          <Company towers={board.towers} {...company} />
        </Suspense>
      )}
      <Pointers marks={marks} />
      {marks.hint && <HintPointers hexes={marks.hint} towers={board.towers} />}
      {reach && <RangeOutline {...reach} />}
      {battle && <Enemies feed={battle} selected={marks.selectedEnemy} labelled={!showcase} />}
      {battle && <Projectiles feed={battle} />}
      {!showcase && !marks.keeper && (battle || board.towers.length <= FIRST_STONES) && (
        <WayIn entry={board.map.entry} battle={battle?.battle} />
      )}
      {marks.debug && (
        <Suspense>
          <Workings route={flightRoute ?? route} towers={board.towers} supplies={supplies} feed={battle} />
        </Suspense>
      )}
      <Effects board={board} battle={battle} onRunEvent={onRunEvent} />
    </>
  )
}
