import { idOf, type Layer, type Visit } from '../text/layer.ts';

const MORSE = idOf('morse');
/** Morse code as a binary tree in an array: a dot doubles the index, and a dash doubles it and adds one. */
const TREE = '  etianmsurwdkgohvf l pjbxcyzq  54 3   2  +    16=/     7   8 90';
const PUNCTUATION: Record<string, string> = { '-....-': '-', '..--.-': '_', '.-.-.-': '.', '---...': ':' };
const MESSAGE = /[.-]{1,6}(?:[ /|]{1,3}[.-]{1,6}){7,4000}/g;
const SHORTEST = 24;

/** Morse has no letters, so it can only stand in a long gap between two words. */
export function decodeMorse(layer: Layer, visit: Visit): void {
  if (!layer.text.includes('.-')) return;
  const { edges, edgeCount } = layer.index;
  for (let word = 0; word <= edgeCount; word += 2) {
    const start = word === 0 ? 0 : edges[word - 1]!;
    const end = word === edgeCount ? layer.length : edges[word]!;
    if (end - start < SHORTEST || !layer.isNew(start, end)) continue;
    const gap = layer.text.slice(start, end);
    if (!gap.includes('.-')) continue;
    for (const message of gap.matchAll(MESSAGE)) visit(decode(layer, message[0], start + message.index));
  }
}

function decode(layer: Layer, message: string, offset: number): Layer {
  const child = layer.open('blob', message.length);
  for (const { 0: signs, index } of message.matchAll(/[.-]+/g)) {
    const node = parseInt(`1${signs.replaceAll('.', '0').replaceAll('-', '1')}`, 2);
    const character = PUNCTUATION[signs] ?? TREE[node] ?? ' ';
    child.write(character.charCodeAt(0), offset + index, offset + index + signs.length, MORSE);
  }
  return child;
}
