import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { FileKind, FileProblem } from '../../../save/problem'
import { readFile, type ReadProblem } from '../../platform/readFile'
import { reveal } from '../../platform/reveal'
import { FileButton } from '../../ui/FileButton'
import styles from './Profile.module.css'
import { causeText } from './wording'

interface ImportButtonProps {
  label: string
  kind: FileKind
  /** Uses the file's text, or gives the reason why it cannot. */
  onText: (text: string) => FileProblem | undefined
  /** Said once a file has been used. */
  success?: string
}

/** Picks a file, and says beside the button what came of it. */
export function ImportButton({ label, kind, onText, success }: ImportButtonProps): ReactNode {
  const { t } = useTranslation()
  const [outcome, setOutcome] = useState<{ problem: ReadProblem | undefined }>()

  async function open(file: File): Promise<void> {
    const read = await readFile(file)
    setOutcome({ problem: 'text' in read ? onText(read.text) : read.problem })
  }

  const problem = outcome?.problem
  const said = problem ? t('notice.fileRefused', { cause: causeText(t, problem, kind) }) : outcome && success
  return (
    <>
      <FileButton label={label} onFile={(file) => void open(file)} />
      {said && (
        <p ref={reveal} className={styles.outcome} data-bad={problem !== undefined} role="alert">
          {said}
        </p>
      )}
    </>
  )
}
