import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'

const PAGES = ['.', 'docs'].flatMap((folder) =>
  readdirSync(folder).flatMap((name) => (name.endsWith('.md') ? join(folder, name) : [])),
)

const prose = (page: string) => readFileSync(page, 'utf8').replace(/```[^]*?```/g, '')

const anchorsOf = (page: string) =>
  [...prose(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  )

const linksOf = (page: string) =>
  [...prose(page).matchAll(/(?:\]\(|src=")(?!https?:)([^#)"]*)#?([^)"]*)/g)].map(([, path, anchor]) => ({
    file: path ? join(dirname(page), path) : page,
    anchor,
  }))

test.each(PAGES)('every link of %s leads to a file and a heading', (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  )
  expect(broken).toEqual([])
})

test.each(['README.md', 'README.ru.md'])('%s lists every page of the manual', (readme) => {
  const listed = linksOf(readme).map(({ file }) => file)
  expect(PAGES.filter((page) => dirname(page) === 'docs' && !listed.includes(page))).toEqual([])
})
