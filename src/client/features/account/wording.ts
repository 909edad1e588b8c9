import type { TFunction } from 'i18next'
import { LINK_MINUTES } from '../../../api/accounts'
import { spacedCode } from '../online/matchCode'
import { refusalText } from '../online/wording'
import type { AccountFailed } from './api'

export function failureText(t: TFunction, { refusal }: AccountFailed): string {
  switch (refusal.code) {
    case 'stillSeated':
      return t('refusal.stillSeated', { ns: 'account', codes: refusal.matches.map(spacedCode).join(', ') })
    case 'badEmail':
    case 'mailFailed':
    case 'linkUnknown':
    case 'linkUsed':
    case 'linkExpired':
    case 'signInFirst':
      return t(`refusal.${refusal.code}`, { ns: 'account', minutes: LINK_MINUTES })
    default:
      return refusalText(t, refusal)
  }
}
