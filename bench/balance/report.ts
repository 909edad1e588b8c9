import { isCrafted, isGem, TOWER_KINDS } from '../../src/content/towers'
import { sum } from '../../src/lib/maths'
import { PLAYERS, type PlayerId, type Trial } from './trial'

const MILESTONES = [10, 15, 20, 25, 30, 35, 40, 45, 50]

const percent = (part: number, whole: number): string => `${Math.round((100 * part) / whole)}%`

const table = (head: readonly (string | number)[], rows: readonly (string | number)[][]): string =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')

function survival(trials: readonly Trial[], players: readonly PlayerId[]): string {
  const rows = players.map((player) => {
    const cleared = trials.filter((trial) => trial.player === player).map(({ totals }) => totals.wavesCleared)
    const shares = MILESTONES.map((wave) => percent(cleared.filter((waves) => waves >= wave).length, cleared.length))
    return [PLAYERS[player].title, ...shares, (sum(cleared) / cleared.length).toFixed(1)]
  })
  return table(['Cleared wave', ...MILESTONES, 'Mean'], rows)
}

function losses(trials: readonly Trial[]): string {
  const ends = trials.filter(({ won }) => !won).map(({ totals }) => totals.wavesCleared + 1)
  const waves = [...new Set(ends)].sort((a, b) => a - b)
  const counts = waves.map((wave) => ends.filter((end) => end === wave).length)
  return table(
    ['Lost in wave', ...waves],
    [
      ['Runs', ...counts],
      ['Of the losses', ...counts.map((count) => percent(count, ends.length))],
    ],
  )
}

function towers(trials: readonly Trial[]): string {
  const whole = sum(trials.flatMap(({ damage }) => Object.values(damage)))
  const rows = TOWER_KINDS.filter(isGem).map((kind) => {
    const made = isCrafted(kind)
      ? trials.map(({ totals }) => totals.crafted.filter((crafted) => crafted === kind).length)
      : undefined
    return [
      kind,
      `${((100 * sum(trials.map(({ damage }) => damage[kind] ?? 0))) / whole).toFixed(1)}%`,
      made ? percent(made.filter(Boolean).length, made.length) : '',
      made ? (sum(made) / made.length).toFixed(1) : '',
    ]
  })
  return table(['Tower', 'Share of damage', 'Runs that craft it', 'Crafted a run'], rows)
}

function spending(trials: readonly Trial[]): string {
  const tallies = trials.map(({ totals }): Record<string, number> => ({
    gold: totals.goldEarned,
    ...totals.bought,
    pours: totals.pours?.count ?? 0,
    merges: totals.merges,
  }))
  const names = Object.keys(tallies[0] ?? {})
  return table(names, [
    names.map((name) => (sum(tallies.map((tally) => tally[name] ?? 0)) / tallies.length).toFixed(1)),
  ])
}

/** Markdown. The tables after the first are of the first player. */
export function report(trials: readonly Trial[], players: readonly PlayerId[]): string {
  const first = trials.filter(({ player }) => player === players[0])
  return [survival(trials, players), losses(first), towers(first), spending(first)].join('\n\n')
}
