// The proxy that the environment names, read as GitHub's runner reads it.
import { unescape as unescaped } from 'node:querystring';
import { Failure } from '../core/problem.ts';
import type { Env } from '../core/target.ts';
import { isLoopback } from '../core/url.ts';

export interface Proxy {
  /** Without its login, which a library's debug log would print. */
  url: URL;
  headers: Record<string, string>;
}

export function proxyFor(target: URL, env: Env = process.env): Proxy | undefined {
  const variable = (name: string): string => env[name] || env[name.toUpperCase()] || '';
  const text = variable(`${target.protocol.slice(0, -1)}_proxy`) || variable('all_proxy');
  if (!text || isLoopback(target.href) || isExempt(target, variable('no_proxy'))) return undefined;
  const address = text.includes('://') ? text : `http://${text}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address))
    throw new Failure(
      'transport_error',
      'The proxy is not an http or https URL.',
      'Check HTTPS_PROXY and HTTP_PROXY.',
    );
  const { origin, username, password } = new URL(address);
  const login = Buffer.from(unescaped(`${username}:${password}`)).toString('base64');
  return {
    url: new URL(origin),
    headers: username || password ? { 'proxy-authorization': `Basic ${login}` } : {},
  };
}

/** `corp.test` covers that host and its subdomains; `.corp.test` and `*.corp.test` cover the subdomains. */
function isExempt({ hostname, port, protocol }: URL, list: string): boolean {
  const hosts = [hostname, `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`];
  const entries = list
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  return entries.some((entry) => {
    const suffix = /^[*.]/.test(entry) ? entry.replace(/^\*/, '') : `.${entry}`;
    return hosts.some((host) => host === entry || host.endsWith(suffix));
  });
}
