import { Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { isFinished } from '../../../../match/endings'
import type { Invitation } from '../../../../match/protocol'
import { open } from '../../../app/navigation'
import { Button } from '../../../ui/Button'
import { catchUp } from '../../account/api'
import { askInvitation } from '../connection/api'
import { forgetSeat, guest, keepSeat } from '../guest'
import { matchPath, spacedCode } from '../matchCode'
import { useAnswer } from '../useAnswer'
import styles from './OnlineMenu.module.css'

/** Notes a match that has ended in the guest's absence, so that it is not asked about again. */
async function ifStillOpen(code: string): Promise<Invitation[]> {
  const invitation = await askInvitation(code)
  if ('refusal' in invitation) {
    if (invitation.refusal.code === 'noSuchMatch') forgetSeat(code)
    return []
  }
  if (!isFinished(invitation)) return [invitation]
  keepSeat(code, true)
  return []
}

async function openMatches(): Promise<Invitation[]> {
  await catchUp()
  const unfinished = guest().seats.filter(({ finished }) => !finished)
  return (await Promise.all(unfinished.map(({ code }) => ifStillOpen(code)))).flat()
}

export function OpenMatches(): ReactNode {
  const { t } = useTranslation('online')
  const [matches = []] = useAnswer(openMatches)
  if (matches.length === 0) return null

  return (
    <ul className={styles.open} aria-label={t('menu.open')}>
      {matches.map(({ code, mode, stage }) => (
        <li key={code}>
          <Button icon={Play} onClick={() => open(matchPath(code))}>
            <span>
              {t(stage === 'lobby' ? 'menu.backToLobby' : 'menu.backToMatch')}{' '}
              <small>
                {t(`mode.${mode}.name`)} · {spacedCode(code)}
              </small>
            </span>
          </Button>
        </li>
      ))}
    </ul>
  )
}
