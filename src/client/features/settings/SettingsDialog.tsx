import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { Later } from '../../app/Later'
import { Choice } from '../../ui/Choice'
import { Dialog } from '../../ui/Dialog'
import { Slider } from '../../ui/Slider'
import { DebugSwitch } from '../control/DebugSwitch'
import { AppButtons } from '../offline/AppButtons'
import styles from './Settings.module.css'
import { settingsChanged } from './settingsSlice'

export function SettingsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const settings = useAppSelector((state) => state.settings)
  const level = useAppSelector((state) => state.graphics)

  return (
    <Dialog title={t('settings.title')} onClose={onClose}>
      <Choice
        label={t('settings.language')}
        value={settings.language}
        options={{ auto: t('settings.auto'), en: 'English', ru: 'Русский' }}
        onChange={(language) => dispatch(settingsChanged({ language }))}
      />
      <h3 className={styles.heading}>{t('settings.audio')}</h3>
      <Choice
        label={t('settings.sound')}
        value={settings.sound}
        options={{ on: t('settings.on'), off: t('settings.off') }}
        onChange={(sound) => dispatch(settingsChanged({ sound }))}
      />
      <div>
        <Slider
          label={t('settings.music')}
          percent={settings.music}
          onChange={(music) => dispatch(settingsChanged({ music }))}
        />
        <Slider
          label={t('settings.effects')}
          percent={settings.effects}
          onChange={(effects) => dispatch(settingsChanged({ effects }))}
        />
      </div>
      {'vibrate' in navigator && navigator.maxTouchPoints > 0 && (
        <Choice
          label={t('settings.vibration')}
          value={settings.vibration}
          options={{ on: t('settings.on'), off: t('settings.off') }}
          onChange={(vibration) => dispatch(settingsChanged({ vibration }))}
        />
      )}
      <h3 className={styles.heading}>{t('settings.display')}</h3>
      <Choice
        label={t('settings.scale')}
        value={settings.scale}
        options={{ 90: '90%', 100: '100%', 115: '115%', 130: '130%' }}
        onChange={(scale) => dispatch(settingsChanged({ scale }))}
      />
      <Choice
        label={t('settings.motion')}
        value={settings.motion}
        options={{ auto: t('settings.auto'), full: t('settings.fullMotion'), reduced: t('settings.reducedMotion') }}
        onChange={(motion) => dispatch(settingsChanged({ motion }))}
      />
      <Choice
        label={t('settings.graphics')}
        value={settings.graphics}
        hint={settings.graphics === 'auto' ? t('settings.chosenLevel', { level: t(`settings.${level}`) }) : undefined}
        options={{
          auto: t('settings.auto'),
          low: t('settings.low'),
          medium: t('settings.medium'),
          high: t('settings.high'),
        }}
        onChange={(graphics) => dispatch(settingsChanged({ graphics }))}
      />
      <h3 className={styles.heading}>{t('settings.other')}</h3>
      <Choice
        label={t('settings.reel')}
        value={settings.reel}
        hint={settings.reel === 'easy' ? t('settings.easyReelHint') : undefined}
        options={{ plain: t('settings.plainReel'), easy: t('settings.easyReel') }}
        onChange={(reel) => dispatch(settingsChanged({ reel }))}
      />
      <Choice
        label={t('settings.projection')}
        value={settings.projection}
        options={{ perspective: t('settings.perspective'), orthographic: t('settings.orthographic') }}
        onChange={(projection) => dispatch(settingsChanged({ projection }))}
      />
      <Later>
        <AppButtons />
      </Later>
      <DebugSwitch />
    </Dialog>
  )
}
