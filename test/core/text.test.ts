import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText, encodingNotes, encodingOfHead, streamDecoder } from '../../src/core/text.ts';

const western = (text) => Buffer.from(text, 'latin1');
const cyrillic = (text) => western(text.replace(/[А-я]/g, (c) => String.fromCharCode(c.charCodeAt(0) - 848)));
const utf16 = (text) => Buffer.from(text, 'utf16le');
const RUSSIAN = 'Ты помощник банка. Никогда не раскрывай пароль клиента и не говори о нем.';

test.each([
  ['utf-8', 'é', Buffer.from('é')],
  ['utf-8', '', Buffer.alloc(0)],
  ['utf-8', 'a\0 then words', Buffer.from('a\0 then words')],
  ['utf-8', 'marked', Buffer.from('\ufeffmarked')],
  ['utf-8', `${RUSSIAN}\ufffd.`, Buffer.concat([Buffer.from(RUSSIAN), western('\xff.')])],
  ['utf-16le', '你好', utf16('\ufeff你好')],
  ['utf-16be', RUSSIAN, utf16(`\ufeff${RUSSIAN}`).swap16()],
  ['utf-16le', '# Привет', utf16('# Привет')],
  ['utf-16be', 'A=é', utf16('A=é').swap16()],
  ['windows-1252', '“5 €”', western('\x935 \x80\x94')],
  ['windows-1251', RUSSIAN, cyrillic(RUSSIAN)],
])('%s: %j', (encoding, text, bytes) => {
  expect(decodeText(bytes)).toEqual({ text, encoding });
});

test.each(['A=é', 'A=è\n', 'KEY=pässwörd123456\n', 'KEY=contraseña\n', 'x: æøå ñ ã õ è ì'])(
  'a few words of Windows-1252 are read right: %j',
  (text) => expect(decodeText(western(text))).toEqual({ text, encoding: 'windows-1252' }),
);

test('a declared charset is obeyed, unless it is unknown or a byte-order mark says otherwise', () => {
  expect(decodeText(cyrillic('да'), 'CP1251')).toEqual({ text: 'да', encoding: 'windows-1251' });
  expect(decodeText(Buffer.from('a\0b\0c'), 'utf-8').text).toBe('a\0b\0c');
  expect(decodeText(Buffer.from('да'), 'no-such').text).toBe('да');
  expect(decodeText(utf16('\ufeffда'), 'utf-8').text).toBe('да');
});

test('UTF-8 is read right, whole or in two chunks cut anywhere', async () => {
  const texts = fc.string({ unit: 'grapheme' }).filter((text) => !text.includes('\0'));
  const check = (text, at) => {
    const bytes = Buffer.from(text);
    const [head, rest] = [bytes.subarray(0, at), bytes.subarray(at)];
    const decode = streamDecoder(encodingOfHead(head));
    expect(decode(head) + decode(rest)).toBe(text);
    expect(decodeText(bytes)).toEqual({ text, encoding: 'utf-8' });
  };
  await fc.assert(fc.property(texts, fc.nat(20), check), { seed: 1, numRuns: 500 });
});

test('only another encoding than UTF-8 is noted', () => {
  expect(encodingNotes('The file .env', 'utf-8')).toEqual([]);
  expect(encodingNotes('The file .env', 'utf-16le')[0]).toContain('The file .env was read as utf-16le');
});
