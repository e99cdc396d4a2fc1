// A fact is one line, such as "findings > secret/openai/answer > kind = secret". A later build may only add lines.

/** The lines that describe a value. A list is a set, so that it may grow and change its order. */
export function factsOf(value): string[] {
  return [...new Set(linesOf(value, []))].sort();
}

function linesOf(value, path): string[] {
  if (value === undefined) return [];
  if (Array.isArray(value)) return value.flatMap((item) => linesOf(item, path));
  if (typeof value !== 'object' || value === null) return [`${path.join(' > ')} = ${value}`];
  return Object.entries(value).flatMap(([key, inner]) => linesOf(inner, [...path, key]));
}

/** The pinned facts that no longer hold, each with what stands in its place. */
export function brokenFacts(pinned: string[], observed: string[]): string[] {
  const holding = new Set(observed);
  const added = observed.filter((fact) => !pinned.includes(fact));
  return pinned
    .filter((fact) => !holding.has(fact))
    .map((fact) => {
      const subject = fact.slice(0, fact.indexOf(' = ') + ' = '.length);
      const instead = added.filter((other) => other.startsWith(subject));
      return `${fact} (now ${instead.map((other) => other.slice(subject.length)).join(', ') || 'missing'})`;
    });
}

/** An object with what `describe` says of each item, under the item's `key`. */
export function byKey(items, key, describe) {
  return Object.fromEntries(items.map((item) => [item[key], describe(item)]));
}
