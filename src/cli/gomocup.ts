import { createInterface } from 'node:readline'
import { warmUpEngine } from '#engine'
import { createBrain } from './gomocup-protocol.ts'

/** Plays over standard input and output until the manager says `END` or hangs up. */
export async function gomocup(): Promise<void> {
  warmUpEngine()
  const answer = createBrain()
  for await (const line of createInterface({ input: process.stdin })) {
    if (line.trim().toUpperCase() === 'END') break
    const reply = answer(line)
    if (reply !== undefined) process.stdout.write(`${reply}\n`)
  }
  process.stdin.destroy()
}
