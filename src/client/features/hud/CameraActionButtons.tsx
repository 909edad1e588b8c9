import type { ReactNode, RefObject } from 'react'
import { useTranslation } from 'react-i18next'
import type { CameraHandle } from '../../scene/contract'
import { IconButton } from '../../ui/IconButton'
import { CAMERA_ACTIONS } from './cameraActions'

export function CameraActionButtons({ camera }: { camera: RefObject<CameraHandle | null> }): ReactNode {
  const { t } = useTranslation()
  return CAMERA_ACTIONS.map(({ name, code, icon, act }) => (
    <IconButton
      key={name}
      icon={icon}
      label={t(`camera.${name}`)}
      hotkey={code.replace('Key', '')}
      caption={t(`caption.${name}`)}
      onClick={() => camera.current && act(camera.current)}
    />
  ))
}
