import { clsx } from 'clsx'
import type { LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import styles from './Button.module.css'

interface IconButtonProps extends ComponentProps<'button'> {
  icon: LucideIcon
  label: string
  /** One word under the icon. */
  caption?: string
  /** Shown in the tooltip. */
  hotkey?: string
  /** Without a frame. */
  plain?: boolean
}

export function IconButton({
  icon: Icon,
  label,
  caption,
  hotkey,
  plain,
  className,
  children,
  ...rest
}: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={clsx(caption ? styles.captioned : styles.icon, className)}
      aria-label={label}
      title={hotkey ? `${label} (${hotkey})` : label}
      data-plain={plain}
      {...rest}
    >
      <Icon />
      {caption}
      {children}
    </button>
  )
}
