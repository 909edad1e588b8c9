import { pick, type Random } from '../../src/lib/random'

type Tree = Record<string, unknown>

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null

/** A JSON text with values replaced, each named by a path such as `run.board.towers.0.id`. Undefined drops one. */
export function edited(text: string, changes: Record<string, unknown>): string {
  const file = JSON.parse(text) as Tree
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split('.')
    const last = keys.pop() ?? ''
    keys.reduce((tree, key) => tree[key] as Tree, file)[last] = value
  }
  return JSON.stringify(file)
}

const ODD_VALUES = [null, true, -1, 0, 0.5, 1e308, '', 'wave', 'lost', 'MINER', 'DE', [], {}, [[0, 0]]]

/** A JSON text with one value, at a random depth, dropped, made odd, nudged or copied from its neighbour. */
export function mutated(text: string, random: Random): string {
  const file = JSON.parse(text) as Tree
  let tree = file
  let key = pick(random, Object.keys(tree))
  // The top level is mostly headings, whose faults are the least interesting.
  while (!isTree(tree[key]) && random() < 0.9) key = pick(random, Object.keys(tree))
  for (let next = tree[key]; isTree(next) && Object.keys(next).length > 0 && random() < 0.9; next = tree[key]) {
    tree = next
    key = pick(random, Object.keys(tree))
  }

  const value = tree[key]
  const nudged = typeof value === 'number' ? value + pick(random, [-1, 1, 30]) : !value
  const replacement = pick(random, [nudged, pick(random, ODD_VALUES), pick(random, Object.values(tree))])
  tree[key] = random() < 0.1 ? undefined : replacement
  return JSON.stringify(file)
}
