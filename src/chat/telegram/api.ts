import { Api, type ApiClientOptions } from 'grammy/web'
import { send } from '../send.ts'

/** grammY types this option as Node's old `node-fetch`, though it needs only a standard `fetch`. */
const fetch = ((url: string, init: RequestInit) =>
  send(url, init)) as unknown as ApiClientOptions['fetch']

/** A Bot API client that calls through `send`, whose errors hold no token and so may be shown. */
export const telegramApi = (token: string): Api => new Api(token, { fetch, sensitiveLogs: true })
