import { Download, Trash2 } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch } from '../../app/hooks'
import { download } from '../../platform/download'
import type { Shelved } from '../../platform/saveShelf'
import { Confirm } from '../../ui/Confirm'
import { IconButton } from '../../ui/IconButton'
import { KEYS } from '../saves/keys'
import { withShelf } from '../saves/withShelf'
import styles from './Profile.module.css'

/** Stored profiles that would not open. A newer version of the game, or a text editor, may yet open them. */
export function DamagedProfiles(): ReactNode {
  const { t, i18n } = useTranslation(['ui', 'profile'])
  const dispatch = useAppDispatch()
  const [copies, setCopies] = useState<[key: string, copy: Shelved][]>([])
  const [deleting, setDeleting] = useState<string>()

  useEffect(() => {
    void dispatch(
      withShelf(async (shelf) => {
        setCopies((await shelf.list()).filter(([key]) => key.startsWith(KEYS.damagedProfilePrefix)))
      }),
    )
  }, [dispatch])

  async function remove(key: string): Promise<void> {
    if (await dispatch(withShelf((shelf) => shelf.remove(key)))) setCopies(copies.filter(([other]) => other !== key))
  }

  const name = t('profile:storage.damaged')
  return copies.map(([key, { text, savedAt }]) => (
    <div key={key} className={styles.card} role="group" aria-label={name}>
      <div>
        <strong>{name}</strong>
        <small>{new Date(savedAt).toLocaleString(i18n.language, { dateStyle: 'medium', timeStyle: 'short' })}</small>
      </div>
      <IconButton
        icon={Download}
        label={t('saves.export')}
        onClick={() => download('tanabata-profile-damaged.json', text)}
      />
      <IconButton icon={Trash2} label={t('saves.delete')} onClick={() => setDeleting(key)} />
      {deleting === key && (
        <Confirm
          title={t('saves.deleteTitle', { name })}
          text={t('saves.deleteText')}
          action={t('saves.delete')}
          onConfirm={() => void remove(key)}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </div>
  ))
}
