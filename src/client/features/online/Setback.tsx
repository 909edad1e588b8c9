import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { open, PATHS } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { ButtonRow } from '../../ui/ButtonRow'
import { SignInButton } from '../ranks/SignInButton'
import type { Failure } from './connection/api'
import { FestivalCard } from './Festival'
import { Waiting } from './notes'
import { ReloadButton } from './ReloadButton'
import { refusalText } from './wording'

/** `closed` is a lobby that never started. */
export type Reason = Failure | { code: 'closed' }

/** Trying again would not help. */
const FINAL = ['noSuchMatch', 'alreadyStarted', 'matchOver', 'closed', 'unseated'] as const
const TITLED = [...FINAL, 'lobbyFull', 'seatTaken', 'otherVersion', 'signInFirst'] as const

export const isFinal = ({ code }: Reason): boolean => FINAL.some((final) => final === code)

export function MenuButton(): ReactNode {
  const { t } = useTranslation('online')
  return <Button onClick={() => open(PATHS.menu)}>{t('toMenu')}</Button>
}

/** Why the player is not in the match, and what they can do about it. */
export function Setback({ reason, onRetry }: { reason: Reason; onRetry?: () => void }): ReactNode {
  const { t } = useTranslation(['ui', 'online'])
  const { code } = reason
  return (
    <FestivalCard>
      <h1>{t(`online:setback.${TITLED.find((titled) => titled === code) ?? 'other'}`)}</h1>
      <p role="alert">{reason.code === 'closed' ? t('online:setback.closedText') : refusalText(t, reason)}</p>
      {code === 'signInFirst' && <SignInButton look="primary" />}
      {code === 'otherVersion' ? (
        <ReloadButton />
      ) : (
        !isFinal(reason) && (
          <Button look={code === 'signInFirst' ? undefined : 'primary'} onClick={onRetry}>
            {t(code === 'seatTaken' ? 'online:setback.takeBack' : 'online:retry')}
          </Button>
        )
      )}
      <ButtonRow>
        <Button look={isFinal(reason) ? 'primary' : undefined} onClick={() => open(PATHS.online)}>
          {t('online:setback.another')}
        </Button>
        <MenuButton />
      </ButtonRow>
    </FestivalCard>
  )
}

export function Connecting({ failing }: { failing?: boolean }): ReactNode {
  const { t } = useTranslation('online')
  return (
    <FestivalCard>
      <h1>{t('connecting.title')}</h1>
      <Waiting>{t(failing ? 'connecting.failing' : 'connecting.slow')}</Waiting>
      <MenuButton />
    </FestivalCard>
  )
}
