import { clsx } from 'clsx'
import type { LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import styles from './Button.module.css'

interface ButtonProps extends ComponentProps<'button'> {
  look?: 'primary' | 'danger'
  icon?: LucideIcon
}

export function Button({ look, icon: Icon, className, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={clsx(styles.button, className)} data-look={look} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  )
}
