/**
 * How people speak of the turn and the colours. These are matched against `markSides` of a line,
 * where ■ and □ stand for the colours and ● and ○ for the symbols. Each group captures a side.
 */
import { anyOf, either } from './patterns.ts'

const COLOUR = '([■□])'
const SYMBOL = '([●○])'
const SIDE = String.raw`([■□●○]|\b[bw]\b)`

/** A side and then what it does: "White (O) is to move". */
const sideThen = (...verbs: string[]): string =>
  String.raw`${SIDE}(?: ?\(.\)|\))?(?:['’]s| is| are|[:,])? ?${either(...verbs)}`
/** A label and then a side: "To move: W". */
const thenSide = (...labels: string[]): string =>
  `${either(...labels)}[ :="(*-]{0,5}(?:is )?${SIDE}`

/** Who made the first move. */
export const FIRST = anyOf(
  sideThen(
    String.raw`(?:beg[ai]ns?|beginnt|start(?:s|ed)|open(?:s|ed))\b`,
    '(?:moves|moved|plays|played|goes|went) first',
    'commencent|先手',
  ),
  thenSide(
    String.raw`^\W{0,4}first|first ?(?:player|move|to (?:move|play))`,
    'start(?:s|er|ed by|ing player)|opener',
    'empiezan(?: las)?|первый ход|первыми ход(?:ят|или)',
    '先[手攻]|선공',
  ),
)

/** "White first" says who began a list of moves, but who is to move in a diagram. */
export const LEADER = anyOf(
  sideThen(
    "(?<!['’]s )first(?! (?!to |and |then |moves?|wins?)[a-z])|[先선]|đi trước|начинают|(?:เดิน|เล่น)ก่อน",
  ),
)

/** Who made the last move. */
export const JUST_MOVED = anyOf(
  `after ${sideThen('move')}`,
  sideThen('(?:has )?just (?:moved|played)|(?:moved|played) last|has (?:moved|played)[.!]?$'),
  // "Last move: white", "Last move: White g9" and "Last move: g9 (white)"
  String.raw`^\W{0,4}(?:last(?: move| player)?|последний ход)[ :="]{1,3}(?:[a-v]\d\d? \(?)?${COLOUR}(?= [a-v]\d|\W{0,2}$)`,
)

export const TO_MOVE = anyOf(
  String.raw`\b([bw])tm\b`,
  sideThen(
    '(?:next )?to (?:move|play|win|go|defend|begin|start)',
    String.raw`turn|(?:moves? |plays )?next|on (?:move|turn)|(?:wins|mates) in \d|vc[ft]\b`,
    '(?:moves?|plays)(?: and|[.!]?$)|(?<=s )(?:go[.!]?$|best move)',
    'am zug|zieht|ist dran|aan zet|vid draget',
    'jouent|de jouer|juegan|muove|jogam',
    'na tahu|käik|lép|következik|ходят',
    'παίζ(?:ει|ουν)|يلعب|משחק|की (?:बारी|चाल)|(?:เดิน|เล่น)(?!ก่อน|แล้ว)|na ťahu',
    'の?手?番|行棋|落子|[走下]|(?:이 둘 )?차례',
  ),
  thenSide(
    'to ?(?:move|play)|turn|next(?: move| player)?|(?:current|active) ?player|on move',
    String.raw`^(?:move|side|stm|mover)|now playing|find (?:the|a) \w{1,9}(?: move)? for|vc[ft] for`,
    'am zug|trait aux|(?:juegan|mueven|turno)(?: de)?(?: las)?|tocca al|vez das',
    'ruch|na tahu|ход(?:ят| за)?|хід|очередь|sıra',
    '(?:παίζ(?:ει|ουν)|σειρά)(?: (?:τα|των|του|ο))?|دور|نوبت|תור|ตา(?:เดิน)?(?:ของ)?',
    '[轮輪]到?|该|下一[手步]|当前|手番|次は?|차례|다음|lượt|giliran',
  ),
)

const LINKING_WORD = either(
  'is|are|plays|as|stones?|shown|marks|means|denotes|represents',
  '代表|表示|[为為是用はが는은]',
)
const MEANS = `[ :=("'>→–—-]{0,4}(?:${LINKING_WORD}[ :=]{0,3}){0,3}`

/** A colour and its symbol, in either order. */
export const LEGEND = anyOf(
  `${COLOUR}${MEANS}${SYMBOL}(?=$|[ ,;)/|"■□表]|[.']$)`,
  String.raw`${COLOUR}: [^(:]{1,60}\(${SYMBOL}\)`,
  String.raw`\b([bw]) ?[:=] ?${SYMBOL}(?=$|[ ,;])`,
  `${SYMBOL}${MEANS}${COLOUR}`,
)

