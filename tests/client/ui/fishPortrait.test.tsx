import { render } from '@testing-library/react'
import { expect, test } from 'vitest'
import { FishPortrait, type FishPortraitProps } from '../../../src/client/ui/fish/FishPortrait'
import { FISH_ART } from '../../../src/client/ui/fish/species'
import { SPECIES, SPECIES_IDS, VARIANT_IDS } from '../../../src/content/fish'

const drawn = (props: FishPortraitProps): HTMLElement => render(<FishPortrait {...props} />).container
const valuesOf = (picture: Element, name: string): string[] =>
  [...picture.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name) ?? '')

test('no two species share an outline, or any part of a silhouette', () => {
  expect(new Set(SPECIES_IDS.map((id) => FISH_ART[id].body)).size).toBe(SPECIES_IDS.length)
  const parts = SPECIES_IDS.flatMap((id) => [...new Set(valuesOf(drawn({ id, shadow: true }), 'd'))])
  expect(parts.length).toBeGreaterThan(SPECIES_IDS.length * 3)
  expect(new Set(parts).size).toBe(parts.length)
})

test.each(SPECIES_IDS)('the variants of %s differ in shape and colour, and keep its pattern', (id) => {
  const pictures = VARIANT_IDS.map((variant) => drawn({ id, variant }))
  const shapes = pictures.map((picture) => valuesOf(picture, 'd'))
  expect(new Set(shapes.map(String)).size).toBe(4)
  expect(new Set(pictures.map((picture) => String(valuesOf(picture, 'stop-color')))).size).toBe(4)
  for (const paths of shapes) expect(paths).toEqual(expect.arrayContaining(FISH_ART[id].pattern.map(({ d }) => d)))
  for (const picture of pictures) expect(picture.innerHTML).not.toMatch(/NaN|undefined|Infinity/)
})

test('the glowing species, and only they, have a halo, and each has lit marks', () => {
  const glowing = SPECIES_IDS.filter((id) => SPECIES[id].glows)
  expect(SPECIES_IDS.filter((id) => drawn({ id }).querySelector('[data-halo]'))).toEqual(glowing)
  for (const id of glowing) {
    const { pattern, trim = [] } = FISH_ART[id]
    expect([...pattern, ...trim].some((mark) => mark.lit)).toBe(true)
  }
})

test('a shadow gives away neither colour nor variant', () => {
  const shadow = drawn({ id: 'dragonKoi', variant: 'gold', shadow: true })
  expect(new Set([...valuesOf(shadow, 'fill'), ...valuesOf(shadow, 'stroke')])).toEqual(
    new Set(['none', 'currentColor']),
  )
  expect(valuesOf(shadow, 'd')).toEqual(valuesOf(drawn({ id: 'dragonKoi', shadow: true }), 'd'))
})

test('two of a kind on one page each refer to their own gradients, clips and slices', () => {
  const twins = [1, 2].map(() => drawn({ id: 'wishRibbon', swimming: true }))
  const ids = twins.flatMap((twin) => valuesOf(twin, 'id'))
  expect(new Set(ids).size).toBe(ids.length)
  for (const twin of twins) {
    const references = [...twin.innerHTML.matchAll(/(?:url\(|href=")#([^)"]+)/g)].map(([, id]) => id)
    expect(new Set(references)).toEqual(new Set(valuesOf(twin, 'id')))
  }
})
