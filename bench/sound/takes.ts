import { plannerBot } from '../../src/bot/planner/planner'
import { playRun } from '../../src/bot/playRun'
import { settingsSchema } from '../../src/client/features/settings/settingsSlice'
import { battleCue } from '../../src/client/features/sound/eventCues'
import { MOODS, type Mood } from '../../src/client/sound/moods'
import { VOICES, type VoiceName } from '../../src/client/sound/voices'
import { seededDraws } from '../../src/lib/random'
import { isOver, stepBattle } from '../../src/rules/battle/stepBattle'
import { TICKS_PER_SECOND } from '../../src/rules/battle/time'
import { startBattle } from '../../src/rules/battle/wave'
import type { Take } from './take'

const SETTINGS = { mode: 'campaign', seed: 'star129', difficulty: 'easy' } as const
const { music, effects } = settingsSchema.parse({})
const VOLUMES = { music, effects }

/** A wave of the planner's campaign, fought by the board that it had a round before, from its first event. */
function battleTake(wave: number): (speed: number) => Take {
  const { run } = playRun(SETTINGS, plannerBot(), wave - 1)
  const battle = startBattle({ ...run, phase: { ...run.phase, name: 'wave' } }, seededDraws(SETTINGS.seed))
  const cues: Take['cues'] = []
  while (!isOver(battle)) {
    stepBattle(battle)
    for (const event of battle.events) cues.push([battle.tick / TICKS_PER_SECOND, battleCue(event)])
  }
  const first = cues[0]?.[0] ?? 0
  return (speed) => ({
    ...VOLUMES,
    name: `wave ${wave} at ${speed}x, ${cues.length} events`,
    seconds: (battle.tick / TICKS_PER_SECOND - first) / speed + 1,
    cues: cues.map(([at, cue]) => [(at - first) / speed, cue]),
    speed,
  })
}

export function takes(): Take[] {
  const [early, late] = [battleTake(3), battleTake(48)]
  return [
    ...(Object.keys(MOODS) as Mood[]).map((mood) => ({ ...VOLUMES, name: `music ${mood}`, seconds: 60, mood })),
    ...[early(1), early(4), late(1), late(4)],
    { ...late(1), name: 'wave 48 and boss music, full volume', mood: 'boss', music: 100, effects: 100 },
    ...(Object.keys(VOICES) as VoiceName[]).map((name): Take => ({
      ...VOLUMES,
      name: `voice ${name}`,
      seconds: 3,
      cues: [[0.5, [name]]],
    })),
  ]
}
