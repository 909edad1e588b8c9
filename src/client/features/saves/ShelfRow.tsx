import { Download, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../../ui/Button'
import { Confirm } from '../../ui/Confirm'
import { IconButton } from '../../ui/IconButton'
import styles from './Saves.module.css'

interface ShelfRowProps {
  name: string
  detail?: string
  savedAt: number
  /** Absent if it is known not to open. */
  onLoad: (() => void) | undefined
  onExport: () => void
  onDelete: () => void
}

/** Something that the browser keeps, in a list. */
export function ShelfRow({ name, detail, savedAt, onLoad, onExport, onDelete }: ShelfRowProps): ReactNode {
  const { t, i18n } = useTranslation()
  const [deleting, setDeleting] = useState(false)

  return (
    <li className={styles.slot} aria-label={name}>
      <div>
        <strong>{name}</strong>
        {detail && <small>{detail}</small>}
        <small>{new Date(savedAt).toLocaleString(i18n.language, { dateStyle: 'medium', timeStyle: 'short' })}</small>
      </div>
      {onLoad && <Button onClick={onLoad}>{t('saves.load')}</Button>}
      <IconButton icon={Download} label={t('saves.export')} onClick={onExport} />
      <IconButton icon={Trash2} label={t('saves.delete')} onClick={() => setDeleting(true)} />
      {deleting && (
        <Confirm
          title={t('saves.deleteTitle', { name })}
          text={t('saves.deleteText')}
          action={t('saves.delete')}
          onConfirm={onDelete}
          onClose={() => setDeleting(false)}
        />
      )}
    </li>
  )
}
