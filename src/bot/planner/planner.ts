import { keepsOwed } from '../../rules/build/keep'
import type { Run } from '../../rules/run'
import type { Bot } from '../bot'
import { combine, markKeeps, plainKeeps } from './choosing'
import { buyMiner } from './mining'
import type { Move, Skills } from './move'
import { clearWaste, placeStone } from './placing'
import { pourForWave } from './pouring'
import { situationOf, type Situation } from './situation'
import { downgradeForRecipe, makeWish, rerollPoorStones } from './spending'
import { fetchTreasure } from './treasure'

export const ALL_SKILLS: Skills = { mazing: true, orePlanning: true }

function buildMove(situation: Situation): Move {
  const opening =
    situation.run.phase.stonesPlaced === 0
      ? (fetchTreasure(situation) ?? buyMiner(situation) ?? makeWish(situation))
      : undefined
  return opening ?? clearWaste(situation) ?? placeStone(situation)
}

/** Jade's stacks multiply, so it should stay on one enemy. */
function aimJade({ standing }: Situation): Move | undefined {
  const jade = standing.find(({ kind, priority, foreign }) => kind === 'JADE' && priority === 'nearest' && !foreign)
  return jade && { command: { type: 'setPriority', at: jade.at, priority: 'first' }, reason: { why: 'stackUp' } }
}

const lastMove = (situation: Situation): Move =>
  aimJade(situation) ?? pourForWave(situation) ?? { command: { type: 'startWave' }, reason: { why: 'ready' } }

function selectMove(situation: Situation): Move {
  const { run } = situation
  // Pouring comes last, so by then all else has been settled.
  if (run.board.pours && keepsOwed(run) === 0) return lastMove(situation)
  const keeps = plainKeeps(situation)
  // Once the marking has begun along these lines, the costlier questions have been answered.
  const { chosen } = run.phase
  const decided = chosen.length > 0 && chosen.length < keeps.stones.length && chosen[0] === keeps.stones[0]?.id
  const bigger = decided
    ? undefined
    : (combine(situation, keeps) ?? downgradeForRecipe(situation, keeps) ?? rerollPoorStones(situation, keeps))
  return bigger ?? markKeeps(situation, keeps) ?? lastMove(situation)
}

/** The planner's next move in the build or the select phase, and why. It looks at the run alone, never at a draw. */
export function planMove(run: Run, skills = ALL_SKILLS): Move {
  const situation = situationOf(run, skills)
  return run.phase.name === 'build' ? buildMove(situation) : selectMove(situation)
}

export const plannerBot =
  (skills = ALL_SKILLS): Bot =>
  (run) =>
    planMove(run, skills).command
