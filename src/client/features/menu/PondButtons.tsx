import { Fish, FishingHook } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { open, PATHS } from '../../app/navigation'
import { Button } from '../../ui/Button'

export function PondButtons(): ReactNode {
  const { t } = useTranslation('entry')
  return (
    <>
      <Button icon={FishingHook} onClick={() => open(PATHS.pond)}>
        {t('menu.pond')}
      </Button>
      <Button icon={Fish} onClick={() => open(PATHS.aquarium)}>
        {t('menu.aquarium')}
      </Button>
    </>
  )
}
