import { screen, within } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { openRun, run } from '../support/app'
import { mine } from '../support/games'
import { button, click, dialogsClosed, hover, press, user } from '../support/player'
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
    expect(screen.getAllByRole('button', { name: /^Make/ })).toEqual([button('Make Silver')])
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
    await press('Make Silver')
    await dialogsClosed()
    await press('Combine')
    expect(gems()).toEqual(['SILVER', 'WALL', 'WALL', 'TA'])
    expect(screen.getByText('Crafted: Silver')).toBeVisible()
  })

  test('Recipes: the player picks which copy is used, and where the result stands', async () => {
    await openRun(twoRubies)
    click(1, 0)
    await press('Make Silver')
    click(3, 5)
    await press('Sapphire', screen.getByRole('group', { name: 'Ingredients' }))
    await press('Combine')
    expect(gems()).toEqual(['TA', 'WALL', 'SILVER', 'WALL'])
  })

  test('by Shift-click, the last one marked becomes the result', async () => {
    await openRun(twoRubies)
    click(1, 0, { shift: true })
    click(1, 0, { shift: true, button: 'secondary' })
    click(5, 3, { shift: true })
    click(3, 3, { shift: true })
    expect(screen.queryByText('Combine')).toBeNull()
    click(3, 5, { shift: true })
    await press('Combine')
    expect(gems()).toEqual(['TA', 'WALL', 'WALL', 'SILVER'])
  })

  test('Recipes: a plan and its offer go when an ingredient does', async () => {
    await openRun(silver)
    click(1, 0)
    await press('Make Silver')
    hover(3, 3)
    await user.keyboard('{Delete}')
    await press('Remove')
    expect(screen.queryByText('Combine')).toBeNull()
    expect(scene().marks).toMatchObject({ craftable: [], ingredients: [] })
    await press('Recipe book')
    expect(recipe('Silver')).toHaveTextContent('Garnetmissing')
    expect(screen.queryByText('Make Silver')).toBeNull()
  })
})
