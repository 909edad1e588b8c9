import { Download, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch } from '../../app/hooks'
import { Button } from '../../ui/Button'
import { Confirm } from '../../ui/Confirm'
import { IconButton } from '../../ui/IconButton'
import { problemText } from '../notices/wording'
import { KEYS } from './keys'
import { outlineText } from './outline'
import styles from './Saves.module.css'
import type { SlotEntry } from './savesSlice'
import { deleteSlot, exportSlot } from './slotThunks'

export function SlotRow({ slot, onLoad }: { slot: SlotEntry; onLoad: () => void }): ReactNode {
  const { t, i18n } = useTranslation()
  const dispatch = useAppDispatch()
  const [deleting, setDeleting] = useState(false)
  const { key, contents, savedAt } = slot
  const name = key.startsWith(KEYS.slotPrefix)
    ? key.slice(KEYS.slotPrefix.length)
    : t(key === KEYS.displaced ? 'saves.displaced' : 'saves.damaged')

  return (
    <li className={styles.slot} aria-label={name}>
      <div>
        <strong>{name}</strong>
        <small>{'problem' in contents ? problemText(t, contents.problem) : outlineText(t, contents)}</small>
        <small>{new Date(savedAt).toLocaleString(i18n.language, { dateStyle: 'medium', timeStyle: 'short' })}</small>
      </div>
      {!('problem' in contents) && <Button onClick={onLoad}>{t('saves.load')}</Button>}
      <IconButton icon={Download} label={t('saves.export')} onClick={() => void dispatch(exportSlot(key))} />
      <IconButton icon={Trash2} label={t('saves.delete')} onClick={() => setDeleting(true)} />
      {deleting && (
        <Confirm
          title={t('saves.deleteTitle', { name })}
          text={t('saves.deleteText')}
          action={t('saves.delete')}
          onConfirm={() => void dispatch(deleteSlot(key))}
          onClose={() => setDeleting(false)}
        />
      )}
    </li>
  )
}
