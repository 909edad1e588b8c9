import { FlaskConical } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { IconButton } from '../../ui/IconButton'
import styles from './PracticeTools.module.css'

/** Unfolds the tools of Practice on a small phone. Any other screen has room to keep them out. */
export function PracticeToggle(): ReactNode {
  const { t } = useTranslation()
  const [unfolded, setUnfolded] = useState(false)
  return (
    <IconButton
      className={styles.toggle}
      icon={FlaskConical}
      label={t('practice.tools')}
      caption={t('caption.practice')}
      aria-expanded={unfolded}
      onClick={() => setUnfolded(!unfolded)}
    />
  )
}
