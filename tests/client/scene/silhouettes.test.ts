import { expect, test } from 'vitest'
import { SKETCH_SIZE, sketchOf } from '../../../src/client/ui/spirits/sketch'
import { ENEMY_KINDS, type EnemyKind } from '../../../src/content/enemies'

/** Of the area that either of two silhouettes covers, the most that both may. */
const MOST_OVERLAP = 0.75
const GRID = 50

/** Whether a convex path goes round a point. */
function encloses(corners: number[][], x: number, y: number) {
  return corners.every(([ax, ay], index) => {
    const [bx, by] = corners[(index + 1) % corners.length]
    return (bx - ax) * (y - ay) - (by - ay) * (x - ax) >= 0
  })
}

/** The portrait in black, cell by cell. Each fills its frame, so size alone tells none apart. */
function silhouetteOf(kind: EnemyKind) {
  const patches = sketchOf(kind).map(({ path }) =>
    [...path.matchAll(/([\d.]+) ([\d.]+)/g)].map(([, x, y]) => [Number(x), Number(y)]),
  )
  const centreOf = (cell: number) => ((cell + 0.5) * SKETCH_SIZE) / GRID
  return Array.from({ length: GRID * GRID }, (_, cell) =>
    patches.some((corners) => encloses(corners, centreOf(cell % GRID), centreOf(Math.floor(cell / GRID)))),
  )
}

const overlap = (a: boolean[], b: boolean[]) =>
  a.filter((black, cell) => black && b[cell]).length / a.filter((black, cell) => black || b[cell]).length

const silhouettes = ENEMY_KINDS.map((kind) => ({ kind, cells: silhouetteOf(kind) }))

test('no two spirits can be taken for each other in silhouette', () => {
  const lookAlikes = silhouettes
    .flatMap((a, index) => silhouettes.slice(0, index).map((b) => ({ a, b, share: overlap(a.cells, b.cells) })))
    .filter(({ share }) => share > MOST_OVERLAP)
    .sort((first, second) => second.share - first.share)
  expect(lookAlikes.map(({ a, b, share }) => `${a.kind} and ${b.kind}: ${share.toFixed(3)}`)).toEqual([])
})

test('no spirit is a sliver or a lump: each covers between a fifth and two thirds of its frame', () => {
  const misfits = silhouettes.filter(({ cells }) => {
    const share = cells.filter(Boolean).length / cells.length
    return share < 1 / 5 || share > 2 / 3
  })
  expect(misfits.map(({ kind }) => kind)).toEqual([])
})
