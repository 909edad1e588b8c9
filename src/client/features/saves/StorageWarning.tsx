import { CircleAlert, Download, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { IconButton } from '../../ui/IconButton'
import { ProfileWarning } from '../profile/ProfileWarning'
import { selectRunIfAny } from '../run/runSelectors'
import { troubleDismissed } from './savesSlice'
import { exportRun } from './saveThunks'

/** One warning at a time, and the run's comes before the profile's. */
export function StorageWarning({ className }: { className?: string }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const trouble = useAppSelector(({ saves }) => (saves.troubleDismissed ? undefined : saves.trouble))
  const hasRun = useAppSelector((state) => selectRunIfAny(state) !== undefined)
  if (!trouble) return <ProfileWarning className={className} />

  return (
    <div className={className} data-bad role="alert">
      <CircleAlert />
      <p>{t(`saves.trouble.${trouble}`)}</p>
      {hasRun && <IconButton icon={Download} label={t('saves.export')} onClick={() => dispatch(exportRun())} />}
      <IconButton icon={X} label={t('common.close')} plain onClick={() => dispatch(troubleDismissed(true))} />
    </div>
  )
}
