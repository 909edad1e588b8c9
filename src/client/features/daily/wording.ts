import type { TFunction } from 'i18next'
import type { DailyRefusal } from '../../../api/daily'
import { refusalText } from '../online/wording'
import type { DailyFailed } from './dailyApi'

type Failure = DailyFailed['refusal']

const isDaily = (failure: Failure): failure is DailyRefusal => failure.code.startsWith('daily')

export function failureText(t: TFunction, failure: Failure): string {
  if (isDaily(failure)) return t(`refusal.${failure.code}`, { ns: 'daily', replace: failure })
  // The words for online play speak of matches.
  return failure.code === 'staticHost' ? t('refusal.staticHost', { ns: 'daily' }) : refusalText(t, failure)
}
