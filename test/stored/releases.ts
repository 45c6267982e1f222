// What users keep, as each release made it. A file here is never edited: a new release adds its own.
import first from './0.1.0.json' with { type: 'json' }
import second from './0.2.0.json' with { type: 'json' }
import third from './0.3.0.json' with { type: 'json' }

/** A release needs samples only of the kinds that it added to. */
const NOTHING = {
  ...{ positions: [], files: [], pictures: [], links: [] },
  ...{ puzzles: [], puzzleRows: [], dailyPuzzles: [] },
}

export const RELEASES: any[] = [first, second, third].map((stored) => ({ ...NOTHING, ...stored }))
