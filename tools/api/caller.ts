// Sends requests to a local Worker, and plays the chat platforms that it calls back.
import { once } from 'node:events'
import { Agent, createServer, request } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer, text } from 'node:stream/consumers'
import { STAND_IN_ANSWER } from '../chat/samples.ts'

/** A POST if it has a body, else a GET. */
export interface Sample {
  path: string
  headers?: Record<string, string>
  body?: string
}

export interface Answer {
  status: number
  body: Buffer
}

const agent = new Agent({ keepAlive: true })

/** For after a pause: workerd closes a connection that idles for 15 s, and a request can cross that. */
export const dropConnections = (): void => agent.destroy()

export function send(port: number, { path, headers, body }: Sample): Promise<Answer> {
  const method = body === undefined ? 'GET' : 'POST'
  return new Promise((resolve, reject) => {
    const options = { host: '127.0.0.1', port, path, method, agent }
    const sent = request(
      { ...options, headers: { Host: 'gomoku.example', ...headers } },
      (response) => {
        // workerd closes a connection whose body it has not read, and sends no header to say so.
        if (response.statusCode === 413) sent.shouldKeepAlive = false
        buffer(response).then((body) => resolve({ status: response.statusCode ?? 0, body }), reject)
      },
    )
    sent.on('error', reject).end(body)
  })
}

/** Receives the Worker's calls to the platforms, and hands each to `onCall` as its URL and body. */
export async function startPlatforms(onCall: (call: string) => void) {
  const server = createServer(async (incoming, response) => {
    const call = `${incoming.url} ${await text(incoming)}`
    response.setHeader('Content-Type', 'application/json').end(STAND_IN_ANSWER)
    onCall(call)
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return { port: (server.address() as AddressInfo).port }
}
