import fc from 'fast-check'
import { expect, test } from 'vitest'
import { boot } from '../../../../src/client/app/boot'
import type { AppStore } from '../../../../src/client/app/store'
import { buySlot, releaseFish, undoRelease } from '../../../../src/client/features/aquarium/aquariumThunks'
import { closeCard, endCast, keepFish } from '../../../../src/client/features/pond/pondThunks'
import { takeOverTab } from '../../../../src/client/features/saves/saveThunks'
import type { SaveShelf, Shelved } from '../../../../src/client/platform/saveShelf'
import type { TabClaim } from '../../../../src/client/platform/tabClaim'
import { SPECIES, VARIANTS, type Fish } from '../../../../src/content/fish'
import { nextBite } from '../../../../src/profile/angling'
import { keysOf } from '../../../../src/profile/aquarium'
import { coinsOf } from '../../../../src/profile/pond'
import { encodeProfile } from '../../../../src/save/profileFile'
import { anAngler, crucians } from '../../../support/anAngler'
import { aLoneTab } from '../../support/games'

function aShelf(profile: string): SaveShelf {
  const held = new Map<string, Shelved>([['profile', { text: profile, savedAt: 1 }]])
  return {
    read: async (key) => held.get(key),
    write: async (...entries) => entries.forEach(([key, copy]) => held.set(key, copy)),
    remove: async (key) => void held.delete(key),
    list: async () => [...held],
  }
}

const opened = async (shelf: SaveShelf): Promise<AppStore> => (await boot({ shelf, tab: aLoneTab() })).store
/** The shelf answers in microtasks, so one turn of the event loop sees every write through. */
const writesDone = () => new Promise((resolve) => setImmediate(resolve))

const MOVES = ['catch', 'catch', 'keep', 'keep', 'close', 'release', 'undo', 'buy', 'reload'] as const
const turn = fc.record({ move: fc.constantFrom(...MOVES), taps: fc.integer({ min: 1, max: 2 }), pick: fc.nat(11) })

test('no order of catch, keep, release, undo, double tap and reload makes coins or fish from nothing', async () => {
  const seen = new Set<string>()
  const property = fc.asyncProperty(fc.array(turn, { minLength: 15, maxLength: 40 }), async (turns) => {
    // What there should be, kept by hand beside the store.
    const model = {
      coins: 1400,
      tank: crucians(4),
      slots: 6,
      card: undefined as Fish | undefined,
      gone: [] as [Fish, number][],
    }
    const shelf = aShelf(encodeProfile(anAngler({ earned: model.coins, fish: model.tank })))
    let store = await opened(shelf)

    for (const { move, taps, pick } of turns) {
      const tap = (thunk) => Array.from({ length: taps }, () => store.dispatch(thunk))
      const before = JSON.stringify(model)
      if (move === 'catch') {
        const bite = nextBite(store.getState().profile.data, 'day', false)
        tap(endCast(bite, 'landed'))
        model.card = bite.fish
        model.coins += Math.round(bite.fish.w * SPECIES[bite.fish.id].price * VARIANTS[bite.fish.v].factor)
      } else if (move === 'keep') {
        tap(keepFish())
        if (model.card && model.tank.length < model.slots)
          Object.assign(model, { tank: [...model.tank, model.card], card: undefined })
        if (model.tank.length === model.slots) model.gone = []
      } else if (move === 'close') {
        tap(closeCard())
        model.card = undefined
      } else if (move === 'release' && pick < model.tank.length) {
        tap(releaseFish(keysOf(model.tank)[pick]))
        Object.assign(model, { gone: [...model.gone, [model.tank[pick], pick]], tank: model.tank.toSpliced(pick, 1) })
      } else if (move === 'undo') {
        tap(undoRelease())
        for (const [fish, index] of model.gone.splice(-taps).reverse()) {
          if (model.tank.length < model.slots) model.tank = model.tank.toSpliced(index, 0, fish)
        }
        if (model.tank.length === model.slots) model.gone = []
      } else if (move === 'buy') {
        store.dispatch(buySlot())
        const price = [1500, 4000, 9000][model.slots - 6]
        if (price <= model.coins) Object.assign(model, { coins: model.coins - price, slots: model.slots + 1 })
      } else if (move === 'reload') {
        await writesDone()
        store = await opened(shelf)
        model.gone = []
      }
      if (JSON.stringify(model) !== before) seen.add(move)

      await writesDone()
      const { profile, aquarium } = store.getState()
      expect([coinsOf(profile.data), aquarium.tank, profile.data.pond.landed?.fish]).toEqual([
        model.coins,
        { fish: model.tank, slots: model.slots },
        model.card,
      ])
    }
  })
  await fc.assert(property, { seed: 77, numRuns: 40 })
  expect(seen).toEqual(new Set(MOVES))
})

test('a fish released in another tab does not come back when this one takes over again', async () => {
  const shelf = aShelf(encodeProfile(anAngler({ fish: crucians(2) })))
  const [first, second] = [await opened(shelf), await opened(shelf)]
  second.dispatch(releaseFish(keysOf(crucians(2))[1]))
  await writesDone()
  await first.dispatch(takeOverTab())
  expect(first.getState().aquarium.tank.fish).toEqual(crucians(1))
})

test('Saves: a tab that does not own the profile stores no catch over the owner’s', async () => {
  const profile = encodeProfile(anAngler())
  const shelf = aShelf(profile)
  const storedAfterCatch = async (tab: TabClaim) => {
    const { store } = await boot({ shelf, tab })
    store.dispatch(endCast(nextBite(store.getState().profile.data, 'day', false), 'landed'))
    await writesDone()
    return (await shelf.read('profile'))?.text
  }
  expect(await storedAfterCatch({ ...aLoneTab(), owns: () => false, onOusted: (oust) => oust() })).toBe(profile)
  expect(await storedAfterCatch(aLoneTab())).not.toBe(profile)
})
