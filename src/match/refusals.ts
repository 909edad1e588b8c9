import type { Refusal } from '../rules/commands'

/** Why a match will not do something. The client translates it. */
export type MatchRefusal =
  | { code: 'tooFewPlayers'; fewest: number }
  | { code: 'nameTooLong' | 'tooManyRooms' | 'messageTooLarge' | 'tooFast'; most: number }
  | {
      code:
        | 'nameEmpty'
        | 'lobbyFull'
        | 'alreadyStarted'
        | 'notStarted'
        | 'matchOver'
        | 'creatorOnly'
        | 'noSuchSeat'
        | 'notAllReady'
        | 'notAllHere'
        /** The request was meant for another turn. */
        | 'lateCommand'
        /** The player is ready, or the wave is still on. */
        | 'boardLocked'
        | 'eliminated'
        /** Only the eliminated watch a rival, and only in last survivor. */
        | 'cannotWatch'
        | 'coopOnly'
        | 'badMessage'
        | 'noSuchMatch'
        | 'otherVersion'
        | 'serverFull'
        /** The write failed, so nothing was changed. */
        | 'notSaved'
        /** The same player has taken the seat from another tab or device. */
        | 'seatTaken'
        /** The player has left the lobby, or the creator has removed them. */
        | 'unseated'
        | 'signInFirst'
        /** The host has not switched rated matches on. */
        | 'ratedOff'
        /** A rated match is last survivor, without bots. */
        | 'notInRated'
    }

export interface Denied {
  refusal: Refusal | MatchRefusal
}

export const denied = (refusal: Denied['refusal']): Denied => ({ refusal })
