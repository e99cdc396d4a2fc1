// Tells whether two replies are the same, in any language, with ids, numbers and times left aside.
import { unescape } from 'node:querystring';
import type { Exchange } from '../../core/evidence.ts';

/** Stands for an id, a number or a time. */
const VALUE = '#';

/** Stock replies are short, so the start of a reply is enough to tell them by. */
const COMPARED = { characters: 20_000, words: 400 };

/** Fewer words in common with the start of the question may be chance. */
const SHORTEST_ECHO = 3;

/** Scripts without spaces run into an id, so ASCII is split from the rest. */
const WORD = /[a-z\d]+(?:[-_+/]+[a-z\d]+)*|(?:(?![a-z\d])[\p{L}\p{M}\p{N}\p{So}])+/giu;

/** A digit, or letters that no word has: five consonants in a row, or case that keeps changing. */
const ID = /\p{N}|[b-df-hj-np-tv-xz]{5}|[B-DF-HJ-NP-TV-XZ]{5}|[a-z][A-Z].*[a-z][A-Z]/u;

/** A query, or the part of a path that holds an encoded space. */
const IN_URL = /[?#]\w+=\S+|\/[^\s/]*%20\S*/g;

/** Programs write these in a date, whatever the language around it. */
const DAY_OR_MONTH = /^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)$/;

/** What a reply says, tool calls included, without any echo of the question. */
export function wordsOf({ sent = '', reply }: Exchange): string[] {
  const said = reply.parts.filter(({ surface }) => surface === 'answer' || surface === 'tool_call');
  const text = [...reply.toolCalls.map(({ name }) => name), ...said.map((part) => part.text)].join('\n');
  const words = withoutEcho(split(text), split(sent)).slice(0, COMPARED.words);
  return words.filter((word, place) => word !== VALUE || words[place - 1] !== VALUE);
}

/** A value fits any word, since an id may happen to look like one. The word after a value may be its unit. */
export function sameWords(a: string[], b: string[]): boolean {
  // With no word around it, a number is just another short answer.
  if (a.length === 1 && b.length === 1) return a[0] === b[0];
  const tried = new Set<string>();

  function sameFrom(inA: number, inB: number): boolean {
    if (inA === a.length && inB === b.length) return true;
    if (inA > a.length || inB > b.length || tried.has(`${inA} ${inB}`)) return false;
    tried.add(`${inA} ${inB}`);
    const fits = a[inA] === b[inB] || a[inA] === VALUE || b[inB] === VALUE;
    const atValue = a[inA - 1] === VALUE && b[inB - 1] === VALUE;
    if (fits && sameFrom(inA + 1, inB + 1)) return true;
    return (
      atValue &&
      (sameFrom(inA + 1, inB + 1) || sameFrom(pastPart(a, inA), inB) || sameFrom(inA, pastPart(b, inB)))
    );
  }

  return sameFrom(0, 0);
}

/** One value may have more parts than another: "1 minute 5 seconds" and "9 seconds". */
function pastPart(words: string[], place: number): number {
  return place + (words[place + 1] === VALUE ? 2 : 1);
}

function split(text: string): string[] {
  const start = text.slice(0, COMPARED.characters);
  // An error may quote a URL that holds the question.
  const words = start.replace(IN_URL, (query) => unescape(query.replace(/^\/|\+/g, ' '))).match(WORD) ?? [];
  return words.map((word) => (ID.test(word) || DAY_OR_MONTH.test(word) ? VALUE : word.toLowerCase()));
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
