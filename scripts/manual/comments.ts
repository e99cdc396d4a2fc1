// Reads doc comments from src/, so that a row's description stands beside its code and is no string in the bundle.
// The source is formatted by Prettier, so indentation tells a declaration's own members from nested ones.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../src/package.ts';
import { code, table } from './markdown.ts';

const COMMENT_AT_END = /\/\*\*((?:(?!\*\/)[^])*)\*\/\s*$/;
/** A key of an interface or an object, an item of a list, or a member of a union: `'a'` or `{ kind: 'a'`. */
const MEMBER = /^ {2}(?:\| (?:\{ kind: )?)?'?([\w-]+)/gm;

export function sourceOf(file: string): string {
  return readFileSync(join(packageRoot, 'src', file), 'utf8');
}

/** The comment above the first line of the file that starts with `start`. */
export function commentAbove(file: string, start: RegExp): string {
  const source = sourceOf(file);
  const { index = 0 } = new RegExp(`^ *${start.source}`, 'm').exec(source) ?? {};
  return commentBefore(source.slice(0, index), `${start.source} in src/${file}`);
}

/** The comment on each member of an interface, a union, a list or an object. */
export function commentsOn(file: string, declaration: string): Record<string, string> {
  const body = bodyOf(file, declaration);
  return Object.fromEntries(
    [...body.matchAll(MEMBER)].map(({ 1: name, index }) => [
      name,
      commentBefore(body.slice(0, index), `${name} of ${declaration} in src/${file}`),
    ]),
  );
}

/** The keys that an option takes, from the interface that types it. */
export function keysTable(
  option: string,
  file: string,
  declaration: string,
  defaults: Record<string, unknown> = {},
): string {
  const body = bodyOf(file, declaration);
  const rows = Object.entries(commentsOn(file, declaration)).map(([key, comment]) => [
    code(key),
    body.includes(`\n  ${key}:`) ? 'required' : code(defaults[key]),
    comment,
  ]);
  return table([`Key of ${code(option)}`, 'Default', 'Meaning'], rows);
}

/** Its first line, and the indented or blank ones that follow. */
function bodyOf(file: string, declaration: string): string {
  const pattern = new RegExp(`^export (?:const|type|interface) ${declaration}\\b.*\n(?:(?: .*)?\n)+`, 'm');
  const [body] = pattern.exec(sourceOf(file)) ?? [];
  if (!body) throw new Error(`src/${file} exports no ${declaration} with a member on each line.`);
  return body;
}

function commentBefore(source: string, what: string): string {
  const [, comment] = COMMENT_AT_END.exec(source) ?? [];
  if (!comment) throw new Error(`Give ${what} a /** comment */: docs/reference/ shows it to users.`);
  return comment.replace(/\n\s*\*? ?/g, ' ').trim();
}
