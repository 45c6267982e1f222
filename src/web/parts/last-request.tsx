import { useMemo } from 'preact/hooks'
import { apiKey, type Exchange, lastExchange } from '../api/request.ts'
import { useStateFor } from '../api/use-answer.ts'

const shellQuote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`

/** The key stays out of the command, which people paste and share. */
const curlOf = ({ url, body }: Exchange): string =>
  [
    `curl ${url.includes('?') ? shellQuote(url) : url}`,
    apiKey.value && '-H "Authorization: Bearer $GOMOKU_API_KEY"',
    body && `-d ${shellQuote(body)}`,
  ]
    .filter(Boolean)
    .join(' \\\n  ')

/** JSON, indented, with whatever is short enough kept on one line. */
function layOut(value: unknown, indent = ''): string {
  const flat = JSON.stringify(value, null, 1).replace(/\n */g, ' ')
  if (typeof value !== 'object' || value === null || flat.length < 46) return flat
  const inner = `${indent}  `
  if (!Array.isArray(value)) {
    // The echoed position would fill the panel, so it goes last.
    const fields = Object.entries(value)
      .sort(([a], [b]) => Number(a === 'position') - Number(b === 'position'))
      .map(([key, item]) => `"${key}": ${layOut(item, inner)}`)
    return `{\n${inner}${fields.join(`,\n${inner}`)}\n${indent}}`
  }
  if (value.every((item) => String(item).length <= 3)) return flat
  return `[\n${inner}${value.map((item) => layOut(item, inner)).join(`,\n${inner}`)}\n${indent}]`
}

const highlight = (json: string) =>
  json.split(/("(?:[^"\\]|\\.)*":?)/).map((part, index) =>
    index % 2 ? (
      <span key={index} class={part.endsWith(':') ? 'name' : 'text'}>
        {part}
      </span>
    ) : (
      part
    ),
  )

/** The page's last call to the API as a curl command, and its answer. */
export function LastRequest() {
  const exchange = lastExchange.value
  const [isCopied, setCopied] = useStateFor<boolean>([exchange?.url, exchange?.body])
  const answer = useMemo(() => exchange && highlight(layOut(exchange.answer)), [exchange])
  if (!exchange) return null
  const curl = curlOf(exchange)
  const copy = () => navigator.clipboard.writeText(curl).then(() => setCopied(true))
  return (
    <section class="terminal" aria-label="Last request">
      <header>
        <h2>Last request</h2>
        <span class={exchange.status < 400 ? 'ok' : 'failed'}>{exchange.status}</span>
        {isSecureContext && (
          <button type="button" onClick={copy}>
            {isCopied ? 'Copied' : 'Copy curl'}
          </button>
        )}
      </header>
      <pre class="command">{curl}</pre>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <pre class="answer" tabIndex={0}>
        {answer}
      </pre>
    </section>
  )
}
