import type { IncomingMessage, ServerResponse } from 'node:http'
import type * as z from 'zod/mini'
import { ONLINE_LIMITS } from '../../match/limits'
import { Refused } from '../Refused'

export function reply(
  response: ServerResponse,
  status: number,
  text: string,
  type = 'text/plain; charset=utf-8',
): void {
  response.writeHead(status, { 'Content-Type': type, 'Cache-Control': 'no-store' })
  response.end(`${text}\n`)
}

export const replyJson = (response: ServerResponse, status: number, body: unknown): void =>
  reply(response, status, JSON.stringify(body), 'application/json')

/** Gives up at the limit, and keeps nothing of what follows. */
function readText(request: IncomingMessage, most: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = []
    let bytes = 0
    request.on('data', (chunk: Buffer) => {
      bytes += chunk.length
      if (bytes > most) reject(new Refused({ code: 'messageTooLarge', most }))
      else chunks.push(chunk)
    })
    request.on('end', () => resolve(Buffer.concat(chunks).toString()))
    request.on('error', () => reject(new Refused({ code: 'badMessage' })))
  })
}

/** Another site's page cannot send this type without a CORS permission, and none is ever given. */
export async function readJson(request: IncomingMessage, mostBytes = ONLINE_LIMITS.messageBytes): Promise<unknown> {
  if (!/^application\/json\b/i.test(request.headers['content-type'] ?? '')) throw new Refused({ code: 'badMessage' })
  const text = await readText(request, mostBytes)
  try {
    return JSON.parse(text)
  } catch {
    throw new Refused({ code: 'badMessage' })
  }
}

export function shaped<T>(schema: z.ZodMiniType<T>, body: unknown): T {
  const { data } = schema.safeParse(body)
  if (!data) throw new Refused({ code: 'badMessage' })
  return data
}

/** Every change needs a JSON body, even an empty one, because another site's page cannot send it. */
export const readBody = async <T>(request: IncomingMessage, schema: z.ZodMiniType<T>): Promise<T> =>
  shaped(schema, await readJson(request))
