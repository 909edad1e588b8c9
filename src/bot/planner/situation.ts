import { isCandidate } from '../../rules/build/keep'
import type { Command } from '../../rules/commands'
import { refusalOf } from '../../rules/preview'
import type { Run, Tower } from '../../rules/run'
import { Appraiser } from './Appraiser'
import { blueprintOf, type Blueprint } from './blueprint'
import type { Skills } from './move'

/** What every part of the planner starts from. */
export interface Situation {
  run: Run
  skills: Skills
  judge: Appraiser
  blueprint: Blueprint
  /** The towers that will still stand when the wave starts, whatever is chosen. */
  standing: Tower[]
}

export const situationOf = (run: Run, skills: Skills): Situation => ({
  run,
  skills,
  judge: new Appraiser(run, skills),
  blueprint: blueprintOf(run.board),
  standing: run.board.towers.filter((tower) => tower.kind !== 'WALL' && !isCandidate(tower)),
})

export const isLegal = (run: Run, command: Command): boolean => !refusalOf(run, command)
