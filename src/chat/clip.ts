/** Text cut to a platform's limit, at a space. */
export const clip = (text: string, limit: number): string =>
  text.length <= limit ? text : `${text.slice(0, Math.max(0, text.lastIndexOf(' ', limit - 2)))} …`
