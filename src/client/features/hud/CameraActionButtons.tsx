import type { ReactNode, RefObject } from 'react'
import { useTranslation } from 'react-i18next'
import type { CameraHandle } from '../../scene/contract'
import { IconButton } from '../../ui/IconButton'
import { CAMERA_ACTIONS } from './cameraActions'

export function CameraActionButtons({
  camera,
  captioned,
}: {
  camera: RefObject<CameraHandle | null>
  captioned?: boolean
}): ReactNode {
  const { t } = useTranslation()
  return CAMERA_ACTIONS.map(({ name, code, icon, act }) => (
    <IconButton
      key={name}
      icon={icon}
      label={t(`camera.${name}`)}
      hotkey={code.replace('Key', '')}
      caption={captioned ? t(`caption.${name}`) : undefined}
      onClick={() => camera.current && act(camera.current)}
    />
  ))
}
