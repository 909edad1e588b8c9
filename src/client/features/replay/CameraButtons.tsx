import { Video } from 'lucide-react'
import { useState, type ReactNode, type RefObject } from 'react'
import { useTranslation } from 'react-i18next'
import { useHotkeys } from '../../platform/useHotkeys'
import type { CameraHandle } from '../../scene/contract'
import { IconButton } from '../../ui/IconButton'
import { CameraActionButtons } from '../hud/CameraActionButtons'
import { cameraHotkeys } from '../hud/cameraActions'
import styles from './Replay.module.css'

interface CameraButtonsProps {
  camera: RefObject<CameraHandle | null>
  keys: boolean
  /** A button that stays beside the camera's own. */
  children: ReactNode
}

export function CameraButtons({ camera, keys, children }: CameraButtonsProps): ReactNode {
  const { t } = useTranslation()
  const [unfolded, setUnfolded] = useState(false)
  useHotkeys(cameraHotkeys(camera), keys)

  return (
    <div className={styles.camera}>
      {unfolded && <CameraActionButtons camera={camera} />}
      {children}
      <IconButton
        icon={Video}
        label={t('camera.title')}
        caption={t('camera.title')}
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      />
    </div>
  )
}
