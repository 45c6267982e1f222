// What users keep, as each release made it. A file here is never edited: a new release adds its own.
import first from './0.1.0.json' with { type: 'json' }
import second from './0.2.0.json' with { type: 'json' }

export const RELEASES: any[] = [first, second]
