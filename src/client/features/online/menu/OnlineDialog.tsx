import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Dialog } from '../../../ui/Dialog'
import { askInfo } from '../connection/api'
import { Waiting } from '../notes'
import { useAnswer } from '../useAnswer'
import { useName } from '../useName'
import { CreateForm } from './CreateForm'
import { JoinForm } from './JoinForm'
import styles from './OnlineMenu.module.css'
import { OpenMatches } from './OpenMatches'
import { ServerOff } from './ServerOff'

export function OnlineDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('online')
  const [info, askAgain] = useAnswer(askInfo)
  const name = useName()
  const failure = info && 'refusal' in info ? info.refusal : undefined

  return (
    <Dialog title={t('menu.title')} size={failure ? undefined : 'wide'} onClose={onClose}>
      {!info && <Waiting>{t('connecting.slow')}</Waiting>}
      {failure && <ServerOff failure={failure} onRetry={askAgain} />}
      {info && !failure && (
        <>
          <OpenMatches />
          <div className={styles.ways}>
            <div className={styles.name}>{name.field}</div>
            <CreateForm acceptName={name.accept} />
            <JoinForm onFound={name.accept} />
          </div>
        </>
      )}
    </Dialog>
  )
}
