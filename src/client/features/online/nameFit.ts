import type { CSSProperties } from 'react'

/** Gives a style sheet the length of a name's longest word, as `--letters`, so that it can shrink the word to fit. */
export const nameFit = (name: string): CSSProperties & { '--letters': number } => ({
  '--letters': Math.max(...name.split(' ').map((word) => word.length)),
})
