import { useState, type ReactNode, type Ref, type SubmitEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { CODE } from '../../../../match/protocol'
import { Button } from '../../../ui/Button'
import { TextField } from '../../../ui/TextField'
import { askInvitation } from '../connection/api'
import { readCode, type CodeProblem } from '../matchCode'
import { Problem } from '../notes'
import styles from './OnlineMenu.module.css'
import { useWayIn } from './useWayIn'

/** Room for a whole message with a link in it. */
const MOST_PASTED = 1000

export function JoinForm({ fieldRef, onFound }: { fieldRef: Ref<HTMLInputElement>; onFound: () => void }): ReactNode {
  const { t } = useTranslation('online')
  const [typed, setTyped] = useState('')
  const [mistake, setMistake] = useState<CodeProblem>()
  const { note, enter } = useWayIn()

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    const code = readCode(typed)
    if (typeof code !== 'string') return setMistake(code)
    setMistake(undefined)
    enter(async () => {
      const invitation = await askInvitation(code)
      if ('code' in invitation) onFound()
      return invitation
    })
  }

  return (
    <form className={styles.join} onSubmit={submit}>
      <div>
        <TextField
          ref={fieldRef}
          label={t('menu.code')}
          value={typed}
          maxLength={MOST_PASTED}
          placeholder="K7M 2XP"
          onChange={setTyped}
        />
        <Button type="submit">{t('menu.find')}</Button>
      </div>
      {mistake ? (
        <Problem>{t(`code.${mistake.problem}`, { replace: { ...mistake, length: CODE.length } })}</Problem>
      ) : (
        note
      )}
    </form>
  )
}
