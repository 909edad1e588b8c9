import { Download, FilePlus, ImageDown } from 'lucide-react'
import { useRef, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { mostBytesOf } from '../../../../save/problem'
import { download } from '../../../platform/download'
import { readFile } from '../../../platform/readFile'
import { reveal } from '../../../platform/reveal'
import { Button } from '../../../ui/Button'
import { Dialog } from '../../../ui/Dialog'
import { FileButton } from '../../../ui/FileButton'
import type { SandLink } from '../engine/link'
import { Examples } from './Examples'
import { NamedScenes } from './NamedScenes'
import { nameOf, openEmpty, openExample, openText } from './opening'
import styles from './Scenes.module.css'
import { MOST_NAMED_SCENES } from './sceneShelf'
import { fileNameOf, sceneProblemText, type SceneProblem } from './wording'

export function ScenesDialog({ sand, onClose }: { sand: SandLink; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['ui', 'sand'])
  // The count makes a repeated complaint a new one, which is scrolled to and read out again.
  const [complaint, setComplaint] = useState<{ text: string; count: number }>()
  const complain = (text: string): void => setComplaint((last) => ({ text, count: (last?.count ?? 0) + 1 }))
  const shown = useRef<HTMLDivElement>(null)

  /** A large scene may open after the dialog has gone, and closing it again would leave the sandbox. */
  function close(): void {
    if (shown.current) onClose()
  }

  function closeUnless(problem: SceneProblem | undefined): void {
    if (problem) complain(t('notice.fileRefused', { cause: sceneProblemText(t, problem) }))
    else close()
  }

  async function importFile(file: File): Promise<void> {
    const read = await readFile(file, mostBytesOf('sand'))
    closeUnless('text' in read ? await openText(sand, read.text) : read.problem)
  }

  const exportFile = async (): Promise<void> =>
    download(fileNameOf(nameOf(sand), 'json'), await sand.host.file(nameOf(sand)))

  const exportPicture = (): Promise<void> =>
    sand.png().then(
      (png) => download(fileNameOf(nameOf(sand), 'png'), png),
      () => complain(t('sand:scenes.noPicture')),
    )

  return (
    <Dialog title={t('sand:scenes.title')} size="broad" onClose={onClose}>
      <div ref={shown} className={styles.columns}>
        <section>
          <header>
            <h3>{t('sand:scenes.examples')}</h3>
            <Button icon={FilePlus} onClick={() => void openEmpty(sand).then(close)}>
              {t('sand:scenes.empty')}
            </Button>
          </header>
          <Examples onPick={(id) => void openExample(sand, id).then(close)} />
          <small>{t('sand:scenes.about')}</small>
        </section>
        <section>
          <header>
            <h3>{t('sand:scenes.yours')}</h3>
          </header>
          <NamedScenes
            sand={sand}
            onOpen={(text) => void openText(sand, text).then(closeUnless)}
            onNoRoom={() => complain(t('sand:scenes.noRoom', { most: MOST_NAMED_SCENES }))}
          >
            <div className={styles.files}>
              <FileButton label={t('sand:scenes.import')} onFile={(file) => void importFile(file)} />
              <Button icon={Download} onClick={() => void exportFile()}>
                {t('sand:scenes.export')}
              </Button>
              <Button icon={ImageDown} onClick={() => void exportPicture()}>
                {t('sand:scenes.picture')}
              </Button>
            </div>
            {complaint && (
              <p key={complaint.count} ref={reveal} className={styles.complaint} data-bad role="alert">
                {complaint.text}
              </p>
            )}
          </NamedScenes>
        </section>
      </div>
    </Dialog>
  )
}
