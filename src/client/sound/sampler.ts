import { INSTRUMENTS } from './instruments'
import { hertzOf, type Note } from './notes'
import { synthesise } from './synthesis'

/** Plays a note whose bar or voice begins at `start`, and gives a function that takes it back. */
export type Strike = (note: Note, start: number) => () => void

/** One buffer serves this many semitones, played faster or slower. */
const ZONE = 5
const RELEASE_SECONDS = 0.06

export interface Sampler {
  into: (output: AudioNode) => Strike
  /** Makes a note's buffer now. Otherwise that waits until it is first struck. */
  prepare: (note: Note) => void
}

const zoneOf = (pitch: number): number => ZONE * Math.round(pitch / ZONE)

export function createSampler(context: BaseAudioContext): Sampler {
  const buffers = new Map<string, AudioBuffer>()

  function bufferOf({ instrument, pitch }: Note): AudioBuffer {
    const key = instrument + String(zoneOf(pitch))
    let buffer = buffers.get(key)
    if (!buffer) {
      const samples = synthesise(INSTRUMENTS[instrument], hertzOf(zoneOf(pitch)), context.sampleRate)
      buffer = context.createBuffer(1, samples.length, context.sampleRate)
      buffer.copyToChannel(samples, 0)
      buffers.set(key, buffer)
    }
    return buffer
  }

  function strike(output: AudioNode, note: Note, start: number): () => void {
    const { instrument, pitch, at, seconds, level } = note
    const playbackRate = hertzOf(pitch) / hertzOf(zoneOf(pitch))
    const source = new AudioBufferSourceNode(context, { buffer: bufferOf(note), playbackRate })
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

  return { into: (output) => (note, start) => strike(output, note, start), prepare: bufferOf }
}
