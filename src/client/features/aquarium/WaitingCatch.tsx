import { Fish as FishIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { hasRoom } from '../../../profile/aquarium'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { Button } from '../../ui/Button'
import { playPondSound } from '../pond/pondSounds'
import { keepFish } from '../pond/pondThunks'
import styles from './Panels.module.css'
import type { Once } from './useOnce'

/** The fish whose card is open at the pond, for a player who has come to make room for it. */
export function WaitingCatch({ once }: { once: Once }): ReactNode {
  const { t } = useTranslation('pond')
  const dispatch = useAppDispatch()
  const fish = useAppSelector(({ profile }) => profile.data.pond.landed?.fish)
  const room = useAppSelector(({ aquarium }) => hasRoom(aquarium.tank))
  if (!fish) return null

  return (
    <div className={styles.waiting} data-panel>
      <p>
        {t('tank.waiting', { name: t(`species.${fish.id}.name`) })} {!room && t('tank.makeRoom')}
      </p>
      {room && (
        <Button
          look="primary"
          icon={FishIcon}
          aria-disabled={once.waiting}
          onClick={() => once.run(() => dispatch(keepFish()) && playPondSound('keep'))}
        >
          {t('tank.putIn')}
        </Button>
      )}
    </div>
  )
}
