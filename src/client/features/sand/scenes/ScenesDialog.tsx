import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { EXAMPLE_IDS } from '../../../../sand/examples/examples'
import { Button } from '../../../ui/Button'
import { Dialog } from '../../../ui/Dialog'
import type { SandLink } from '../engine/link'

export function ScenesDialog({ sand, onClose }: { sand: SandLink; onClose: () => void }): ReactNode {
  const { t } = useTranslation('sand')
  const { width, height } = sand.fittingSize()
  return (
    <Dialog title={t('scenes.title')} onClose={onClose}>
      {EXAMPLE_IDS.map((id) => (
        <Button
          key={id}
          onClick={() =>
            void sand.host
              .openExample(id, width, height)
              .then(() => sand.refresh())
              .then(onClose)
          }
        >
          {id}
        </Button>
      ))}
    </Dialog>
  )
}
