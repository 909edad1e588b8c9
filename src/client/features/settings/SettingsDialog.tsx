import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { Choice } from '../../ui/Choice'
import { Dialog } from '../../ui/Dialog'
import { settingsChanged } from './settingsSlice'

export function SettingsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const settings = useAppSelector((state) => state.settings)

  return (
    <Dialog title={t('settings.title')} onClose={onClose}>
      <Choice
        label={t('settings.language')}
        value={settings.language}
        options={{ auto: t('settings.auto'), en: 'English', ru: 'Русский' }}
        onChange={(language) => dispatch(settingsChanged({ language }))}
      />
      <Choice
        label={t('settings.graphics')}
        value={settings.graphics}
        options={{ low: t('settings.low'), high: t('settings.high') }}
        onChange={(graphics) => dispatch(settingsChanged({ graphics }))}
      />
      <Choice
        label={t('settings.projection')}
        value={settings.projection}
        options={{ perspective: t('settings.perspective'), orthographic: t('settings.orthographic') }}
        onChange={(projection) => dispatch(settingsChanged({ projection }))}
      />
    </Dialog>
  )
}
