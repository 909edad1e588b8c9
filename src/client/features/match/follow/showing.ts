import { createSelector } from '@reduxjs/toolkit'
import { required } from '../../../../lib/required'
import { runOf, wholeRun, withMap, type Field } from '../../../../match/field'
import { afterWave } from '../../../../match/fight'
import { foresee } from '../../../../match/foresee'
import type { Request, Stage } from '../../../../match/match'
import type { Verdict } from '../../../../match/report'
import type { View, Watched } from '../../../../match/views'
import type { PhaseName, Run } from '../../../../rules/run'
import type { LinkState } from '../../online/link'

/** A field as its wave started. With the seed, that is all of its battle. */
export interface Fight {
  field: Field
  combatSeed: string
}

/** What the game screen should show of a match. */
export interface Showing {
  /** Whose field it is: the player's own seat, or a rival's. */
  seat: number
  run: Run
  fight?: Fight
  /** Nothing is fought here, yet the run is given the phase of a wave, in which the rules refuse every command. */
  waiting: boolean
}

export const isSameFight = (a: Showing, b: Showing): boolean =>
  a.seat === b.seat && a.fight?.combatSeed === b.fight?.combatSeed

export const viewIn = ({ view }: LinkState): View => required(view, 'view')

const inPhase = (run: Run, name: PhaseName): Run =>
  run.phase.name === name ? run : { ...run, phase: { ...run.phase, name } }

const locked = (seat: number, run: Run): Showing => ({ seat, run: inPhase(run, 'wave'), waiting: true })

const ended = (seat: number, run: Run, name: 'won' | 'lost'): Showing => ({
  seat,
  run: inPhase(run, name),
  waiting: false,
})

interface Own extends Pick<View, 'seat' | 'combatSeed'> {
  field: Field
  stage: Stage
  outcome?: Verdict['outcome']
  unanswered: readonly Request[]
}

function ownShowing({ seat, field, combatSeed, stage, outcome, unanswered }: Own): Showing {
  const commands = unanswered.flatMap(({ action }) => (action.type === 'play' ? [action.command] : []))
  if (stage === 'build' && !outcome) {
    const run = foresee(field, seat, commands)
    return { seat, run, waiting: run.phase.name === 'wave' }
  }
  const run = runOf(field, seat)
  // One who has left a team sees it play on.
  const inPlay = stage !== 'over' && (!outcome || field.settings.online?.mode === 'coop')
  if (!inPlay) return outcome === 'won' || outcome === 'lost' ? ended(seat, run, outcome) : locked(seat, run)
  const fighting = stage === 'wave' && run.phase.name === 'wave' && combatSeed
  return fighting ? { seat, run, fight: { field, combatSeed }, waiting: false } : locked(seat, run)
}

function rivalShowing({ seat, combatSeed, ...watched }: Watched, own: Field, fighting: boolean): Showing {
  const field = withMap(watched.field, own.board.map)
  if (fighting) return { seat, run: wholeRun(field), fight: { field, combatSeed }, waiting: false }
  const run = wholeRun(afterWave(field, combatSeed).field)
  return run.phase.name === 'lost' ? ended(seat, run, 'lost') : locked(seat, run)
}

function isWatchedFighting(state: LinkState): boolean {
  const { seats, wave } = viewIn(state).table
  const { watched } = state
  const status = seats.find(({ id }) => id === watched?.seat)?.status
  return status === 'fighting' && watched?.field.hands[0]?.phase.wave === wave
}

/** Gives the same object until something that is shown has changed, which a pulse never does. */
export const selectShowing = createSelector(
  [
    (state: LinkState) => viewIn(state).seat,
    (state: LinkState) => required(viewIn(state).field, 'field'),
    (state: LinkState) => viewIn(state).combatSeed,
    (state: LinkState) => viewIn(state).table.stage,
    (state: LinkState) => viewIn(state).report?.outcome,
    (state: LinkState) => state.unanswered,
    (state: LinkState) => state.watched,
    isWatchedFighting,
  ],
  (seat, field, combatSeed, stage, outcome, unanswered, watched, fighting): Showing =>
    watched
      ? rivalShowing(watched, field, fighting)
      : ownShowing({ seat, field, combatSeed, stage, outcome, unanswered }),
)
