import { spawnSync } from 'node:child_process'

const taskset = (...args: string[]): string | undefined => {
  const { status, stdout } = spawnSync('taskset', args, { encoding: 'utf8' })
  return status === 0 ? stdout : undefined
}

/** Such as `0,2-4`. */
const coresIn = (list: string): number[] =>
  list.split(',').flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(Number)
    return Array.from({ length: last - first + 1 }, (_, index) => first + index)
  })

/** Leaves one core to the server, and gives its number. It takes Linux's `taskset` and two cores. */
export function setCoreAside(): number | undefined {
  const pid = String(process.pid)
  const [core, ...others] = coresIn(/[\d,-]+$/.exec(taskset('-cp', pid)?.trim() ?? '')?.[0] ?? '0')
  return others.length > 0 && taskset('-acp', others.join(), pid) ? core : undefined
}
