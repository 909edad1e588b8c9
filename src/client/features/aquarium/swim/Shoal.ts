import type { Fish } from '../../../../content/fish'
import type { Random } from '../../../../lib/random'
import { beatsOf, bearingOf, placeOf } from './pose'
import { settle } from './settle'
import { drawnTo, hover, swim } from './swim'
import { boxOf, distanceTo, scaleOf, type Point, type Swimmer, type Water } from './swimmer'

/** A longer frame is a stall, and the fish do not make up for it. */
const LONGEST_STEP = 0.1
/** Pixels by which a tap may miss. */
const REACH = 22

interface Member {
  button: HTMLElement
  body: HTMLElement
  swimmer: Swimmer
  tail: Animation[]
  beats?: number
}

/** Moves the fish's buttons, outside React. A fish is known by its key. */
export class Shoal {
  private water: Water = { width: 800, height: 500 }
  private readonly members = new Map<string, Member>()
  /** Where each fish was when it left, for it to come back to. */
  private readonly absent = new Map<string, Swimmer>()

  constructor(private readonly random: Random) {}

  /** Gives a function that takes the fish out again. */
  join(key: string, fish: Fish, button: HTMLElement, body: HTMLElement): () => void {
    const swimmer = this.absent.get(key) ?? settle(fish, this.swimmersBut(), this.water, this.random)
    const member: Member = { button, body, swimmer, tail: [] }
    this.members.set(key, member)
    this.fit(member)
    return () => {
      this.members.delete(key)
      this.absent.set(key, member.swimmer)
    }
  }

  resize(water: Water): void {
    if (water.width === 0 || water.height === 0) return
    this.water = water
    for (const member of this.members.values()) this.fit(member)
  }

  /** A tail changes speed by its playback rate, because a new `--beat` would make it jump. */
  findTails(): void {
    for (const member of this.members.values()) {
      member.tail = member.body.getAnimations?.({ subtree: true }) ?? []
      member.beats = undefined
    }
  }

  step(elapsed: number, halted?: string): void {
    const seconds = Math.min(elapsed, LONGEST_STEP)
    for (const [key, member] of this.members) {
      member.swimmer =
        key === halted
          ? hover(member.swimmer, seconds)
          : swim(member.swimmer, this.swimmersBut(member), this.water, seconds, this.random)
      this.draw(member)
    }
  }

  nearestTo(point: Point): string | undefined {
    return [...this.members]
      .map(([key, { swimmer }]) => ({ key, distance: distanceTo(point, swimmer, this.water) }))
      .filter(({ distance }) => distance <= REACH)
      .sort((a, b) => a.distance - b.distance)[0]?.key
  }

  stir(point: Point): void {
    for (const member of this.members.values()) member.swimmer = drawnTo(point, member.swimmer, this.water)
  }

  swap(first: string, second: string): void {
    const [a, b] = [this.members.get(first), this.members.get(second)]
    if (!a || !b) return
    ;[a.swimmer, b.swimmer] = [b.swimmer, a.swimmer]
    for (const member of [a, b]) this.draw(member)
  }

  focus(key: string): void {
    this.members.get(key)?.button.focus({ preventScroll: true })
  }

  find(key: string): Swimmer | undefined {
    return this.members.get(key)?.swimmer
  }

  /** The style that shows a fish as it is now. */
  styleOf(swimmer: Swimmer): Record<'width' | 'height' | 'fontSize' | 'transform', string> {
    const { width, height } = boxOf(swimmer, this.water)
    const fontSize = `${swimmer.length * scaleOf(this.water)}px`
    return { width: `${width}px`, height: `${height}px`, fontSize, transform: placeOf(swimmer, this.water) }
  }

  private swimmersBut(self?: Member): Swimmer[] {
    return [...this.members.values()].filter((member) => member !== self).map(({ swimmer }) => swimmer)
  }

  private fit(member: Member): void {
    Object.assign(member.button.style, this.styleOf(member.swimmer))
    this.draw(member)
  }

  private draw(member: Member): void {
    member.button.style.transform = placeOf(member.swimmer, this.water)
    member.body.style.transform = bearingOf(member.swimmer)
    const beats = beatsOf(member.swimmer)
    if (beats !== member.beats) for (const animation of member.tail) animation.playbackRate = beats
    member.beats = beats
  }
}
