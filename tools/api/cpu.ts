// CPU time from Linux's scheduler, which a busy machine disturbs far less than it does a clock.
import { readdirSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'

/** The CPU time that a process has used so far. */
export interface Cpu {
  /** On all of its threads: the optimiser's and the collector's too. */
  cpuMs(): number
  /** The part of that on the thread which serves requests. */
  threadMs(): number
  isIdle(): boolean
}

export function cpuOf(pid: number | undefined): Cpu {
  const ofThreads = (file: string) =>
    readdirSync(`/proc/${pid}/task`).map((task) =>
      readOfThread(`/proc/${pid}/task/${task}/${file}`),
    )
  const msIn = (schedstat: string) => Number.parseFloat(schedstat) / 1e6
  return {
    cpuMs: () => ofThreads('schedstat').reduce((ms, text) => ms + msIn(text), 0),
    threadMs: () => msIn(readFileSync(`/proc/${pid}/schedstat`, 'utf8')),
    isIdle: () => !ofThreads('stat').some((text) => text.includes(') R ')),
  }
}

/** A thread can end between being listed and being read. */
function readOfThread(file: string): string {
  try {
    return readFileSync(file, 'utf8')
  } catch {
    return '0'
  }
}

const MS_PER_TICK = 10

function endedChildrenMs(): number {
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ')
  return (Number(fields[13]) + Number(fields[14])) * MS_PER_TICK
}

/** The processes that this one starts from now on, once they have ended. It is good to 10 ms. */
export function cpuOfChildren(): Cpu {
  const before = endedChildrenMs()
  const cpuMs = () => endedChildrenMs() - before
  return { cpuMs, threadMs: cpuMs, isIdle: () => true }
}

/** Waits until the process has done nothing for `quietMs`. */
export async function settle(cpu: Cpu, quietMs: number): Promise<void> {
  for (let last = -1; last !== cpu.cpuMs() || !cpu.isIdle(); await sleep(quietMs))
    last = cpu.cpuMs()
}

/** An action's result, and the CPU spent until the process is idle again. */
export async function timed<Result>(cpu: Cpu, action: () => Promise<Result>) {
  const [before, threadBefore] = [cpu.cpuMs(), cpu.threadMs()]
  const result = await action()
  await settle(cpu, 2)
  return { result, ms: cpu.threadMs() - threadBefore, processMs: cpu.cpuMs() - before }
}
