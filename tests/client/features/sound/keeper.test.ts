import { expect, test } from 'vitest'
import { boot } from '../../../../src/client/app/boot'
import { keeperAwaited } from '../../../../src/client/features/notices/noticesSlice'
import { runOpened } from '../../../../src/client/features/run/runActions'
import { play } from '../../../../src/client/features/run/runThunks'
import { hearRun } from '../../../../src/client/features/sound/hearRun'
import { isWayEvent } from '../../../../src/client/scene/keeper/wayEvents'
import { aLoneTab, gameOf } from '../../support/games'
import { cavern, treasure } from '../worlds/worlds'

test('what lies on the keeper’s way is heard as the figure reaches it', async () => {
  const { store } = await boot({ tab: aLoneTab() })
  store.dispatch(runOpened(gameOf(cavern)))
  const heard: string[] = []
  hearRun(store, ([voice]) => heard.push(voice))
  const walk = { type: 'walk', at: treasure } as const
  const awaited = cavern.play(walk).events.filter(isWayEvent)
  store.dispatch(play(walk))
  store.dispatch(keeperAwaited(awaited))
  expect(heard.splice(0)).toEqual(['footstep'])
  store.dispatch(keeperAwaited(awaited.slice(-1)))
  expect(heard.splice(0)).toEqual(['descend', 'echo'])
  store.dispatch(keeperAwaited([]))
  expect(heard).toEqual(['treasure'])
})
