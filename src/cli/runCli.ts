import { Command, CommanderError } from 'commander'
import { description, version } from '../../package.json'
import { addBackup } from './commands/backup'
import { addMap } from './commands/map'
import { addReplay } from './commands/replay'
import { addRestore } from './commands/restore'
import { addScenario } from './commands/scenario'
import { addServe } from './commands/serve'
import { addSimulate } from './commands/simulate'
import { addVerify } from './commands/verify'
import { EXIT, Exit, Failure } from './failure'
import type { Host } from './host'

/** A message may quote a file or an argument, which must not break the line or steer the terminal. */
const errorLine = (message: string): string => `tanabata: ${message.replace(/\p{Cc}+/gu, ' ').trim()}`

function createProgram(host: Host): Command {
  const program = new Command('tanabata')
    .description(description)
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => host.print(text.trimEnd()),
      writeErr: (text) => host.note(text.trimEnd()),
      outputError: (text) => host.note(errorLine(text.replace(/^error: /, ''))),
    })
  for (const add of [addServe, addMap, addSimulate, addReplay, addScenario, addVerify, addBackup, addRestore])
    add(program, host)
  return program
}

/** Runs the `tanabata` command and gives its exit code. */
export async function runCli(args: readonly string[], host: Host): Promise<number> {
  try {
    await createProgram(host).parseAsync(args, { from: 'user' })
    return EXIT.ok
  } catch (error) {
    // Commander has already said why; it also throws after --help and --version.
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.badInput
    if (error instanceof Exit) return error.exitCode
    if (!(error instanceof Failure)) throw error
    host.note(errorLine(error.message))
    return error.exitCode
  }
}
