import type { IncomingMessage } from 'node:http'
import { isIPv6, type AddressInfo } from 'node:net'
import { networkInterfaces } from 'node:os'

const isLoopback = (address: string): boolean => address === '::1' || /^(::ffff:)?127\./.test(address)

export const isEveryNetwork = (address: string): boolean => address === '0.0.0.0' || address === '::'

export const originOf = (host: string, port: number): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`

/** Home routers hand out these; a VPN's or a container's network is a worse guess. */
const isHomely = (address: string): boolean => address.startsWith('192.168.')

/** Where other devices can reach a server that listens on this address, the likeliest first. */
export function originsOf({ address, port }: AddressInfo, interfaces = networkInterfaces): string[] {
  if (!isEveryNetwork(address)) return isLoopback(address) ? [] : [originOf(address, port)]
  return Object.values(interfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((a, b) => Number(isHomely(b.address)) - Number(isHomely(a.address)))
    .map((found) => originOf(found.address, port))
}

/** A proxy says whom it speaks for. */
export const isThroughProxy = ({ headers }: IncomingMessage): boolean =>
  ['x-forwarded-for', 'x-real-ip', 'forwarded'].some((name) => headers[name])

/** A proxy on this machine calls from loopback too. */
export const isFromThisMachine = (request: IncomingMessage): boolean =>
  isLoopback(request.socket.remoteAddress ?? '') && !isThroughProxy(request)

/** A proxy adds the address that it saw to the end of the header. Whatever stands before that, the client wrote. */
export function addressOf({ socket, headers }: IncomingMessage, trustProxy: boolean): string {
  const forwarded = trustProxy ? headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim() : undefined
  return forwarded ?? socket.remoteAddress ?? ''
}