/** Talk of the turn or the colours that none of the phrases above has explained. */
export const SIDE_TALK = anyOf(
  String.raw`(?<!(?:how|fun) )\bto (?:move|play)(?:[.!:"\]]{0,2}$| and\b)`,
  String.raw`(?<!per |timeout )\bturn\b(?! of |.based|:? ?(?:[3-9]|\d\d))`,
  String.raw`\b(?:first|second|next|current|active) ?player\b`,
  String.raw`\b(?:(?:your|my|whose) move|(?:moves|plays|goes) (?:first|next))\b`,
  String.raw`^\W{0,4}(?:first|next(?: move)?|to ?move|to play|side|colou?r) ?[:="]`,
  '[轮輪]到|[先后後]手[走下行]|手番|の番|차례|очередь|чей ход|am zug|na tahu',
  '^(?:[先后後][手攻]|[선후]공|执[■□]|sente|gote)$',
  // A side as the value of a label that is not known, or a symbol that is given to a player.
  '(?<!winner|result)[:=] ?[○w]$|^players?[:=] ?[■□]$',
  String.raw`[●○][ :=-]{1,3}(?:first|second|player|[先后後])|player ?\d?[ :=-]{1,3}[●○]$`,
  '[:=] ?(?:noughts|crosses|circles)$|^(?:noughts|crosses|circles) (?!and|&)|(?:крестик|нолик)ов$',
  // The heading of a table whose columns are the other way round.
  String.raw`^[^■□]{0,10}□[ \t|,;]{1,9}■[ |]{0,2}$`,
  'colou?rs (?:are )?(?:swapped|reversed|inverted)|(?:swapped|reversed|inverted) colou?rs',
)

/** The heading of a table of moves: "Move | Black | White". */
export const COLUMN_HEADING = /■[ \t|,;]{1,9}□[ |]{0,2}$/

/** It turns a phrase round, so the line is not read. */
export const DENIAL = anyOf(
  String.raw`(?:\bnot|n['’]t|不是|(?<![а-я])не ход) ?[■□●○]|[■□●○] (?:is not|isn['’]t)`,
  '(?:δεν|ليس|لا |לא |ไม่).{0,20}[■□●○]|[■□●○].{0,20}(?:نیست|नहीं|δεν| لا |ไม่| לא )',
)

/** Words of play. Beside one of them, a colour is a side even if it looks like part of a name. */
export const PLAY_WORD = anyOf(
  String.raw`\b(?:move[sd]?|(?<!['’]s )first|second|next|thinking|to play|win)\b`,
  '[■□](?:的?(?:回合|行|[着著]手)|如何|怎|[이은의] |부터)',
)

/** A colour that is part of a name, or says who had it. This one is for the line as written. */
export const NAME = anyOf(
  // "Black Friday", "John White", "Ann (white)", "Ann vs white"
  String.raw`\b(?:Black|White|Nero|Negro|Blanco|Branco) [A-Z][a-z]`,
  `[A-Z][a-z.]{1,20}(?<!Now|Then|Play|For|As|With|Problem|Puzzle) (?:Black|White|Weiss|Schwarz|Blanc|Bianco|Blanco|Branco|Preto|Wit|Fekete|Fehér)(?![a-z])`,
  String.raw`\S ?\((?:[Bb]lack|[Ww]hite)\)|\bvs?\.? (?:[Bb]lack|[Ww]hite)|(?:[Bb]lack|[Ww]hite) vs?\b`,
  // "Black - Ann", "Ann plays black", "黑方 张三"
  '^(?:Black|White) [-–—] [A-Z]|^[A-Z][a-z]{1,20} play(?:s|ed) (?:[Bb]lack|[Ww]hite)',
  '^[黑黒白흑백][方番]? [一-鿿가-힣]{2}',
  // "李白", "黒田", "백승호"
  '[一-鿿가-힣][黑黒白흑백](?![棋方子番石돌])|[黑黒白흑백](?![棋方子番石돌])[一-鿿가-힣]',
)

/** A symbol that ends a phrase, as in "Zamu ya O", may be a side in any language. */
export const LAST_SYMBOL = /[^\s\d●○] [●○][.!]?$/

/**
 * The Latin, Cyrillic, Chinese, Japanese and Korean scripts have many phrases above, and signs need
 * none. A note in any other, or one that was not UTF-8, may say anything.
 */
export const UNREAD_SCRIPT = /[\u0370-\u03ff\u0530-\u10ff\u1200-\u1cff\ufffd]{2}/
