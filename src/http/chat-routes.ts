import type { Context } from 'hono'
import { chatHandlers } from '../chat/handlers.ts'
import { handleMcp } from '../chat/mcp/server.ts'
import { InputError } from '../game/input-error.ts'
import type { Run } from '../operations/operation.ts'
import { Refusal, type RefusalCode } from '../operations/refusal.ts'
import { admit, allow, authenticate, senderOf } from './access.ts'
import { MAX_CHAT_BODY_BYTES, parseJson, readBody, textOf } from './body.ts'
import { type Handler, logFailure, type Methods, replyOf } from './exchange.ts'
import { runFor } from './operation-handler.ts'
import { signPicture } from './picture-pass.ts'
import { publicUrlOf } from './public-url.ts'

const mcp: Handler = async (c, settings, id) => {
  const caller = authenticate(senderOf(c, settings), settings)
  await admit(settings, caller)
  const message = parseJson(textOf(await readBody(c, MAX_CHAT_BODY_BYTES)))
  const run = runFor(caller, settings, { signal: c.req.raw.signal })
  // The SDK would send an unexpected error's own words to the caller, and log nothing.
  function conceal(error: unknown): never {
    if (error instanceof InputError || error instanceof Refusal) throw error
    const { code, detail } = logFailure(error, c, settings, id)
    throw new Refusal(code as RefusalCode, detail)
  }
  const runTool: Run = (operation, input) => run(operation, input).catch(conceal)
  return replyOf(await handleMcp(c.req.raw, message, runTool))
}

/** A platform signs its requests and speaks for many users, so it needs no key, and they count. */
const bot =
  (handle: (typeof chatHandlers)[keyof typeof chatHandlers]): Handler =>
  async (c, settings, id) => {
    const body = textOf(await readBody(c, MAX_CHAT_BODY_BYTES))
    const response = await handle(c.req.raw, body, {
      secrets: settings.secrets,
      limits: settings.limits,
      url: publicUrlOf(c.req.url, settings),
      signPicture: (url) => signPicture(url, settings),
      waitUntil: (promise) => keepAlive(c, promise),
      allow: (user) => allow(settings, user),
      logError: (error) => console.error(JSON.stringify({ id, error })),
    })
    return replyOf(response)
  }

/** The routes of the MCP server and the bots. */
export const chatPaths: Record<string, Methods> = {
  '/mcp': { POST: mcp },
  ...Object.fromEntries(
    Object.entries(chatHandlers).map(([name, handle]) => [`/chat/${name}`, { POST: bot(handle) }]),
  ),
}

function keepAlive(c: Context, promise: Promise<unknown>): void {
  try {
    c.executionCtx.waitUntil(promise)
  } catch {
    // Node has no execution context, and needs none: its process outlives the response.
  }
}
