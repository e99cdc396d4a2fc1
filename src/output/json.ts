/** A GitHub runner takes `##[` for a command anywhere in a line, so it is written as an escape. */
export function renderJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2).replaceAll('##[', '#\\u0023[')}\n`;
}
