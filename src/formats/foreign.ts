/**
 * Tells a phrase in a language that is not read, which may say anything. No list could hold every
 * language's colours, so the test is the other way round: a phrase has to show a word that is known.
 */
import { isResult } from './results.ts'
import { speaksOfRule } from './rule-notes.ts'
import { speaksOfSize } from './size-notes.ts'

const wordsOf = (...lists: string[]): Set<string> => new Set(lists.join(' ').split(' '))

/** Each shows a language whose colours are known. Words that other languages share are left out. */
const FAMILIAR = wordsOf(
  'the and of for from with without this that these my our your his her their its you they',
  'are was were has have had will would should could not but after before about over under into',
  'how what where which who why when here there some any all one two three four five very just',
  'against between by game games board move moves stone stones line row win wins won lost loss draw',
  'play player attack defence defense threat threats fork trap corner centre center edge side shape',
  'good nice best hard easy tricky sharp quick short long new old last first next only simple fun',
  'today yesterday week weekend night year day home work school book page chapter lesson study file',
  'example exercise sample question answer solution hint note notes comment help please thanks hello',
  'round endgame middlegame analysis review practice homework challenge figure state copy league',
  'monday tuesday wednesday thursday friday saturday sunday daily result championship',
  'time turn vs versus score difficulty engine type status author version data report number set',
  'das aus mit von vom gegen eine stellung aufgabe spiel',
  'les une avec contre dans pour jeu partie problème exercice',
  'los las del una con ejercicio juego jogo exercício della gioco esercizio',
  'het een tegen uit mot från przeciwko zadanie proti úloha meistrivõistlused',
  'из против это игра игры партия партии задача задачи позиция дня после ход хода пример',
)
/** Spellings that are common in English and rare elsewhere. */
const ENGLISH =
  /ough|ght|^wh|ea[dkmt]|..(?:ing|ed|ly|ee|ow|ness|cks?|ish|[ai]ke|[cn]al|ments?|tions?|ful|ous)$/

/** Words that many languages borrow, and so show nothing either way. */
const BORROWED =
  /^(?:gomo|renju|probl|puzz|diagr|po[sz][iy]|[ck]ombin|part[iy]|to?urn[aino]|[ck]lub|final|match|test|level|blitz|online|open|cup|vc[ft]|диаграм|турнир|чемпион|финал|этюд|комбинац|гомоку|р[еэ]ндзю)/

/** A run of Latin or Cyrillic letters. The other scripts are judged by their letters alone. */
const WORD = /[A-Za-zÀ-ÖØ-öø-ʯḀ-ỹЀ-ӿ]{2,}/g
/** An address, a file's name or a code has parts that only look like words. */
const CODE = /[\d/@_]|\w\.\w/

/** Two players by their nicknames. */
const PAIRING = /^\S+ [-–—] \S+$/

const isFamiliar = (word: string): boolean => FAMILIAR.has(word) || ENGLISH.test(word)

/**
 * Whether a note has two words or more, none of them known, and is not just names.
 * @example isForeign('Problem 3: Gwyn i symud') // true; but not of 'Ann Lee' or 'Friday game'
 */
export function isForeign(note: string): boolean {
  const all = note.split(/\s/).flatMap((part) => (CODE.test(part) ? [] : (part.match(WORD) ?? [])))
  if (PAIRING.test(note) || all.some((word) => isFamiliar(word.toLowerCase()))) return false
  const words = all.filter((word) => !BORROWED.test(word.toLowerCase()))
  const phrase = words.join(' ')
  const isSentence =
    note === note.toUpperCase() || words.some((word) => word === word.toLowerCase())
  if (words.length < 2 || !isSentence) return false
  return ![isResult, speaksOfRule, speaksOfSize].some((isRead) => isRead(phrase))
}
