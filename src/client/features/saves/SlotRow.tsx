import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch } from '../../app/hooks'
import { problemText } from '../notices/wording'
import { KEYS } from './keys'
import { outlineText } from './outline'
import type { SlotEntry } from './savesSlice'
import { ShelfRow } from './ShelfRow'
import { deleteSlot, exportSlot } from './slotThunks'

export function SlotRow({ slot, onLoad }: { slot: SlotEntry; onLoad: () => void }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const { key, contents, savedAt } = slot
  const name = key.startsWith(KEYS.slotPrefix)
    ? key.slice(KEYS.slotPrefix.length)
    : t(key === KEYS.displaced ? 'saves.displaced' : 'saves.damaged')

  return (
    <ShelfRow
      name={name}
      detail={'problem' in contents ? problemText(t, contents.problem) : outlineText(t, contents)}
      savedAt={savedAt}
      onLoad={'problem' in contents ? undefined : onLoad}
      onExport={() => void dispatch(exportSlot(key))}
      onDelete={() => void dispatch(deleteSlot(key))}
    />
  )
}
