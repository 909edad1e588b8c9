import { noiseBand } from './synthesis'

const REVERB_SECONDS = 2.2
/** The left and right echoes are different noise, which gives the sound its width. */
const REVERB_HERTZ = [1100, 1150]

export interface Mixer {
  music: GainNode
  effects: GainNode
  /** After the reverb, so that closing it leaves no tail. */
  master: GainNode
}

/** The ear hears ratios, so a slider's gain is its square: half way is 12 dB down. */
export const gainOf = (percent: number): number => (percent / 100) ** 2

function createReverb(context: BaseAudioContext): ConvolverNode {
  const { sampleRate } = context
  const buffer = context.createBuffer(REVERB_HERTZ.length, REVERB_SECONDS * sampleRate, sampleRate)
  REVERB_HERTZ.forEach((hertz, side) =>
    buffer.copyToChannel(noiseBand(buffer.length, hertz, REVERB_SECONDS, sampleRate, 3), side),
  )
  return new ConvolverNode(context, { buffer })
}

/** Two buses, each dry and through one reverb, into a limiter. Both start closed. */
export function createMixer(context: BaseAudioContext): Mixer {
  const master = new GainNode(context)
  master
    .connect(new BiquadFilterNode(context, { type: 'highpass', frequency: 45 }))
    .connect(new DynamicsCompressorNode(context, { threshold: -9, knee: 3, ratio: 20, attack: 0.002, release: 0.2 }))
    .connect(context.destination)
  const reverb = createReverb(context)
  reverb.connect(master)

  function bus(dry: number, wet: number): GainNode {
    const input = new GainNode(context, { gain: 0 })
    input.connect(new GainNode(context, { gain: dry })).connect(master)
    input.connect(new GainNode(context, { gain: wet })).connect(reverb)
    return input
  }
  return { music: bus(0.55, 0.5), effects: bus(0.8, 0.2), master }
}
