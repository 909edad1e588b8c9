import type { Ray } from 'three'
import { clamp, FULL_TURN } from '../../../lib/maths'
import { groundDistance, type Place } from '../space'
import type { Flight } from './flights'
import { openingView, PITCH, showcaseView, wholeView } from './framing'
import { changedAbout, dragged, revealing, tethered, viewBetween } from './moves'
import { pixelOf, rayThrough, type Lens, type Pixel, type View } from './optics'
import type { Site } from './site'

const CLOSEST_SCALE = 140
/** How much smaller than the whole view the island may get. */
const FURTHEST_SHARE = 0.8
/** The gap to the goal shrinks by a factor of e this many times a second. */
const EASING_RATE = 11

const isClose = (a: View, b: View): boolean =>
  groundDistance(a.focus, b.focus) * b.scale < 0.5 &&
  Math.abs(a.yaw - b.yaw) + Math.abs(a.pitch - b.pitch) + Math.abs(a.scale / b.scale - 1) < 0.002

/** The camera's state: the view on show, and the one it is easing towards. Hands move it at once; buttons ease it. */
export class CameraRig {
  view: View
  lens: Lens
  goal: View
  private site: Site
  private trip: { flight: Flight; farView: View; age: number } | undefined
  /** While drawn back, the scale to return to. */
  private closeScale: number | undefined
  private overruled = false
  private readonly onMove: () => void

  constructor(site: Site, lens: Lens, onMove: () => void) {
    this.site = site
    this.lens = lens
    this.onMove = onMove
    this.view = this.goal = openingView(site, lens)
  }

  refit(site: Site, lens: Lens): void {
    this.site = site
    this.lens = lens
    // A phone that is turned keeps the same place in view, and the same scale if that is still allowed.
    this.rescale(this.allowed(this.goal.scale))
  }

  /** For a wave. A player who zooms meanwhile is left alone from then on, until they ask for the opening view. */
  drawBack(scale: number): void {
    if (this.overruled || scale >= this.goal.scale) return
    this.closeScale = this.goal.scale
    this.rescale(this.allowed(scale))
  }

  comeClose(): void {
    this.rescale(this.closeScale ?? this.goal.scale)
    this.closeScale = undefined
  }

  get flying(): boolean {
    return this.trip !== undefined
  }

  fly(flight: Flight): void {
    this.trip = { flight, farView: flight.farView(this.site, this.lens, this.goal.yaw), age: 0 }
    this.flyOn(0)
  }

  flyOn(seconds: number): void {
    const { trip } = this
    if (!trip) return
    trip.age += seconds / trip.flight.seconds
    this.view = viewBetween(this.goal, trip.farView, trip.flight.awayAt(trip.age))
    if (trip.age >= 1) this.land()
    this.onMove()
  }

  /** Ends a flight at once, and tells whether there was one. */
  land(): boolean {
    const { flying } = this
    if (flying) this.jumpTo(this.goal)
    return flying
  }

  ease(seconds: number): void {
    if (this.trip || this.view === this.goal) return
    const next = viewBetween(this.view, this.goal, 1 - Math.exp(-EASING_RATE * seconds))
    this.view = isClose(next, this.goal) ? this.goal : next
    this.onMove()
  }

  rayThrough(pixel: Pixel): Ray {
    return rayThrough(this.view, this.lens, pixel)
  }

  pixelOf(place: Place): Pixel {
    return pixelOf(this.view, this.lens, place)
  }

  drag(from: Pixel, to: Pixel): void {
    this.steer(dragged(this.view, this.lens, from, to))
  }

  pinch(about: Pixel, factor: number, twist: number): void {
    const { scale, yaw } = this.view
    this.overrule()
    this.jumpTo(changedAbout(this.view, this.lens, about, { scale: this.allowed(scale * factor), yaw: yaw + twist }))
  }

  orbit(yaw: number, pitch: number): void {
    this.steer(this.orbited(this.view, yaw, pitch))
  }

  zoom(factor: number, about: Pixel = { x: this.lens.width / 2, y: this.lens.height / 2 }): void {
    this.overrule()
    this.easeTo(changedAbout(this.goal, this.lens, about, { scale: this.allowed(this.goal.scale * factor) }))
  }

  turn(steps: number): void {
    this.easeTo(this.orbited(this.goal, (steps * FULL_TURN) / 6, 0))
  }

  tilt(steps: number): void {
    this.easeTo(this.orbited(this.goal, 0, steps * PITCH.step))
  }

  reset(): void {
    const view = openingView(this.site, this.lens)
    this.overruled = false
    this.closeScale = undefined
    // Whole turns are kept, or the camera would unwind them all.
    this.easeTo({ ...view, yaw: view.yaw + FULL_TURN * Math.round((this.view.yaw - view.yaw) / FULL_TURN) })
  }

  overview(): void {
    this.easeTo(wholeView(this.site, this.lens, this.goal.yaw))
  }

  reveal(place: Place, lowest?: number): void {
    this.easeTo(revealing(this.goal, this.lens, place, lowest))
  }

  showcase(yaw: number): void {
    this.view = this.goal = showcaseView(this.lens, yaw)
  }

  jumpTo(view: View): void {
    this.easeTo(view)
    this.view = this.goal
  }

  private orbited(view: View, yaw: number, pitch: number): View {
    return { ...view, yaw: view.yaw + yaw, pitch: clamp(view.pitch + pitch, PITCH.lowest, PITCH.highest) }
  }

  private allowed(scale: number): number {
    return clamp(scale, wholeView(this.site, this.lens, 0).scale * FURTHEST_SHARE, CLOSEST_SCALE)
  }

  private overrule(): void {
    this.overruled ||= this.closeScale !== undefined
    this.closeScale = undefined
  }

  /** A change of scale that is under way goes on. */
  private steer(view: View): void {
    const { scale } = this.goal
    this.jumpTo(view)
    this.rescale(scale)
  }

  /** A flight goes on. */
  private rescale(scale: number): void {
    if (scale !== this.goal.scale) this.goal = { ...this.goal, scale }
    this.onMove()
  }

  private easeTo(view: View): void {
    this.trip = undefined
    this.goal = tethered(view, this.site.reach)
    this.onMove()
  }
}
