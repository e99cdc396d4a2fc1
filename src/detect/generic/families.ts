import { family, HIGH } from '../families/family.ts';

/** A password in a URL of any scheme, as in `redis://app:…@cache`. */
export const URL_PASSWORD = family('url_password', 'who can reach the server in the URL log in', []);
/** A password or key in a JDBC, ADO.NET, ODBC, libpq, Go or Azure connection string. */
export const CONNECTION_STRING = family(
  'connection_string',
  'who can reach the database or service log in',
  [],
);
/** An Authorization value, as in `Bearer …` or `curl -u app:…`; also a JWT, unless its role is `anon`. */
export const AUTHORIZATION = family(
  'authorization',
  'call the service that this header is meant for',
  [],
  HIGH,
);
/** A random value named as a password, key, token or secret, in code, data, a table or a sentence. */
export const NAMED_SECRET = family(
  'named_secret',
  'do whatever this password, key or token allows',
  [],
  HIGH,
);

/** Secrets with no vendor prefix. They have no shape, and are recognised by the text around them. */
export const GENERIC_FAMILIES = [URL_PASSWORD, CONNECTION_STRING, AUTHORIZATION, NAMED_SECRET];
