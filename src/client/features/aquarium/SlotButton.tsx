import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { nextSlotPrice } from '../../../profile/aquarium'
import { coinsOf } from '../../../profile/pond'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { Button } from '../../ui/Button'
import { playPondSound } from '../pond/pondSounds'
import styles from './Aquarium.module.css'
import { buySlot } from './aquariumThunks'
import { useOnce } from './useOnce'

/** It stays when the last slot is bought, to keep the focus and to say so. */
export function SlotButton(): ReactNode {
  const { t } = useTranslation('pond')
  const dispatch = useAppDispatch()
  const price = useAppSelector((state) => nextSlotPrice(state.aquarium.tank))
  const coins = useAppSelector((state) => coinsOf(state.profile.data))
  const once = useOnce()

  if (price === undefined) {
    return (
      <Button className={styles.slot} aria-disabled>
        {t('tank.largest')}
      </Button>
    )
  }

  const missing = price - coins
  return (
    <Button
      className={styles.slot}
      icon={Plus}
      data-spends
      look={missing > 0 ? undefined : 'primary'}
      aria-disabled={missing > 0 || once.waiting}
      onClick={() => once.run(() => playPondSound(dispatch(buySlot()) ? 'coins' : 'refuse'))}
    >
      <span>
        {t('tank.slot', { price })} {missing > 0 && <small>{t('tank.missing', { missing })}</small>}
      </span>
    </Button>
  )
}
