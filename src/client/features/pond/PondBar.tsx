import { ArrowLeft, BookOpen, Fish, FishingRod, Settings } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { nextRod } from '../../../profile/angling'
import { coinsOf } from '../../../profile/pond'
import { useAppSelector } from '../../app/hooks'
import { amendTo, closeTo, open, PATHS } from '../../app/navigation'
import { useHotkeys } from '../../platform/useHotkeys'
import { IconButton } from '../../ui/IconButton'
import { DayDial } from './DayDial'
import styles from './Pond.module.css'
import { Purse } from './Purse'

const leave = (): void => closeTo(PATHS.menu)

const PLACES = [
  { name: 'book', icon: BookOpen, key: 'B', go: () => open(`${PATHS.pond}/book`) },
  { name: 'rods', icon: FishingRod, key: 'R', go: () => open(`${PATHS.pond}/rods`) },
  { name: 'aquarium', icon: Fish, key: 'A', go: () => amendTo(PATHS.aquarium) },
  { name: 'settings', icon: Settings, key: 'O', go: () => open(`${PATHS.pond}/settings`) },
] as const

const HOTKEYS = { Escape: leave, ...Object.fromEntries(PLACES.map(({ key, go }) => [`Key${key}`, go])) }

export function PondBar({ covered }: { covered: boolean }): ReactNode {
  const { t } = useTranslation('pond')
  const canBuy = useAppSelector(({ profile: { data } }) => coinsOf(data) >= (nextRod(data.pond)?.price ?? Infinity))
  useHotkeys(HOTKEYS, !covered)

  return (
    <header className={styles.bar}>
      <div className={styles.back}>
        <IconButton icon={ArrowLeft} label={t('back')} hotkey="Esc" plain onClick={leave} />
      </div>
      <div className={styles.readouts}>
        <Purse />
        <DayDial />
      </div>
      <nav className={styles.places}>
        {PLACES.map(({ name, icon, key, go }) => (
          <IconButton
            key={name}
            icon={icon}
            label={t(`pond.places.${name}`)}
            caption={name === 'settings' ? undefined : t(`pond.places.${name}`)}
            hotkey={key}
            data-beckons={name === 'rods' && canBuy}
            onClick={go}
          />
        ))}
      </nav>
    </header>
  )
}
