import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Refusal } from '../../../rules/commands'
import { Button } from '../../ui/Button'
import { refusalText } from '../notices/wording'
import { Price } from '../shop/Price'
import { PURCHASE_KEYS } from '../shop/purchases'

interface PurchaseButtonProps {
  purchase: 'downgrade' | 'miner'
  refusal: Refusal | undefined
  className?: string
  onClick: () => void
}

export function PurchaseButton({ purchase, refusal, ...rest }: PurchaseButtonProps): ReactNode {
  const { t } = useTranslation()
  return (
    <Button
      title={refusal ? refusalText(t, refusal) : `${t(`shop.${purchase}.about`)} (${PURCHASE_KEYS[purchase]})`}
      aria-disabled={refusal !== undefined}
      {...rest}
    >
      {t(`info.buy.${purchase}`)} <Price of={purchase} />
    </Button>
  )
}
