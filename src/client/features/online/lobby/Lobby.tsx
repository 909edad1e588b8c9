import { ArrowLeft, DoorOpen } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { required } from '../../../../lib/required'
import { CREATOR } from '../../../../match/match'
import { closeTo, PATHS } from '../../../app/navigation'
import { Confirm } from '../../../ui/Confirm'
import { IconButton } from '../../../ui/IconButton'
import { RatedMark, RatedTerms } from '../../ranks/RatedMark'
import { FairDraws } from '../FairDraws'
import { Festival } from '../Festival'
import { isGuestStored } from '../guest'
import type { MatchLink } from '../link'
import { ModeRules } from '../ModeRules'
import { Problem } from '../notes'
import { useLink } from '../useLink'
import { asRequested } from './asRequested'
import { Invite } from './Invite'
import styles from './Lobby.module.css'
import { Seats } from './Seats'
import { SetupChoices } from './SetupChoices'
import { StartBar } from './StartBar'

interface LobbyProps {
  link: MatchLink
  /** The player has asked to leave, so being dismissed will be no news. */
  onLeave: () => void
}

export function Lobby({ link, onLeave }: LobbyProps): ReactNode {
  const { t } = useTranslation('online')
  const own = useLink(link, ({ view }) => required(view).seat)
  const confirmed = useLink(link, ({ view }) => required(view).table)
  const unanswered = useLink(link, (state) => state.unanswered)
  const [closing, setClosing] = useState(false)
  const table = asRequested(confirmed, own, unanswered)
  const { mode, speed, clocks, rated } = table.setup
  const hosting = own === CREATOR

  function leave(): void {
    onLeave()
    link.request({ type: hosting ? 'close' : 'leave' })
  }

  return (
    <Festival footer={<StartBar link={link} table={table} own={own} />}>
      <div className={styles.lobby}>
        <header className={styles.heading}>
          <IconButton
            icon={ArrowLeft}
            label={t('lobby.back.action')}
            caption={t('lobby.back.short')}
            onClick={() => closeTo(PATHS.online)}
          />
          <div>
            <h1>{t(`mode.${mode}.name`)}</h1>
            <p>
              {t('lobby.subtitle', { speed })} {rated && <RatedMark />}
            </p>
          </div>
          <IconButton
            icon={DoorOpen}
            label={t(hosting ? 'lobby.close.action' : 'lobby.leave.action')}
            caption={t(hosting ? 'lobby.close.short' : 'lobby.leave.short')}
            onClick={hosting ? () => setClosing(true) : leave}
          />
        </header>
        {!isGuestStored() && <Problem>{t('lobby.notStored')}</Problem>}
        <Seats table={table} own={own} request={link.request} />
        <div className={styles.panels}>
          <section className={styles.panel}>
            <h2>{t('invite.title')}</h2>
            <Invite code={table.id} />
          </section>
          <section className={styles.panel}>
            <h2>{t('lobby.rules')}</h2>
            {hosting && <SetupChoices setup={table.setup} request={link.request} />}
            <ModeRules mode={mode} clocks={clocks} />
            {rated && <RatedTerms />}
            <FairDraws keyHash={table.keyHash} />
          </section>
        </div>
      </div>
      {closing && (
        <Confirm
          title={t('lobby.close.title')}
          text={t('lobby.close.text')}
          action={t('lobby.close.action')}
          onConfirm={leave}
          onClose={() => setClosing(false)}
        />
      )}
    </Festival>
  )
}
