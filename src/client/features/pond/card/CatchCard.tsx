import { Content, Description, Overlay, Portal, Root, Title } from '@radix-ui/react-dialog'
import { Fish, Star } from 'lucide-react'
import { useRef, type KeyboardEvent, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { RARITIES, SPECIES } from '../../../../content/fish'
import { hasRoom } from '../../../../profile/aquarium'
import type { Landed } from '../../../../profile/pond'
import { useAppDispatch, useAppSelector } from '../../../app/hooks'
import { amendTo, PATHS } from '../../../app/navigation'
import { Button } from '../../../ui/Button'
import { FishPortrait } from '../../../ui/fish/FishPortrait'
import { playPondSound } from '../pondSounds'
import { closeCard, keepFish } from '../pondThunks'
import { weightText } from '../wording'
import styles from './Card.module.css'
import { Payment } from './Payment'
import { useHandsOff } from './useHandsOff'

interface CatchCardProps {
  landed: Landed
  onClosed: (kept: boolean) => void
}

export function CatchCard({ landed, onClosed }: CatchCardProps): ReactNode {
  const { t } = useTranslation('pond')
  const dispatch = useAppDispatch()
  const tank = useAppSelector(({ aquarium }) => aquarium.tank)
  const ready = useHandsOff()
  const card = useRef<HTMLDivElement>(null)
  const { fish, news } = landed
  const { rarity } = SPECIES[fish.id]
  const room = hasRoom(tank)
  // The likeliest press must not throw a trophy away.
  const trophy = fish.v !== 'normal' || rarity === 'rare' || rarity === 'legendary'
  const main = room && (trophy || news === 'species') ? 'keep' : trophy ? 'makeRoom' : 'goOn'
  const lookOf = (choice: typeof main): 'primary' | undefined => (choice === main ? 'primary' : undefined)

  function goOn(): void {
    if (dispatch(closeCard())) onClosed(false)
  }
  function keep(): void {
    const kept = dispatch(keepFish())
    playPondSound(kept ? 'keep' : 'refuse')
    if (kept) onClosed(true)
  }
  const makeRoom = (): void => amendTo(PATHS.aquarium)

  function onKeyDown(event: KeyboardEvent): void {
    const presses = event.target === card.current && (event.code === 'Space' || event.key === 'Enter')
    if ((!presses && event.code !== 'KeyA') || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    if (ready && !event.repeat) (presses ? { keep, makeRoom, goOn }[main] : room ? keep : makeRoom)()
  }

  /** Not a button, which a key that is still down would press. */
  function focusCard(event: Event): void {
    event.preventDefault()
    card.current?.focus()
  }

  return (
    <Root open onOpenChange={goOn}>
      <Portal>
        <Overlay className={styles.overlay} data-rarity={rarity}>
          <Content
            ref={card}
            className={styles.card}
            onOpenAutoFocus={focusCard}
            onInteractOutside={(event) => event.preventDefault()}
            onKeyDown={onKeyDown}
          >
            <div className={styles.picture}>
              <FishPortrait id={fish.id} variant={fish.v} swimming className={styles.fish} />
              {news && <p className={styles.news}>{t(`card.news.${news}`)}</p>}
            </div>
            <div className={styles.words}>
              <Title>{t(`species.${fish.id}.name`)}</Title>
              <Description className={styles.facts}>
                <span className={styles.rarity}>
                  {RARITIES.slice(0, RARITIES.indexOf(rarity) + 1).map((each) => (
                    <Star key={each} />
                  ))}
                  {t(`rarity.${rarity}`)}
                </span>{' '}
                <span data-variant={fish.v}>{t(`variant.${fish.v}`)}</span> <span>{weightText(t, fish.w)}</span>
              </Description>
              <Payment {...landed} />
              <div className={styles.choices} data-ready={ready}>
                <Button
                  look={lookOf('keep')}
                  icon={Fish}
                  aria-keyshortcuts="A"
                  aria-disabled={!ready || !room}
                  onClick={ready ? keep : undefined}
                >
                  {t(room ? 'card.keep' : 'card.noRoom')} <small>{`${tank.fish.length}/${tank.slots}`}</small>
                </Button>
                {!room && (
                  <Button look={lookOf('makeRoom')} aria-disabled={!ready} onClick={ready ? makeRoom : undefined}>
                    {t('card.makeRoom')}
                  </Button>
                )}
                <Button look={lookOf('goOn')} aria-disabled={!ready} onClick={ready ? goOn : undefined}>
                  {t('card.goOn')}
                </Button>
              </div>
            </div>
          </Content>
        </Overlay>
      </Portal>
    </Root>
  )
}
