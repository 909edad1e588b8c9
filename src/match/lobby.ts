import { FEWEST_SEATS, MOST_SEATS } from '../content/online'
import { finalise, isFinished } from './endings'
import { newFields } from './field'
import { CREATOR, type Action, type Context, type Match, type Seat, type Step } from './match'
import { cleanName, distinctName } from './names'
import { denied, type Denied } from './refusals'
import { accountOf, isBot, withSeat } from './seats'
import { told } from './step'

export type LobbyAction = Exclude<Action, { type: 'play' | 'share' | 'surrender' }>

const CREATORS_OWN: readonly Action['type'][] = ['configure', 'addBot', 'removeSeat', 'start', 'close']

const changed = (match: Match): Step => told(match, { type: 'lobbyChanged' })

function nameFor(match: Match, typed: string, renamed?: Seat): string | Denied {
  const name = cleanName(typed)
  const taken = match.seats.filter((seat) => seat.id !== renamed?.id).map((seat) => seat.name)
  return typeof name === 'string' ? distinctName(name, taken) : name
}

function seatNewcomer(match: Match, player: string | null, name: string): Step | Denied {
  const id = Array.from({ length: MOST_SEATS }, (_, index) => index).find((free) =>
    match.seats.every((seat) => seat.id !== free),
  )
  if (id === undefined) return denied({ code: 'lobbyFull' })
  const tally = { stones: 0, spent: 0, damage: 0, kills: 0, added: 0, held: 0 }
  const seat: Seat = { id, name, player, ready: player === null, acked: 0, tally }
  return changed({ ...match, seats: [...match.seats, seat].sort((a, b) => a.id - b.id) })
}

/** Gives a player a seat. One who has a seat keeps it, at any stage, and that is no news. */
export function join(match: Match, player: string, typedName: string): Step | Denied {
  if (match.seats.some((seat) => seat.player === player)) return told(match)
  if (match.stage !== 'lobby') return denied({ code: isFinished(match) ? 'matchOver' : 'alreadyStarted' })
  if (match.setup.rated && !accountOf(player)) return denied({ code: 'signInFirst' })
  const name = nameFor(match, typedName)
  return typeof name === 'string' ? seatNewcomer(match, player, name) : name
}

/** An empty lobby. The first to join is its creator. */
export const newLobby = (opening: Pick<Match, 'id' | 'setup' | 'keyHash'>): Match => ({
  ...opening,
  stage: 'lobby',
  wave: 0,
  clock: { left: 0, tick: 0, played: 0, empty: 0 },
  seats: [],
  fields: [],
})

function unseat(match: Match, id: number): Step | Denied {
  if (id === CREATOR || match.seats.every((seat) => seat.id !== id)) return denied({ code: 'noSuchSeat' })
  return changed({ ...match, seats: match.seats.filter((seat) => seat.id !== id) })
}

function start(match: Match, { sign, present }: Context): Step | Denied {
  const { setup, seats } = match
  const fewest = FEWEST_SEATS[setup.mode]
  if (seats.length < fewest) return denied({ code: 'tooFewPlayers', fewest })
  if (seats.some((seat) => !isBot(seat) && !present.has(seat.id))) return denied({ code: 'notAllHere' })
  if (seats.some(({ ready }) => !ready)) return denied({ code: 'notAllReady' })

  const fields = newFields(
    setup.mode,
    seats.map(({ id }) => id),
    sign,
  )
  const clock = { ...match.clock, left: setup.clocks.build }
  return told({ ...match, stage: 'build', wave: 1, clock, fields }, { type: 'started' })
}

export function actInLobby(match: Match, seat: Seat, action: LobbyAction, context: Context): Step | Denied {
  if (seat.id !== CREATOR && CREATORS_OWN.includes(action.type)) return denied({ code: 'creatorOnly' })
  switch (action.type) {
    case 'rename': {
      const name = nameFor(match, action.name, seat)
      return typeof name === 'string' ? changed(withSeat(match, { ...seat, name })) : name
    }
    case 'setReady':
      return changed(withSeat(match, { ...seat, ready: action.ready }))
    case 'configure': {
      if (match.setup.rated && action.mode !== 'survivor') return denied({ code: 'notInRated' })
      // The others agreed to another game.
      const seats = match.seats.map((other) => (isBot(other) || other === seat ? other : { ...other, ready: false }))
      return changed({ ...match, seats, setup: { ...match.setup, mode: action.mode, speed: action.speed } })
    }
    case 'addBot':
      return match.setup.rated ? denied({ code: 'notInRated' }) : seatNewcomer(match, null, '')
    case 'removeSeat':
      return unseat(match, action.seat)
    case 'leave':
      return seat.id === CREATOR ? finalise(match, 'abandoned') : unseat(match, seat.id)
    case 'close':
      return finalise(match, 'abandoned')
    case 'start':
      return start(match, context)
  }
}
