import { useId, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { RatedAccess } from '../../../api/ranks'
import type { OnlineMode } from '../../../content/online'
import { useAnswer } from '../online/useAnswer'
import { askRatedAccess } from './api'
import styles from './Rated.module.css'
import { SignInButton } from './SignInButton'

/** While `access` is unknown nothing is in the way: the server has the last word. */
function obstacleTo(mode: OnlineMode, access?: RatedAccess): 'off' | 'mode' | 'guest' | undefined {
  if (access && !access.switchedOn) return 'off'
  if (mode !== 'survivor') return 'mode'
  return access && !access.signedIn ? 'guest' : undefined
}

/** The switch that makes a new match a rated one. When it cannot, it says why. */
export function useRatedChoice(mode: OnlineMode): { rated: boolean; field: ReactNode } {
  const { t } = useTranslation('online')
  const id = useId()
  const [wanted, setWanted] = useState(false)
  const [access] = useAnswer(askRatedAccess)
  const obstacle = obstacleTo(mode, access && 'refusal' in access ? undefined : access)
  const rated = wanted && !obstacle

  const field = (
    <div className={styles.choice}>
      <button
        type="button"
        role="switch"
        aria-checked={rated}
        aria-disabled={obstacle !== undefined}
        aria-labelledby={`${id}name`}
        aria-describedby={`${id}about`}
        onClick={obstacle ? undefined : () => setWanted(!wanted)}
      >
        <i />
        <b id={`${id}name`}>{t('rated.name')}</b>
        <small id={`${id}about`}>{t(obstacle ? `rated.obstacle.${obstacle}` : 'rated.about')}</small>
      </button>
      {obstacle === 'guest' && <SignInButton />}
    </div>
  )
  return { rated, field }
}
