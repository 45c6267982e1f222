import * as z from 'zod'
import { WORK_PER_MS } from '../engine/budget.ts'

/** How much CPU a deployment grants, and how much of the engine's work a millisecond buys there. */
export interface Limits {
  /** The cap on one search. */
  maxBudgetMs: number
  /** The cap on a whole review, which yields between its searches. */
  maxReviewBudgetMs: number
  workPerMs: number
}

export const DEFAULT_LIMITS: Limits = {
  maxBudgetMs: 2000,
  maxReviewBudgetMs: 10_000,
  workPerMs: WORK_PER_MS,
}

/** No cap may be set higher, because a Worker is stopped after 30 seconds of CPU. */
export const HIGHEST_CAP_MS = 25_000

const DEFAULT_BUDGET_MS = 100

/** A budget covers the whole request: this much is kept for the rest, even on a new isolate. */
const OVERHEAD_MS = 1.75
/** A budget too small for that still buys a look ahead. */
const LEAST_SHARE = 1 / 4

/** The `budgetMs` option of an operation that searches. */
export const budgetField = (defaultMs = DEFAULT_BUDGET_MS) =>
  z
    .number()
    .min(1)
    .default(defaultMs)
    .describe("CPU time to spend, in milliseconds. More than the deployment's cap gets the cap.")

/**
 * The budget to answer as `search.budgetMs`, and the work that the engine may do for it.
 * @example grantBudget(5000, DEFAULT_LIMITS).budgetMs // 2000
 */
export function grantBudget(
  askedMs: number,
  limits: Limits,
  capMs = limits.maxBudgetMs,
): { budgetMs: number; work: number } {
  const budgetMs = Math.min(askedMs, capMs)
  const searchMs = Math.max(budgetMs - OVERHEAD_MS, budgetMs * LEAST_SHARE)
  return { budgetMs, work: Math.floor(searchMs * limits.workPerMs) }
}

/** A cap is there to fit a plan's limit on the whole request, so other work comes off it. */
export const afterSpending = (limits: Limits, spentMs: number): Limits => ({
  ...limits,
  maxBudgetMs: Math.max(1, limits.maxBudgetMs - spentMs),
  maxReviewBudgetMs: Math.max(1, limits.maxReviewBudgetMs - spentMs),
})

/** The characters of a record that an isolate's first request receives and parses in 1 ms. */
const READ_PER_MS = 50_000

/** The caps that are left once an input's `record` has been read. */
export const afterReading = (limits: Limits, record: unknown): Limits =>
  typeof record === 'string'
    ? afterSpending(limits, Math.floor(record.length / READ_PER_MS))
    : limits
