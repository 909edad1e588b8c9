import { useState, type ReactNode, type SubmitEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { tokenIn } from '../../../api/accounts'
import { PATHS, replaceWith } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { TextField } from '../../ui/TextField'
import { Problem } from '../online/notes'
import styles from './Account.module.css'

/** Room for the whole mail. */
const MOST_PASTED = 2000

export function PasteLink(): ReactNode {
  const { t } = useTranslation('account')
  const [pasted, setPasted] = useState('')
  const [mistaken, setMistaken] = useState(false)

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    const token = tokenIn(pasted)
    if (token) replaceWith(`${PATHS.signIn}/${token}`)
    else setMistaken(true)
  }

  return (
    <form className={styles.stack} onSubmit={submit}>
      <div className={styles.inline}>
        <TextField label={t('paste.label')} value={pasted} maxLength={MOST_PASTED} onChange={setPasted} />
        <Button look="primary" type="submit">
          {t('paste.open')}
        </Button>
      </div>
      {mistaken && <Problem>{t('paste.mistake')}</Problem>}
    </form>
  )
}
