import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { KEYS } from './keys'
import { NameForm } from './NameForm'
import { saveToSlot } from './slotThunks'

export function SaveForm({ wave }: { wave: number }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const slots = useAppSelector(({ saves }) => saves.slots)
  return (
    <NameForm
      suggested={t('hud.wave', { wave })}
      isTaken={(name) => slots.some(({ key }) => key === KEYS.slotPrefix + name)}
      takenText={t('saves.replaceText')}
      onSave={(name) => void dispatch(saveToSlot(name))}
    />
  )
}
