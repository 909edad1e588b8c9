import { ListOrdered } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { open, PATHS } from '../../app/navigation'
import { Button } from '../../ui/Button'

export default function BoardLink(): ReactNode {
  const { t } = useTranslation('daily')
  return (
    <Button icon={ListOrdered} onClick={() => open(`${PATHS.online}/rankings`)}>
      {t('title')}
    </Button>
  )
}
