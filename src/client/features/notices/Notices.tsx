import { CircleAlert, Sparkles, X } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import { createPortal } from 'react-dom'
import { useTranslation } from 'react-i18next'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { IconButton } from '../../ui/IconButton'
import { StorageWarning } from '../saves/StorageWarning'
import { selectAwaitedNotice } from './awaited'
import styles from './Notices.module.css'
import { isSerious, noticeDismissed, type ShownNotice } from './noticesSlice'
import { useRoomAboveDialogs } from './useRoomAboveDialogs'
import { noticeText } from './wording'

const SHOWN_FOR_MS = 3500

function Toast({ notice }: { notice: ShownNotice }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const serious = isSerious(notice)
  const bad = serious || notice.type === 'refused'

  useEffect(() => {
    if (serious) return
    const timer = setTimeout(() => dispatch(noticeDismissed(notice.id)), SHOWN_FOR_MS)
    return () => clearTimeout(timer)
  }, [dispatch, notice.id, serious])

  return (
    <div className={styles.toast} data-bad={bad} data-passing={!serious}>
      {bad ? <CircleAlert /> : <Sparkles />}
      <p>{noticeText(t, notice)}</p>
      {serious && (
        <IconButton icon={X} label={t('common.close')} plain onClick={() => dispatch(noticeDismissed(notice.id))} />
      )}
    </div>
  )
}

/** Beside the dialogs in the page, so that no layer of the root can trap them underneath one. */
export function Notices({ children }: { children?: ReactNode }): ReactNode {
  const { shown, celebrating } = useAppSelector((state) => state.notices)
  const awaited = useAppSelector(selectAwaitedNotice)
  const element = useRef<HTMLDivElement>(null)
  useRoomAboveDialogs(element)

  return createPortal(
    <div ref={element} className={styles.notices} aria-live="polite">
      {!celebrating && children}
      <StorageWarning className={styles.toast} />
      {shown
        .filter((notice) => notice !== awaited && (!celebrating || isSerious(notice)))
        .map((notice) => (
          <Toast key={notice.id} notice={notice} />
        ))}
    </div>,
    document.body,
  )
}
