import { expect, test } from 'vitest'
import { readFile } from '../../../src/client/platform/readFile'
import { ENCODINGS, IN_CODE_PAGE } from '../../support/encodings'

const read = (bytes: Buffer) => readFile(new File([new Uint8Array(bytes)], 'save.json'))

test.each(ENCODINGS)('a file in %s is read', async (_, encode) => {
  expect(await read(encode('"Вега 🎋"'))).toEqual({ text: '"Вега 🎋"' })
})

test('a file in a code page is refused, and not misread', async () => {
  expect(await read(IN_CODE_PAGE)).toEqual({ problem: { code: 'notUnicode' } })
})
