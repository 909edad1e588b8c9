import { Layers } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { IconButton } from '../../ui/IconButton'
import { levelName } from '../control/levels'
import styles from './LevelSwitch.module.css'

interface LevelSwitchProps {
  level: number | undefined
  onSwitch: () => void
}

export function LevelSwitch({ level, onSwitch }: LevelSwitchProps): ReactNode {
  const { t } = useTranslation('content')
  const choice = t(`level.${levelName(level)}.short`)

  return (
    <IconButton
      className={styles.switch}
      icon={Layers}
      label={t('level.switch', { level: choice })}
      caption={level === undefined ? t('level.title') : choice}
      hotkey="8"
      data-coach="level"
      data-level={levelName(level)}
      onClick={onSwitch}
    />
  )
}
