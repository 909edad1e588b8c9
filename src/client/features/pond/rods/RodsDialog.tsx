import { Sparkles, Swords } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { RODS, RUN_COINS } from '../../../../content/pond'
import { luresOf } from '../../../../profile/pond'
import { useAppDispatch, useAppSelector } from '../../../app/hooks'
import { Choice } from '../../../ui/Choice'
import { Dialog } from '../../../ui/Dialog'
import { settingsChanged } from '../../settings/settingsSlice'
import { Purse } from '../Purse'
import { RodRow } from './RodRow'
import styles from './Rods.module.css'

export function RodsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['pond', 'ui'])
  const dispatch = useAppDispatch()
  const owned = useAppSelector(({ profile }) => profile.data.pond.rod)
  const lures = useAppSelector(({ profile }) => luresOf(profile.data))
  const reel = useAppSelector(({ settings }) => settings.reel)

  return (
    <Dialog title={t('pond.places.rods')} size="wide" onClose={onClose}>
      <div className={styles.lead}>
        <small>{t('tackle.lead')}</small>
        <Purse />
      </div>
      <ol className={styles.rods}>
        {RODS.map((rod, index) => (
          <RodRow
            key={rod.id}
            rod={rod}
            standing={index < owned ? 'outgrown' : ((['inHand', 'next'] as const)[index - owned] ?? 'later')}
          />
        ))}
      </ol>
      <p className={styles.note}>
        <Sparkles /> {t('tackle.lures', { lures })}
      </p>
      <p className={styles.note}>
        <Swords /> {t('tackle.runs', { coins: RUN_COINS.perWave, factor: RUN_COINS.winFactor })}
      </p>
      <Choice
        label={t('ui:settings.reel')}
        value={reel}
        hint={t('tackle.easy')}
        options={{ plain: t('ui:settings.plainReel'), easy: t('ui:settings.easyReel') }}
        onChange={(reel) => dispatch(settingsChanged({ reel }))}
      />
    </Dialog>
  )
}
