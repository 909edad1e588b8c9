import type * as z from 'zod/mini'
import { required } from '../../lib/required'
import type { Scenario } from '../../rules/scenario'
import { isNestedTooDeep, pathText } from '../../save/json'
import { scenarioSchema } from './scenarioSchema'

const TYPE_NAMES: Record<string, string> = {
  int: 'a whole number',
  number: 'a number',
  array: 'a list',
  object: 'an object',
}
const LONGEST_QUOTE = 40

const quoted = (text: string): string => `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`

const describeIssue: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined) return 'is missing'
  const found = typeof issue.input === 'string' ? `, not ${quoted(issue.input)}` : ''
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}${found}`
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}${found}`
    case 'too_small':
      return issue.inclusive ? `must be ${issue.minimum} at least` : `must be above ${issue.minimum}`
    case 'too_big':
      return issue.origin === 'array' ? `must have ${issue.maximum} items at most` : `must be ${issue.maximum} at most`
    case 'unrecognized_keys':
      return `has an unknown field, ${quoted(required(issue.keys[0]))}`
    default:
      return 'is not valid'
  }
}

function checked(data: unknown): Scenario | { fault: string } {
  const parsed = scenarioSchema.safeParse(data, { error: describeIssue })
  if (parsed.success) return parsed.data
  const { path, message } = required(parsed.error.issues[0])
  return { fault: `${pathText(path) || 'the scenario'} ${message}` }
}

/** These files are written by hand, so a fault says where it is and what would be right. */
export function parseScenario(text: string): Scenario | { fault: string } {
  // Trimming also removes a byte order mark.
  const json = text.trim()
  if (json === '') return { fault: 'the file is empty' }
  if (isNestedTooDeep(json)) return { fault: 'the file is nested too deep to be a scenario' }
  try {
    return checked(JSON.parse(json))
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
    return { fault: `not valid JSON in UTF-8 (${error.message})` }
  }
}
