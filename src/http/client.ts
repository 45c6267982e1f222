import { type ClientRequestOptions, hc } from 'hono/client'
import type { app } from './app.ts'

/**
 * A typed client for a deployment. `ok` tells an answer from a problem document.
 * @example
 * const client = createClient('http://localhost:8787')
 * const response = await client.v1.analyze.$post({ json: { moves: 'h8 i9' } })
 * if (response.ok) console.log((await response.json()).bestMove)
 */
export const createClient = (baseUrl: string, options?: ClientRequestOptions) =>
  hc<typeof app>(baseUrl, options)
