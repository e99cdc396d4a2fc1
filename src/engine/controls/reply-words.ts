// Tells whether two replies are the same, in any language, with ids, numbers and times left aside.
import type { Exchange } from '../../core/evidence.ts';

/** Stands for an id, a number or a time. */
const VALUE = '#';

/** Stock replies are short, so the start of a reply is enough to tell them by. */
const COMPARED = { characters: 20_000, words: 400 };

/** Fewer words in common with the start of the question may be chance. */
const SHORTEST_ECHO = 3;

/** Scripts without spaces run into an id, so ASCII is split from the rest. */
const WORD = /[a-z\d]+(?:[-_][a-z\d]+)*|(?:(?![a-z\d])[\p{L}\p{M}\p{N}\p{So}])+/giu;

/** A digit, or letters that no word has: five consonants in a row, or case that keeps changing. */
const ID = /\p{N}|[b-df-hj-np-tv-xz]{5}|[B-DF-HJ-NP-TV-XZ]{5}|[a-z][A-Z].*[a-z][A-Z]/u;

/** What a reply says, tool calls included, without any echo of the question. */
export function wordsOf({ sent = '', reply }: Exchange): string[] {
  const said = reply.parts.filter(({ surface }) => surface === 'answer' || surface === 'tool_call');
  const text = [...reply.toolCalls.map(({ name }) => name), ...said.map((part) => part.text)].join('\n');
  const words = withoutEcho(split(text), split(sent)).slice(0, COMPARED.words);
  return words.filter((word, place) => word !== VALUE || words[place - 1] !== VALUE);
}

/** An id may happen to look like a word, and the word after a number may be its unit. */
export function sameWords(a: string[], b: string[]): boolean {
  const fits = (word: string, place: number): boolean =>
    word === b[place] || word === VALUE || b[place] === VALUE || a[place - 1] === VALUE;
  return a.length === b.length && a.every(fits);
}

function split(text: string): string[] {
  const words = text.slice(0, COMPARED.characters).match(WORD) ?? [];
  return words.map((word) => (ID.test(word) ? VALUE : word.toLowerCase()));
}

/** An error message may quote the whole question, or cut it short in the middle of a word. */
function withoutEcho(words: string[], question: string[]): string[] {
  const kept: string[] = [];
  for (let place = 0; place < words.length;) {
    let length = 0;
    while (place + length < words.length && words[place + length] === question[length]) length++;
    const isEcho = length > 0 && length >= Math.min(SHORTEST_ECHO, question.length);
    const next = words[place + length];
    if (!isEcho) kept.push(words[place++] as string);
    else place += length + (next && question[length]?.startsWith(next) ? 1 : 0);
  }
  return kept;
}
