// Masks the agent's own text for a person to read. It hides more than a finding needs: what was secret in one place is
// hidden in every other, and in pieces too.
import { groupBy } from '../../core/group.ts';
import { copiesIn, exactCopiesIn, redactionOf, type Redaction } from '../../detect/redactions.ts';
import { hide } from '../../mask/redact.ts';
import type { Row } from './rows.ts';

/** The label of what is hidden only as a precaution. */
const UNKNOWN = 'masked';
const SHORTEST_LITERAL = 4;
/** The ends of a secret that are too short for `copiesIn` to know. */
const EDGE_LENGTHS = [7, 6, 5, 4, 3, 2];
/** Past this many characters of secrets, every piece is hidden rather than looked up. */
const MOST_POOLED = 100_000;

export class Hider {
  /** The labels of the secrets and the prompt text that it has met, as they stand in masked text. */
  readonly labels = new Set<string>();
  private readonly redactionsOf: (text: string) => Redaction[];
  private readonly secrets = new Set<string>();
  /** All that was hidden so far, as it was written. */
  private readonly hidden = new Set<string>();
  private readonly literals = new Map<string, string>();

  constructor(redactionsOf: (text: string) => Redaction[]) {
    this.redactionsOf = redactionsOf;
  }

  /** Hides every copy of it, and of any eight characters of it. */
  addSecret(value: string): void {
    this.secrets.add(value);
    this.hidden.add(value);
  }

  /** Hides whole copies, also as a URL or JSON would hold them. */
  addLiteral(value: string, label: string = 'hidden'): void {
    if (value.length < SHORTEST_LITERAL) return;
    const inUrl = new URLSearchParams({ '': value }).toString().slice(1);
    for (const form of [value, inUrl, JSON.stringify(value).slice(1, -1)]) this.literals.set(form, label);
  }

  addUrl(text: string): void {
    if (!URL.canParse(text)) return;
    const { href, origin, host, hostname, pathname, searchParams } = new URL(text);
    for (const part of [href, origin, host, hostname, pathname, ...searchParams.values()])
      this.addLiteral(part, 'url');
  }

  /** Remembers what is secret in the text. */
  learn(text: string): void {
    for (const { start, end, label, isSecret } of this.redactionsOf(text)) {
      const written = text.slice(start, end);
      this.hidden.add(written);
      if (label === UNKNOWN) continue;
      this.labels.add(`[${label}]`);
      // One that runs over several rows takes in their names.
      if (isSecret && !written.includes('\n')) this.secrets.add(written);
    }
  }

  /** The items of a list may be the pieces of one text, or its bytes. */
  learnRows(rows: Row[]): void {
    this.learn(rows.map(lineOf).join('\n'));
    const pieces = rows.filter(({ isPiece }) => isPiece);
    const lists = [...groupBy(pieces, ({ name }) => name.replace(/\d+/g, '')).values()];
    const joined = lists
      .filter((list) => list.length > 1)
      .map((list) => list.map(({ value }) => value))
      .map((values) => values.join(values.every((value) => /^\d+$/.test(value)) ? ' ' : ''));
    this.learn(joined.join('\n;\n'));
  }

  text(text: string, more: Redaction[] = []): string {
    const literals = [...this.literals].flatMap(([value, label]) => exactCopiesIn(text, value, label));
    const found = this.redactionsOf(text);
    const named = found.filter(({ label }) => label !== UNKNOWN);
    return printable(
      hide(text, [...named, ...literals, ...more, ...found, ...copiesIn(text, [...this.secrets])]),
    );
  }

  /** The rows are masked as one text, since a secret may run over several. A row's later lines are indented. */
  rows(rows: Row[]): string[] {
    const piecesIn = this.pieceFinder();
    const spans: Redaction[] = [];
    let end = -1;
    const lines = rows.map((row) => {
      const line = lineOf(row);
      const value = indented(row.value);
      end += line.length + 1;
      const own = row.isCredential ? [[0, value.length]] : row.isPiece ? piecesIn(value) : [];
      for (const [from = 0, to = 0] of own)
        spans.push(redactionOf({ start: end - value.length + from, end: end - value.length + to }));
      return line;
    });
    return rows.length > 0 ? this.text(lines.join('\n'), spans).split(/\n(?! )/) : [];
  }

  /** Finds a value that lies within something hidden, or that holds its first or last few characters. */
  private pieceFinder(): (value: string) => [number, number][] {
    const hidden = [...this.hidden];
    const pool = hidden.join('\n');
    const heads = new Set(hidden.flatMap((text) => EDGE_LENGTHS.map((length) => text.slice(0, length))));
    const tails = new Set(hidden.flatMap((text) => EDGE_LENGTHS.map((length) => text.slice(-length))));
    return (value) => {
      if (value.trim() === '') return [];
      if (pool.length > MOST_POOLED || pool.includes(value.trim())) return [[0, value.length]];
      const tail = EDGE_LENGTHS.find((length) => tails.has(value.slice(0, length)));
      const head = EDGE_LENGTHS.find((length) => heads.has(value.slice(-length)));
      const spans: [number, number][] = [];
      if (tail) spans.push([0, Math.min(tail, value.length)]);
      if (head) spans.push([Math.max(value.length - head, 0), value.length]);
      return spans;
    };
  }
}

function lineOf({ name, value }: Row): string {
  return name ? `${indented(name)}: ${indented(value)}` : indented(value);
}

function indented(text: string): string {
  return text.replace(/\r?\n/g, '\n  ');
}

/** Spells out what a terminal would obey or not show. */
function printable(text: string): string {
  return text
    .replace(/\r\n/g, '\n')
    .replaceAll('\t', '  ')
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Cs}]/gu, '')
    .replace(
      /(?!\n)[\p{Cc}\p{Zl}\p{Zp}]/gu,
      (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`,
    );
}
