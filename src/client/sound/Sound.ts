import { seededDraws } from '../../lib/random'
import { Conductor } from './Conductor'
import { createEffects, type Effects } from './effects'
import { createMixer, gainOf, type Mixer } from './mixer'
import type { Mood } from './moods'
import type { Note } from './notes'
import { createSampler, type Sampler } from './sampler'
import { barOf } from './score'
import type { Cue } from './voices'

const CONDUCT_EVERY_MS = 250
const GLIDE_SECONDS = 0.03
/** Long enough for the glide to end, since a context that is suspended in mid-note clicks. */
const SUSPEND_AFTER_MS = 250
const DUCKED = 0.35

export interface Mix {
  mood: Mood
  /** From 0 to 100. */
  music: number
  effects: number
  ducked: boolean
}

/** The game's sound on a live context. What cannot be heard is not worked out, and in silence the context sleeps. */
export class Sound {
  private mix: Mix = { mood: 'menu', music: 0, effects: 0, ducked: false }
  private readonly mixer: Mixer
  private readonly conductor: Conductor
  private readonly effects: Effects
  private readonly sampler: Sampler
  /** A wave's music comes in at short notice, so its first notes are made beforehand, one at a time. */
  private readonly unprepared: Note[]
  private timer: number | undefined

  constructor(private readonly context: AudioContext) {
    this.mixer = createMixer(context)
    this.sampler = createSampler(context)
    const draws = seededDraws(String(Math.random()))
    this.conductor = new Conductor(this.sampler.into(this.mixer.music), draws)
    this.effects = createEffects(this.sampler.into(this.mixer.effects))
    this.unprepared = [...barOf('wave', 0, draws), ...barOf('boss', 0, draws)]
  }

  setMix(mix: Mix): void {
    this.mix = mix
    const glide = ({ gain }: GainNode, to: number): unknown =>
      gain.setTargetAtTime(to, this.context.currentTime, GLIDE_SECONDS)
    glide(this.mixer.music, gainOf(mix.music) * (mix.ducked ? DUCKED : 1))
    glide(this.mixer.effects, gainOf(mix.effects))
    glide(this.mixer.master, this.audible ? 1 : 0)

    clearTimeout(this.timer)
    this.conduct()
    if (this.audible) this.wake()
    else this.timer = window.setTimeout(() => void this.context.suspend().catch(ignore), SUSPEND_AFTER_MS)
  }

  play(cue: Cue, speed?: number): void {
    if (this.mix.effects > 0) this.effects(cue, this.context.currentTime, speed)
  }

  /** Call it in every gesture: iOS leaves a context interrupted after a phone call, and only a gesture is sure to mend that. */
  wake(): void {
    if (this.audible) this.context.resume().catch(ignore)
  }

  private get audible(): boolean {
    return this.mix.music + this.mix.effects > 0
  }

  private conduct(): void {
    const { music, mood } = this.mix
    this.conductor.advance(music > 0 ? mood : undefined, this.context.currentTime)
    if (music === 0) return
    const note = this.unprepared.shift()
    if (note) this.sampler.prepare(note)
    this.timer = window.setTimeout(() => this.conduct(), CONDUCT_EVERY_MS)
  }
}

/** A device that will not start or stop is no reason to trouble the player. */
function ignore(): void {}
