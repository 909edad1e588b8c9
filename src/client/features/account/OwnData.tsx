import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { download } from '../../platform/download'
import { Button } from '../../ui/Button'
import { useGuest } from '../online/useGuest'
import styles from './Account.module.css'
import { askData } from './api'
import { useAttempt } from './useAttempt'

const save = (data: object): void => download('tanabata-my-data.json', JSON.stringify(data, null, 2))

export function OwnData({ children }: { children?: ReactNode }): ReactNode {
  const { t } = useTranslation('account')
  const signedIn = useGuest('signedIn')
  const { note, attempt } = useAttempt()
  return (
    <section className={styles.stack}>
      <h3>{t('data.title')}</h3>
      <small>{t(signedIn ? 'data.ofAccount' : 'data.ofGuest')}</small>
      <Button icon={Download} onClick={() => attempt(askData, save)}>
        {t('data.download')}
      </Button>
      {note}
      {children}
    </section>
  )
}
