type Tree = Record<string, unknown>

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
