import type { Command } from 'commander'
import { audit, type Fault } from '../../match/audit'
import { decodeMatch } from '../../match/matchFile'
import { RULES_VERSION } from '../../rules/recording'
import { keyHashOf, signWith } from '../../server/secrets'
import { EXIT, Failure } from '../failure'
import { fileFailure } from '../fileFailure'
import type { Host } from '../host'
import { jsonOption } from '../options'
import { readText } from '../readText'

interface VerifyOptions {
  hash?: string
  json?: boolean
}

const FAULTS: Record<Fault, string> = {
  draw: 'has a draw that the key does not give',
  combatSeed: 'has a combat seed that the key does not give',
  field: 'has the hash of another field than the key and the moves lead to',
  impossible: 'is against the rules',
}

function typedHash(typed: string): string {
  const hash = typed.replace(/\s/g, '').toLowerCase()
  if (!/^[0-9a-f]{64}$/.test(hash)) throw new Failure('--hash must be the 64 hex digits shown at the start')
  return hash
}

async function verify(file: string, { hash, json = false }: VerifyOptions, host: Host): Promise<void> {
  const shown = hash === undefined ? undefined : typedHash(hash)
  const decoded = decodeMatch(await readText(file, 'match'))
  if ('problem' in decoded) throw fileFailure(file, decoded.problem, 'match')
  const { record } = decoded
  const mismatch = (cause: string): Failure => new Failure(`${file}: ${cause}`, EXIT.mismatch)

  const keyHash = keyHashOf(record.key)
  if (keyHash !== record.keyHash) throw mismatch(`the key's hash is ${keyHash}, not the one recorded`)
  if (shown && keyHash !== shown) throw mismatch(`the key's hash is ${keyHash}, not the one shown at the start`)

  const found = audit(record, signWith(record.key))
  if (found.verdict === 'otherRules') {
    throw new Failure(`${file} needs version ${record.rules} of the rules, and this is version ${RULES_VERSION}`)
  }
  if (found.verdict === 'differs') throw mismatch(`log[${found.entry}] ${FAULTS[found.fault]}`)

  const { draws, waves } = found
  if (json) return host.print(JSON.stringify({ match: record.id, keyHash, draws, waves }))
  host.print(`Match ${record.id} follows from its key. Draws checked: ${draws}. Waves: ${waves}.`)
  host.print(
    `The key's hash is ${keyHash}${shown ? ', as shown at the start' : '; compare it with the one shown at the start'}.`,
  )
}

export function addVerify(program: Command, host: Host): void {
  program
    .command('verify')
    .description("check every draw of a rated match against its key's hash; exits 1 if one differs")
    .argument('<file>', 'a match record, from the match history')
    .option('--hash <hex>', 'the hash that was shown at the start of the match')
    .addOption(jsonOption())
    .action((file: string, options: VerifyOptions) => verify(file, options, host))
}
