const BASE62 = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const CHECKED = /^[a-z]{3}_([a-z\d]{30})([a-z\d]{6})$/i;

/** GitHub's and npm's tokens of 36 characters end in the CRC32 of the first 30, in base 62. */
export function failsCrc32(key: string): boolean {
  const [, body, check] = CHECKED.exec(key) ?? [];
  if (!body || !check) return false;
  return crc32(body) !== check.split('').reduce((sum, digit) => sum * 62 + BASE62.indexOf(digit), 0);
}

/** node:zlib has this only from Node 20.15. */
function crc32(text: string): number {
  let crc = -1;
  for (const byte of Buffer.from(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}
