import { describe, expect, test } from 'vitest'
import { FAMILIES, SPECIES, SPECIES_IDS, type Fish } from '../../../src/content/fish'
import { RODS } from '../../../src/content/pond'
import { seededDraws } from '../../../src/lib/random'
import { endOf, isNibbling, newCast, stepCast, type Cast } from '../../../src/rules/fishing/cast'

/** The lightest there is, so 8.5 s of reeling. */
const crucian: Fish = { id: 'crucian', v: 'normal', w: 0.2 }

/** Every span at its shortest: a bite 2 s after the 0.8 s of flight, and no nibbles. */
const aCast = ({ fish = crucian, rod = 0, easy = false, random = () => 0 } = {}) =>
  newCast(fish, { rod: RODS[rod], easy }, random)

/** Steps until the phase changes, and gives the seconds that took. */
function phaseOut(cast: Cast, holds: (cast: Cast) => boolean = () => false): number {
  const { phase } = cast
  let steps = 0
  for (; cast.phase === phase && steps < 3600; steps++) stepCast(cast, holds(cast))
  return steps / 60
}

function biting(cast = aCast()): Cast {
  while (cast.phase !== 'biting') stepCast(cast, false)
  return cast
}

function hooked(cast = aCast()): Cast {
  stepCast(biting(cast), true)
  return cast
}

const always = () => true
const toTheMiddle = ({ fight }: Cast) => fight.tension < 0.5

describe('before the hook', () => {
  test('the float flies, waits and is pulled under, and then the fish lets go', () => {
    const cast = aCast()
    expect([1, 2, 3].map(() => [cast.phase, phaseOut(cast)])).toEqual([
      ['flying', 0.8],
      ['waiting', 2],
      ['biting', 1.1],
    ])
    expect(endOf(cast)).toBe('late')
  })

  test('the easy reel gives 2.5 s to strike', () => expect(phaseOut(biting(aCast({ easy: true })))).toBe(2.5))

  test('a press in the wait is too early, but not one in the flight', () => {
    const cast = aCast()
    phaseOut(cast, ({ steps }) => steps === 10)
    expect(cast.phase).toBe('waiting')
    stepCast(cast, true)
    expect(endOf(cast)).toBe('early')
  })

  test('holding on from the cast neither scares the fish nor hooks it', () => {
    const cast = aCast()
    while (!endOf(cast)) stepCast(cast, true)
    expect(cast.phase).toBe('late')
  })

  test('a fish nibbles twice at most, and never in the last 0.6 s before its bite', () => {
    const counts = new Set<number>()
    for (let seed = 0; seed < 50; seed++) {
      const cast = aCast({ random: seededDraws('nibbles')(seed) })
      let seen = ''
      for (; cast.phase !== 'biting'; stepCast(cast, false)) seen += isNibbling(cast) ? '~' : '.'
      expect(seen).toMatch(/\.{36}$/)
      counts.add(seen.match(/~+/g)?.length ?? 0)
    }
    expect(counts).toEqual(new Set([0, 1, 2]))
  })
})

describe('the fight', () => {
  test.each([
    ['held throughout, it is over the bounds after 0.4 s and snaps 1.4 s later', {}, always, 'snapped', 1.8],
    ['never held, it is under them after 0.4 s and slips 2 s later', {}, () => false, 'slipped', 2.4],
    ['kept in bounds, the lightest common fish is in after 8.5 s', {}, toTheMiddle, 'landed', 8.5],
    ['the heaviest takes 10.5 s', { fish: { ...crucian, w: 1.6 } }, toTheMiddle, 'landed', 10.5],
    ['the best rod is a fifth faster', { rod: 4 }, toTheMiddle, 'landed', 8.5 / 1.2],
    ['the easy reel only needs holding, and is a fifth slower', { easy: true }, always, 'landed', 8.5 / 0.8],
  ])('%s', (_, how, holds, end, seconds) => {
    const cast = hooked(aCast(how))
    expect(phaseOut(cast, holds)).toBeCloseTo(seconds, 1)
    expect(cast.phase).toBe(end)
  })

  test('on the easy reel a slack line loses ground, but never the fish', () => {
    const cast = hooked(aCast({ easy: true }))
    for (let step = 0; step < 120; step++) stepCast(cast, true)
    expect(phaseOut(cast)).toBe(60)
    expect(cast.fight.progress).toBe(0)
  })

  test('strain passes once the line is back in bounds', () => {
    const cast = hooked()
    while (cast.fight.strain < 0.2) stepCast(cast, true)
    phaseOut(cast, toTheMiddle)
    expect([cast.phase, cast.fight.strain]).toEqual(['landed', 0])
  })

  test('each family has moves of its own', () => {
    const movesOf = (family: string) => {
      const id = SPECIES_IDS.find((each) => SPECIES[each].family === family)
      const cast = hooked(aCast({ fish: { ...crucian, id }, easy: true }))
      const moves = new Set<string>()
      phaseOut(cast, ({ fight }) => (fight.movesMade > 0 && moves.add(fight.move), true))
      return [...moves].join(' ')
    }
    expect(FAMILIES.map(movesOf)).toEqual([
      'rest lean',
      'rest tug',
      'rest gather run',
      'lean tug rush',
      'rest gather leap tug',
      'lean rush',
    ])
  })

  test('an ended cast stays ended', () => {
    const cast = hooked()
    phaseOut(cast, always)
    for (const held of [false, true, false]) stepCast(cast, held)
    expect(cast.phase).toBe('snapped')
  })
})
