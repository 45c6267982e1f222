/** The three steps of a hint, all made from one move, so that they lead to it. */
import type { Line } from '#engine'
import { boardPoints, distance, makePoint, type Point, shifted } from '../game/point.ts'
import { isStone, opponentOf } from '../game/stones.ts'
import { isFour } from '../game/threats.ts'
import { looksLost } from './judgement.ts'
import { explainMove, type Reason } from './reasons.ts'
import type { Shape } from './shapes.ts'
import { enemyThreats, isForcing, type Step, type Survey, stepFrom } from './step.ts'
import { aShape, countName, forcesFive, listPoints, nameOf, shapeName } from './words.ts'

/** The kind of move to look for. */
export const IDEA_CODES = [
  'win',
  'resist',
  'defend',
  'fork',
  'attack',
  'prevent',
  'develop',
] as const
export type IdeaCode = (typeof IDEA_CODES)[number]

/** It names no point. */
export interface Idea {
  code: IdeaCode
  text: string
}

/** Where to look: at the stones that the move works with. */
export interface Focus {
  stones: Point[]
  /** On an empty board, the bottom left and top right corners of its middle. */
  area: [Point, Point] | null
  text: string
}

const NEAREST_STONES = 2

/** @example hintSteps(survey(position), line).idea.text // 'You can win with this move.' */
export function hintSteps(
  before: Survey,
  { move, winIn, value = 0 }: Pick<Line, 'move' | 'winIn'> & { value?: number },
): { idea: Idea; focus: Focus; reason: Reason } {
  const step = stepFrom(before, move)
  const reason = explainMove(step, winIn)
  const shapes = mainShapes(reason)
  const idea = ideaBehind(step, reason, shapes, winIn)
  if (looksLost({ value, winIn })) idea.text = `The game looks lost. ${idea.text}`
  return { idea, focus: focusOn(step, shapes), reason }
}

/** The shapes that the move is played for. Mere lines count only where there is nothing else. */
function mainShapes({ shapes }: Reason): Shape[] {
  const own = shapes.filter(({ type }) => type !== 'forbidden')
  const named = own.filter(({ type }) => type !== 'line')
  return named.length > 0 ? named : own
}

function ideaBehind(step: Step, { code }: Reason, shapes: Shape[], winIn: number | null): Idea {
  const opponent = opponentOf(step.before.position.toMove)
  const enemy = nameOf(opponent)
  const threat = enemyThreats(step.before).find(isForcing)
  if (code === 'win') return { code: 'win', text: 'You can win with this move.' }
  if (winIn !== null && winIn < 0) {
    const task =
      code === 'block-four' ? 'Stop the five first' : 'Look for the most stubborn defence'
    return { code: 'resist', text: `The game is lost: ${forcesFive(opponent, winIn)}. ${task}.` }
  }
  const andWin = winIn === null ? '' : ', and force a win'
  if (threat && isFour(threat)) {
    const text = `${enemy} is about to make five.${andWin && ` You can stop it${andWin}.`}`
    return { code: 'defend', text }
  }
  if (code === 'fork') return { code, text: `You can make two threats with one stone${andWin}.` }
  if (code === 'trap')
    return { code: 'win', text: 'You can win with a four that Black may not block.' }
  if (winIn !== null) return { code: 'win', text: 'You can force a win from here.' }
  if (code === 'block-and-build') {
    return { code: 'defend', text: `${enemy} has a threat. Answer it with a threat of your own.` }
  }
  if (code === 'make-four' || code === 'make-three') {
    const text = threat
      ? `${enemy} has a threat, but you can strike first.`
      : `Make a ${code === 'make-four' ? 'four' : 'three'} that ${enemy} must answer.`
    return { code: 'attack', text }
  }
  if (threat) return { code: 'defend', text: `${enemy} has a threat that you must answer.` }
  return quietIdea(step, shapes)
}

function quietIdea({ before: { position } }: Step, shapes: Shape[]): Idea {
  const enemy = nameOf(opponentOf(position.toMove))
  const own = shapes.filter(({ player }) => player === position.toMove)
  const theirs = shapes.filter(({ player }) => player !== position.toMove)
  const aims = [aimToBuild(own), aimToHinder(theirs, enemy)].filter((aim) => aim !== undefined)
  if (aims.length === 0) {
    const text = position.cells.some(isStone)
      ? 'Nothing is urgent. Start a new line where there is room for five.'
      : 'Start where your lines have the most room.'
    return { code: 'develop', text }
  }
  const isPrevention = theirs.some(({ type }) => type !== 'line')
  return {
    code: isPrevention ? 'prevent' : 'develop',
    text: `Look for a move that ${aims.join(' and ')}.`,
  }
}

function aimToBuild(shapes: Shape[]): string | undefined {
  const type = shapes.at(0)?.type
  if (type === undefined) return undefined
  if (type === 'line') return 'lines up with your stones'
  if (type === 'closed-three') return 'makes a closed three, to use for a four later'
  if (type !== 'open-two') return `prepares ${aShape(type)}`
  return shapes.length > 1 ? `makes ${countName(shapes.length)} open twos` : 'makes an open two'
}

function aimToHinder(shapes: Shape[], enemy: string): string | undefined {
  const type = shapes.at(0)?.type
  if (type === undefined) return undefined
  if (type === 'line') return `takes room from ${enemy}'s stones`
  if (type === 'closed-three') return `shuts a closed three of ${enemy}'s`
  if (type !== 'open-two') return `prevents the ${shapeName(type)} that ${enemy} is preparing`
  return `shuts ${shapes.length > 1 ? 'two open twos' : 'an open two'} of ${enemy}'s`
}

function focusOn({ before: { position }, move }: Step, shapes: Shape[]): Focus {
  const isOnBoard = (point: Point) => isStone(position.cells[point])
  const stones = [...new Set(shapes.flatMap((shape) => shape.stones))].filter(isOnBoard)
  if (stones.length > 0)
    return { stones, area: null, text: `Look at ${listPoints(stones, 'and')}.` }
  const nearest = boardPoints(position.size)
    .filter(isOnBoard)
    .sort((a, b) => distance(a, move) - distance(b, move))
    .slice(0, NEAREST_STONES)
  if (nearest.length > 0) {
    return { stones: nearest, area: null, text: `Look around ${listPoints(nearest, 'and')}.` }
  }
  const area: [Point, Point] = [shifted(move, 1, -1), shifted(move, -1, 1)]
  const text = `Look in the square from ${makePoint(area[0])} to ${makePoint(area[1])}.`
  return { stones: [], area, text }
}
