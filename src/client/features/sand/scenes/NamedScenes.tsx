import { useCallback, useEffect, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch } from '../../../app/hooks'
import { download } from '../../../platform/download'
import type { SaveShelf } from '../../../platform/saveShelf'
import { noticed } from '../../notices/noticesSlice'
import { MAX_NAME_LENGTH } from '../../saves/keys'
import { NameForm } from '../../saves/NameForm'
import shelfStyles from '../../saves/Saves.module.css'
import { ShelfRow } from '../../saves/ShelfRow'
import type { SandLink } from '../engine/link'
import { nameOf, rename } from './opening'
import { listScenes, MOST_NAMED_SCENES, SCENE_KEYS, stamped, withSceneShelf, type KeptScene } from './sceneShelf'
import { fileNameOf } from './wording'

interface NamedScenesProps {
  sand: SandLink
  onOpen: (text: string) => void
  onNoRoom: () => void
  /** Stands between the form and the list. */
  children: ReactNode
}

export function NamedScenes({ sand, onOpen, onNoRoom, children }: NamedScenesProps): ReactNode {
  const { t } = useTranslation(['ui', 'sand'])
  const dispatch = useAppDispatch()
  const [scenes, setScenes] = useState<KeptScene[]>()
  const names = scenes?.flatMap(({ name }) => name ?? []) ?? []

  const listAfter = useCallback(
    (work?: (shelf: SaveShelf) => Promise<void>) =>
      dispatch(
        withSceneShelf(async (shelf) => {
          await work?.(shelf)
          setScenes(await listScenes(shelf))
        }),
      ),
    [dispatch],
  )
  useEffect(() => void listAfter(), [listAfter])

  async function save(name: string): Promise<void> {
    if (names.length >= MOST_NAMED_SCENES && !names.includes(name)) return onNoRoom()
    const kept = stamped(await sand.host.file(name))
    await listAfter(async (shelf) => {
      // Without the list nobody was asked about replacing a scene of this name.
      if (!scenes && (await shelf.read(SCENE_KEYS.namedPrefix + name))) return
      await shelf.write([SCENE_KEYS.namedPrefix + name, kept])
      rename(sand, name)
      dispatch(noticed({ type: 'saved', name }))
    })
  }

  const numbered = (number: number): string => {
    const name = t('sand:scenes.numbered', { number })
    return names.includes(name) ? numbered(number + 1) : name
  }

  return (
    <>
      <NameForm
        suggested={nameOf(sand) || numbered(1)}
        isTaken={(name) => names.includes(name)}
        takenText={t('sand:scenes.taken')}
        onSave={(name) => void save(name)}
      />
      <small>{t('sand:scenes.limits', { kept: names.length, most: MOST_NAMED_SCENES, length: MAX_NAME_LENGTH })}</small>
      {children}
      {scenes?.length === 0 && <p className={shelfStyles.empty}>{t('sand:scenes.none')}</p>}
      <ul className={shelfStyles.slots}>
        {scenes?.map(({ key, name, text, savedAt }) => (
          <ShelfRow
            key={key}
            name={name ?? t('saves.damaged')}
            savedAt={savedAt}
            onLoad={() => onOpen(text)}
            onExport={() => download(fileNameOf(name ?? 'damaged', 'json'), text)}
            onDelete={() => void listAfter((shelf) => shelf.remove(key))}
          />
        ))}
      </ul>
    </>
  )
}
