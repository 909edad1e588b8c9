import { expect, test } from 'vitest'
import { gameTexts } from './support/texts'

const FILES = import.meta.glob<object>('../../locales/ru/*.json', { eager: true, import: 'default' })
/** A number, and the noun that it counts. One before a preposition counts none. */
const COUNTED = /\{\{count[^}]*\}\}\s(?!(?:без|в|из|на|от)\s)([а-яё]+)/

const countedKeys = (tree: object, prefix: string): string[] =>
  Object.entries(tree).flatMap(([key, value]: [string, string | object]) => {
    if (typeof value !== 'string') return countedKeys(value, `${prefix}${key}.`)
    return key.endsWith('_one') && COUNTED.test(value) ? prefix + key.slice(0, -'_one'.length) : []
  })

test('Language: every counted Russian noun agrees with 1, 2, 5, 11 and 21', async () => {
  const i18n = await gameTexts('ru')
  const files = Object.entries(FILES).map(([path, tree]) => [path.replace(/.*\/|\.json/g, ''), tree] as const)
  await i18n.loadNamespaces(files.map(([namespace]) => namespace))
  const keys = files.flatMap(([namespace, tree]) => countedKeys(tree, `${namespace}:`))
  expect(keys.length).toBeGreaterThan(30)

  for (const key of keys) {
    const [one, two, five, eleven, twentyOne] = [1, 2, 5, 11, 21].map(
      (count) => COUNTED.exec(String(i18n.t(key as never, { count, skipInterpolation: true })))?.[1],
    )
    expect([eleven, twentyOne], key).toEqual([five, one])
    // Five take the genitive plural. Two take the genitive singular, unless the number is itself in the genitive.
    expect(five, key).toMatch(/[^аеёиоуыэюя]$/)
    expect(two === five ? one : two, key).toMatch(/[аяыи]$/)
    expect(one, key).not.toBe(five)
    expect(one, key).not.toBe(two)
  }
})

test('a Russian percentage is written close, as on the gauges', async () => {
  const i18n = await gameTexts('ru')
  expect(i18n.t('common.percent', { share: 0.4 })).toBe('40%')
})
