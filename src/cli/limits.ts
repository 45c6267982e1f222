import { DEFAULT_LIMITS, HIGHEST_CAP_MS, type Limits } from '../operations/limits.ts'

/** Here the CPU is the user's own, so the caps are as high as a deployment may set them. */
export const LOCAL_LIMITS: Limits = {
  ...DEFAULT_LIMITS,
  maxBudgetMs: HIGHEST_CAP_MS,
  maxReviewBudgetMs: HIGHEST_CAP_MS,
}
