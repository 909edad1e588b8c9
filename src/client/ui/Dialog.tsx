import { Close, Content, Description, Overlay, Portal, Root, Title } from '@radix-ui/react-dialog'
import { X } from 'lucide-react'
import { useRef, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import styles from './Dialog.module.css'
import { IconButton } from './IconButton'

interface DialogProps {
  title: string
  description?: string
  size?: 'narrow' | 'wide' | 'broad'
  /** Keeps one height, so that tabs stay under the finger as their contents change. */
  steady?: boolean
  onClose: () => void
  children: ReactNode
}

/** A modal panel: centred on a desktop, a bottom sheet on a phone. */
export function Dialog({ title, description, size, steady, onClose, children }: DialogProps): ReactNode {
  const { t } = useTranslation()
  // A drag from the dialog out to the overlay, as when selecting text, is a click on the overlay too.
  const pressedOverlay = useRef(false)
  const body = useRef<HTMLDivElement>(null)

  /** Unless a safe control asks for it, the body takes the focus: the arrows scroll it, and Enter presses nothing. */
  function focusBody(event: Event): void {
    if (!body.current) return
    event.preventDefault()
    // With no control inside, it must be a stop of its own for Tab to come back to.
    body.current.tabIndex = body.current.querySelector('button, input, summary, a') ? -1 : 0
    const first = body.current.querySelector<HTMLElement>('[data-first-focus]') ?? body.current
    first.focus()
  }

  return (
    <Root open onOpenChange={onClose}>
      <Portal>
        <Overlay
          className={styles.overlay}
          data-dialog-overlay
          onPointerDown={({ target, currentTarget }) => (pressedOverlay.current = target === currentTarget)}
          onClick={({ target, currentTarget }) => target === currentTarget && pressedOverlay.current && onClose()}
        >
          <Content
            className={styles.dialog}
            data-size={size}
            data-steady={steady || undefined}
            onOpenAutoFocus={focusBody}
            {...(description ? {} : { 'aria-describedby': undefined })}
            // Only the overlay closes it: a notice above the dialog is outside it too.
            onInteractOutside={(event) => event.preventDefault()}
          >
            <header>
              <Title>{title}</Title>
              <Close asChild>
                <IconButton icon={X} label={t('common.close')} plain />
              </Close>
            </header>
            <div ref={body} className={styles.body} data-dialog-body>
              {description && <Description className={styles.description}>{description}</Description>}
              {children}
            </div>
          </Content>
        </Overlay>
      </Portal>
    </Root>
  )
}
