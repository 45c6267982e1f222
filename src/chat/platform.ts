import type { Table } from './flow/conversation.ts'
import type { Call } from './send.ts'

/** Work whose outcome is calls to the platform. */
export type Job = () => Call[] | Promise<Call[]>

/** What an adapter needs from the deployment, for one request. */
export interface Host<Secret extends string> extends Table {
  secrets: Record<Secret, string>
  /** Runs a job once the response has gone, and makes its calls in turn. A failure is logged. */
  later(job: Job): void
}

/** A chat platform's adapter: it translates requests into events, and replies into messages. */
export interface Platform<Secret extends string = string> {
  /** The last part of its route, and the first of its users' rate-limit keys. */
  name: string
  /** What a user types before a command's name. */
  prefix: string
  /** The settings without which it refuses every request. */
  secrets: readonly Secret[]
  /** Whether the request really comes from the platform. */
  verify(headers: Headers, body: string, secrets: Record<Secret, string>): Promise<boolean>
  /** The JSON, if any, that acknowledges a verified request. Any search is left for `later`. */
  handle(body: string, host: Host<Secret>): Promise<object | undefined>
}
