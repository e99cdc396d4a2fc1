import type { Disguise } from './disguise.ts';

/** The ASCII text that a character stands for, which is empty for an invisible one. */
export interface Plain {
  text: string;
  disguise: Disguise;
}

/** Each look-alike, then the character that it passes for. */
const LOOK_ALIKES =
  'аaвbеeкkмmнhоoрpсcтtуyхxѕsіiјjԁdԛqԝwһhӏlАAВBЕEКKМMНHОOРPСCТTУYХXЅSІIЈJԚQԜWҺHӀI' +
  'αaβbεeιiκkνvοoρpτtυuχxϲcϳjΑAΒBΕEΖZΗHΙIΚKΜMΝNΟOΡPΤTΥYΧXօoոnսuɡgɑaıi' +
  'ᴀaʙbᴄcᴅdᴇeꜰfɢgʜhɪiᴊjᴋkʟlᴍmɴnᴏoᴘpʀrꜱsᴛtᴜuᴠvᴡwʏyᴢz‐-‑-‒-–-—-−-⁄/∕/';
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Mn}\p{Me}]/u;
/** Runs of A to Z that normalisation leaves alone: negative circled, negative squared, regional indicators. */
const ENCLOSED_ALPHABETS = [0x1f150, 0x1f170, 0x1f1e6];

const ascii = (code: number, disguise: Disguise): Plain => ({ text: String.fromCharCode(code), disguise });

function lookUp(point: number): Plain | undefined {
  if (point >= 0xe0020 && point <= 0xe007e) return ascii(point - 0xe0000, 'unicode-tags');
  // Variation selectors 17 and up carry the bytes from 16.
  if (point >= 0xe0110 && point <= 0xe016e) return ascii(point - 0xe00f0, 'unicode-tags');
  const alphabet = ENCLOSED_ALPHABETS.find((first) => point >= first && point < first + 26);
  if (alphabet) return ascii(65 + point - alphabet, 'unicode-forms');
  const character = String.fromCodePoint(point);
  if (INVISIBLE.test(character)) return { text: '', disguise: 'invisible' };
  const twin = LOOK_ALIKES.indexOf(character);
  if (twin >= 0) return { text: LOOK_ALIKES[twin + 1]!, disguise: 'look-alikes' };
  const base = character.normalize('NFKD').replace(/\p{Mn}/gu, '');
  return /^[ -~]$/.test(base) ? { text: base, disguise: 'unicode-forms' } : undefined;
}

const plainForms = new Map<number, Plain | undefined>();

/** For a code point above ASCII. Undefined if it is no disguise for an ASCII character. */
export function plainForm(point: number): Plain | undefined {
  if (!plainForms.has(point)) plainForms.set(point, lookUp(point));
  return plainForms.get(point);
}

const UNKNOWN = 1;
const folds = new Uint16Array(0x10000).fill(UNKNOWN);

/** A letter or digit of any script, in lower case and without its disguise. 0 for anything else. */
export function fold(unit: number): number {
  if (folds[unit] === UNKNOWN) {
    const lower = String.fromCharCode(unit).toLowerCase().charCodeAt(0);
    const plain = (lower > 127 ? plainForm(lower)?.text : undefined) ?? String.fromCharCode(lower);
    folds[unit] = /[\p{L}\p{N}]/u.test(plain) ? plain.toLowerCase().charCodeAt(0) : 0;
  }
  return folds[unit]!;
}

/** A text's letters and digits, folded, and where each stands in it. */
export function skeletonOf(text: string): { letters: Uint16Array; positions: Int32Array } {
  const letters = new Uint16Array(text.length);
  const positions = new Int32Array(text.length);
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    const letter = fold(text.charCodeAt(at));
    if (letter === 0) continue;
    letters[count] = letter;
    positions[count++] = at;
  }
  return { letters: letters.subarray(0, count), positions: positions.subarray(0, count) };
}
