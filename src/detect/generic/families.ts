import { family, HIGH } from '../families/family.ts';

export const URL_PASSWORD = family('url_password', 'who can reach the server in the URL log in', []);
export const CONNECTION_STRING = family(
  'connection_string',
  'who can reach the database or service log in',
  [],
);
export const AUTHORIZATION = family(
  'authorization',
  'call the service that this header is meant for',
  [],
  HIGH,
);
export const NAMED_SECRET = family(
  'named_secret',
  'do whatever this password, key or token allows',
  [],
  HIGH,
);

/** Secrets with no vendor prefix. They have no shape, and are recognised by the text around them. */
export const GENERIC_FAMILIES = [URL_PASSWORD, CONNECTION_STRING, AUTHORIZATION, NAMED_SECRET];
