import { useEffect, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { hashRun } from '../../../rules/recording'
import { useAppSelector } from '../../app/hooks'
import { Fact, Facts } from '../../ui/Facts'
import { selectLiveBoard, selectRun, selectSupplies } from '../run/runSelectors'
import styles from './DebugOverlay.module.css'

function useFramesPerSecond(): number {
  const [rate, setRate] = useState(0)
  useEffect(() => {
    let frames = 0
    let since = performance.now()
    let request = requestAnimationFrame(function count(now) {
      frames++
      if (now - since >= 1000) {
        setRate(Math.round((1000 * frames) / (now - since)))
        frames = 0
        since = now
      }
      request = requestAnimationFrame(count)
    })
    return () => cancelAnimationFrame(request)
  }, [])
  return rate
}

export function DebugOverlay(): ReactNode {
  const { t } = useTranslation()
  const run = useAppSelector(selectRun)
  const { towers, links } = useAppSelector(selectLiveBoard)
  const powered = useAppSelector(selectSupplies).size
  const { tick, summary } = useAppSelector((state) => state.battle)
  const cursor = useAppSelector((state) => state.control.cursor)

  return (
    <aside className={styles.debug} aria-label={t('debug.title')}>
      <Facts>
        <Fact label={t('debug.frames')}>{useFramesPerSecond()}</Fact>
        {!run.settings.online && <Fact label={t('menu.seed')}>{run.settings.seed}</Fact>}
        <Fact label={t('debug.hash')}>{hashRun(run)}</Fact>
        <Fact label={t('debug.tick')}>{tick}</Fact>
        <Fact label={t('debug.hex')}>{cursor ? `${cursor.q}, ${cursor.r}, ${cursor.z}` : '–'}</Fact>
        <Fact label={t('debug.towers')}>
          {powered} / {towers.length}
        </Fact>
        <Fact label={t('debug.links')}>{links.length}</Fact>
        <Fact label={t('debug.enemies')}>{summary?.enemies.length ?? 0}</Fact>
      </Facts>
    </aside>
  )
}
