import type { TFunction } from 'i18next'
import type { TooOften } from '../../../api/refusals'
import { required } from '../../../lib/required'
import type { MatchRefusal } from '../../../match/refusals'
import type { PublicSeat } from '../../../match/table'
import { refusalText as ruleText } from '../notices/wording'
import type { Failure, Silence } from './connection/api'

const BOTS = ['kitsune', 'tanuki', 'kappa', 'tengu'] as const

/** A bot's name says that it is one. A deleted account leaves no name. */
export const seatName = (t: TFunction, { id, name, bot }: Pick<PublicSeat, 'id' | 'name' | 'bot'>): string =>
  bot ? t(`bot.${required(BOTS[id], `seat ${id}`)}`, { ns: 'online' }) : name || t('erased', { ns: 'online' })

type OnlineFailure = MatchRefusal | TooOften | Silence

/** A record, so that the compiler asks for a text for each new code. */
const ONLINE_CODES: Record<OnlineFailure['code'], true> = {
  tooFewPlayers: true,
  nameTooLong: true,
  tooManyRooms: true,
  messageTooLarge: true,
  tooFast: true,
  nameEmpty: true,
  lobbyFull: true,
  alreadyStarted: true,
  notStarted: true,
  matchOver: true,
  creatorOnly: true,
  noSuchSeat: true,
  notAllReady: true,
  notAllHere: true,
  lateCommand: true,
  boardLocked: true,
  eliminated: true,
  cannotWatch: true,
  coopOnly: true,
  badMessage: true,
  noSuchMatch: true,
  otherVersion: true,
  serverFull: true,
  notSaved: true,
  seatTaken: true,
  unseated: true,
  signInFirst: true,
  ratedOff: true,
  notInRated: true,
  tooOften: true,
  offline: true,
  unreachable: true,
  staticHost: true,
}

const isOnline = (failure: Failure): failure is OnlineFailure => failure.code in ONLINE_CODES

/** For a refusal by the match or by the rules, and for a server that says nothing. */
export const refusalText = (t: TFunction, failure: Failure): string =>
  isOnline(failure) ? t(`refusal.${failure.code}`, { ns: 'online', replace: failure }) : ruleText(t, failure)
