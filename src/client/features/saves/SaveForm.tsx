import { useState, type ReactNode, type SubmitEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { Button } from '../../ui/Button'
import { Confirm } from '../../ui/Confirm'
import { TextField } from '../../ui/TextField'
import { KEYS, MAX_NAME_LENGTH } from './keys'
import styles from './Saves.module.css'
import { saveToSlot } from './slotThunks'

export function SaveForm({ wave }: { wave: number }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const [typed, setTyped] = useState('')
  const [replacing, setReplacing] = useState(false)
  const suggested = t('hud.wave', { wave })
  const name = typed.trim().normalize() || suggested
  const taken = useAppSelector(({ saves }) => saves.slots.some(({ key }) => key === KEYS.slotPrefix + name))
  const save = (): void => void dispatch(saveToSlot(name))

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    if (taken) setReplacing(true)
    else save()
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      <TextField
        label={t('saves.name')}
        value={typed}
        placeholder={suggested}
        maxLength={MAX_NAME_LENGTH}
        onChange={setTyped}
      />
      <Button look="primary" type="submit">
        {t('saves.save')}
      </Button>
      {replacing && (
        <Confirm
          title={t('saves.replaceTitle', { name })}
          text={t('saves.replaceText')}
          action={t('saves.replace')}
          onConfirm={save}
          onClose={() => setReplacing(false)}
        />
      )}
    </form>
  )
}
