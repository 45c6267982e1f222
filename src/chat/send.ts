/**
 * The one way out to a platform. All three ask a client to wait as long as a 429 says, and to back
 * off after a 5xx. Addresses hold tokens, so no error here ever names more than the host.
 */

const HOSTS = ['discord.com', 'slack.com', 'hooks.slack.com', 'api.telegram.org']
const ATTEMPTS = 4
const FIRST_BACK_OFF_SECONDS = 0.25
/** A Worker is stopped 30 seconds after its response, so a longer wait would be in vain. */
const PATIENCE_SECONDS = 25

/** Whether an address is one of the platforms' own. */
export function isPlatformUrl(url: string): boolean {
  return HOSTS.some((host) => url.startsWith(`https://${host}/`))
}

/** Discord and Slack put the wait in a header, and Discord and Telegram in the body. */
async function secondsAsked(response: Response): Promise<number> {
  const inBody = /"retry_after":\s*([\d.]+)/.exec(await response.text())?.[1]
  return Number(inBody ?? response.headers.get('Retry-After') ?? 1)
}

/**
 * `fetch`, to a platform's own host only and with retries. It throws when the platform stays
 * unavailable, and returns any other answer. `alsoRetry` is a further status that may pass.
 */
export async function send(url: string, init: RequestInit, alsoRetry?: number): Promise<Response> {
  if (!isPlatformUrl(url)) throw new Error('refused to call a host that is not a chat platform')
  let patience = PATIENCE_SECONDS
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(url, { ...init, redirect: 'manual' }).catch(() => undefined)
    let seconds = FIRST_BACK_OFF_SECONDS * 3 ** (attempt - 1)
    if (response?.status === 429) seconds = await secondsAsked(response)
    else if (response && response.status < 500 && response.status !== alsoRetry) return response
    else await response?.body?.cancel()
    patience -= seconds
    if (attempt === ATTEMPTS || !(patience >= 0)) throw failure(url, response)
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000))
  }
}

/** Sends JSON with `send`, and throws unless the platform accepts it. Returns the answer's text. */
export async function sendJson(
  url: string,
  body: unknown,
  options: { method?: string; authorization?: string; alsoRetry?: number } = {},
): Promise<string> {
  const { method = 'POST', authorization, alsoRetry } = options
  const headers = {
    'Content-Type': 'application/json; charset=utf-8',
    // Discord turns away a client that does not name itself in this form.
    'User-Agent': 'DiscordBot (gomoku-api, 1)',
    ...(authorization && { Authorization: authorization }),
  }
  const response = await send(url, { method, headers, body: JSON.stringify(body) }, alsoRetry)
  const text = await response.text()
  if (!response.ok) throw failure(url, response)
  return text
}

const failure = (url: string, response: Response | undefined) =>
  new Error(`${new URL(url).host} ${response ? `answered ${response.status}` : 'did not answer'}`)
