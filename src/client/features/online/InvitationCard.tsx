import { useCallback, useEffect, type ReactNode, type SubmitEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { MOST_SEATS } from '../../../content/online'
import type { Invitation } from '../../../match/protocol'
import { Button } from '../../ui/Button'
import { ButtonRow } from '../../ui/ButtonRow'
import { askRatedAccess } from '../ranks/api'
import { RatedTerms } from '../ranks/RatedMark'
import { SignInButton } from '../ranks/SignInButton'
import { askInvitation, type Failed } from './connection/api'
import { FestivalCard } from './Festival'
import styles from './Invitation.module.css'
import { ModeIcon, ModeRules } from './ModeRules'
import parts from './Parts.module.css'
import { Connecting, MenuButton, Setback, type Reason } from './Setback'
import { useAnswer } from './useAnswer'
import { useName } from './useName'

function obstacleIn({ stage, seatsTaken }: Invitation): Reason | undefined {
  if (stage === 'closed') return { code: 'closed' }
  if (stage !== 'lobby') return { code: stage === 'over' ? 'matchOver' : 'alreadyStarted' }
  return seatsTaken < MOST_SEATS ? undefined : { code: 'lobbyFull' }
}

/** `barred` is a guest invited to a rated match, who is told so before typing a name. */
async function askWelcome(code: string): Promise<(Invitation & { barred: boolean }) | Failed> {
  const invitation = await askInvitation(code)
  if ('refusal' in invitation) return invitation
  const access = invitation.rated ? await askRatedAccess() : undefined
  return { ...invitation, barred: access !== undefined && 'signedIn' in access && !access.signedIn }
}

/** What a link opens for someone who has no seat in its match. */
export function InvitationCard({ code, onJoin }: { code: string; onJoin: () => void }): ReactNode {
  const { t } = useTranslation('online')
  const [invitation, askAgain] = useAnswer(useCallback(() => askWelcome(code), [code]))
  const name = useName()
  const barred = invitation && 'barred' in invitation && invitation.barred

  // A sign-in link opens in a tab of its own.
  useEffect(() => {
    if (!barred) return
    document.addEventListener('visibilitychange', askAgain)
    return () => document.removeEventListener('visibilitychange', askAgain)
  }, [askAgain, barred])

  if (!invitation) return <Connecting />
  if ('refusal' in invitation) return <Setback reason={invitation.refusal} onRetry={askAgain} />
  const obstacle = obstacleIn(invitation)
  if (obstacle) return <Setback reason={obstacle} onRetry={askAgain} />

  function join(event: SubmitEvent): void {
    event.preventDefault()
    if (name.accept()) onJoin()
  }

  const { creator, mode, rated, seatsTaken } = invitation
  return (
    <FestivalCard>
      <h1>{t('invitation.title', { name: creator })}</h1>
      <div className={styles.halves}>
        <section className={styles.mode}>
          <header>
            <ModeIcon mode={mode} />
            <h2>{t(`mode.${mode}.name`)}</h2>
            <small>{t('seatsTaken', { taken: seatsTaken, most: MOST_SEATS })}</small>
          </header>
          <ModeRules mode={mode} />
          {rated && <RatedTerms />}
        </section>
        <form className={parts.form} onSubmit={join}>
          {barred ? <p>{t('rated.invited')}</p> : name.field}
          <ButtonRow>
            {barred ? (
              <SignInButton look="primary" />
            ) : (
              <Button look="primary" type="submit">
                {t('invitation.join')}
              </Button>
            )}
            <MenuButton />
          </ButtonRow>
        </form>
      </div>
    </FestivalCard>
  )
}
