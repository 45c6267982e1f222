/** What people call the two sides: by colour in their own language, or by a diagram's symbol. */
import { opponentOf, type Player } from '../game/stones.ts'
import { either, LETTER } from './patterns.ts'

/** Black and White in each language that is written in words. */
const COLOURS = [
  ['black', 'white'],
  ['schwarz', 'wei(?:ß|ss)'],
  ['noirs?', 'blancs?'],
  ['negr(?:as|o)', 'blanc(?:as|o)'],
  ['nero', 'bianco'],
  ['pret(?:as|o)', 'branc(?:as|o)'],
  ['zwart', 'wit'],
  ['svart', 'h?vit|hvid'],
  ['negrul?', 'alb(?:ul)?'],
  ['crni', 'bijeli'],
  ['musta(?:de?|n)?', 'valge(?:te?)?|valkean?'],
  ['sötét|fekete', 'világos|fehér'],
  ['siyah(?:ta|ın)?', 'beyaz(?:da|ın)?'],
  ['hitam', 'putih'],
  ['czarn(?:e|y|ych)', 'biał(?:e|y|ych)'],
  ['čern(?:ý|ého)', 'bíl(?:ý|ého)'],
  ['đen', 'trắng'],
  ['ч[её]рны[ехйм]и?', 'белы[ехйм]и?'],
  ['чорн(?:і|их|ыя|ых)', 'біл(?:і|их)|белыя'],
  ['черни(?:те)?|црни', 'бели(?:те)?'],
  ['қаралар(?:дың)?', 'ақтар(?:дың)?'],
  ['negres', 'blanques'],
  ['čiern(?:y|eho)|črni', 'biel(?:y|eho)|beli'],
  ['juod(?:ieji|ųjų)', 'balt(?:ieji|ųjų)'],
  ['meln(?:ie|ais|o|ajiem)', 'balt(?:ie|ais|o|ajiem)'],
  ['svartur', 'hvítur|valkea|valkoi(?:nen|sen)'],
  ['qaralar(?:ın)?|qoralar(?:ning)?', 'ağlar(?:ın)?|oqlar(?:ning)?'],
  ['itim', 'puti'],
  ['(?:mw|ny)eusi', '(?:mw|ny)eupe'],
  ['μα[ύυ]ρ(?:α|ος|ου|ων)', '(?:λευκ|[άα]σπρ)(?:[άα]|[όο]ς|ο[ύυ]|[ώω]ν)'],
  ['(?:ال|لل)?[أا]سود', '(?:ال|لل)?[أا]بيض'],
  ['سیاه', 'سفید'],
  ['ה?שחור', 'ה?לבן'],
  ['काल[ाे]', 'सफ\u093c?ेद'],
  // Thai has no spaces between words, and is not among the letters that join one.
  ['(?:สี|ฝ่าย|หมาก)?ด(?:\u0e33|\u0e4d\u0e32)(?!เนิน)', '(?:สี|ฝ่าย|หมาก)?ขาว'],
]

export const COLOUR_WORD = either(...COLOURS.flat())
/** Chinese, Japanese and Korean: the colour, and perhaps "stone", "side" or "turn". */
export const COLOUR_SIGN = '[黑黒白흑백][棋方子番石돌]?'

const BLACK_WORD = either(...COLOURS.map(([black]) => black), '[bxч●■⚫]')
const BLACK = new RegExp(`^(?:${BLACK_WORD}$|[黑黒흑先])`)
const isSymbol = (name: string): boolean => /^[xoXO●○⚫⚪]$/.test(name)

/**
 * `isSwapped` is for a legend such as `Black: O`, under which each symbol is the other side's.
 * @example sideOf('黑方'); sideOf('X'); sideOf('B') // 'black'
 */
export function sideOf(name: string, isSwapped = false): Player {
  const side = BLACK.test(name.toLowerCase()) ? 'black' : 'white'
  return isSwapped && isSymbol(name) ? opponentOf(side) : side
}

const SIDE = new RegExp(
  String.raw`(?<!${LETTER})(?:${COLOUR_WORD}|(?<!\d)[xo](?!\d))(?!${LETTER})|[黑黒白흑백][棋方子石돌]?|[⚫⚪]`,
  'g',
)

/**
 * A text in lower case, with ■ or □ for each colour and ● or ○ for each symbol.
 * @example markSides('White (O) to move') // '□ (○) to move'
 */
export const markSides = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll('_', ' ')
    .replace(SIDE, (name) => {
      const [black, white] = isSymbol(name) ? '●○' : '■□'
      return sideOf(name) === 'black' ? black : white
    })
