import { CircleAlert, Download, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { IconButton } from '../../ui/IconButton'
import { profileWarningSet } from './profileSlice'
import { exportProfile } from './profileThunks'
import { causeText, repairsText } from './wording'

export function ProfileWarning({ className }: { className?: string }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const warning = useAppSelector((state) => state.profile.warning)
  if (!warning) return null

  const cause =
    'problem' in warning
      ? causeText(t, warning.problem, 'profile')
      : 'repairs' in warning
        ? repairsText(t, warning.repairs)
        : ''
  return (
    <div className={className} data-bad role="alert">
      <CircleAlert />
      <p>{t(`storage.${warning.type}`, { ns: 'profile', cause })}</p>
      {warning.type === 'unsaved' && (
        <IconButton
          icon={Download}
          label={t('profile.export', { ns: 'profile' })}
          onClick={() => dispatch(exportProfile())}
        />
      )}
      <IconButton icon={X} label={t('common.close')} plain onClick={() => dispatch(profileWarningSet(undefined))} />
    </div>
  )
}
