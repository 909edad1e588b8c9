import { Sparkles } from 'lucide-react'
import { useState, type ReactNode, type Ref, type SubmitEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { MATCH_SPEEDS, ONLINE_MODES, type OnlineMode } from '../../../../content/online'
import { Button } from '../../../ui/Button'
import { Choice, optionsOf } from '../../../ui/Choice'
import { useRatedChoice } from '../../ranks/useRatedChoice'
import { createMatch } from '../connection/api'
import { credentials, keepSeat } from '../guest'
import { ModeIcon } from '../ModeRules'
import styles from './OnlineMenu.module.css'
import { useWayIn } from './useWayIn'

interface CreateFormProps {
  buttonRef: Ref<HTMLButtonElement>
  acceptName: () => string | undefined
}

export function CreateForm({ buttonRef, acceptName }: CreateFormProps): ReactNode {
  const { t } = useTranslation('online')
  const [mode, setMode] = useState<OnlineMode>('survivor')
  const { rated, field: ratedChoice } = useRatedChoice(mode)
  const { note, enter } = useWayIn()

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    if (!acceptName()) return
    enter(async () => {
      const created = await createMatch({ ...credentials(), mode, speed: MATCH_SPEEDS[0], ...(rated && { rated }) })
      if ('code' in created) keepSeat(created.code)
      return created
    })
  }

  return (
    <form className={styles.create} onSubmit={submit}>
      <Choice
        label={t('menu.host')}
        value={mode}
        options={optionsOf(ONLINE_MODES, (each) => (
          <>
            <ModeIcon mode={each} />
            <strong>{t(`mode.${each}.name`)}</strong> <small>{t(`mode.${each}.about`)}</small>
          </>
        ))}
        onChange={setMode}
      />
      {ratedChoice}
      <Button ref={buttonRef} look="primary" type="submit" icon={Sparkles}>
        {t('menu.create')}
      </Button>
      {note}
    </form>
  )
}
