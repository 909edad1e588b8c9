import assert from 'node:assert/strict'
import { Writable } from 'node:stream'
import { gunzipSync, gzipSync } from 'node:zlib'
import { pick, type Random } from '../../../src/lib/random'
import { required } from '../../../src/lib/required'
import { tablesIn } from '../../../src/server/backup/catalogue'
import { FILE_FAULTS } from '../../../src/server/backup/format'
import { writeBackup } from '../../../src/server/backup/writeBackup'
import { causeOf } from '../../../src/server/log'
import { ACCEPTED, fixture, type Format } from '../Format'
import { mutated, mutatedBytes } from '../mutator'
import { databaseInMemory, restore } from './database'

function withLineChanged(lines: readonly string[], random: Random): string[] {
  const at = Math.floor(random() * lines.length)
  const line = required(lines[at])
  const changed = mutated(line, random)
  return lines.toSpliced(at, 1, ...pick(random, [[changed], [changed], [changed], [changed], [], [line, line]]))
}

/** Restored and backed up again, with no row lost. One that is refused must leave the database empty. */
export async function backup(): Promise<Format<Buffer>> {
  const packed = fixture('backup-v1.jsonl.gz')
  const lines = gunzipSync(packed).toString().trim().split('\n')
  const rows = lines.filter((line) => line.startsWith('[')).length
  const { db, close } = await databaseInMemory()
  return {
    // Mostly packed anew, or the archive's checksum would refuse them all.
    mutant: (random) =>
      random() < 0.1 ? mutatedBytes(packed, random) : gzipSync(withLineChanged(lines, random).join('\n')),
    async take(bytes) {
      try {
        await restore(db, bytes)
      } catch (error) {
        const named = Object.entries(FILE_FAULTS).find(([, text]) => causeOf(error).startsWith(text))
        if (!named) throw error
        assert.deepEqual(await tablesIn(db), [])
        return named[0]
      }
      const tally = await writeBackup(db, new Writable({ write: (_chunk, _encoding, done) => done() }))
      assert.equal(tally.rows, rows, 'Rows are lost')
      return ACCEPTED
    },
    close,
  }
}
