export const LOG_LEVELS = ['debug', 'info', 'warn', 'error'] as const
export const LOG_FORMATS = ['text', 'json'] as const

export type Level = (typeof LOG_LEVELS)[number]
export type Format = (typeof LOG_FORMATS)[number]

/** Writes a line for the host to read. Its `level` is `warn` unless given, and the other fields are for machines. */
export type Log = (line: string, fields?: { level?: Level } & Record<string, string | number>) => void

/** Drizzle's own error quotes a query's parameters, a match's key among them, so only what lies under it is shown. */
function rootOf(error: unknown): Error {
  if (!(error instanceof Error)) return new Error(String(error))
  // A failure to connect to a name with several addresses has no message of its own.
  if (error instanceof AggregateError && !error.message) return rootOf(error.errors[0])
  return error.cause ? rootOf(error.cause) : error
}

export const causeOf = (error: unknown): string => rootOf(error).message

export const traceOf = (error: unknown): string => rootOf(error).stack ?? causeOf(error)
