import type { FileProblem, Unreadable } from '../problem'

/** Why a scene's file cannot be used. A `path` is as in `temperatures[12]`. */
export type SandProblem =
  | FileProblem
  | { code: 'sceneTooLarge'; width: number; height: number }
  | { code: 'unknownElement'; path: string; id: number }
  | { code: 'outOfRange'; path: string; value: number; least: number; most: number }
  /** A layer does not cover the scene's `cells` exactly. */
  | { code: 'wrongTotal'; path: string; total: number; cells: number }

export type UnreadableSand = Unreadable<SandProblem>
