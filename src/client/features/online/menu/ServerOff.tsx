import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../../../ui/Button'
import type { Failure } from '../connection/api'
import { Problem } from '../notes'
import { ReloadButton } from '../ReloadButton'
import { refusalText } from '../wording'
import styles from './OnlineMenu.module.css'

const HOST_COMMAND = 'npm start -- --host'

/** Why there is no online play here, and how to get some. */
export function ServerOff({ failure, onRetry }: { failure: Failure; onRetry: () => void }): ReactNode {
  const { t } = useTranslation(['ui', 'online'])
  return (
    <>
      <Problem>{refusalText(t, failure)}</Problem>
      {failure.code === 'otherVersion' ? (
        <ReloadButton />
      ) : (
        <>
          <section className={styles.hosting}>
            <h3>{t('online:hosting.title')}</h3>
            <ol>
              <li>{t('online:hosting.get')}</li>
              <li>
                {t('online:hosting.run')} <kbd>{HOST_COMMAND}</kbd>
              </li>
              <li>{t('online:hosting.invite')}</li>
            </ol>
          </section>
          <Button onClick={onRetry}>{t('online:retry')}</Button>
        </>
      )}
    </>
  )
}
