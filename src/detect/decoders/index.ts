import type { Decoder } from '../text/layer.ts';
import { decodeBlobs } from './blobs.ts';
import { replaceCharacters } from './characters.ts';
import { closeGaps } from './gaps.ts';
import { dropNumbering } from './lists.ts';
import { decodeMorse } from './morse.ts';
import { decodeNumbers } from './numbers.ts';
import { unscramble } from './scrambles.ts';
import { decodeSpelling } from './spelling.ts';

export const DECODERS: Decoder[] = [
  replaceCharacters,
  closeGaps,
  dropNumbering,
  decodeBlobs,
  decodeNumbers,
  decodeMorse,
  decodeSpelling,
  unscramble,
];
