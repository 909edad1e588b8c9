import { between, type Random } from '../../../../lib/random'
import { times, xy } from './paint'

/** Paths from back to front, in a box 200 high whose root is at (0, 0). */
export type PlantShape = { colour: string; path: string }[]

/** A pointed leaf. Its angle is from upright, and `curl` bends it to one side. */
function leaf(x: number, y: number, angle: number, length: number, width: number, curl = 0): string {
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)]
  const at = (along: number, aside: number): string => xy(x + along * sin + aside * cos, y - along * cos + aside * sin)
  const edge = (side: number): string[] => [
    at(length * 0.3, side * width * 0.6 - curl),
    at(length * 0.7, side * width + curl * 0.4),
  ]
  return `M${at(0, 0)}C${edge(-1).join(' ')} ${at(length, curl)}C${edge(1).reverse().join(' ')} ${at(0, 0)}`
}

/** A long blade that winds its way up. */
function blade(random: Random, height: number): string {
  const [root, phase] = [between(random, -14, 14), between(random, 0, 6)]
  const edge = (side: number): string[] =>
    times(25, (step) => {
      const share = step / 24
      const middle = root * (1 + 1.2 * share) + 8 * share * Math.sin(phase + (share * height) / 17)
      return xy(middle + side * 2.8 * Math.sqrt(1 - share ** 3), -height * share)
    })
  return `M${[...edge(-1), ...edge(1).reverse()].join('L')}Z`
}

const WISHES = ['#ff8fb1', '#ffe08a', '#8fd8ff', '#fff6e4', '#cba4ff']

/** A curved stalk, and what `sprout` grows at each of its joints. */
function stalk(random: Random, joints: number, sprout: (x: number, y: number, share: number) => string): string {
  const [root, lean, height] = [between(random, -12, 12), between(random, -26, 26), between(random, 100, 185)]
  const at = (share: number): [number, number] => [root + lean * share * share, -height * share]
  const stem = `M${xy(root - 0.9, 0)}Q${xy(root - 0.9, -height / 2)} ${xy(...at(1))}Q${xy(root + 0.9, -height / 2)} ${xy(root + 0.9, 0)}`
  return stem + times(joints, (joint) => sprout(...at((joint + 1) / joints), (joint + 1) / joints)).join('')
}

const layers = (colours: string[], each: number, grow: (layer: number) => string): PlantShape =>
  colours.map((colour, layer) => ({ colour, path: times(each, () => grow(layer)).join('') }))

export const PLANT_SHAPES = {
  ribbon: (random) =>
    layers(['#1c7a62', '#35a56a', '#7bd07c'], 3, (layer) => blade(random, between(random, 120, 200) - 22 * layer)),
  bamboo: (random) => {
    const twigs = times(7, (index) => ({
      y: -62 - 19 * index,
      side: index % 2 ? 1 : -1,
      reach: between(random, 24, 34) - 1.5 * index,
    }))
    const sprays = twigs.map(
      ({ y, side, reach }) =>
        leaf(0, y, side * 1.3, reach, 0.8) +
        [0.6, 1.25, 1.9]
          .map((angle) => leaf(side * reach * 0.85, y - reach * 0.24, side * angle, 21, 3.2, side))
          .join(''),
    )
    return [
      {
        colour: '#4fae62',
        path: sprays.join('') + [-0.6, 0, 0.6].map((angle) => leaf(0, -178, angle, 24, 3.2)).join(''),
      },
      {
        colour: '#9bd876',
        path: times(9, (joint) => `M${xy(-2.8 + joint / 6, -20 * joint)}v-19h${5.6 - joint / 3}v19Z`).join(''),
      },
      ...WISHES.flatMap((colour, index) =>
        twigs
          .slice(index, index + 1)
          .map(({ y, side, reach }) => ({ colour, path: `M${xy(side * reach * 0.55, y - 4)}v5h-3v19h6.6v-19h-3v-5Z` })),
      ),
    ]
  },
  rotala: (random) =>
    layers(['#8e3468', '#d2527c', '#ff93a0'], 2, () =>
      stalk(random, 13, (x, y, share) =>
        [-1, 1].map((side) => leaf(x, y, side * (1.3 - 0.7 * share), 21 - 7 * share, 4.2, side * 2)).join(''),
      ),
    ),
  feather: (random) =>
    layers(['#1f8a6e', '#52bd70', '#a5e07e'], 1, () =>
      stalk(random, 17, (x, y, share) =>
        [-1.45, -1, -0.55, 0.55, 1, 1.45].map((angle) => leaf(x, y, angle, 21 - 11 * share, 1.2, -angle * 2)).join(''),
      ),
    ),
  sword: (random) =>
    ['#176e5c', '#2c9a62', '#6cc672'].flatMap((colour, layer) => {
      const blades = times(6 - layer, (index) => ({
        angle: (index / (5 - layer) - 0.5) * 1.7 + between(random, -0.1, 0.1),
        length: between(random, 160, 195) - 42 * layer,
      }))
      const drawn = (width: number): string =>
        blades.map(({ angle, length }) => leaf(0, 0, angle, length, width, angle * 16)).join('')
      return [
        { colour, path: drawn(23 - 2 * layer) },
        { colour: '#c8f5a055', path: drawn(1.6) },
      ]
    }),
} satisfies Record<string, (random: Random) => PlantShape>
