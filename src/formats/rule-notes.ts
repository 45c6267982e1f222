/** What the notes around a game say of its rule. */
import { Claim } from './claim.ts'
import { anyOf, has } from './patterns.ts'
import { findRuleName, namesFreestyle, readRuleName } from './rule-names.ts'
import { readField, type TextLine } from './text-lines.ts'

const RULE_KEY = anyOf(
  '^(?:(?:game ?)?(?:rules?|rule ?set)|variante?)$',
  '^(?:regeln?|règles?|reglas?|regras?|regole|reeglid|zasady|pravidla|правила?)$',
  '^(?:reg(?:ler|els|ul[ai])|säännöt|szabály(?:ok)?|kural(?:lar)?|(?:per)?aturan|pravi(?:dl[áo]|la))$',
  '^(?:taisyklės|noteikumi|κανόνες|กติกา)$',
  '^(?:[规規][则則]|ルール|규칙|룰|luật(?: chơi)?)$',
)
const RULE_TALK = anyOf(
  String.raw`\b(?:rules?|variant|overlines?|forbidden(?! city)|fouls?|restrictions|captures|^capture)\b`,
  String.raw`\b(?:(?:six|6|four|4) in a row|double.?(?:three|four)s?|3-3 (?:is |not ))\b`,
  String.raw`\b(?:win.?length|(?:connect|win|^k) ?[:=] ?\d|gravity|toroidal|torus|misère)\b`,
  String.raw`\b(?:regeln?|règles?|reglas?|regras?|zasady|pravidla)\b|правил|фол|luật`,
  '[规規][则則]|禁|[长長][连連]|ルール|규칙|룰|금수|금지|장목',
)

/** Whether a line would change the rule, or be refused for speaking of it. */
export const speaksOfRule = (text: string): boolean =>
  findRuleName(text) !== undefined || has(text.toLowerCase(), RULE_TALK)

/**
 * One of `RULES`, or the words that leave the rule in doubt. A field such as `Rule:` outranks all
 * else. Other lines have to agree, but under Renju they may speak of fouls in any words.
 */
export function readRuleNotes(lines: TextLine[]): string | undefined {
  const declared = new Claim<string>('rule')
  const named = new Set<string>()
  let talk: string | undefined
  for (const line of lines) {
    const { key = '', value = '' } = readField(line.text) ?? {}
    if (has(key, RULE_KEY)) {
      declared.hear(line, readRuleName(value))
      continue
    }
    const name = findRuleName(line.text) ?? findRuleName(value)
    if (name) named.add(name)
    else if (has(line.text.toLowerCase(), RULE_TALK)) talk ??= readRuleName(line.text)
  }
  if (talk && !named.has('renju')) named.add(talk)
  // "Rule: Gomoku" and "No fouls" are true of exactly five as well.
  if (named.has('standard') && !lines.some(({ text }) => namesFreestyle(text))) {
    if (declared.value === 'freestyle') return 'standard'
    named.delete('freestyle')
  }
  return declared.value ?? ([...named].slice(0, 3).join(' or ') || undefined)
}
