export const REGION = /<!-- generated: (\S+) -->[^]*?<!-- end -->/g;

/** The page, with each marked region replaced by the Markdown of that name. */
export function filled(page: string, regions: Record<string, string>): string {
  return page.replace(REGION, (_, name: string) => {
    if (!Object.hasOwn(regions, name)) throw new Error(`scripts/manual/ has no region called "${name}".`);
    return `<!-- generated: ${name} -->\n\n${regions[name]}\n\n<!-- end -->`;
  });
}

export function table(head: string[], rows: (string | number)[][]): string {
  const line = (cells: (string | number)[]): string =>
    `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

/** A table of names, each with a sentence or two. */
export function glossary(head: string[], entries: Record<string, string>): string {
  return table(
    head,
    Object.entries(entries).map(([name, text]) => [code(name), text]),
  );
}

export function blocks(...parts: string[]): string {
  return parts.filter(Boolean).join('\n\n');
}

export function code(value: unknown): string {
  if (value === undefined) return '';
  return `\`${typeof value === 'string' ? value : JSON.stringify(value)}\``;
}

export function codes(values: readonly unknown[]): string {
  return values.map(code).join(', ');
}
