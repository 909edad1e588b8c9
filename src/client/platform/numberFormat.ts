const formats = new Map<string, Intl.NumberFormat>()

/**
 * Making a format is slow, so each is kept. i18next's own cache goes by every value in the sentence, and so would
 * gain a format for each new number.
 */
export function numberFormat(
  language: string | undefined,
  { style, notation, signDisplay, maximumFractionDigits }: Intl.NumberFormatOptions,
): Intl.NumberFormat {
  const options = { style, notation, signDisplay, maximumFractionDigits }
  const key = JSON.stringify([language, options])
  const format = formats.get(key) ?? new Intl.NumberFormat(language, options)
  formats.set(key, format)
  return format
}
