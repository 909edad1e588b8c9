import { useDraw } from '../draw/useDraw'
import { drawWorkings, type Workings as WorkingsProps } from './drawWorkings'

/** The debug overlay's part on the board. It loads when it is first switched on. */
export default function Workings(workings: WorkingsProps): null {
  useDraw((paint) => drawWorkings(paint, workings))
  return null
}
