import { expect, type Locator } from '@playwright/test'
import { accept, buildIdly, host, move, playTurn, seeAll, surrender } from './online'
import { PHONE, SMALL_DESKTOP, test, type Player } from './Player'
import { Wire } from './Wire'

test.use(SMALL_DESKTOP)

const seatOf = (player: Player, name: string) =>
  player.page.getByRole('list', { name: player.t('match:seats.title') }).getByLabel(new RegExp(`^${name},`))

const atWave = (player: Player, wave: number) =>
  player.waitFor(player.text('hud.wave', { wave }).or(player.text('hud.waveOf', { wave, last: 50 })))

test('four profiles go from an invitation to a winner, with a reload on the way', async ({ player: ann, another }) => {
  const [boris, vera, dan] = [await another(SMALL_DESKTOP), await another(PHONE), await another(SMALL_DESKTOP)]
  const wires = await Promise.all([ann, boris, vera, dan].map(({ page }) => Wire.into(page)))
  const [annsWire, borissWire, verasWire, dansWire] = wires

  const link = await host(ann, 'Ann', 'survivor')
  await boris.page.goto(link)
  await expect(boris.text('online:invitation.title', { name: 'Ann' })).toBeVisible()
  await accept(boris, '<b>Boris</b>')
  await vera.page.goto(link)
  await accept(vera, 'Вера')
  await dan.page.goto('/#/online')
  await dan.page.getByLabel(dan.t('online:menu.code')).fill(` ${link.slice(-6).toLowerCase()} `)
  await dan.press('online:menu.find')
  await expect(dan.text('online:invitation.title', { name: 'Ann' })).toBeVisible()
  await accept(dan, 'Dan')
  await ann.press('online:lobby.start')

  await seeAll(boris)
  for (let stone = 0; stone < 2; stone++) await move(boris, borissWire)
  await boris.page.reload()
  await expect(boris.button('step.placeMore', { count: 3 })).toBeVisible()
  await seeAll(boris)
  await playTurn(boris, borissWire)
  await expect(seatOf(ann, '<b>Boris</b>')).toHaveAccessibleName(/ready$/)

  // With no power they fall in the same tick.
  await buildIdly(vera, verasWire)
  await buildIdly(dan, dansWire)
  await seeAll(ann)
  await playTurn(ann, annsWire)
  expect(annsWire.stones).toHaveLength(5)
  for (const { stones } of wires) expect(stones).toEqual(annsWire.stones)
  // Each has kept two, and has none of a rival's.
  for (const { run } of wires) expect(run.board.towers.filter(({ kind }) => kind !== 'WALL')).toHaveLength(2)
  for (const idler of [vera, dan]) await idler.waitFor(idler.text('match:out.place', { place: 3, of: 4 }))

  await atWave(boris, 2)
  await surrender(boris)
  await expect(ann.text('online:ending.youWin.title')).toBeVisible()
  for (const loser of [boris, vera, dan]) {
    await expect(loser.text('online:ending.winner.title', { name: 'Ann' })).toBeVisible()
  }
})

/** The battle's tick in each of the next frames. It is read from the board's props, as the page shows it only in pixels. */
const ticksOn = (board: Locator, frames: number) =>
  board.evaluate(async (element, count) => {
    const [, props] = Object.entries(element).find(([key]) => key.startsWith('__reactProps')) ?? []
    const { battle } = props.children.props.battle
    const ticks: number[] = []
    while (ticks.length < count) ticks.push(await new Promise(requestAnimationFrame).then(() => battle.tick))
    return ticks
  }, frames)

test('two play three waves of co-op, one of them over a slow line', async ({ player: ann, another }) => {
  const boris = await another({ ...SMALL_DESKTOP, locale: 'ru-RU' })
  const [fast, slow] = [await Wire.into(ann.page), await Wire.into(boris.page)]
  slow.delay = 300
  await boris.page.goto(await host(ann, 'Ann', 'coop'))
  await accept(boris, 'Борис')
  await ann.press('online:lobby.start')
  for (const player of [ann, boris]) await seeAll(player)

  await test.step('a stone stands before the server has heard of it', async () => {
    await move(boris, slow)
    const veiled = boris.page.getByLabel(boris.t('match:veiled.name'))
    const release = slow.hold()
    const answered = move(boris, slow)
    await expect(veiled).toBeVisible()
    await expect(boris.button('step.placeMore', { count: 3 })).toBeVisible()
    release()
    await answered
    await expect(veiled).toBeHidden()
  })

  await boris.press('match:ping.tool')
  await boris.pick(0, 0)
  await expect(ann.text('match:ping.heard', { name: 'Борис' })).toBeVisible()

  for (const wave of [1, 2, 3]) {
    for (const player of [ann, boris]) await atWave(player, wave)
    await playTurn(boris, slow)
    await expect(seatOf(ann, 'Борис')).toHaveAccessibleName(/ready$/)
    await playTurn(ann, fast)
    await boris.waitFor(boris.button('match:dock.overview'))
    const ticks = await ticksOn(boris.board, 12)
    // At 4× a frame has several ticks, and a pulse comes only once a second.
    const stalls = ticks.filter((tick, frame) => frame > 0 && tick <= ticks[frame - 1])
    expect(stalls, `ticks ${ticks}`).toEqual([])
  }
  for (const player of [ann, boris]) await atWave(player, 4)
  expect(slow.view.field).toEqual(fast.view.field)
})
