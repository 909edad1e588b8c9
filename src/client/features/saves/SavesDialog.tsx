import { Download } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { PATHS, replaceWith } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { ButtonRow } from '../../ui/ButtonRow'
import { Dialog } from '../../ui/Dialog'
import { FileButton } from '../../ui/FileButton'
import { SaveForm } from './SaveForm'
import styles from './Saves.module.css'
import { exportRun, importSave } from './saveThunks'
import { SlotRow } from './SlotRow'
import { listSlots, loadSlot } from './slotThunks'

async function playIf(opened: Promise<boolean>): Promise<void> {
  if (await opened) replaceWith(PATHS.game)
}

export function SavesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const slots = useAppSelector((state) => state.saves.slots)
  const wave = useAppSelector((state) => state.phase?.wave)
  useEffect(() => void dispatch(listSlots()), [dispatch])

  return (
    <Dialog title={t('saves.title')} description={t('saves.about')} onClose={onClose}>
      {wave !== undefined && <SaveForm wave={wave} />}
      {slots.length === 0 ? (
        <p className={styles.empty}>{t('saves.none')}</p>
      ) : (
        <ul className={styles.slots}>
          {slots.map((slot) => (
            <SlotRow key={slot.key} slot={slot} onLoad={() => void playIf(dispatch(loadSlot(slot.key)))} />
          ))}
        </ul>
      )}
      <ButtonRow>
        <FileButton label={t('saves.import')} onFile={(file) => void playIf(dispatch(importSave(file)))} />
        {wave !== undefined && (
          <Button icon={Download} onClick={() => dispatch(exportRun())}>
            {t('saves.export')}
          </Button>
        )}
      </ButtonRow>
    </Dialog>
  )
}
