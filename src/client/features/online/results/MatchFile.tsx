import { Download } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { RanksRefusal } from '../../../../api/ranks'
import { download } from '../../../platform/download'
import { Button } from '../../../ui/Button'
import { askMatchFile } from '../../ranks/api'
import type { Failed } from '../connection/api'
import { Problem } from '../notes'
import { refusalText } from '../wording'

/** Offers a rated match with its key, and says how to check it. */
export function MatchFile({ code }: { code: string }): ReactNode {
  const { t } = useTranslation(['ui', 'online'])
  const [attempt, setAttempt] = useState<'waiting' | Failed<RanksRefusal>>()
  const waiting = attempt === 'waiting'
  const refusal = waiting ? undefined : attempt?.refusal
  const name = `tanabata-${code}.json`

  async function save(): Promise<void> {
    setAttempt('waiting')
    const file = await askMatchFile(code)
    if ('key' in file) download(name, JSON.stringify(file))
    setAttempt('key' in file ? undefined : file)
  }

  return (
    <>
      <small>
        {t('online:fair.check')} <code>tanabata verify {name}</code>
      </small>
      <Button icon={Download} aria-disabled={waiting} onClick={waiting ? undefined : () => void save()}>
        {t('online:fair.download')}
      </Button>
      {refusal && <Problem>{refusal.code === 'keySealed' ? t('online:fair.sealed') : refusalText(t, refusal)}</Problem>}
    </>
  )
}
