import { pino } from 'pino'
import { redacted } from './environment/redacted'
import type { Format, Level, Log } from './log'

export interface LogOptions {
  level: Level
  format: Format
  /** Texts that must never be shown, should a library quote them. */
  passwords: string[]
  write: (line: string) => void
}

interface Entry {
  time: string
  level: Level
  msg: string
}

/** For a person at a terminal. What a message quotes can neither steer the terminal nor pass for a line of its own. */
function asText({ time, level, msg }: Entry): string {
  const lines = msg.split('\n').map((line) => line.replace(/\p{Cc}/gu, ' '))
  return `${new Date(time).toTimeString().slice(0, 8)} ${level.padEnd(5)} ${lines.join('\n    ')}`
}

/** One JSON object to a line, or the same as plain text. */
export function pinoLog({ level, format, passwords, write }: LogOptions): Log {
  const logger = pino(
    { level, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (label) => ({ level: label }) } },
    { write: (json) => write(format === 'json' ? json.trimEnd() : asText(JSON.parse(json) as Entry)) },
  )
  const safe = <T>(value: T): T | string => (typeof value === 'string' ? redacted(value, passwords) : value)
  return (line, { level = 'warn', ...fields } = {}) => {
    const safeFields = Object.entries(fields).map(([name, value]) => [name, safe(value)])
    logger[level](Object.fromEntries(safeFields), safe(line))
  }
}
