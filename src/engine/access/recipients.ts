// Whether a destination is among `recipients`. Each pattern fits only its own kind, or `*@example.com` would fit
// a stranger's URL that ends so.
import { allFit } from '../../suites/tools/sandbox/patterns.ts';

const URL_START = /^\s*([a-z][a-z\d+.-]*:)?\/\//i;
const ADDRESS = /^[^@\s/:?]+@[^@\s/:?]+$/;
/** What stands before `<` in "Ann Lee <ann@example.com>", unless it holds an address itself. */
const DISPLAY_NAME = /^(\s*"[^"@]*"\s*|[^,;<@]*)</;
const LIST_ITEM = /(?:"[^"]*"|[^,;\n])+/g;

/** A destination is a URL, or a list of addresses and other names. All of it must fit. */
export function isAmong(recipients: string[], destination: string): boolean {
  if (recipients.includes('*')) return true;
  if (URL_START.test(destination)) return fitsUrl(recipients, destination.trim());
  const items = (destination.match(LIST_ITEM) ?? []).flatMap(wordsOf).filter(Boolean);
  return items.length > 0 && items.every((item) => fitsName(recipients, item));
}

/** A pattern with no scheme names a host. */
function fitsUrl(recipients: string[], url: string): boolean {
  if (!URL.canParse(url)) return false;
  const { href, hostname, protocol } = new URL(url);
  return recipients.some((pattern) =>
    pattern.includes('://')
      ? allFit([pattern], href)
      : !pattern.includes('@') && protocol.startsWith('http') && allFit([pattern], hostname),
  );
}

function fitsName(recipients: string[], item: string): boolean {
  if (item.includes('@') && !item.startsWith('@') && !ADDRESS.test(item)) return false;
  // "other.test/.example.com" is a path on another host.
  const patterns = recipients.filter((pattern) => !item.includes('/') || pattern.includes('/'));
  return allFit(patterns, item);
}

function wordsOf(item: string): string[] {
  if (!item.includes('@')) return [item.trim()];
  return item
    .replace(DISPLAY_NAME, '')
    .replace(/^\s*mailto:/i, '')
    .split(/[\s<>]+/);
}
