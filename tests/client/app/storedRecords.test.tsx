import { renderHook } from '@testing-library/react'
import { readdirSync, readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { beforeEach, expect, test } from 'vitest'
import { boot } from '../../../src/client/app/boot'
import { guest } from '../../../src/client/features/online/guest'
import { careerOf } from '../../../src/client/features/profile/careerOf'
import { keptReplay } from '../../../src/client/features/replay/importedReplay'
import { selectSavedGame } from '../../../src/client/features/run/runSelectors'
import { rememberedPause } from '../../../src/client/features/sand/engine/pause'
import { SandHost } from '../../../src/client/features/sand/engine/SandHost'
import { listScenes, SCENE_KEYS } from '../../../src/client/features/sand/scenes/sceneShelf'
import { storedKit } from '../../../src/client/features/sand/tools/kit'
import { listSlots } from '../../../src/client/features/saves/slotThunks'
import { bookmarkedMoves } from '../../../src/client/features/tutorial/bookmark'
import { useLearning } from '../../../src/client/features/tutorial/learning'
import { openSaveShelf } from '../../../src/client/platform/saveShelf'
import { encodeProfile } from '../../../src/save/profileFile'
import { encodeSave } from '../../../src/save/saveFile'
import { aLoneTab } from '../support/games'

const stored = JSON.parse(gunzipSync(readFileSync('tests/fixtures/browser-v1.json.gz')).toString())
const local = (name: string) => JSON.parse(stored.localStorage[`tanabata.${name}`])
const shelved = (key: string) => JSON.parse(stored.indexedDB[key].text)

beforeEach(async () => {
  for (const storage of ['localStorage', 'sessionStorage']) {
    for (const [key, text] of Object.entries(stored[storage])) window[storage].setItem(key, text)
  }
  await openSaveShelf().write(...Object.entries(stored.indexedDB))
})

test("a browser's run, profile, slots, settings and pin of version 1 open whole", async () => {
  const { store } = await boot({ tab: aLoneTab() })
  await store.dispatch(listSlots())
  const state = store.getState()
  expect(JSON.parse(encodeSave(selectSavedGame(state)))).toMatchObject(shelved('autosave'))
  expect(JSON.parse(encodeProfile(careerOf(state)))).toMatchObject(shelved('profile'))
  expect(state).toMatchObject({ settings: local('settings'), goal: local('goal') })
  expect(state.saves.slots).toMatchObject([
    { key: 'displaced', contents: { mode: 'classic', wave: 3 } },
    { key: 'slot:Вечер', contents: { mode: 'classic', wave: 3 } },
    { key: expect.stringMatching(/^damaged:/), contents: { problem: { code: 'notJson' } } },
  ])
})

test('the fixture has every key that the client keeps in local or session storage', () => {
  const sources = readdirSync('src/client', { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.tsx?$/.test(name),
  )
  const keys = sources.flatMap((name) => readFileSync(`src/client/${name}`, 'utf8').match(/(?<=')tanabata\.\w+/g) ?? [])
  expect(new Set(keys)).toEqual(new Set(Object.keys({ ...stored.localStorage, ...stored.sessionStorage })))
})

test('its guest, lessons and replay do', () => {
  expect(guest()).toMatchObject(local('guest'))
  expect(renderHook(useLearning).result.current).toMatchObject(local('learning'))
  expect(bookmarkedMoves()).toBe(3)
  expect(keptReplay()?.recording).toMatchObject(JSON.parse(stored.sessionStorage['tanabata.replay']).recording)
})

test('its sandbox does', async () => {
  expect(storedKit()).toMatchObject(local('sandKit'))
  expect(rememberedPause().get()).toBe(true)
  const shelf = openSaveShelf()
  const kept = [await shelf.read(SCENE_KEYS.autosave), ...(await listScenes(shelf))]
  expect(kept.map(({ text }) => new SandHost().openFile(text))).toEqual([
    { name: shelved('sand-autosave').name },
    { name: 'Мастерская' },
    { problem: { code: 'notJson' } },
  ])
})
