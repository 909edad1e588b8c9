// Runs in the browser, where the game's own mixer can be rendered faster than it plays.
import { Conductor } from '../../src/client/sound/Conductor'
import { createEffects } from '../../src/client/sound/effects'
import { createMixer, gainOf } from '../../src/client/sound/mixer'
import { createSampler } from '../../src/client/sound/sampler'
import { seededDraws } from '../../src/lib/random'
import { RATE, type Take } from './take'

const STRIDE_SECONDS = 0.5

/** Gives the left channel as 32-bit floats in base 64. */
async function record({ seconds, mood, cues = [], speed, music, effects }: Take): Promise<string> {
  const context = new OfflineAudioContext(2, Math.ceil(seconds * RATE), RATE)
  const mixer = createMixer(context)
  mixer.music.gain.value = gainOf(music)
  mixer.effects.gain.value = gainOf(effects)
  const { into } = createSampler(context)
  const conductor = new Conductor(into(mixer.music), seededDraws('studio'))
  const play = createEffects(into(mixer.effects))

  for (let time = 0; time < seconds - STRIDE_SECONDS; time += STRIDE_SECONDS) {
    void context.suspend(time).then(() => {
      conductor.advance(mood, time)
      for (const [at, cue] of cues) if (at >= time && at < time + STRIDE_SECONDS) play(cue, at, speed)
      return context.resume()
    })
  }
  const samples = (await context.startRendering()).getChannelData(0)
  const reader = new FileReader()
  reader.readAsDataURL(new Blob([samples]))
  await new Promise((resolve) => (reader.onload = resolve))
  return (reader.result as string).replace(/^.*?,/, '')
}

Object.assign(window, { record })
