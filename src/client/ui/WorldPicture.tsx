import type { ReactNode } from 'react'
import type { World } from '../../content/worlds'
import styles from './WorldPicture.module.css'

export const WorldPicture = ({ world }: { world: World }): ReactNode => <span className={styles[world]} />
