import { MAX_FILE_BYTES, type FileProblem } from '../save/problem'
import { Failure } from './failure'

const BYTES_PER_MB = 1_000_000

function describe(problem: FileProblem): string {
  switch (problem.code) {
    case 'tooLarge':
      return `is too large: the limit is ${MAX_FILE_BYTES / BYTES_PER_MB} MB`
    case 'empty':
      return 'is empty'
    case 'notJson':
      return 'is not valid JSON in UTF-8'
    case 'foreign':
      return 'is not a Tanabata replay'
    case 'wrongKind':
      return `is a ${problem.found === 'sand' ? 'sandbox scene' : problem.found}, which this command does not read`
    case 'newer':
      return `is from a newer Tanabata (format version ${problem.version}); update the game to open it`
    case 'damaged':
      return `is damaged at ${problem.path}`
  }
}

export const fileFailure = (file: string, problem: FileProblem): Failure => new Failure(`${file} ${describe(problem)}`)
