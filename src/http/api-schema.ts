// The routes as Hono's types describe them, derived from the registry for hono/client.
import type * as z from 'zod'
import type { InputOf, Operation, OutputOf } from '../operations/operation.ts'
import type { Operations } from '../operations/registry.ts'
import type { healthSchema } from './health.ts'
import type { ErrorStatus, Problem } from './problem.ts'

type ParamsOf<Path> = Path extends `${string}/:${infer Name}/${infer Rest}`
  ? Name | ParamsOf<`/${Rest}`>
  : Path extends `${string}/:${infer Name}`
    ? Name
    : never

type Fields<Op extends Operation, Path> = Omit<InputOf<Op>, ParamsOf<Path>>

/** A URL carries no arrays or objects. */
type Query<Fields> = { [Name in keyof Fields]: Exclude<Fields[Name], object> }

type Input<Op extends Operation, Method, Path> = (Method extends 'GET'
  ? { query?: Query<Fields<Op, Path>> }
  : { json: Fields<Op, Path> }) &
  ([ParamsOf<Path>] extends [never] ? unknown : { param: Record<ParamsOf<Path>, string> })

type FormatOf<Output> = Output extends string ? 'text' : Output extends Uint8Array ? 'body' : 'json'

type Endpoint<Input, Output> =
  | { input: Input; output: Output; outputFormat: FormatOf<Output>; status: 200 }
  | { input: Input; output: Problem; outputFormat: 'json'; status: ErrorStatus }

/** A union of every route, each with its operation. */
type Routed<Op = Operations[keyof Operations]> = Op extends Operation
  ? Split<Op['routes'][number], Op>
  : never
type Split<Route, Op extends Operation> = Route extends `${infer Method} ${infer Path}`
  ? {
      path: Path
      method: `$${Lowercase<Method>}`
      endpoint: Endpoint<Input<Op, Method, Path>, OutputOf<Op>>
    }
  : never

export type ApiSchema = {
  [Path in Routed['path']]: {
    [Route in Extract<Routed, { path: Path }> as Route['method']]: Route['endpoint']
  }
} & { '/health': { $get: Endpoint<object, z.output<typeof healthSchema>> } }
