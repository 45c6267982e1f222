/** The operations as MCP tools: the same checks, caps and answers as the HTTP routes. */
import type { CallToolResult, Tool } from '@modelcontextprotocol/server'
import { LEVELS, MOST_SKILL } from '../../coach/scale.ts'
import { InputError } from '../../game/input-error.ts'
import type { Run } from '../../operations/operation.ts'
import { boardPngAndText } from '../../operations/picture.ts'
import { Refusal } from '../../operations/refusal.ts'
import { operations } from '../../operations/registry.ts'
import { BUDGET, choice, flag, integer, POSITION, STEP, text } from './fields.ts'
import { puzzleTools } from './puzzle-tools.ts'
import { reviewTool } from './review-tool.ts'
import { type Arguments, listingOf, resultOf, type ToolDefinition } from './tool.ts'

const SEED = integer('Varies the play.')

const tools: ToolDefinition[] = [
  {
    name: 'analyze',
    operation: operations.analyze,
    description:
      'Finds the best move, with its reason, the expected line and the threats on the board. ' +
      'Scores are for the side to move. winIn 3 is a proved win in three moves, -3 a proved loss.',
    fields: {
      ...POSITION,
      lines: integer('How many of the best moves to score.', 1, 10),
      only: text('Score just these points: "h9 g7".'),
      ...BUDGET,
    },
  },
  {
    name: 'play',
    operation: operations.move,
    description:
      "Plays one move for the side to move, and answers the position after it. To play a user, add the user's move to moves and call this.",
    fields: {
      ...POSITION,
      level: choice(LEVELS, 'Default expert.'),
      skill: integer('A finer scale, in place of level.', 1, MOST_SKILL),
      seed: SEED,
      ...BUDGET,
    },
  },
  {
    name: 'threats',
    operation: operations.threats,
    description:
      "Names both sides' fives, fours, threes and forks, with the points that extend or stop each. No search.",
    fields: POSITION,
  },
  {
    name: 'solve',
    operation: operations.solve,
    description:
      'Proves a win by continuous threats for the side to move. result is win, none (no such ' +
      'win, though a slower one may exist) or unknown (the budget ran out).',
    fields: { ...POSITION, ...BUDGET },
  },
  reviewTool,
  {
    name: 'hint',
    operation: operations.hint,
    description:
      "Helps the side to move without giving away more than the step asked for, and can grade the student's own move.",
    fields: {
      ...POSITION,
      step: STEP,
      move: text("The student's move, to be graded."),
      ...BUDGET,
    },
  },
  {
    name: 'swap2',
    operation: operations.swap2,
    description:
      'Takes one turn of the Swap2 opening, given 0, 3 or 5 moves: places stones that leave the ' +
      'game even, or takes a colour. Add the moves of the answer to the game.',
    fields: {
      moves: text('The stones so far, or "".'),
      rule: POSITION.rule,
      size: POSITION.size,
      seed: SEED,
      ...BUDGET,
    },
  },
  ...puzzleTools,
  {
    name: 'board',
    operation: operations.boardPng,
    description: 'Draws the position as a PNG image and as a text diagram.',
    fields: {
      ...POSITION,
      numbers: flag('Number the stones.'),
      threats: flag('Show threats and forks.'),
      marks: text('Points to ring: "h9 g7".'),
      pv: text('A line to preview.'),
    },
    async call(input, run) {
      const { png, text } = await run(boardPngAndText, input)
      return {
        content: [
          { type: 'image', mimeType: 'image/png', data: png.toBase64() },
          { type: 'text', text },
        ],
      }
    },
  },
]

/** What `tools/list` answers. */
export const TOOL_LIST: Tool[] = tools.map(listingOf)

async function call(tool: ToolDefinition, input: Arguments, run: Run): Promise<CallToolResult> {
  try {
    return tool.call ? await tool.call(input, run) : resultOf(await run(tool.operation, input))
  } catch (error) {
    if (!(error instanceof InputError || error instanceof Refusal)) throw error
    return { content: [{ type: 'text', text: `${error.code}: ${error.message}` }], isError: true }
  }
}

/**
 * Runs a tool, or returns undefined if none has that name. A mistake in the input is a result
 * that the assistant can read and correct.
 */
export function callTool(name: string, input: Arguments, run: Run) {
  const tool = tools.find((tool) => tool.name === name)
  // Some clients send every field, with null for those that the assistant left out.
  const given = Object.entries(input).filter(([, value]) => value !== null)
  return tool && call(tool, Object.fromEntries(given), run)
}
