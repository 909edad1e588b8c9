import { screen, within } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { CRAFTED_KINDS } from '../../../src/content/towers'
import { openRun, reload, run } from '../support/app'
import { funded, mine } from '../support/games'
import { advice, button, click, dialogsClosed, hover, press, user } from '../support/player'
import { scene } from '../support/Scene'

const recipe = (name: string): HTMLElement => screen.getByRole('listitem', { name })
const gems = (): string[] =>
  run()
    .board.towers.slice(1)
    .map(({ kind }) => kind)

/** Silver takes a ruby, a garnet and a sapphire. Only the first ruby has power. */
const silver = mine.tower('TA', 1, 0).tower('PA', 3, 3).tower('NI', 5, 3)
const twoRubies = silver.tower('TA', 3, 5)

describe('the book', () => {
  test('shows what is held and what is missing, and offers only what is complete', async () => {
    await openRun(twoRubies)
    expect(button('Recipe book')).toHaveTextContent('1')
    await press('Recipe book')
    expect(recipe('Silver')).toHaveTextContent('Rubyhave 2Garnethave 1Sapphirehave 1')
    expect(recipe('Jade')).toHaveTextContent('AmethystmissingSapphirehave 1Peridotmissing')
    expect(screen.getAllByRole('button', { name: /^Craft / })).toEqual([button('Craft Silver')])
  })

  test('in a wave it says why nothing can be made', async () => {
    await openRun(silver.startWave())
    await press('Recipe book')
    expect(recipe('Silver')).toHaveTextContent('The board is locked until the wave ends.')
    expect(within(recipe('Silver')).queryByRole('button')).toBeNull()
  })
})

describe('crafting', () => {
  test('from the book, the suggested result is the one with power', async () => {
    await openRun(twoRubies)
    await press('Recipe book')
    await press('Craft Silver')
    await dialogsClosed()
    await press('Craft')
    expect(gems()).toEqual(['SILVER', 'WALL', 'WALL', 'TA'])
    expect(screen.getByText('Crafted: Silver')).toBeVisible()
  })

  test('Recipes: the player picks which copy is used, and where the result stands', async () => {
    await openRun(twoRubies)
    click(1, 0)
    await press('Craft Silver')
    click(3, 5)
    await press('Sapphire', screen.getByRole('group', { name: 'Ingredients' }))
    await press('Craft')
    expect(gems()).toEqual(['TA', 'WALL', 'SILVER', 'WALL'])
  })

  test('by Shift-click, the last one marked becomes the result', async () => {
    await openRun(twoRubies)
    click(1, 0, { shift: true })
    click(1, 0, { shift: true, button: 'secondary' })
    click(5, 3, { shift: true })
    click(3, 3, { shift: true })
    expect(screen.queryByText('Craft')).toBeNull()
    click(3, 5, { shift: true })
    await press('Craft')
    expect(gems()).toEqual(['TA', 'WALL', 'WALL', 'SILVER'])
  })

  test.each([
    ['a Shift-right-click', () => click(3, 3, { shift: true, button: 'secondary' })],
    ['Shift+Delete', () => user.keyboard('{Shift>}{Delete}{/Shift}')],
  ])('%s takes a gem out of a full set, and leaves the others marked', async (_, unmark) => {
    await openRun(silver)
    click(1, 0, { shift: true })
    click(3, 3, { shift: true })
    click(5, 3, { shift: true })
    hover(3, 3)
    await unmark()
    expect([screen.queryByText('Craft'), screen.queryByRole('dialog')]).toEqual([null, null])
    expect(scene().marks.ingredients.toSorted()).toEqual([1, 3])

    click(3, 3, { shift: true })
    await press('Craft')
    expect(gems()).toEqual(['WALL', 'SILVER', 'WALL'])
  })

  test('a miner or a wall takes no mark', async () => {
    await openRun(silver.tower('WALL', 2, 0))
    for (const q of [0, 2]) click(q, 0, { shift: true })
    expect(scene().marks.ingredients).toEqual([])
    expect(screen.getByText('Pick an ingredient, or another gem like one.')).toBeVisible()
  })

  test('the network that would result is shown before anything is used up', async () => {
    await openRun(mine.tower('TA', 1, 0).tower('PA', 2, 0).tower('TO', 3, 0).tower('NI', 5, 3))
    click(1, 0)
    await press('Craft Silver')
    expect(scene().marks.preview?.board.links).toEqual([[0, 1]])
    expect(advice()).toHaveTextContent('Left without power: Diamond.')
    expect(gems()).toEqual(['TA', 'PA', 'TO', 'NI'])
  })

  test('Recipes: a plan and its offer go when an ingredient does', async () => {
    await openRun(silver)
    click(1, 0)
    await press('Craft Silver')
    hover(3, 3)
    await user.keyboard('{Delete}')
    await press('Remove')
    expect(screen.queryByText('Craft')).toBeNull()
    expect(scene().marks).toMatchObject({ craftable: [], ingredients: [] })
    await press('Recipe book')
    expect(recipe('Silver')).toHaveTextContent('Garnetmissing')
    expect(screen.queryByText('Craft Silver')).toBeNull()
  })
})

