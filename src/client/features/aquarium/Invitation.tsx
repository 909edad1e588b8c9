import { FishingHook } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { amendTo, PATHS } from '../../app/navigation'
import { Button } from '../../ui/Button'
import styles from './Panels.module.css'
import type { Once } from './useOnce'

/** What an empty tank says. It may come up under the tap that released the last fish. */
export function Invitation({ once }: { once: Once }): ReactNode {
  const { t } = useTranslation('pond')
  return (
    <div className={styles.invitation} data-panel>
      <h2>{t('tank.empty')}</h2>
      <p>{t('tank.invitation')}</p>
      <Button look="primary" icon={FishingHook} onClick={() => once.run(() => amendTo(PATHS.pond))}>
        {t('tank.goFishing')}
      </Button>
    </div>
  )
}
