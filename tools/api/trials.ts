// Each interface that users call, as something that the benchmark can start, ask and time.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { build } from 'esbuild'
import type { Browser } from 'playwright-core'
import { makeCoordinates } from '../../src/cli/gomocup/coordinates.ts'
import { readPosition } from '../../src/operations/position-input.ts'
import { launch } from '../../test/web/browser.ts'
import { Player } from '../arena/player.ts'
import { mcpSample } from '../chat/samples.ts'
import { type Answer, type Sample, send } from './caller.ts'
import { type Case, HELLO, makeCases, toolOf } from './cases.ts'
import { type Cpu, cpuOf, cpuOfChildren, settle } from './cpu.ts'
import { makeStage } from './stage.ts'
import type { Fields, Task } from './tasks.ts'
import { capsOf } from './workerd.ts'

/** A running program, which has served no request yet. */
export interface Subject extends Cpu {
  /** Makes the request with this number, and throws unless it is answered as it should be. */
  ask(index: number): Promise<unknown>
  stop(): Promise<unknown>
}

/** One row of the benchmark. */
export interface Trial {
  name: string
  kind: string
  /** How many different requests it has. */
  count: number
  start(): Promise<Subject>
}

type Interface = (tasks: Task[], budgetMs: number) => Promise<Trial[]> | Trial[]

const COMMAND = 'dist/cli/main.js'
const LIBRARY = './dist/lib/index.js'

const trialOf = ({ name, kind, inputs }: Task, start: Trial['start']): Trial => {
  return { name, kind, count: inputs.length, start }
}

function check({ status, body }: Answer, expected: Case): void {
  if (status === expected.status && !body.includes('"isError":true')) return
  throw new Error(`${expected.name}, ${expected.kind}: ${status} ${body.subarray(0, 300)}`)
}

let stage: Awaited<ReturnType<typeof makeStage>> | undefined

const onWorkerd =
  (group: keyof Awaited<ReturnType<typeof makeCases>>): Interface =>
  async (tasks, budgetMs) => {
    stage ??= await makeStage()
    const { start, sendToBot } = stage
    return (await makeCases(tasks))[group].map((row, place) => ({
      ...row,
      count: row.samples.length,
      async start() {
        const { samples } = row.callsBack ? (await makeCases(tasks))[group][place] : row
        const worker = await start(capsOf(budgetMs))
        const post = (sample: Sample) => (row.callsBack ? sendToBot : send)(worker.port, sample)
        return { ...worker, ask: async (index) => check(await post(samples[index]), row) }
      },
    }))
  }

/** A program on Node that answers each line with a line. */
function converse(args: string[], env: Record<string, string> = {}) {
  const child = spawn(process.execPath, args, {
    stdio: ['pipe', 'pipe', 'inherit'],
    env: { ...process.env, ...env },
  })
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]()
  async function hear(): Promise<string> {
    const { done, value } = await lines.next()
    if (done || /"isError":true|"error":/.test(value)) throw new Error(`${args[0]}: ${value}`)
    return value
  }
  return {
    ...cpuOf(child.pid),
    hear,
    say: (line: string | undefined) => child.stdin.write(`${line}\n`) as unknown,
    stop: () => (child.kill() ? once(child, 'exit') : Promise.resolve()),
  }
}

const serve: Interface = async (tasks, budgetMs) =>
  (await makeCases(tasks)).http.map((row) => ({
    ...row,
    count: row.samples.length,
    async start() {
      const env = { ...capsOf(budgetMs), PUBLIC_URL: 'https://gomoku.example', RATE_LIMIT: 'off' }
      const server = converse([COMMAND, 'serve', '--port', '0'], env)
      const port = Number(/:(\d+) /.exec(await server.hear())?.[1])
      return { ...server, ask: async (index) => check(await send(port, row.samples[index]), row) }
    },
  }))

const stdio: Interface = (tasks) =>
  tasks.filter(toolOf).map((task) =>
    trialOf(task, async () => {
      const server = converse([COMMAND, 'mcp'])
      function ask(method: string, params: object) {
        server.say(mcpSample(method, params).body)
        return server.hear()
      }
      await ask('initialize', HELLO)
      const name = toolOf(task)
      return {
        ...server,
        ask: (index) => ask('tools/call', { name, arguments: task.inputs[index] }),
      }
    }),
  )

