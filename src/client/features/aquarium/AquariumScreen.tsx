import { ArrowLeft, Fish, FishingHook, Settings } from 'lucide-react'
import type { KeyboardEvent, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Route, useRoute } from 'wouter'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { amendTo, closeTo, open, PATHS } from '../../app/navigation'
import { IconButton } from '../../ui/IconButton'
import { DIALOGS } from '../menu/dialogs'
import { Purse } from '../pond/Purse'
import styles from './Aquarium.module.css'
import { leaveTank } from './aquariumThunks'
import { SlotButton } from './SlotButton'
import { Tank } from './Tank'

const SETTINGS = `${PATHS.aquarium}/settings`
const SETTINGS_ROUTE = `${SETTINGS}/:section?`

/** A held Enter presses a button over and over, and would buy slot after slot. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault()
}

export default function AquariumScreen(): ReactNode {
  const { t } = useTranslation(['pond', 'entry'])
  const dispatch = useAppDispatch()
  const { fish, slots } = useAppSelector((state) => state.aquarium.tank)
  const [covered] = useRoute(SETTINGS_ROUTE)

  return (
    <main className={styles.screen} onKeyDown={ignoreHeldEnter}>
      <header className={styles.lid}>
        <IconButton icon={ArrowLeft} label={t('back')} hotkey="Esc" onClick={() => dispatch(leaveTank())} />
        <h1>{t('entry:menu.aquarium')}</h1>
        <p className={styles.count} role="status" aria-label={t('tank.count', { fish: fish.length, slots })}>
          <Fish />
          {fish.length}/{slots}
        </p>
        <Purse />
      </header>
      <div className={styles.stand}>
        <SlotButton />
        <IconButton
          icon={FishingHook}
          label={t('entry:menu.pond')}
          caption={t('entry:menu.pond')}
          onClick={() => amendTo(PATHS.pond)}
        />
        <IconButton icon={Settings} label={t('entry:settings.title')} onClick={() => open(SETTINGS)} />
      </div>
      <Tank covered={covered} />
      <Route path={SETTINGS_ROUTE}>
        <DIALOGS.settings onClose={() => closeTo(PATHS.aquarium)} />
      </Route>
    </main>
  )
}
