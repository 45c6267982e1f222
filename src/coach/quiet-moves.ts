/** What a move builds and what it hinders, short of a threat that must be answered. */
import { centreOf, colOf, makePoint, type Point, rowOf } from '../game/point.ts'
import { isStone, opponentOf, type Player } from '../game/stones.ts'
import { REACH } from '../game/windows.ts'
import { forkShape, type Phrase, shapeAt, stonesInReach, twosMade, twosShut } from './shapes.ts'
import {
  enemyThreats,
  forkPrepared,
  forkStopped,
  isForcing,
  type Step,
  threatMade,
} from './step.ts'
import { aShape, countName, forkName, listPoints, nameOf, span, threatName } from './words.ts'

const MOST_STONES_NAMED = 3

/** The most that the move builds: a fork to come, a closed three, or open twos. */
export function building(step: Step): Phrase | undefined {
  const { move, before, after } = step
  const fork = forkPrepared(step)
  if (fork) {
    const text = `prepares ${aShape(fork.type)} at ${makePoint(fork.point)}`
    return { text, shapes: [forkShape(after.position, fork)] }
  }
  const made = threatMade(step)
  if (made && !isForcing(made)) {
    return { text: `makes the closed three ${span(made.stones)}`, shapes: [shapeAt(move, made)] }
  }
  const shapes = twosMade(before.position, before.position.toMove, move)
  if (shapes.length === 0) return undefined
  const twos = shapes.length === 1 ? 'an open two' : `${countName(shapes.length)} open twos`
  const partners = shapes.flatMap(({ stones }) => stones)
  return { text: `makes ${twos} with ${listPoints(partners, 'and')}`, shapes }
}

/** The most that the move takes from the opponent: a fork, a closed three or open twos. */
export function hindering(step: Step): Phrase | undefined {
  const { move, before, after } = step
  const fork = forkStopped(step)
  if (fork)
    return { text: `prevents ${forkName(fork)}`, shapes: [forkShape(before.position, fork)] }
  const three = enemyThreats(before).find(
    (threat) => !isForcing(threat) && threat.defenses.includes(move),
  )
  if (three) return { text: `shuts ${threatName(three)}`, shapes: [shapeAt(move, three)] }
  const enemy = after.position.toMove
  const shapes = twosShut(before.position, enemy, move)
  if (shapes.length === 0) return undefined
  const twos = shapes.slice(0, 2).map(({ stones }) => span(stones))
  const text = `shuts ${nameOf(enemy)}'s open two${twos.length > 1 ? 's' : ''} ${twos.join(' and ')}`
  return { text, shapes: shapes.slice(0, 2) }
}

/** Joins two phrases with "and", saying a shared "makes" once. */
export function together(first: Phrase, second: Phrase | undefined): Phrase {
  if (!second) return first
  const isList = /,| and /.test(first.text)
  const isRepeat = !isList && [first, second].every(({ text }) => text.startsWith('makes '))
  const rest = isRepeat ? second.text.slice('makes '.length) : second.text
  return {
    text: `${first.text}${isList ? ',' : ''} and ${rest}`,
    shapes: [...first.shapes, ...second.shapes],
  }
}

/** What a move does when it makes and blocks no threat. */
export function describeQuietMove(step: Step): Phrase {
  const { size, cells } = step.before.position
  const built = building(step)
  const hindered = hindering(step)
  if (built) return together(built, hindered)
  const text = cells.some(isStone) ? 'starts a new line' : opening(step.move, size)
  return hindered ?? reaching(step) ?? { text, shapes: [] }
}

/** The stones of both sides that the move could share a five with, but for those that `other` could. */
export function reaching(step: Step, other?: Point): Phrase | undefined {
  const { toMove } = step.before.position
  const enemy = opponentOf(toMove)
  const linedUp = inLine(step, toMove, 'lines up with ', other)
  const crowded = inLine(step, enemy, `takes room from ${nameOf(enemy)}'s `, other)
  return linedUp ? together(linedUp, crowded) : crowded
}

function opening(move: Point, size: number): string {
  if (move === centreOf(size)) return 'takes the centre, where lines have the most room'
  const places = [rowOf(move, size), colOf(move)]
  const hasRoom = places.every((place) => place >= REACH && place < size - REACH)
  return hasRoom
    ? 'opens the game with room for five in every direction'
    : 'opens the game near enough to the edge to cut some lines short'
}

function inLine(
  { before, move }: Step,
  player: Player,
  verb: string,
  other?: Point,
): Phrase | undefined {
  const shared = other === undefined ? [] : stonesInReach(before.position, player, other)
  const stones = stonesInReach(before.position, player, move)
    .filter((stone) => !shared.includes(stone))
    .slice(0, MOST_STONES_NAMED)
  if (stones.length === 0) return undefined
  const shapes = [shapeAt(move, { type: 'line', player, stones })]
  return { text: verb + listPoints(stones, 'and'), shapes }
}
