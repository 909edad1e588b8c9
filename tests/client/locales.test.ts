import { describe, expect, test, vi } from 'vitest'
import { towerAbout } from '../../src/client/features/info/names'
import { LANGUAGES, type Language } from '../../src/client/platform/i18n'
import { ELEMENT_NAMES } from '../../src/content/elements'
import { ENEMY_KINDS } from '../../src/content/enemies'
import { SPECIES_IDS } from '../../src/content/fish'
import { DISCOVERIES } from '../../src/content/reactions'
import { TOWER_KINDS } from '../../src/content/towers'
import { gameTexts } from './support/texts'

const FILES = import.meta.glob<object>('../../locales/*/*.json', { eager: true, import: 'default' })
const PLURAL = /_(zero|one|two|few|many|other)$/

const flattened = (tree: object, prefix: string): [key: string, text: string][] =>
  Object.entries(tree).flatMap(([key, value]: [string, string | object]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flattened(value, `${prefix}${key}.`),
  )

const stringsOf = (language: Language): [key: string, text: string][] =>
  Object.entries(FILES).flatMap(([path, tree]) => {
    const [folder, file] = path.split('/').slice(-2)
    return folder === language ? flattened(tree, `${file}:`) : []
  })

/** Each key with its placeholders. Plural forms that agree fall together. */
function outlineOf(language: Language): string[] {
  const lines = stringsOf(language).map(([key, text]) =>
    [key.replace(PLURAL, '_plural'), ...(text.match(/\{\{[^,}]+/g) ?? []).sort()].join(' '),
  )
  return [...new Set(lines)].sort()
}

test('Russian and English have the same keys and the same placeholders', () => {
  expect(outlineOf('en')).toContain('ui.json:hud.waveOf {{last {{wave')
  expect(outlineOf('ru')).toEqual(outlineOf('en'))
})

describe.each(LANGUAGES)('%s', (language) => {
  const strings = stringsOf(language)

  test('has no empty text', () => {
    expect(strings.filter(([, text]) => text.trim() === '')).toEqual([])
  })

  test.each([
    ['content.json:tower', TOWER_KINDS],
    ['content.json:enemy', ENEMY_KINDS],
    ['pond.json:species', SPECIES_IDS],
    ['sand.json:element', ELEMENT_NAMES],
    ['sand.json:journal.page', DISCOVERIES],
  ])('%s names the rows of its table, and no others', (group, rows) => {
    const names = strings.map(([key]) => key).filter((key) => key.startsWith(`${group}.`) && key.endsWith('.name'))
    expect(names.sort()).toEqual(rows.map((row) => `${group}.${row}.name`).sort())
  })

  test('every counted text has each plural form of the language, and no other', () => {
    const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories
    const counted = strings.filter(([key, text]) => PLURAL.test(key) || text.includes('{{count')).map(([key]) => key)
    const stems = [...new Set(counted.map((key) => key.replace(PLURAL, '')))]
    expect(counted.sort()).toEqual(stems.flatMap((stem) => forms.map((form) => `${stem}_${form}`)).sort())
  })

  test("every tower's description has all of its numbers", async () => {
    const { t } = await gameTexts(language)
    for (const kind of TOWER_KINDS) expect(towerAbout(t, kind)).not.toMatch(/[{}]|undefined|NaN|object|tower\.\w| {2}/)
  })
})

test("a description's numbers are those of the rules", async () => {
  const { t } = await gameTexts('en')
  expect(towerAbout(t, 'NI')).toBe('Slows an enemy to 50% of its speed for 2 s.')
})

test.each([
  [1, 'Остался 1 враг', '1 гекс', 'Поставьте ещё 1\u00a0камень'],
  [2, 'Осталось 2 врага', '2 гекса', 'Поставьте ещё 2\u00a0камня'],
  [5, 'Осталось 5 врагов', '5 гексов', 'Поставьте ещё 5\u00a0камней'],
  [11, 'Осталось 11 врагов', '11 гексов', 'Поставьте ещё 11\u00a0камней'],
  [21, 'Остался 21 враг', '21 гекс', 'Поставьте ещё 21\u00a0камень'],
])('Language: Russian plurals are right for %i', async (count, ...texts) => {
  const { t } = await gameTexts('ru')
  expect([t('hud.enemiesLeft', { count }), t('info.hexes', { count }), t('step.placeMore', { count })]).toEqual(texts)
})

test('new numbers make no new number formats', async () => {
  const { t } = await gameTexts('en')
  expect(t('refusal.cannotAfford', { price: 1000, gold: 0 })).toContain('1,000')
  const made = vi.spyOn(Intl, 'NumberFormat')
  for (let gold = 1; gold < 20; gold++) t('refusal.cannotAfford', { price: 1000, gold })
  expect(made).not.toHaveBeenCalled()
})
