import { expect, test } from 'vitest'
import { Angler } from '../../../../src/client/features/pond/play/Angler'
import { RODS } from '../../../../src/content/pond'
import { seededDraws } from '../../../../src/lib/random'
import { required } from '../../../../src/lib/required'
import { newCast, type CastEnd } from '../../../../src/rules/fishing/cast'

function anAngler() {
  const ends: CastEnd[] = []
  const tackle = { rod: required(RODS[0]), easy: false }
  const angler = new Angler(() => ({
    cast: newCast({ id: 'pike', v: 'normal', w: 4 }, tackle, seededDraws('vega')()),
    onEnd: (end) => ends.push(end),
  }))
  const tap = () => (angler.press(), angler.release())
  const waitFor = (phase: string) => {
    while (angler.getView().phase !== phase) angler.advance(1 / 60)
  }
  return { angler, ends, tap, waitFor }
}

/** Looks and acts six times a second, which is a whole number of frames at each rate. */
function playedAt(hertz: number) {
  const { angler, ends, tap } = anAngler()
  const tensions: number[] = []
  tap()
  while (ends.length === 0) {
    const { phase, fight } = required(angler.cast)
    if (phase === 'biting' || (phase === 'fighting' && fight.tension < 0.45)) angler.press()
    else angler.release()
    for (let frame = 0; frame < hertz / 6; frame++) angler.advance(1 / hertz)
    tensions.push(fight.tension)
  }
  return { ends, tensions }
}

test('a cast goes the same way at 30, 60 and 144 frames a second', () => {
  const usual = playedAt(60)
  expect(usual.ends).toEqual(['landed'])
  expect(playedAt(30)).toEqual(usual)
  expect(playedAt(144)).toEqual(usual)
})

test('a long frame counts as a tenth of a second', () => {
  const { angler, tap } = anAngler()
  tap()
  angler.advance(30)
  expect(angler.cast).toMatchObject({ phase: 'flying', steps: 6 })
})

test('a tap between two frames hooks the fish', () => {
  const { angler, tap, waitFor } = anAngler()
  tap()
  waitFor('biting')
  tap()
  angler.advance(1 / 30)
  expect(angler.cast).toMatchObject({ phase: 'fighting', held: false })
})

test('a press just too late does not cast again, and a later one does', () => {
  const { angler, ends, tap, waitFor } = anAngler()
  tap()
  waitFor('late')
  tap()
  for (let frame = 0; frame < 10; frame++) angler.advance(0.1)
  expect([angler.getView().phase, ends]).toEqual(['late', ['late']])
  tap()
  expect(angler.getView().phase).toBe('flying')
})

test('React is told nothing while the fight only moves', () => {
  const { angler, tap, waitFor } = anAngler()
  tap()
  waitFor('biting')
  tap()
  waitFor('fighting')
  const view = angler.getView()
  for (let frame = 0; frame < 15; frame++) angler.advance(1 / 60)
  expect(angler.cast?.fight.tension).toBeLessThan(0.4)
  expect(angler.getView()).toBe(view)
})
