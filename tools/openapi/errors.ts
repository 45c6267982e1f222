import { InputError } from '../../src/game/input-error.ts'
import { MAX_BODY_BYTES } from '../../src/http/body.ts'
import { MAX_URL_LENGTH } from '../../src/http/exchange.ts'
import { PROBLEM_TYPE, problemOf, problemSchema, STATUS_TITLES } from '../../src/http/problem.ts'
import { Refusal } from '../../src/operations/refusal.ts'
import { convert } from './components.ts'

const ERRORS = {
  400: [
    'The input is wrong. `detail` names the cause and the place.',
    new InputError('point-taken', 'move 3: h8 is already taken'),
  ],
  401: [
    'The key or signature is missing or wrong.',
    new Refusal('unauthorized', 'the key is not known here'),
  ],
  403: [
    'The request comes from a web page of another origin.',
    new Refusal('forbidden', 'MCP is not served to web pages of another origin'),
  ],
  404: ['Nothing has that name.', new InputError('not-found', 'no puzzle has the id "x"')],
  413: [
    'The body is too large.',
    new Refusal('body-too-large', `the body is larger than ${MAX_BODY_BYTES} bytes`),
  ],
  414: [
    'The URL is too long.',
    new Refusal('url-too-long', `the URL is longer than ${MAX_URL_LENGTH} characters`),
  ],
  429: [
    'The client is over its rate limit.',
    new Refusal('rate-limited', 'too many requests; try again in 60 s'),
  ],
  503: [
    'A setting of the deployment is bad or missing.',
    new Refusal('not-configured', 'the setting RATE_LIMIT must be "on" or "off"'),
  ],
} as const
export type ListedStatus = keyof typeof ERRORS

const nameOf = (status: ListedStatus) => STATUS_TITLES[status].replaceAll(' ', '')

const retryAfter = { 'Retry-After': { description: 'Seconds.', schema: { type: 'integer' } } }

/** The document's shared error responses. */
export const errorResponses = Object.fromEntries(
  Object.entries(ERRORS).map(([status, [description, error]]) => [
    nameOf(Number(status) as ListedStatus),
    {
      description,
      ...(status === '429' && { headers: retryAfter }),
      content: {
        [PROBLEM_TYPE]: { schema: convert(problemSchema, 'output'), example: problemOf(error) },
      },
    },
  ]),
)

/** References to these errors, and to those that any route can give. */
export const errors = (...statuses: (ListedStatus | false)[]) =>
  Object.fromEntries(
    [...statuses, 414 as const, 503 as const]
      .filter((status) => status !== false)
      .map((status) => [status, { $ref: `#/components/responses/${nameOf(status)}` }]),
  )
