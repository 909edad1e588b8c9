const marked = (text: string, encoding: BufferEncoding) => Buffer.from(`\uFEFF${text}`, encoding)

/** As Notepad and PowerShell save text. */
export const ENCODINGS: [string, (text: string) => Buffer][] = [
  ['UTF-8 with a mark', (text) => marked(text, 'utf8')],
  ['UTF-16', (text) => marked(text, 'utf16le')],
  ['UTF-16, big end first', (text) => marked(text, 'utf16le').swap16()],
]

/** The JSON string "Вега" in Windows-1251. */
export const IN_CODE_PAGE = Buffer.of(0x22, 0xc2, 0xe5, 0xe3, 0xe0, 0x22)
