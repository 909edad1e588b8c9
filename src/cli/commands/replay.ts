import type { Command } from 'commander'
import { RULES_VERSION } from '../../rules/recording'
import { playReplay, type Playback } from '../../rules/replay'
import { toJson } from '../../save/json'
import { decodeReplay, type Replay } from '../../save/replayFile'
import { EXIT, Failure } from '../failure'
import { fileFailure } from '../fileFailure'
import type { Host } from '../host'
import { jsonOption } from '../options'
import { readText } from '../readText'
import { reportOfRecords, reportOfRun, runsTable, type RunReport } from '../runReport'
import { table } from '../table'

const reportText = (report: RunReport): string =>
  [table(report.waves.map((record) => ({ ...record }))), runsTable([report])].join('\n\n').trimStart()

function notPlayedNote({ recording: { rules } }: Replay): string {
  const recorded = rules === null ? 'several versions' : `version ${rules}`
  return `Not played: recorded under ${recorded} of the rules, and this is version ${RULES_VERSION}. Showing its records.`
}

function mismatchOf(playback: Playback): string | undefined {
  if (playback.verdict === 'differs') return `wave ${playback.wave} does not match its recorded hash and summary`
  if (playback.verdict !== 'refused') return undefined
  return `recording.commands[${playback.command}] is refused by the rules (${playback.refusal.code})`
}

async function replayFile(file: string, json: boolean, host: Host): Promise<void> {
  const decoded = decodeReplay(await readText(file))
  if ('problem' in decoded) throw fileFailure(file, decoded.problem)
  const { replay } = decoded
  const print = (report: RunReport): void => host.print(json ? toJson(report) : reportText(report))

  const playback = playReplay(replay)
  if (playback.verdict === 'otherRules') {
    host.note(notPlayedNote(replay))
    return print(reportOfRecords(replay.settings, replay.recording.waves))
  }
  print(reportOfRun(playback.run, playback.waves))
  const mismatch = mismatchOf(playback)
  if (mismatch) throw new Failure(`${file}: ${mismatch}`, EXIT.mismatch)
}

export function addReplay(program: Command, host: Host): void {
  program
    .command('replay')
    .description('play a replay; exits 1 if its hashes do not match')
    .argument('<file>', 'a replay, as written by simulate --save-replay')
    .addOption(jsonOption())
    .action((file: string, { json = false }: { json?: boolean }) => replayFile(file, json, host))
}
