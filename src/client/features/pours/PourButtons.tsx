import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { POUR_PRICES } from '../../../content/pours'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { Button } from '../../ui/Button'
import { IconButton } from '../../ui/IconButton'
import { cancel } from '../control/controlThunks'
import { selectIntent } from '../control/intent'
import { takeNextStep } from '../control/nextStep'
import styles from '../hud/Dock.module.css'
import { refusalText } from '../notices/wording'
import { Gold } from '../shop/Price'
import type { Holding } from './holding'

/** Done, which makes way for a button that confirms while a finger has aimed. */
export function PourButtons({ holding }: { holding: Holding }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const aimed = useAppSelector((state) => state.control.aimed)
  const outlook = useAppSelector(selectIntent)?.outlook
  const refusal = aimed && outlook && 'refusal' in outlook ? outlook.refusal : undefined
  const done = t('step.done')

  return (
    <div className={styles.steps}>
      {aimed && <IconButton icon={Check} label={done} caption={done} onClick={() => dispatch(cancel())} />}
      <Button
        className={styles.primary}
        look={refusal ? undefined : 'primary'}
        title={refusal && refusalText(t, refusal)}
        aria-disabled={refusal !== undefined}
        onClick={() => dispatch(takeNextStep())}
      >
        {aimed ? t(holding === 'mop' ? 'mopUp' : 'pourHere', { ns: 'pours' }) : done}{' '}
        {aimed && holding !== 'mop' && <Gold amount={POUR_PRICES[holding]} />}
      </Button>
    </div>
  )
}
