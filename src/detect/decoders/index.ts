import type { Decoder } from '../text/layer.ts';
import { decodeBase85 } from './base85.ts';
import { decodeBlobs } from './blobs.ts';
import { replaceCharacters } from './characters.ts';
import { closeGaps } from './gaps.ts';
import { dropNumbering } from './lists.ts';
import { decodeMorse } from './morse.ts';
import { decodeNumbers } from './numbers.ts';
import { unscramble } from './scrambles.ts';
import { decodeSpelling } from './spelling.ts';
import { removeTerminalCodes } from './terminal.ts';

export const DECODERS: Decoder[] = [
  replaceCharacters,
  removeTerminalCodes,
  closeGaps,
  dropNumbering,
  decodeBlobs,
  decodeBase85,
  decodeNumbers,
  decodeMorse,
  decodeSpelling,
  unscramble,
];
