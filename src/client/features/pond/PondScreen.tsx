import { useRef, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Redirect, Route, Switch, useRoute } from 'wouter'
import { useAppSelector } from '../../app/hooks'
import { closeTo, PATHS } from '../../app/navigation'
import { onDemand } from '../../app/onDemand'
import { DIALOGS } from '../menu/dialogs'
import { CatchCard } from './card/CatchCard'
import { Dock } from './play/Dock'
import { useAngler } from './play/useAngler'
import { useOneButton } from './play/useOneButton'
import styles from './Pond.module.css'
import { PondBar } from './PondBar'
import { RodsDialog } from './rods/RodsDialog'
import { Scenery } from './scenery/Scenery'

const FishBookDialog = onDemand(async () => (await import('../fishBook/FishBookDialog')).FishBookDialog, 'pond')

const closeDialog = (): void => closeTo(PATHS.pond)

export default function PondScreen(): ReactNode {
  const { t } = useTranslation('pond')
  const [atPond] = useRoute(PATHS.pond)
  const landed = useAppSelector(({ profile }) => profile.data.pond.landed)
  const [kept, setKept] = useState(false)
  const covered = !atPond || landed !== undefined
  const button = useRef<HTMLButtonElement>(null)
  const angler = useAngler(!atPond)
  const grip = useOneButton(angler, button, !covered)

  return (
    <main className={styles.screen}>
      <h1>{t('pond.title')}</h1>
      <div className={styles.water} data-water aria-hidden {...grip}>
        <Scenery angler={angler} />
      </div>
      <PondBar covered={covered} />
      <Dock angler={angler} grip={grip} button={button} covered={covered} kept={kept} />
      <Switch>
        <Route path={PATHS.pond}>{landed && <CatchCard landed={landed} onClosed={setKept} />}</Route>
        <Route path={`${PATHS.pond}/book/:section?`}>
          <FishBookDialog onClose={closeDialog} />
        </Route>
        <Route path={`${PATHS.pond}/rods`}>
          <RodsDialog onClose={closeDialog} />
        </Route>
        <Route path={`${PATHS.pond}/settings`}>
          <DIALOGS.settings onClose={closeDialog} />
        </Route>
        <Redirect to={PATHS.pond} replace />
      </Switch>
    </main>
  )
}
