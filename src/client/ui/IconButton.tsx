import { clsx } from 'clsx'
import type { LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import styles from './Button.module.css'

interface IconButtonProps extends ComponentProps<'button'> {
  icon: LucideIcon
  label: string
  /** Shown in the tooltip. */
  hotkey?: string
  /** Without a frame. */
  plain?: boolean
}

export function IconButton({
  icon: Icon,
  label,
  hotkey,
  plain,
  className,
  children,
  ...rest
}: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={clsx(styles.icon, className)}
      aria-label={label}
      title={hotkey ? `${label} (${hotkey})` : label}
      data-plain={plain}
      {...rest}
    >
      <Icon />
      {children}
    </button>
  )
}
