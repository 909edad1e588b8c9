import type { Happening } from '../../../../match/follow'
import { isOver } from '../../../../rules/battle/stepBattle'
import type { RunEvent } from '../../../../rules/commands'
import type { WaveRecord } from '../../../../rules/recording'
import { createEmitter, type Emitter } from '../../../app/emitter'
import type { Services } from '../../../app/services'
import type { AppStore } from '../../../app/store'
import { everyFrame } from '../../../platform/everyFrame'
import { battleProgressed } from '../../battle/battleSlice'
import { summarise } from '../../battle/summary'
import { SUMMARY_EVERY_SECONDS } from '../../battle/useBattle'
import type { MatchLink } from '../../online/link'
import { runChanged } from '../../run/runActions'
import { FollowedBattle } from './FollowedBattle'
import { eventsOf } from './heard'
import { createMatchStore, fieldShown } from './matchStore'
import { serverTick } from './serverTime'
import { isSameFight, selectShowing, viewIn, type Fight, type Showing } from './showing'

/** What is on the screen, which is the link's state once a battle that was nearly over has ended here too. */
export interface Shown extends Showing {
  battle?: FollowedBattle
}

/** On a device too slow to catch up, the rest of a battle is not worth more of the next round's time. */
const LONGEST_HOLD_MS = 2500

/** Keeps a store, and the battle in it, in step with a link. */
export class Follower {
  readonly store: AppStore
  private readonly services: Services
  private readonly changes: Emitter<void> = createEmitter()
  private shown: Shown
  private wanted: Showing
  /** They happened after the battle on the screen, and wait for its end. */
  private held: Happening[] = []
  private heldSince?: number
  private unreported = 0
  /** Time has passed unseen, in a hidden tab or without a connection. */
  private away = false

  constructor(
    readonly link: MatchLink,
    real: AppStore,
  ) {
    this.services = real.dispatch((_dispatch, _getState, services) => services)
    this.store = createMatchStore(real, (command) => link.request({ type: 'play', command }))
    this.shown = this.wanted = selectShowing(link.getState())
    this.show(this.wanted)
  }

  readonly getShown = (): Shown => this.shown
  readonly subscribe = this.changes.subscribe

  /** Follows until the function that it gives is called. */
  start(): () => void {
    const catchUp = (): void => this.catchUp()
    document.addEventListener('visibilitychange', catchUp)
    const stops = [
      () => document.removeEventListener('visibilitychange', catchUp),
      this.link.subscribe(catchUp),
      this.link.onEvent((event) => event.type === 'followed' && this.hear(event.happenings)),
      everyFrame((seconds) => this.playFrame(seconds)),
    ]
    catchUp()
    return () => stops.forEach((stop) => stop())
  }

  private get behind(): boolean {
    return this.shown.run !== this.wanted.run
  }

  private catchUp(): void {
    const state = this.link.getState()
    if (document.hidden || state.status !== 'online') this.away = true
    const { battle, seat } = this.shown
    const wanted = (this.wanted = selectShowing(state))
    if (!this.behind) return

    const ending = battle && wanted.seat === seat && !isSameFight(wanted, this.shown)
    if (ending && this.mayFinish(battle)) return
    this.heldSince = undefined
    const began = wanted.fight && wanted.seat === seat && !isSameFight(wanted, this.shown)
    this.show(wanted)
    if (ending && wanted.run.player.totals.ticks > battle.fight.field.player.totals.ticks) {
      this.announce([], battle.record)
    }
    this.hear(this.held.splice(0))
    if (began && !this.away) this.announce([{ type: 'waveStarted', wave: wanted.run.phase.wave }])
  }

  private mayFinish(battle: FollowedBattle): boolean {
    this.heldSince ??= performance.now()
    const patient = !this.away && performance.now() - this.heldSince < LONGEST_HOLD_MS
    return patient && !isOver(battle.battle) && battle.isNear(battle.lastTick)
  }

  private show(showing: Showing): void {
    const kept = isSameFight(showing, this.shown) ? this.shown.battle : undefined
    this.store.dispatch(fieldShown({ ...showing, speed: viewIn(this.link.getState()).table.setup.speed }))
    this.setShown({ ...showing, battle: kept ?? (showing.fight && this.begin(showing.fight)) })
  }

  private setShown(shown: Shown): void {
    this.shown = shown
    if (shown.battle) this.store.dispatch(battleProgressed(summarise(shown.battle.battle)))
    this.changes.emit()
  }

  private begin(fight: Fight): FollowedBattle {
    const state = this.link.getState()
    const battle = new FollowedBattle(fight, viewIn(state).table.setup.speed, serverTick(state))
    battle.onEvent(this.services.battleEvents.emit)
    return battle
  }

  private playFrame(seconds: number): void {
    const state = this.link.getState()
    if (document.hidden || state.status !== 'online' || state.paused) return
    const { battle } = this.shown
    const returned = this.away
    this.away = false
    if (!battle || isOver(battle.battle)) return

    const tick = this.behind ? battle.lastTick : serverTick(state)
    if (battle.isNear(tick) && !returned) battle.steer(seconds, tick)
    else if (battle.isNear(tick) || tick > battle.battle.tick) battle.skipTo(tick)
    // The server has resumed from an earlier tick, and a battle cannot run backwards.
    else return this.setShown({ ...this.shown, battle: this.begin(battle.fight) })

    this.unreported += seconds
    if (this.unreported < SUMMARY_EVERY_SECONDS && !returned && !isOver(battle.battle)) return
    this.unreported = 0
    this.store.dispatch(battleProgressed(summarise(battle.battle)))
    this.catchUp()
  }

  private hear(happenings: readonly Happening[]): void {
    if (document.hidden) return
    if (this.behind) return void this.held.push(...happenings)
    for (const happening of happenings) {
      const { own, teammates } = eventsOf(happening, this.shown.seat)
      if (own.length > 0) this.announce(own)
      teammates.forEach(this.services.runEvents.emit)
    }
  }

  private announce(events: RunEvent[], wave?: WaveRecord): void {
    this.store.dispatch(runChanged({ run: this.shown.run, events, wave }))
  }
}