const LIBRARY_USER = `
  import { createInterface } from 'node:readline'
  import * as library from '${LIBRARY}'
  console.log()
  for await (const line of createInterface(process.stdin)) {
    const [name, input] = JSON.parse(line)
    await library[name](input)
    console.log()
  }`

const library: Interface = (tasks) =>
  tasks.map((task) =>
    trialOf(task, async () => {
      const user = converse(['--input-type=module', '--eval', LIBRARY_USER])
      await user.hear()
      function ask(index: number) {
        user.say(JSON.stringify([task.name, task.inputs[index]]))
        return user.hear()
      }
      return { ...user, ask }
    }),
  )

/** Chromium does not say which process runs a page, so it is the one that an action keeps busy. */
async function busiestRenderer(chromium: Browser, action: () => Promise<unknown>): Promise<Cpu> {
  const session = await chromium.newBrowserCDPSession()
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  const renderers = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => cpuOf(id))
  for (const renderer of renderers) await settle(renderer, 50)
  const before = renderers.map((renderer) => renderer.threadMs())
  await action()
  const spent = renderers.map((renderer, index) => renderer.threadMs() - before[index])
  return renderers[spent.indexOf(Math.max(...spent))]
}

const browser: Interface = async (tasks) => {
  const options = { bundle: true, minify: true, write: false, globalName: 'library' } as const
  const content = (await build({ entryPoints: [LIBRARY], ...options })).outputFiles[0].text
  return tasks.map((task) =>
    trialOf(task, async () => {
      const chromium = await launch()
      const page = await chromium.newPage()
      const renderer = await busiestRenderer(chromium, () => page.addScriptTag({ content }))
      const tab = await page.context().newCDPSession(page)
      async function ask(index: number) {
        const expression = `library.${task.name}(${JSON.stringify(task.inputs[index])}).then(() => {})`
        const { exceptionDetails } = await tab.send('Runtime.evaluate', {
          expression,
          awaitPromise: true,
        })
        if (exceptionDetails) throw new Error(exceptionDetails.exception?.description)
      }
      return { ...renderer, ask, stop: () => chromium.close() }
    }),
  )
}

/** A game goes to standard input as a JSON request. The fields of a puzzle are arguments. */
function runCommand({ name, operation }: Task, input: Fields): void {
  const kebab = (word: string) => word.replace(/[A-Z]/g, '-$&').toLowerCase()
  const takesGame = 'record' in operation.input.shape
  const args = Object.entries(takesGame ? {} : input).map(([key, value]) =>
    operation.input.shape[key].isOptional() ? `--${kebab(key)}=${value}` : String(value),
  )
  const request = takesGame ? JSON.stringify(input) : ''
  execFileSync(process.execPath, [COMMAND, kebab(name), ...args], { input: request })
}

const command: Interface = (tasks) =>
  tasks.map((task) =>
    trialOf(task, async () => ({
      ...cpuOfChildren(),
      ask: async (index) => runCommand(task, task.inputs[index]),
      stop: async () => {},
    })),
  )

/** The engine searches on a thread of its own, so every figure is for all threads. */
const gomocup: Interface = (tasks, budgetMs) =>
  tasks
    .filter(
      ({ name, inputs }) =>
        name === 'analyze' && inputs[0].rule && inputs[0].moves && !inputs[0].lines,
    )
    .map((task) =>
      trialOf(task, async () => {
        const positions = task.inputs.map((input) => readPosition(input))
        const player = new Player(`node ${COMMAND} gomocup`, [`timeout_turn ${budgetMs}`])
        await player.startGame(positions[0])
        async function ask(index: number) {
          const { played, size } = positions[index]
          const stones = played.map(
            (move, ply) => `${makeCoordinates(move, size)},${((played.length - ply) % 2) + 1}`,
          )
          await player.startGame(positions[index])
          const answer = await player.ask(['BOARD', ...stones, 'DONE'].join('\n'))
          if (!/^\d+,\d+$/.test(answer)) throw new Error(`gomocup: ${answer}`)
        }
        const cpuMs = () => player.cpuMs()
        return { cpuMs, threadMs: cpuMs, isIdle: () => true, ask, stop: async () => player.end() }
      }),
    )

export const INTERFACES: Record<string, Interface> = {
  http: onWorkerd('http'),
  mcp: onWorkerd('mcp'),
  bots: onWorkerd('bots'),
  serve,
  stdio,
  library,
  browser,
  command,
  gomocup,
}
