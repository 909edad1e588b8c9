import { useState, type ReactNode, type SubmitEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../../ui/Button'
import { Confirm } from '../../ui/Confirm'
import { TextField } from '../../ui/TextField'
import { MAX_NAME_LENGTH } from './keys'
import styles from './Saves.module.css'

interface NameFormProps {
  /** Used if nothing is typed. */
  suggested: string
  isTaken: (name: string) => boolean
  /** Said when asking whether to replace what has the name. */
  takenText: string
  onSave: (name: string) => void
}

export function NameForm({ suggested, isTaken, takenText, onSave }: NameFormProps): ReactNode {
  const { t } = useTranslation()
  const [typed, setTyped] = useState('')
  const [replacing, setReplacing] = useState(false)
  const name = typed.trim().normalize() || suggested

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    if (isTaken(name)) setReplacing(true)
    else onSave(name)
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
          text={takenText}
          action={t('saves.replace')}
          onConfirm={() => onSave(name)}
          onClose={() => setReplacing(false)}
        />
      )}
    </form>
  )
}
