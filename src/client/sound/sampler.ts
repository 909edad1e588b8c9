import { INSTRUMENTS } from './instruments'
import { hertzOf, type Note } from './notes'
import { synthesise } from './synthesis'

/** Plays a note whose bar or voice begins at `start`, and gives a function that takes it back. */
export type Strike = (note: Note, start: number) => () => void

/** One buffer serves this many semitones, played faster or slower. */
const ZONE = 5
const RELEASE_SECONDS = 0.06

/** Gives a `Strike` for each output. They share buffers, each made when it is first needed. */
export function createSampler(context: BaseAudioContext): (output: AudioNode) => Strike {
  const buffers = new Map<string, AudioBuffer>()

  function bufferOf(instrument: Note['instrument'], pitch: number): AudioBuffer {
    const key = instrument + String(pitch)
    let buffer = buffers.get(key)
    if (!buffer) {
      const samples = synthesise(INSTRUMENTS[instrument], hertzOf(pitch), context.sampleRate)
      buffer = context.createBuffer(1, samples.length, context.sampleRate)
      buffer.copyToChannel(samples, 0)
      buffers.set(key, buffer)
    }
    return buffer
  }

  return (output) =>
    ({ instrument, pitch, at, seconds, level }, start) => {
      const sampled = ZONE * Math.round(pitch / ZONE)
      const source = new AudioBufferSourceNode(context, {
        buffer: bufferOf(instrument, sampled),
        playbackRate: hertzOf(pitch) / hertzOf(sampled),
      })
      const volume = new GainNode(context, { gain: level })
      source.connect(volume).connect(output)
      source.onended = () => volume.disconnect()
      source.start(start + at)
      if (INSTRUMENTS[instrument].vibrato) {
        volume.gain.setTargetAtTime(0, start + at + seconds - RELEASE_SECONDS, RELEASE_SECONDS)
        source.stop(start + at + seconds + 8 * RELEASE_SECONDS)
      }
      return () => source.stop()
    }
}
