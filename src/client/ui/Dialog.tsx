import { Close, Content, Description, Overlay, Portal, Root, Title } from '@radix-ui/react-dialog'
import { X } from 'lucide-react'
import { useRef, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import styles from './Dialog.module.css'
import { IconButton } from './IconButton'

interface DialogProps {
  title: string
  description?: string
  size?: 'narrow' | 'wide'
  onClose: () => void
  children: ReactNode
}

/** A modal panel: centred on a desktop, a bottom sheet on a phone. */
export function Dialog({ title, description, size, onClose, children }: DialogProps): ReactNode {
  const { t } = useTranslation()
  // A drag from the dialog out to the overlay, as when selecting text, is a click on the overlay too.
  const pressedOverlay = useRef(false)
  return (
    <Root open onOpenChange={onClose}>
      <Portal>
        <Overlay
          className={styles.overlay}
          onPointerDown={({ target, currentTarget }) => (pressedOverlay.current = target === currentTarget)}
          onClick={({ target, currentTarget }) => target === currentTarget && pressedOverlay.current && onClose()}
        >
          <Content
            className={styles.dialog}
            data-size={size}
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
            <div className={styles.body}>
              {description && <Description className={styles.description}>{description}</Description>}
              {children}
            </div>
          </Content>
        </Overlay>
      </Portal>
    </Root>
  )
}
