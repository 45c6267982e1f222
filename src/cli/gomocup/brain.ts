// The engine's side of one conversation with a manager: the state that the commands share.
import type { Thought } from '#engine'
import { decideSwap2, type Swap2Decision } from '../../coach/swap2/decide.ts'
import type { Point } from '../../game/point.ts'
import { fromMoves, type Position } from '../../game/position.ts'
import type { Rule } from '../../game/rules.ts'
import { Game } from './game.ts'
import { messagesOf } from './messages.ts'
import { Thinker, type Watch } from './thinker.ts'

/** The bits of `INFO rule`. A continuous game is refused only once it has a dead stone. */
const EXACTLY_FIVE = 1
const RENJU = 4
const CARO = 8
/** Yixin-Board's number for Renju, which is Gomocup's for the continuous game. */
const YIXIN_RENJU = 2

/** A search that is over sooner than this has no news for anyone who has not asked for detail. */
const QUIET_MS = 50
const MEGABYTE = 2 ** 20

/** The program at the other end. */
export interface Manager {
  send(line: string): void
  /** Whether it has asked, since the search began, for the move at once. */
  isImpatient(): boolean
}

export class Brain {
  readonly game = new Game()
  readonly thinker = new Thinker()
  readonly manager: Manager
  /** Set by the first of Yixin's commands. */
  speaksYixin = false
  private ruleNumber = 0
  private showsDetail = false
  /** In bytes; 0 for none. */
  private memoryLimit = 0

  constructor(manager: Manager) {
    this.manager = manager
  }

  inform(key: string, value: number): void {
    if (key === 'rule') this.ruleNumber = value
    else if (key === 'show_detail') this.showsDetail = value > 0
    else if (key === 'max_memory') this.memoryLimit = value
    else this.thinker.inform(key, value)
  }

  /**
   * The engine's tables have one size. Managers measure memory in different ways, and most enforce
   * a limit only in a tournament, so the engine says once that it may be over, and plays on.
   */
  private warnOfMemory(): void {
    const used = this.memoryLimit > 0 ? process.memoryUsage.rss() : 0
    if (used === 0 || used <= this.memoryLimit) return
    const [limit, held] = [this.memoryLimit, used].map((bytes) => Math.ceil(bytes / MEGABYTE))
    this.manager.send(`MESSAGE max_memory is ${limit} MB but the engine and Node hold ${held} MB`)
    this.memoryLimit = 0
  }

  rule(): Rule {
    const number = this.speaksYixin && this.ruleNumber === YIXIN_RENJU ? RENJU : this.ruleNumber
    if (number & CARO) throw new Error('Caro is not played')
    if (number & RENJU) return 'renju'
    return number & EXACTLY_FIVE ? 'standard' : 'freestyle'
  }

  position(): Position {
    return this.game.position(this.rule())
  }

  /** Plays the engine's move, and answers its coordinates. */
  move(lines = 1): string {
    this.game.takeTurn()
    const position = this.position()
    if (position.status !== 'playing') throw new Error('the game is over')
    this.warnOfMemory()
    const [{ move }] = this.thinker.choose(position, lines, this.watch()).lines
    this.game.place(move, true)
    return this.game.write(move)
  }

  /** Takes a turn of Swap2, after the given stones. */
  swap2(moves: readonly Point[]): Swap2Decision {
    const position = fromMoves(moves, { rule: this.rule(), size: this.game.size })
    const seed = Math.floor(Math.random() * 2 ** 32)
    const watch = { ...this.watch(), show() {} }
    const decision = this.thinker.spend(position, watch, (search) =>
      decideSwap2(position, seed, search),
    )
    this.game.open([...moves, ...decision.moves])
    return decision
  }

  private watch(): Watch {
    return {
      isStopped: () => this.manager.isImpatient(),
      show: (thought, elapsedMs) => this.show(thought, elapsedMs),
    }
  }

  private show(thought: Thought, elapsedMs: number): void {
    if (elapsedMs < QUIET_MS && !this.speaksYixin && !this.showsDetail) return
    for (const message of messagesOf(thought, elapsedMs)) this.manager.send(message)
    if (!this.showsDetail) return
    const [{ move, value }] = thought.lines
    this.manager.send(`MESSAGE REALTIME BEST ${this.game.write(move)}`)
    this.manager.send(`MESSAGE REALTIME VAL ${value}`)
  }
}
