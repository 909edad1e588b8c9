import { BrushCleaning, Droplets } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { MOST_POURS, POUR_ELEMENTS, POUR_HARMS, POUR_PRICES, POUR_SLOWS } from '../../../content/pours'
import { useAppSelector } from '../../app/hooks'
import { Button } from '../../ui/Button'
import { refusalText } from '../notices/wording'
import { selectRun } from '../run/runSelectors'
import { Gold } from '../shop/Price'
import shopStyles from '../shop/Shop.module.css'
import { Combinations } from './Combinations'
import { waveFlies } from './forecast'
import { obstacleToHolding, type Holding } from './holding'
import styles from './PourWare.module.css'
import { PuddlePicture } from './PuddlePicture'

const FIGURES = { ns: 'pours', replace: { harms: POUR_HARMS, slows: POUR_SLOWS } } as const

/** The shop's shelf of liquids. */
export function PourWare({ onTake }: { onTake: (holding: Holding) => void }): ReactNode {
  const { t } = useTranslation()
  const run = useAppSelector(selectRun)
  const obstacles = POUR_ELEMENTS.map((element) => obstacleToHolding(run, element))
  const obstacle = obstacles.find(Boolean)
  const name = t('title', { ns: 'pours' })

  return (
    <li className={shopStyles.ware} data-purchase="pour" data-open={!obstacles.every(Boolean)} aria-label={name}>
      <header>
        <Droplets />
        <h3>{name}</h3>
        <kbd>6</kbd>
        <b>{t('poured', { ns: 'pours', used: run.board.pours?.length ?? 0, most: MOST_POURS })}</b>
      </header>
      <small>{t('about', { ns: 'pours' })}</small>
      <div className={styles.liquids}>
        {POUR_ELEMENTS.map((element, index) => (
          <button
            key={element}
            type="button"
            className={styles.liquid}
            aria-disabled={obstacles[index] !== undefined}
            title={obstacles[index] && refusalText(t, obstacles[index])}
            onClick={() => onTake(element)}
          >
            <PuddlePicture states={[element]} />
            <strong>
              {t(`puddle.${element}`, { ns: 'content' })} <Gold amount={POUR_PRICES[element]} />
            </strong>{' '}
            <small>{t(`does.${element}`, FIGURES)}</small>
          </button>
        ))}
      </div>
      <Combinations captionOf={(result) => <small>{t(`does.${result}`, FIGURES)}</small>} />
      {obstacle && <p className={shopStyles.obstacle}>{refusalText(t, obstacle)}</p>}
      {waveFlies(run) && <p className={shopStyles.obstacle}>{t('flies', { ns: 'pours' })}</p>}
      {!obstacleToHolding(run, 'mop') && (
        <Button icon={BrushCleaning} onClick={() => onTake('mop')}>
          {t('takeMop', { ns: 'pours' })}
        </Button>
      )}
    </li>
  )
}
