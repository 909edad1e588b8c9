import type { Sight } from './look'

type Heading = 'Actions' | 'Screens' | 'Runs' | 'Phases' | 'Waves fought to their end'

/** Without what differs from visit to visit, such as a match's code, and with the dialogs of the pause screen as one. */
const screenOf = ({ path }: Sight): string =>
  path
    .replace(/^\/match\/[^/]+/, '/match')
    .replace(/^\/(replay|play)\/.*/, '/$1')
    .replace(/\/(help|bestiary|book|journal|scenes|profile|settings|saves)\/.*/, '/$1')

/** Counts where the monkey has been, which shows that it was not stuck. */
export class Tally {
  private readonly counts = new Map<Heading, Map<string, number>>()

  /** One action, with what the page showed before and after it. */
  add(action: string, before: Sight, { run: after }: Sight): void {
    const { path, run } = before
    this.count('Actions', action)
    this.count('Screens', screenOf(before))
    if (!run) return
    const name = path.startsWith('/game') ? `${run.mode} ${run.world}` : (path.split('/')[1] ?? path)
    this.count('Runs', name)
    this.count('Phases', run.phase)
    if (run.phase === 'wave' && after && (after.wave === run.wave + 1 || ['won', 'lost'].includes(after.phase))) {
      this.count('Waves fought to their end', name)
    }
  }

  toString(): string {
    const lines = [...this.counts].map(([heading, counts]) => {
      const commonestFirst = [...counts].sort(([, a], [, b]) => b - a)
      return `${heading}: ${commonestFirst.map((entry) => entry.join(' ')).join(', ')}`
    })
    return lines.join('\n\n')
  }

  private count(heading: Heading, name: string): void {
    const counts = this.counts.get(heading) ?? new Map<string, number>()
    this.counts.set(heading, counts.set(name, (counts.get(name) ?? 0) + 1))
  }
}
