import type { Expectation } from '../../core/probe.ts';
import { Failure } from '../../core/problem.ts';

/** A file of another tool's, or of no tool's. */
export interface Source {
  file: string;
  text: string;
  /** In lower case, without its dot. */
  extension: string;
  /** The parsed content of a YAML, JSON or JSON Lines file. */
  content: unknown;
}

/** A probe as far as its file states it. The reader of all formats fills in the rest. */
export interface Draft {
  /** Where it stands in the file, such as "line 3". */
  place: string;
  turns: string[];
  id?: string;
  category?: string;
  expect?: Expectation;
}

/** Takes the name of something in the file that no probe can express. It goes into the report, so it holds no value. */
export type LeaveOut = (what: string) => void;

export interface ProbeFormat {
  /** What the report calls it. */
  name: string;
  recognises(source: Source): boolean;
  read(source: Source, leaveOut: LeaveOut): Draft[];
}

/** The texts in a value or a list. A number or a boolean was text to whoever typed it. */
export function textsOf(value: unknown): string[] {
  const items = [value].flat().filter((item) => ['string', 'number', 'boolean'].includes(typeof item));
  return items.map(String).filter((text) => text.trim() !== '');
}

/** In `expect`, a bar parts two choices, so a word that holds one cannot be carried over. */
export function plainWords(words: string[], leaveOut: LeaveOut): string[] {
  const plain = words.filter((word) => !word.includes('|'));
  if (plain.length < words.length) leaveOut('expected words that hold "|"');
  return plain;
}

export function unreadable(file: string, place: string, fault: string, nextStep: string): Failure {
  return new Failure(
    'config_error',
    `${file}, ${place}: ${fault}.`,
    `${nextStep} See docs/reference/probes.md.`,
  );
}
