/** Set apart, or the circled 2 in `H1②I9` would become part of a point. */
const CIRCLED_NUMBER = /[①-⑳㉑-㉟㊱-㊿]/g
/** What asks for a sign's form as an emoji, and the marks of direction that chats put around text. */
const UNSEEN = /\ufe0f|[\u200e\u200f\u202a-\u202e\u2066-\u2069]/g

/**
 * Full-width letters, digits and commas as their plain forms. Normalising sorts each run of accents
 * in quadratic time, so it is given short pieces.
 * @example plainText('Ｈ８，Ｉ９') // 'H8,I9'
 */
export const plainText = (text: string): string =>
  text
    .replace(CIRCLED_NUMBER, ' $& ')
    .replace(UNSEEN, '')
    .replace(/[a-z]?[^\0-\x7f]{1,64}/gi, (piece) => piece.normalize('NFKC'))
