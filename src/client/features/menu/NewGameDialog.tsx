import { lazy, useState, type ReactNode, type SubmitEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { DIFFICULTIES, type Mode } from '../../../content/modes'
import { inWorld, worldOf } from '../../../rules/map/terrain'
import type { RunSettings } from '../../../rules/run'
import { MAX_SEED_LENGTH } from '../../../save/limits'
import { GameTexts } from '../../app/GameTexts'
import { useAppDispatch } from '../../app/hooks'
import { Later } from '../../app/Later'
import { PATHS, replaceWith } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { Choice, optionsOf } from '../../ui/Choice'
import { Dialog } from '../../ui/Dialog'
import { TextField } from '../../ui/TextField'
import { CopySeedLink } from './CopySeedLink'
import { dayText, todaysSeed } from './daily'
import styles from './NewGame.module.css'
import { RecordToBeat } from './RecordToBeat'
import type { SeedLink } from './seedLink'
import { startRun } from './startRun'
import { WorldChoice } from './WorldChoice'

const BoardLink = lazy(() => import('../daily/BoardLink'))

const OFFERED_MODES: readonly Mode[] = ['campaign', 'daily', 'classic', 'practice']

export function NewGameDialog({ link, onClose }: { link?: SeedLink; onClose: () => void }): ReactNode {
  const { t, i18n } = useTranslation(['ui', 'content', 'profile'])
  const dispatch = useAppDispatch()
  const linked = link?.settings ?? {}
  const linkedDaily = linked.mode === 'daily' ? linked.seed : undefined
  const [mode, setMode] = useState(linked.mode ?? 'campaign')
  const [difficulty, setDifficulty] = useState(linked.difficulty ?? 'normal')
  const [world, setWorld] = useState(worldOf(linked))
  const [typed, setTyped] = useState(linkedDaily ? '' : (linked.seed ?? ''))

  // A linked seed is played exactly as it came, spaces and all.
  const ownSeed = typed === linked.seed ? typed : typed.trim()
  const settings: RunSettings = {
    mode,
    difficulty: mode === 'campaign' ? difficulty : 'normal',
    seed: mode === 'daily' ? (linkedDaily ?? todaysSeed()) : ownSeed,
    ...inWorld(mode === 'daily' ? 'meadow' : world),
  }

  function start(event: SubmitEvent): void {
    event.preventDefault()
    dispatch(startRun(settings))
    replaceWith(PATHS.game)
  }

  return (
    <Dialog title={t('menu.newGame')} onClose={onClose}>
      <form className={styles.form} onSubmit={start}>
        {link?.problems.map((problem) => (
          <p key={problem} className={styles.problem} role="alert">
            {t(`profile:link.problem.${problem}`, { most: MAX_SEED_LENGTH })}
          </p>
        ))}
        <div className={styles.modes}>
          <Choice
            label={t('menu.mode')}
            value={mode}
            options={optionsOf(OFFERED_MODES, (each) => t(`content:mode.${each}.name`))}
            hint={t(`content:mode.${mode}.about`)}
            onChange={setMode}
          />
        </div>
        {mode !== 'daily' && <WorldChoice value={world} hint={t(`content:world.${world}.about`)} onChange={setWorld} />}
        {mode === 'campaign' && (
          <Choice
            label={t('profile:newGame.difficulty')}
            value={difficulty}
            options={optionsOf(DIFFICULTIES, (each) => t(`content:difficulty.${each}.name`))}
            hint={t(`content:difficulty.${difficulty}.about`)}
            onChange={setDifficulty}
          />
        )}
        {mode === 'daily' ? (
          <p className={styles.day}>
            <strong>{t('profile:newGame.island', { day: dayText(settings.seed, i18n.language) })}</strong>
            <small>{t('profile:newGame.dayChanges')}</small>
          </p>
        ) : (
          <TextField
            label={t('menu.seed')}
            value={typed}
            maxLength={MAX_SEED_LENGTH}
            placeholder={t('menu.randomSeed')}
            hint={t('menu.seedHint')}
            onChange={setTyped}
          />
        )}
        {mode !== 'practice' && <RecordToBeat settings={settings} />}
        {mode === 'daily' && (
          <Later>
            <GameTexts also="daily">
              <BoardLink />
            </GameTexts>
          </Later>
        )}
        {settings.seed !== '' && <CopySeedLink settings={settings} />}
        <footer className={styles.start}>
          <Button look="primary" type="submit">
            {t('menu.start')}
          </Button>
        </footer>
      </form>
    </Dialog>
  )
}
