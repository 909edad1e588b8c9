import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Purchase } from '../../../content/economy'
import { useAppSelector } from '../../app/hooks'
import { refusalText } from '../notices/wording'
import { selectRun } from '../run/runSelectors'
import { Price } from './Price'
import { obstacleTo, PURCHASE_KEYS } from './purchases'
import styles from './Shop.module.css'

interface WareProps {
  purchase: Purchase
  icon: LucideIcon
  about: string
  /** The controls that buy it. The rules' reason takes their place while it cannot be bought. */
  children: ReactNode
}

export function Ware({ purchase, icon: Icon, about, children }: WareProps): ReactNode {
  const { t } = useTranslation()
  const obstacle = obstacleTo(useAppSelector(selectRun), purchase)
  const name = t(`shop.${purchase}.name`)
  const key = PURCHASE_KEYS[purchase]

  return (
    <li className={styles.ware} data-purchase={purchase} data-open={!obstacle} aria-label={name}>
      <header>
        <Icon />
        <h3>{name}</h3>
        {key && <kbd>{key}</kbd>}
        <Price of={purchase} />
      </header>
      <small>{about}</small>
      {obstacle ? <p className={styles.obstacle}>{refusalText(t, obstacle)}</p> : children}
    </li>
  )
}
