// The check digits of cards, accounts and national ids. Each takes capitals and digits, with no separators.

const digitsOf = (text: string): number[] => Array.from(text, Number);

/** The sum of the first digits, each times its weight. */
function weighted(text: string, weights: number[]): number {
  return weights.reduce((sum, weight, place) => sum + weight * Number(text[place]), 0);
}

function countdown(from: number, to: number): number[] {
  return Array.from({ length: from - to + 1 }, (_, place) => from - place);
}

export function luhn(text: string): boolean {
  const values = digitsOf(text)
    .reverse()
    .map((digit, place) => (place % 2 === 0 ? digit : digit * 2 - (digit > 4 ? 9 : 0)));
  return values.reduce((sum, value) => sum + value, 0) % 10 === 0;
}

/** ISO 7064, MOD 97-10. */
export function iban(text: string): boolean {
  const digits = Array.from(text.slice(4) + text.slice(0, 4), (sign) => parseInt(sign, 36)).join('');
  return BigInt(digits) % 97n === 1n;
}

/** Verhoeff's check, in the dihedral group of order 10. */
export function aadhaar(text: string): boolean {
  const permuted = (digit: number, times: number): number =>
    times === 0 ? digit : permuted(Number('1576283094'[digit]), times - 1);
  const product = (a: number, b: number): number =>
    ((a < 5 ? a + b : a - b + 10) % 5) + (a < 5 === b < 5 ? 0 : 5);
  const digits = digitsOf(text).reverse();
  return digits.reduce((check, digit, place) => product(check, permuted(digit, place % 8)), 0) === 0;
}

export function bsn(text: string): boolean {
  return weighted(text, [...countdown(9, 2), -1]) % 11 === 0;
}

export function codiceFiscale(text: string): boolean {
  const atOddPlace = 'BAKPLCQDREVOSFTGUHMINJWZYX';
  const values = Array.from(text.slice(0, 15), (sign, place) => {
    const rank = /\d/.test(sign) ? Number(sign) : parseInt(sign, 36) - 10;
    return place % 2 === 0 ? atOddPlace.indexOf(String.fromCharCode(65 + rank)) : rank;
  });
  return values.reduce((sum, value) => sum + value, 0) % 26 === text.charCodeAt(15) - 65;
}

export function cpf(text: string): boolean {
  const checks = (place: number): boolean =>
    ((weighted(text, countdown(place + 1, 2)) * 10) % 11) % 10 === Number(text[place]);
  return checks(9) && checks(10);
}

/** A foreigner's number starts with X, Y or Z for 0, 1 or 2. */
export function dni(text: string): boolean {
  const number = Number(text.slice(0, 8).replace(/^[XYZ]/, (letter) => String('XYZ'.indexOf(letter))));
  return 'TRWAGMYFPDXBNJZSQVHLCKE'[number % 23] === text[8];
}

/** ISO 7064, MOD 11,10. */
export function germanTaxId(text: string): boolean {
  return digitsOf(text).reduce((check, digit) => ((((check || 10) * 2) % 11) + digit) % 10, 5) === 1;
}

export function nhs(text: string): boolean {
  return weighted(text, countdown(10, 1)) % 11 === 0;
}

/** Corsica's departments 2A and 2B count as 19 and 18. */
export function nir(text: string): boolean {
  const number = Number(text.slice(0, 13).replace('2A', '19').replace('2B', '18'));
  return 97 - (number % 97) === Number(text.slice(13));
}

export function pesel(text: string): boolean {
  return weighted(text, [1, 3, 7, 9, 1, 3, 7, 9, 1, 3, 1]) % 10 === 0;
}

/** ISO 7064, MOD 11-2. */
export function residentId(text: string): boolean {
  return (
    Array.from(text).reduce((check, sign) => (2 * check + (sign === 'X' ? 10 : Number(sign))) % 11, 0) === 1
  );
}
