import { expect } from '@playwright/test'
import { required } from '../../src/lib/required'
import { PHONE, test, type Player } from './Player'

type Place = { x: number; y: number }

async function drag({ page }: Player, touch: boolean, from: Place, to: Place) {
  if (touch) {
    const devtools = await page.context().newCDPSession(page)
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] })
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] })
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  } else {
    await page.mouse.move(from.x, from.y)
    await page.mouse.down()
    await page.mouse.move(to.x, to.y)
    await page.mouse.up()
  }
}

/** In both windows a cell is two pixels wide. */
const DEVICES = {
  mouse: { viewport: { width: 724, height: 360 }, locale: 'en-GB' },
  touch: { ...PHONE, viewport: { width: 320, height: 568 } },
}

// A button that has just been pressed would be waited for until it stood still.
test.use({ contextOptions: { reducedMotion: 'reduce' } })

for (const [name, device] of Object.entries(DEVICES)) {
  test.describe(`by ${name}`, () => {
    test.use(device)

    test('wood is drawn, lit, and put out with water', async ({ player, page, hasTouch }) => {
      const { t } = player
      const choose = (key: string) => player.hit(page.getByRole('radio', { name: t(`sand:${key}.name`), exact: true }))
      const readout = page.getByRole('group', { name: t('sand:reading.title') })

      await page.goto('/#/sand')
      await expect(player.board).toHaveAttribute('aria-busy', 'false')
      await player.press('sand:action.pause')
      await player.press('sand:action.more')
      await player.press('sand:action.clear')
      const canvas = required((await player.board.boundingBox()) ?? undefined)
      const floor = canvas.y + canvas.height
      const at = (share: number, height: number) => ({ x: canvas.x + share * canvas.width, y: floor - height })
      // On a short screen the words about an element lie over the floor, and let a stroke through.
      const stroke = (height: number) => drag(player, hasTouch, at(0.02, height), at(0.98, height))

      /** The brush is nine cells wide, so this is the top of the plank. Fire eats it at random, so any place will do. */
      async function expectOnPlank(reading: string) {
        if (hasTouch) await choose('tool.probe')
        let tries = 0
        await expect(async () => {
          const { x, y } = at(0.3 + 0.04 * (tries++ % 10), 17)
          await (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.move(x, y))
          await expect(readout).toHaveText(new RegExp(`^${t('sand:element.wood.name')} · ${reading}$`), {
            timeout: 600,
          })
        }).toPass({ intervals: [0], timeout: 20_000 })
      }

      await choose('element.wood')
      await stroke(9)
      await expectOnPlank('20\\s°C')

      await choose('element.fire')
      await stroke(23)
      await player.press('sand:action.more')
      await player.press('sand:action.step')
      await expectOnPlank(`[3-9]\\d\\d\\s°C · ${t('sand:reading.alight')}`)

      await choose('element.water')
      for (const height of [15, 31]) await stroke(height)
      await player.press('sand:action.resume')
      // Wood that has just been doused is hotter than this, and one left burning never cools.
      await expectOnPlank('[23]\\d\\s°C')
    })
  })
}
