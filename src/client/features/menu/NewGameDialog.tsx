import { useState, type ReactNode, type SubmitEvent } from 'react'
import { useTranslation } from 'react-i18next'
import type { Mode } from '../../../content/modes'
import { MAX_SEED_LENGTH } from '../../../save/limits'
import { useAppDispatch } from '../../app/hooks'
import { PATHS, replaceWith } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { Choice } from '../../ui/Choice'
import { Dialog } from '../../ui/Dialog'
import { TextField } from '../../ui/TextField'
import styles from './Menu.module.css'
import { startRun } from './startRun'

export function NewGameDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['ui', 'content'])
  const dispatch = useAppDispatch()
  const [mode, setMode] = useState<Exclude<Mode, 'daily'>>('campaign')
  const [seed, setSeed] = useState('')

  function start(event: SubmitEvent): void {
    event.preventDefault()
    dispatch(startRun({ mode, seed: seed.trim(), difficulty: 'normal' }))
    replaceWith(PATHS.game)
  }

  return (
    <Dialog title={t('menu.newGame')} onClose={onClose}>
      <form className={styles.form} onSubmit={start}>
        <Choice
          label={t('menu.mode')}
          value={mode}
          options={{
            campaign: t('content:mode.campaign.name'),
            classic: t('content:mode.classic.name'),
            practice: t('content:mode.practice.name'),
          }}
          hint={t(`content:mode.${mode}.about`)}
          onChange={setMode}
        />
        <TextField
          label={t('menu.seed')}
          value={seed}
          maxLength={MAX_SEED_LENGTH}
          placeholder={t('menu.randomSeed')}
          hint={t('menu.seedHint')}
          onChange={setSeed}
        />
        <Button look="primary" type="submit">
          {t('menu.start')}
        </Button>
      </form>
    </Dialog>
  )
}
