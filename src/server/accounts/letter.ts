import { letter as english } from '../../../locales/en/account.json'
import { letter as russian } from '../../../locales/ru/account.json'
import { LINK_MINUTES, type MailLanguage } from '../../api/accounts'

const TEXTS: Record<MailLanguage, typeof english> = { en: english, ru: russian }

const escaped = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)

/** The sign-in mail. It quotes nothing that the asker typed, so it cannot carry their words to a stranger. */
export function letter(language: MailLanguage, link: string): { subject: string; text: string; html: string } {
  const { subject, lead, button, copy, unasked, ...texts } = TEXTS[language]
  const terms = texts.terms.replace('{{minutes}}', String(LINK_MINUTES))
  const href = escaped(link)

  // Mail programs drop style sheets.
  const html = `<!doctype html>
<html lang="${language}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${subject}</title></head>
<body style="margin:0;padding:24px 12px;background:#141a33;font:16px/1.5 system-ui,sans-serif">
<div style="max-width:440px;margin:auto;padding:28px 24px;border-radius:14px;background:#fbf6ea;color:#23263a">
<h1 style="margin:0 0 12px;font:600 24px/1.2 Georgia,serif">${subject}</h1>
<p>${lead}</p>
<p style="margin:24px 0"><a href="${href}" style="display:inline-block;padding:12px 28px;border-radius:10px;background:#b8372b;color:#fff;font-weight:600;text-decoration:none">${button}</a></p>
<p>${terms}</p>
<p style="font-size:14px;color:#565a70">${copy}<br><span style="word-break:break-all">${href}</span></p>
<p style="margin-bottom:0;font-size:14px;color:#565a70">${unasked}</p>
</div>
</body>
</html>
`
  return { subject, html, text: `${[lead, link, terms, unasked].join('\n\n')}\n` }
}
