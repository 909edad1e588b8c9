import { LogIn } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { amendTo, open, PATHS } from '../../app/navigation'
import { Button } from '../../ui/Button'

const ACCOUNT = `${PATHS.online}/account`

/** Inside the online dialog it only turns the tab. From an invitation, Back returns there. */
const goToAccount = (): void => (location.hash.startsWith(`#${PATHS.online}`) ? amendTo : open)(ACCOUNT)

export function SignInButton({ look }: { look?: 'primary' }): ReactNode {
  const { t } = useTranslation('online')
  return (
    <Button look={look} icon={LogIn} onClick={goToAccount}>
      {t('rated.signIn')}
    </Button>
  )
}
