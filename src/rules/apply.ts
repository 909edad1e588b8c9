import type { DrawSource } from '../lib/random'
import { craft } from './build/craft'
import { endBuild } from './build/keep'
import { startWave, toggleKeep } from './build/select'
import { ownershipRefusal } from './build/ownership'
import { place, remove } from './build/place'
import { conjure, toggleInvulnerable } from './build/practice'
import { setPriority } from './build/priority'
import { buyMiner, downgrade, reroll, wish } from './campaign/purchases'
import type { Command, Outcome, Refusal } from './commands'
import { relink } from './energy/relink'
import { playOn } from './finishWave'
import { walk } from './keeper/walk'
import { mop, pour } from './pours/pour'
import type { PhaseName, Run } from './run'

const LEGAL_PHASES: Record<Command['type'], readonly PhaseName[]> = {
  place: ['build'],
  remove: ['build'],
  relink: ['build'],
  craft: ['build', 'select'],
  setPriority: ['build', 'select'],
  reroll: ['select'],
  wish: ['build', 'select'],
  downgrade: ['build', 'select'],
  buyMiner: ['build', 'select'],
  pour: ['build', 'select'],
  mop: ['build', 'select'],
  walk: ['build'],
  endBuild: ['build'],
  toggleKeep: ['select'],
  startWave: ['select'],
  playOn: ['won'],
  conjure: ['build', 'select'],
  toggleInvulnerable: ['build', 'select'],
}

export function phaseRefusal(run: Run, type: Command['type']): Refusal | undefined {
  const phase = run.phase.name
  return LEGAL_PHASES[type].includes(phase) ? undefined : { code: 'wrongPhase', phase }
}

/** Carries out a command, or says why not. The run passed in is never changed. */
export function apply(run: Run, command: Command, draws: DrawSource): Outcome {
  const refusal = phaseRefusal(run, command.type) ?? ownershipRefusal(run, command)
  if (refusal) return { refusal }

  switch (command.type) {
    case 'place':
      return place(run, command, draws)
    case 'remove':
      return remove(run, command)
    case 'relink':
      return relink(run, command)
    case 'craft':
      return craft(run, command)
    case 'setPriority':
      return setPriority(run, command)
    case 'reroll':
      return reroll(run, draws)
    case 'wish':
      return wish(run, command)
    case 'downgrade':
      return downgrade(run, command, draws)
    case 'buyMiner':
      return buyMiner(run, command)
    case 'pour':
      return pour(run, command)
    case 'mop':
      return mop(run, command)
    case 'walk':
      return walk(run, command)
    case 'endBuild':
      return { run: endBuild(run), events: [] }
    case 'toggleKeep':
      return toggleKeep(run, command)
    case 'startWave':
      return startWave(run)
    case 'playOn':
      return playOn(run)
    case 'conjure':
      return conjure(run, command, draws)
    case 'toggleInvulnerable':
      return toggleInvulnerable(run)
  }
}
