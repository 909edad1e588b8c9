import { Video } from 'lucide-react'
import { useState, type ReactNode, type RefObject } from 'react'
import { useTranslation } from 'react-i18next'
import { useHotkeys } from '../../platform/useHotkeys'
import type { CameraHandle } from '../../scene/contract'
import { IconButton } from '../../ui/IconButton'
import { CAMERA_ACTIONS } from '../hud/cameraActions'
import styles from './Replay.module.css'

export function CameraButtons({ camera, keys }: { camera: RefObject<CameraHandle | null>; keys: boolean }): ReactNode {
  const { t } = useTranslation()
  const [unfolded, setUnfolded] = useState(false)
  const onCamera = (act: (handle: CameraHandle) => void): void => void (camera.current && act(camera.current))
  useHotkeys(Object.fromEntries(CAMERA_ACTIONS.map(({ code, act }) => [code, () => onCamera(act)])), keys)

  return (
    <div className={styles.camera}>
      {unfolded &&
        CAMERA_ACTIONS.map(({ name, code, icon, act }) => (
          <IconButton
            key={name}
            icon={icon}
            label={t(`camera.${name}`)}
            hotkey={code.replace('Key', '')}
            onClick={() => onCamera(act)}
          />
        ))}
      <IconButton
        icon={Video}
        label={t('camera.title')}
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      />
    </div>
  )
}