describe('in the campaign', () => {
  const pair = funded.tower('TA', 1, 0, 2).tower('TA', 3, 3, 2)

  test("what is ready comes first, with its quality, and this round's part in it is marked", async () => {
    await openRun(pair.tower('PA', 5, 3, 2).stone('NI', 0, 1, 2))
    await press('Recipe book')
    const headings = screen.getAllByRole('heading').map((heading) => heading.textContent)
    expect(headings.slice(1, 5)).toEqual(['Ready now', 'Silver II', 'Ruby III', 'Still to collect'])
    expect(screen.getAllByRole('button', { name: 'Pin as the goal' })).toHaveLength(CRAFTED_KINDS.length)
    expect(recipe('Silver II')).toHaveTextContent("Completed by this round's stones")
    expect(recipe('Silver II')).toHaveTextContent('Garnethave 1Sapphirethis round')
    expect(recipe('Ruby III')).not.toHaveTextContent('this round')
  })

  test("a pair merges from a tower's panel, where that tower stands", async () => {
    await openRun(pair)
    click(3, 3)
    await press('Merge into Ruby III')
    expect(screen.getByRole('group', { name: 'Ingredients' }).lastChild).toHaveTextContent('Ruby III')
    await press('Craft')
    expect(run().board.towers.slice(1)).toMatchObject([{ kind: 'WALL' }, { kind: 'TA', quality: 3 }])
    expect(screen.getByText('Merged: Ruby III')).toBeVisible()
  })

  test('Shift-click merges two of one quality, and only such a one can be swapped in', async () => {
    await openRun(pair.tower('TA', 5, 3, 2).tower('TA', 7, 3))
    click(3, 3, { shift: true })
    expect(screen.queryByText('Craft')).toBeNull()
    click(1, 0, { shift: true })
    click(5, 3)
    click(7, 3)
    await press('Craft')
    expect(gems()).toEqual(['TA', 'TA', 'WALL', 'TA'])
    expect(run().board.towers[1]?.quality).toBe(3)
  })

  test('a pinned goal shows in the HUD, on the board and in the shop, and outlasts a reload', async () => {
    await openRun(pair.tower('PA', 5, 3))
    await press('Recipe book')
    await press('Pin as the goal', recipe('Silver II'))
    await press('Close')
    await dialogsClosed()
    await reload()
    await screen.findByRole('button', { name: 'Goal: Silver II. Missing: Garnet, Sapphire' })
    expect(scene().marks.goal).toEqual([1, 2])
    await press('Shop')
    expect(button('Sapphire for the goal')).toBeVisible()
  })

  test.each(['{"run":"another","recipe":"SILVER"}', '{"run":"test-run","recipe":"WALL"}', '{'])(
    'a stored goal of %s is ignored',
    async (stored) => {
      localStorage.setItem('tanabata.goal', stored)
      await openRun(pair)
      expect(screen.queryByRole('button', { name: /^Goal/ })).toBeNull()
    },
  )
})
