import { useLocation, useParams } from 'wouter'
import { amendTo } from './navigation'

/** A dialog's open section. It is in the address, so that a reload, or Back from a screen beyond, returns to it. */
export function useSection<Section extends string>(
  sections: readonly [Section, ...Section[]],
): [Section, (chosen: Section) => void] {
  const [location] = useLocation()
  const { section: named } = useParams<{ section?: string }>()
  const dialog = location.replace(named ? /\/[^/]+\/?$/ : /\/$/, '')
  return [sections.find((each) => each === named) ?? sections[0], (chosen) => amendTo(`${dialog}/${chosen}`)]
}
