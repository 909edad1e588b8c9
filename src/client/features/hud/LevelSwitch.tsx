import { Layers } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { IconButton } from '../../ui/IconButton'
import { levelName, switchLevel } from '../control/levels'
import styles from './Tools.module.css'

export function LevelSwitch(): ReactNode {
  const { t } = useTranslation('content')
  const dispatch = useAppDispatch()
  const level = useAppSelector((state) => levelName(state.control.level))
  const caption = t(`level.${level}.short`)

  return (
    <div className={styles.level}>
      <IconButton
        icon={Layers}
        label={t('level.switch', { level: caption })}
        caption={caption}
        hotkey="8"
        data-coach="level"
        data-level={level}
        onClick={() => dispatch(switchLevel())}
      />
    </div>
  )
}
