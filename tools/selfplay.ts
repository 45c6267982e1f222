// Plays the engine against itself and appends the labelled games to a file. Stop it at any time;
// run again, it goes on from the games that the file holds.
//
//   npm run selfplay -- --out runs/games.txt --games 50000 --seed 1

import { appendFileSync, mkdirSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { parseArgs } from 'node:util'
import { type Line, think } from '#engine'
import { WIN } from '../src/engine/score.ts'
import { POINTS } from '../src/game/point.ts'
import { play } from '../src/game/position.ts'
import { seededRandom } from '../src/game/random.ts'
import { makeGame, type Turn } from './train/games.ts'
import { randomOpening } from './train/openings.ts'
import { useWeights } from './train/weights.ts'

const { values: options } = parseArgs({
  options: {
    out: { type: 'string', default: 'runs/games.txt' },
    games: { type: 'string', default: '50000' },
    seed: { type: 'string', default: '1' },
    work: { type: 'string', default: '80000' },
    weights: { type: 'string' },
  },
})

/** How often a merely plausible move is played, since the search must judge those too. */
const STRAY_CHANCE = 0.06
const STRAY_CHOICES = 8
/** A game this long is mostly a draw, and only a few of those are played out. */
const LONG_GAME = 80

/** A proven line labels all of its own moves. */
const turnsOfProof = ({ pv, value }: Line): Turn[] =>
  pv.map((move, ply) => ({
    played: move,
    label: { best: move, score: Math.sign(value) * (ply % 2 ? -1 : 1) * (WIN - pv.length + ply) },
  }))

function playGame(random: () => number): Turn[] {
  let position = randomOpening(random, random() < 0.75 ? 160 : 450)
  const turns: Turn[] = (position.moves ?? []).map((played) => ({ played }))
  const longest = random() < 0.15 ? POINTS : LONG_GAME
  while (turns.length < longest) {
    const [line] = think(position, { work: Number(options.work) }).lines
    if (line.winIn !== null) return [...turns, ...turnsOfProof(line)]
    let played = line.move
    if (random() < STRAY_CHANCE) {
      const { lines } = think(position, { work: 0, lines: STRAY_CHOICES })
      const choices = lines.filter(({ winIn }) => winIn === null)
      played = choices[Math.floor(random() * choices.length)]?.move ?? played
    }
    turns.push({ played, label: { best: line.move, score: line.value } })
    position = play(position, played)
  }
  return turns
}

useWeights(options.weights)
mkdirSync(dirname(options.out), { recursive: true })
const played = readFileSync(options.out, { encoding: 'utf8', flag: 'a+' }).split('\n').length - 1
for (let game = played; game < Number(options.games); game++) {
  const random = seededRandom(Number(options.seed) * 2 ** 32 + game)
  appendFileSync(options.out, `${makeGame(playGame(random))}\n`)
}
