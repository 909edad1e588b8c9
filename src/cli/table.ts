type Row = Record<string, string | number>

/** Rows as aligned text under their keys, with numbers to the right. No rows give no text. */
export function table(rows: readonly Row[]): string {
  const columns = Object.entries(rows[0] ?? {}).map(([heading, sample]) => {
    const cells = [heading, ...rows.map((row) => String(row[heading]))]
    const width = Math.max(...cells.map((cell) => cell.length))
    return cells.map((cell) => (typeof sample === 'number' ? cell.padStart(width) : cell.padEnd(width)))
  })
  const lines = (columns[0] ?? []).map((_, line) => columns.map((cells) => cells[line]).join('  '))
  return lines.map((line) => line.trimEnd()).join('\n')
}
