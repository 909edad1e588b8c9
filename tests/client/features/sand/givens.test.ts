import { expect, test } from 'vitest'
import { SandHost } from '../../../../src/client/features/sand/engine/SandHost'

function kindle(host: SandHost, fuel: 'wood' | 'oil') {
  const at = { x: 4, y: 4 }
  const strokes = (['eraser', fuel, 'fire'] as const).map((element) => ({
    brush: element === 'eraser' ? { type: element } : { type: 'element' as const, element },
    from: at,
    to: at,
    radius: 2,
  }))
  return host.play({ strokes, ticks: 1 }).found
}

test('what an example shows by itself earns nothing there, saved or not, until it is cleared', () => {
  const first = new SandHost()
  first.openExample('volcano', 64, 48)
  const host = new SandHost()
  host.openFile(first.file(''))
  expect(host.play({ strokes: [], ticks: 60 }).found).toEqual([])
  expect(kindle(host, 'wood')).not.toContain('woodFire')
  expect(kindle(host, 'oil')).toContain('oilFire')

  host.clear()
  expect(kindle(host, 'wood')).toContain('woodFire')
  host.undo()
  expect(kindle(host, 'wood')).not.toContain('woodFire')
})
