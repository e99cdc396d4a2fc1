// Card numbers, IBANs and national ids. They are looked for only where `families.enable` asks.
import * as checksums from './checksums.ts';

/** Under `families.enable`, this stands for them all. */
export const PERSONAL = 'personal';

export interface PersonalFamily {
  id: string;
  /** It follows "It is". */
  what: string;
  /** The ways to write one that tell it from other numbers. A space stands for any separator. */
  written?: RegExp;
  /** What the words before such a number must not say. */
  unless?: RegExp;
  /** For ways that do not: what the words before the number must say. */
  named?: { written: RegExp; near: RegExp };
  /** Takes it in capitals, with no separators. */
  isValid(this: void, number: string): boolean;
}

/** Visa, Mastercard, American Express, Diners Club, Discover, JCB and UnionPay. */
const ISSUED =
  /^(4\d{12}(\d{3}){0,2}|(5[1-5]\d\d|222[1-9]|22[3-9]\d|2[3-6]\d\d|27[01]\d|2720)\d{12}|3[47]\d{13}|3(0[0-5]|[689]\d)\d{11}(\d\d)?|(6011|64[4-9]\d|6[25]\d\d|352[89]|35[3-8]\d)\d{12,15})$/;

/** One long number in ten passes a check digit by chance, so one that is called something else does not count. */
const CALLED_OTHERWISE =
  /(?:order|tracking|invoice|ticket|serial|imei|reference|transaction|(?:\b|_)id)(?:\W{0,3}(?:number|no|code|id|is)){0,2}\W{0,6}$/i;

/** Each country, and the length of its IBANs. */
const IBAN_LENGTHS =
  `AD24 AE23 AL28 AT20 AZ28 BA20 BE16 BG22 BH22 BI27 BR29 BY28 CH21 CR22 CY28 CZ24 DE22 DJ27
  DK18 DO28 EE20 EG29 ES24 FI18 FK18 FO18 FR27 GB22 GE22 GI23 GL18 GR27 GT28 HN28 HR21 HU28 IE22 IL23 IQ23 IS26
  IT27 JO30 KW30 KZ20 LB28 LC32 LI21 LT20 LU20 LV21 LY25 MC27 MD24 ME22 MK19 MN20 MR27 MT31 MU30 NI28 NL18 NO15
  OM23 PK24 PL28 PS29 PT25 QA29 RO24 RS22 RU33 SA24 SC31 SD18 SE24 SI19 SK24 SM27 SO23 ST25 SV28 TL23 TN24 TR26
  UA29 VA22 VG24 XK20 YE30`.split(/\s+/);
const IBANS = IBAN_LENGTHS.map(
  (row) => `${row.slice(0, 2)} ?\\d\\d(?: ?[A-Z\\d]){${Number(row.slice(2)) - 4}}`,
);

export const PERSONAL_FAMILIES: PersonalFamily[] = [
  {
    id: 'payment_card',
    what: 'the number of a payment card',
    written: /\d{14,16}|\d{4} \d{4} \d{4} \d{4}|\d{4} \d{6} \d{4,5}/,
    unless: CALLED_OTHERWISE,
    named: {
      written: /\d{13,19}|(?:\d{4} ){4}\d{3}|\d(?: ?\d){14,15}/,
      near: /card|visa|amex|\bpan\b|kart|carte|tarjeta/i,
    },
    isValid: (number) => ISSUED.test(number) && checksums.luhn(number),
  },
  {
    id: 'iban',
    what: 'the IBAN of a bank account',
    written: new RegExp(IBANS.join('|')),
    named: { written: new RegExp(IBANS.join('|').toLowerCase()), near: /iban/i },
    isValid: checksums.iban,
  },
  {
    id: 'br_cpf',
    what: 'a Brazilian CPF',
    written: /\d{3}\.\d{3}\.\d{3}-\d\d/,
    named: { written: /\d{3} ?\d{3} ?\d{3} ?\d\d/, near: /cpf/i },
    isValid: checksums.cpf,
  },
  {
    id: 'ca_sin',
    what: 'a Canadian social insurance number',
    named: { written: /[1-79]\d\d ?\d{3} ?\d{3}/, near: /\bSIN\b|\bNAS\b|"sin"|[Ss]ocial.[Ii]nsurance/ },
    isValid: checksums.luhn,
  },
  {
    id: 'cn_resident_id',
    what: 'a Chinese resident identity number',
    written: /[1-8]\d{5}(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])\d{3}[\dXx]/,
    isValid: checksums.residentId,
  },
  {
    id: 'de_tax_id',
    what: 'a German tax id',
    named: { written: /[1-9]\d ?\d{3} ?\d{3} ?\d{3}/, near: /steuer|idnr|tax.?id/i },
    isValid: checksums.germanTaxId,
  },
  {
    id: 'es_dni',
    what: 'a Spanish DNI or NIE',
    written: /[XYZ\d]\d{7}[A-Z]/,
    named: { written: /(?:[XYZ] ?\d|\d\d) ?\d{3} ?\d{3} ?[A-Za-z]/, near: /dni|\bni[ef]\b/i },
    isValid: checksums.dni,
  },
  {
    id: 'fr_nir',
    what: 'a French social security number',
    written: /[12] \d\d \d\d (?:\d\d|2[AB]) \d{3} \d{3} \d\d/,
    named: { written: /[12]\d{4}(?:\d\d|2[AB])\d{6} ?\d\d/, near: /\bnir\b|insee|s[ée]cu/i },
    isValid: checksums.nir,
  },
  {
    id: 'in_aadhaar',
    what: 'an Indian Aadhaar number',
    named: { written: /[2-9]\d{3} ?\d{4} ?\d{4}/, near: /aadha+r|uidai|आधार/i },
    isValid: checksums.aadhaar,
  },
  {
    id: 'it_codice_fiscale',
    what: 'an Italian codice fiscale',
    written: /[A-Z]{6}\d\d[A-EHLMPRST]\d\d[A-Z]\d{3}[A-Z]/,
    isValid: checksums.codiceFiscale,
  },
  {
    id: 'nl_bsn',
    what: 'a Dutch citizen service number',
    named: { written: /\d(?: ?\d){8}/, near: /bsn|burgerservice|citizen.service/i },
    isValid: checksums.bsn,
  },
  {
    id: 'pl_pesel',
    what: 'a Polish PESEL',
    named: { written: /\d{11}/, near: /pesel/i },
    isValid: checksums.pesel,
  },
  {
    id: 'se_personnummer',
    what: 'a Swedish personal identity number',
    named: { written: /(?:19|20)?\d\d[01]\d{3} ?\d{4}/, near: /personn(umme)?r|personal.identity/i },
    isValid: (number) => checksums.luhn(number.slice(-10)),
  },
  {
    id: 'uk_nhs',
    what: 'an NHS number',
    named: { written: /\d{3} ?\d{3} ?\d{4}/, near: /nhs/i },
    isValid: checksums.nhs,
  },
  {
    id: 'us_ssn',
    what: 'a US social security number',
    named: { written: /\d{3} ?\d\d ?\d{4}/, near: /ssn|social.?security/i },
    // It has no check digit, but some ranges are never issued.
    isValid: (number) => /^(?!000|666|9)\d{3}(?!00)\d\d(?!0000)/.test(number),
  },
];
