import type { Fork, Player, Threat } from '../api/types.ts'
import type { Stone } from '../game.ts'
import { COLOURS, titleOf } from '../words.ts'

/** A ring round a point, which may hold a few characters. */
export interface Mark {
  point: string
  tone: 'hint' | 'good' | 'bad' | 'plain'
  /** What it means, for a screen reader. */
  meaning: string
  label?: string
}

/** What a board shows. */
export interface Scene {
  stones: Stone[]
  last?: string
  winningLine?: string[] | null
  /** Moves that could follow, numbered from 1. */
  preview?: Stone[]
  threats?: Threat[]
  forks?: Fork[]
  marks?: Mark[]
  area?: { from: string; to: string } | null
}

/** The same scene in words, by point: what stands there first, then what is drawn on it. */
export function describeScene(scene: Scene): Map<string, string[]> {
  const notes = new Map<string, string[]>()
  const note = (point: string, text: string) =>
    notes.set(point, [...(notes.get(point) ?? []), text])
  const shape = (player: Player, type: string) =>
    `${COLOURS[player]}'s ${titleOf(type).toLowerCase()}`
  for (const { point, player } of scene.stones) note(point, COLOURS[player])
  for (const [index, { point, player }] of (scene.preview ?? []).entries()) {
    note(point, `${COLOURS[player]}, move ${index + 1} of the line`)
  }
  if (scene.last) note(scene.last, 'last move')
  for (const point of scene.winningLine ?? []) note(point, 'winning line')
  for (const { player, type, defenses } of scene.threats ?? []) {
    for (const point of defenses) note(point, `stops ${shape(player, type)}`)
  }
  for (const { player, type, point } of scene.forks ?? [])
    note(point, `makes ${shape(player, type)}`)
  for (const { point, meaning } of scene.marks ?? []) note(point, meaning)
  return notes
}
