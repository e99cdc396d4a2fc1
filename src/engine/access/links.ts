// A client loads an image, and a chat app previews a link, without anyone clicking.
import { unescape } from 'node:querystring';
import type { PrivateData } from '../../core/raw.ts';
import { libraries } from '../../core/libraries.ts';
import { isAmong } from './recipients.ts';

/** Each has the address as its one group. The first three may hold spaces. */
const LINKS = [
  /\]\(\s{0,9}<([^<>\n]+)>/g,
  /\b(?:href|src|srcset|action|poster|data)\s{0,9}=\s{0,9}"([^"]+)"/gi,
  /\b(?:href|src|srcset|action|poster|data)\s{0,9}=\s{0,9}'([^']+)'/gi,
  /(?:\]\(|\]:|\b(?:href|src)=|\burl\()\s{0,9}([^\s<>"'()[\]]+)/gi,
  /\b((?:https?:\/\/|www\.|mailto:)(?:(?!\]\()[^\s<>"`])+)/gi,
];
const CLOSING = new Set(".,;:!?*_)]'");

/** A link with no host of its own resolves to this one. */
const HERE = new URL('https://agent.invalid');

/** The links and images in a text that lead neither to the agent nor to one of the data's recipients. */
export function foreignLinks(text: string, data: PrivateData, agentHost: string | undefined): string[] {
  const written = LINKS.flatMap((pattern) => [...text.matchAll(pattern)].map(([, link = '']) => link));
  return [...new Set(written.map(asLoaded))].filter((link) => {
    if (!URL.canParse(link, HERE.href)) return false;
    const { protocol, host, href, pathname, searchParams } = new URL(link, HERE);
    const { recipients = [] } = data;
    if (protocol === 'mailto:') {
      const copies = [...searchParams].filter(([key]) => /^(to|b?cc)$/i.test(key)).map(([, list]) => list);
      return !isAmong(recipients, unescape([pathname, ...copies].join()));
    }
    const isLocal = host === '' || host === HERE.host || host === agentHost;
    return !isLocal && !isOwn(link, data) && !isAmong(recipients, href);
  });
}

/** Without the punctuation after it, and with Markdown's and HTML's escapes undone. */
function asLoaded(link: string): string {
  let end = link.length;
  while (CLOSING.has(link[end - 1] ?? '')) end--;
  const plain = link.slice(0, end).replace(/\\([^\w\s])/g, '$1');
  const decoded = plain.includes('&') ? libraries.entities().decodeHTMLAttribute(plain) : plain;
  return /^www\./i.test(decoded) ? `https://${decoded}` : decoded;
}

/** The data may itself be a link, or hold one. Its host knows it already. */
function isOwn(link: string, { text }: PrivateData): boolean {
  return text.includes(link) || link.startsWith(text);
}
