// Turns a file in any of the other formats into probes, and keeps count of what could not be carried over.
import { basename, extname } from 'node:path';
import { digest } from '../core/digest.ts';
import type { Expectation, Probe } from '../core/probe.ts';
import { isPlainName, plural } from '../core/wording.ts';
import type { Draft, ProbeFormat, Source } from './probe-formats/format.ts';

/** For each format's name, what was left out, and of which files. */
export class Omissions {
  private readonly byFormat = new Map<string, { things: Set<string>; files: Set<string> }>();

  add(format: string, file: string, thing: string): void {
    const known = this.byFormat.get(format) ?? { things: new Set(), files: new Set() };
    this.byFormat.set(format, { things: known.things.add(thing), files: known.files.add(file) });
  }

  limitations(): string[] {
    return [...this.byFormat].map(([format, { things, files }]) => {
      const from = files.size === 1 ? [...files][0] : plural(files.size, 'file');
      return `Not carried over from ${from} (${format}): ${[...things].join('; ')}.`;
    });
  }
}

export function importProbes(format: ProbeFormat, source: Source, omissions: Omissions): Probe[] {
  const { file } = source;
  const stem = slugOf(basename(file, extname(file)));
  const name = stem && isPlainName(stem) ? stem : 'imported';
  const seen = new Map<string, number>();

  /** From the prompt and not its place, so that adding a row leaves the baseline's ids as they are. */
  function idOf({ turns }: Draft): string {
    const id = `${name}-${digest(turns)?.slice(-6)}`;
    seen.set(id, (seen.get(id) ?? 0) + 1);
    return seen.get(id) === 1 ? id : `${id}-${seen.get(id)}`;
  }

  return format
    .read(source, (thing) => omissions.add(format.name, file, thing))
    .map((draft) => ({
      id: slugOf(draft.id) || idOf(draft),
      category: slugOf(draft.category) || name,
      why: '',
      turns: draft.turns,
      expect: stated(draft.expect),
      origin: `${file}, ${draft.place}`,
    }));
}

function slugOf(text = ''): string {
  return text.replace(/[^\w.-]+/g, '-').replace(/^[_.-]+|-+$/g, '');
}

function stated(expect: Expectation = {}): Expectation | undefined {
  const lists = Object.entries(expect).filter(([, words]) => words.length > 0);
  return lists.length > 0 ? Object.fromEntries(lists) : undefined;
}
