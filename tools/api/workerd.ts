// The built Worker on bare workerd, measured from outside. `wrangler dev` puts a proxy in front of
// it that costs more than most requests do.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { unstable_readConfig as readConfig } from 'wrangler'
import { type Cpu, cpuOf } from './cpu.ts'

/** Wrangler's own copy. The test plugin may bring an older one. */
const BINARY: string = createRequire(import.meta.resolve('wrangler'))('workerd').default
const wrangler = readConfig({ config: 'wrangler.toml', env: '' })
const MODULE_TYPES = new Map([
  ['js', 'esModule'],
  ['wasm', 'wasm'],
  ['bin', 'data'],
  ['txt', 'text'],
])

/** Builds the Worker as a deploy would, into a folder that goes when this process ends. */
export function buildWorker(): string {
  const folder = mkdtempSync(join(tmpdir(), 'gomoku-api-'))
  process.on('exit', () => rmSync(folder, { recursive: true }))
  const env = { ...process.env, WRANGLER_SEND_METRICS: 'false', WRANGLER_HIDE_BANNER: 'true' }
  execFileSync('npx', ['wrangler', 'deploy', '--env=', '--dry-run', '--outdir', folder], { env })
  return folder
}

/** The settings that cap every search and review at this budget. */
export const capsOf = (budgetMs: number) => ({
  MAX_BUDGET_MS: String(budgetMs),
  MAX_REVIEW_BUDGET_MS: String(budgetMs),
})

export interface WorkerOptions {
  /** Settings that replace those of the Free plan, or add to them. */
  vars: Record<string, string>
  /** The loopback port that receives every call that the Worker makes. */
  outboundPort: number
  /** Opens the inspector, which memory.ts needs and which makes requests dearer. */
  inspect?: boolean
}

export interface RunningWorker extends Cpu {
  port: number
  inspectorPort: number
  residentMb(): number
  stop(): Promise<void>
}

/** Starts a fresh isolate. It has served no request when this returns. */
export async function startWorker(folder: string, options: WorkerOptions): Promise<RunningWorker> {
  const config = join(folder, 'workerd.capnp')
  writeFileSync(config, configOf(folder, options))
  const flags = ['--control-fd=3', ...(options.inspect ? ['--inspector-addr=127.0.0.1:0'] : [])]
  const child = spawn(BINARY, ['serve', config, ...flags], {
    stdio: ['ignore', 'ignore', 'inherit', 'pipe'],
  })
  const kill = () => child.kill('SIGKILL')
  process.on('exit', kill)
  const ports = await portsOf(child, options)
  const status = () => readFileSync(`/proc/${child.pid}/status`, 'utf8')
  return {
    ...ports,
    ...cpuOf(child.pid),
    residentMb: () => Number(/RssAnon:\s*(\d+)/.exec(status())?.[1]) / 1024,
    async stop() {
      process.off('exit', kill)
      kill()
      await once(child, 'exit')
    },
  }
}

async function portsOf(child: ChildProcess, { inspect }: WorkerOptions) {
  const ports: Record<string, number> = {}
  for await (const line of createInterface(child.stdio[3] as Readable)) {
    const { event, port } = JSON.parse(line)
    ports[event] = port
    const { listen, 'listen-inspector': inspectorPort } = ports
    if (listen && (inspectorPort || !inspect)) return { port: listen, inspectorPort }
  }
  throw new Error('workerd did not start')
}

function configOf(folder: string, { vars, outboundPort }: WorkerOptions): string {
  const files = new Set(['worker.js', ...readdirSync(folder)])
  const modules = [...files].flatMap((file) => {
    const type = MODULE_TYPES.get(file.slice(file.lastIndexOf('.') + 1))
    return type ? `(name = "${file}", ${type} = embed "${file}")` : []
  })
  const bindings = Object.entries({ ...wrangler.vars, RATE_LIMIT: 'off', ...vars }).map(
    ([name, value]) => `(name = "${name}", text = "${value}")`,
  )
  return `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [
        (name = "main", worker = (
          modules = [${modules}],
          bindings = [${bindings}],
          compatibilityDate = "${wrangler.compatibility_date}",
          globalOutbound = "outbound")),
        (name = "outbound", external = (address = "127.0.0.1:${outboundPort}", http = ())),
      ],
      sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")]);`
}
