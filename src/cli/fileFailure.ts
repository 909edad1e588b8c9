import { mostBytesOf, type FileKind, type FileProblem } from '../save/problem'
import { Failure } from './failure'

const BYTES_PER_MB = 1_000_000

const NAMES: Record<FileKind, string> = {
  save: 'save',
  replay: 'replay',
  profile: 'profile',
  sand: 'sandbox scene',
  match: 'match record',
}

function describe(problem: FileProblem, wanted: FileKind): string {
  switch (problem.code) {
    case 'tooLarge':
      return `is too large: the limit is ${mostBytesOf(wanted) / BYTES_PER_MB} MB`
    case 'empty':
      return 'is empty'
    case 'notUnicode':
      return 'is not text in UTF-8; if it was edited, save it in that encoding'
    case 'notJson':
      return 'is not valid JSON in UTF-8'
    case 'foreign':
      return `is not a Tanabata ${NAMES[wanted]}`
    case 'wrongKind':
      return `is a ${NAMES[problem.found]}, which this command does not read`
    case 'newer':
      return `is from a newer Tanabata (format version ${problem.version}); update the game to open it`
    case 'damaged':
      return `is damaged at ${problem.path}`
  }
}

export const fileFailure = (file: string, problem: FileProblem, wanted: FileKind = 'replay'): Failure =>
  new Failure(`${file} ${describe(problem, wanted)}`)
