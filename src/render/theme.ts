/** The roles that a colour can play in a picture. A theme gives each role its colour. */
export const INKS = [
  'board',
  'grid',
  'dark',
  'light',
  'highlight',
  'black',
  'blackTint',
  'white',
  'whiteTint',
  'whiteRim',
] as const
export type Ink = (typeof INKS)[number]

export const THEMES = ['teal-magenta', 'black-white'] as const
export type Theme = (typeof THEMES)[number]

/** In each theme Black's stones are much darker than White's, so hue is never the only cue. */
export const COLOURS: Record<Theme, Record<Ink, string>> = {
  'teal-magenta': {
    board: '#faf6ee',
    grid: '#b5ad9f',
    dark: '#2b2930',
    light: '#ffffff',
    highlight: '#ffc21f',
    black: '#05666d',
    blackTint: '#9fd8d6',
    white: '#f772d6',
    whiteTint: '#fbcdef',
    whiteRim: '#ad1f89',
  },
  'black-white': {
    board: '#ececec',
    grid: '#a0a0a0',
    dark: '#222222',
    light: '#ffffff',
    highlight: '#8c8c8c',
    black: '#161616',
    blackTint: '#b0b0b0',
    white: '#ffffff',
    whiteTint: '#cdcdcd',
    whiteRim: '#555555',
  },
}
