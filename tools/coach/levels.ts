// Plays matches at the Free plan's budget, colours alternating, one seed a game: each level against
// the one below it, each skill against the one three below it, or the pairs given, as in `hard:12`.
// Usage: node tools/coach/levels.ts [--games 200] [--rule renju] [--seed 1] [--skills] [pair ...]
import { parseArgs } from 'node:util'
import { LEVELS, MOST_SKILL } from '../../src/coach/scale.ts'
import { DEFAULT_VARIANT, RULES } from '../../src/game/rules.ts'
import { FREE_WORK } from './games.ts'
import { type Contender, playGame } from './play-game.ts'

const STEPS_UP = 3

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '200' },
    rule: { type: 'string', default: DEFAULT_VARIANT.rule },
    seed: { type: 'string', default: '1' },
    skills: { type: 'boolean' },
  },
})
const games = Number(values.games)
const rule = RULES.find((name) => name === values.rule)
if (!rule) throw new Error(`--rule must be one of ${RULES.join(', ')}`)

const readContender = (name: string): Contender =>
  LEVELS.find((level) => level === name) ?? Number(name)

function pairings(): Contender[][] {
  if (positionals.length > 0) return positionals.map((pair) => pair.split(':').map(readContender))
  if (!values.skills) return LEVELS.slice(1).map((level, index) => [level, LEVELS[index]])
  return Array.from({ length: MOST_SKILL - STEPS_UP }, (_, index) => [
    index + 1 + STEPS_UP,
    index + 1,
  ])
}

for (const [upper, lower] of pairings()) {
  const tally = { wins: 0, draws: 0, losses: 0 }
  const distinct = new Set<string>()
  for (let index = 0; index < games; index++) {
    const side = index % 2 === 0 ? 'black' : 'white'
    const sides = { black: lower, white: lower, [side]: upper }
    const seed = Number(values.seed) + index
    const { status, played } = playGame(sides, seed, FREE_WORK, { ...DEFAULT_VARIANT, rule })
    tally[status === 'draw' ? 'draws' : status === `${side}-won` ? 'wins' : 'losses']++
    distinct.add(played.join())
  }
  const score = (100 * (tally.wins + tally.draws / 2)) / games
  const record = `+${tally.wins} =${tally.draws} -${tally.losses}`
  console.log(
    `${upper} against ${lower}: ${score.toFixed(1)}% (${record}), ${distinct.size} different games`,
  )
}
