import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'wouter'
import { open } from '../../../app/navigation'
import { SignInButton } from '../../ranks/SignInButton'
import type { Failed } from '../connection/api'
import { matchPath } from '../matchCode'
import { Problem, Waiting } from '../notes'
import { refusalText } from '../wording'

type Finding = () => Promise<{ code: string } | Failed>

/** Asks the server for a match, once however often it is pressed, and goes there. `note` tells how that is going. */
export function useWayIn(): { note: ReactNode; enter: (find: Finding) => void } {
  const { t } = useTranslation(['ui', 'online'])
  const [here] = useLocation()
  const [attempt, setAttempt] = useState<'waiting' | Failed>()

  async function enter(find: Finding): Promise<void> {
    setAttempt('waiting')
    const found = await find()
    if ('refusal' in found) setAttempt(found)
    // Unless the player has tired of waiting, and gone to do something else.
    else if (location.hash === `#${here}`) open(matchPath(found.code))
  }

  return {
    enter: (find) => void (attempt === 'waiting' || enter(find)),
    note:
      attempt === 'waiting' ? (
        <Waiting>{t('online:connecting.slow')}</Waiting>
      ) : (
        attempt && (
          <>
            <Problem>{refusalText(t, attempt.refusal)}</Problem>
            {attempt.refusal.code === 'signInFirst' && <SignInButton />}
          </>
        )
      ),
  }
}
