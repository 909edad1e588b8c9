import { clsx } from 'clsx'
import type { LucideIcon } from 'lucide-react'
import type { ComponentProps, MouseEvent, ReactNode } from 'react'
import { capOf } from '../input/keys'
import styles from '../Sand.module.css'

const titleOf = (label: string, code?: string): string => (code ? `${label} (${capOf(code)})` : label)

/** A pointer leaves the focus on the canvas, where Space pauses rather than pressing the same button again. */
const keepFocus = (event: MouseEvent): void => event.preventDefault()

interface KeyButtonProps extends ComponentProps<'button'> {
  icon: LucideIcon
  label: string
  /** Of its hotkey. */
  code?: string
}

/** Its children stand in for the label as the caption. */
export function KeyButton({ icon: Icon, label, code, className, children, ...rest }: KeyButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={clsx(styles.key, className)}
      title={titleOf(label, code)}
      onMouseDown={keepFocus}
      {...rest}
    >
      <Icon />
      {children ?? label}
    </button>
  )
}

interface KeyChoiceProps {
  /** Of the choices that exclude each other. */
  group: string
  label: string
  code: string
  checked: boolean
  onChoose: () => void
  /** The picture. */
  children: ReactNode
}

export function KeyChoice({ group, label, code, checked, onChoose, children }: KeyChoiceProps): ReactNode {
  return (
    <label className={styles.key} title={titleOf(label, code)}>
      {/* A click, which the arrows make too, so that choosing the same one again still shows what it does. */}
      <input type="radio" name={group} checked={checked} readOnly onMouseDown={keepFocus} onClick={onChoose} />
      {children}
      {label}
    </label>
  )
}
