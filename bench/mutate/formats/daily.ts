import assert from 'node:assert/strict'
import type { IncomingMessage } from 'node:http'
import { Readable } from 'node:stream'
import { dailyResult, dailySettings } from '../../../src/api/daily'
import type { Bot } from '../../../src/bot/bot'
import { playRun } from '../../../src/bot/playRun'
import { randomBot } from '../../../src/bot/randomBot'
import { judge } from '../../../src/server/daily/judge'
import { readSubmission } from '../../../src/server/daily/readSubmission'
import { Refused } from '../../../src/server/Refused'
import { ACCEPTED, type Format } from '../Format'
import { mutated } from '../mutator'

const DAY = '2026-07-07'

/** It builds for one round only, so that its run is soon lost. */
const quitter: Bot = (run, random) =>
  run.phase.wave === 1 ? randomBot(run, random) : { type: run.phase.name === 'build' ? 'endBuild' : 'startWave' }

const requestWith = (body: string): IncomingMessage =>
  Object.assign(Readable.from([Buffer.from(body)]), {
    headers: { 'content-type': 'application/json' },
  }) as IncomingMessage

/** Read from a request's body, replayed and scored. */
export function daily(): Format {
  const settings = dailySettings(DAY)
  const sample = JSON.stringify({ name: 'Вега', settings, recording: playRun(settings, quitter).recording })
  const realNow = Date.now.bind(Date)
  Date.now = () => Date.parse(DAY)
  return {
    mutant: (random) => mutated(sample, random),
    async take(body) {
      try {
        const verdict = judge((await readSubmission(requestWith(body))).claim)
        if ('refusal' in verdict) return verdict.refusal.code
        assert(
          Object.values(dailyResult(verdict.fought)).every(Number.isSafeInteger),
          'The score is not a whole number',
        )
        return ACCEPTED
      } catch (error) {
        if (error instanceof Refused) return error.refusal.code
        throw error
      }
    },
    close: () => (Date.now = realNow),
  }
}
