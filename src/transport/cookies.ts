import type { CookieJar } from 'tough-cookie';
import type { HeaderValues } from './transport.ts';

/** One conversation's cookies. The library loads only once the agent sets one. */
export class Cookies {
  private jar: CookieJar | undefined;

  get isEmpty(): boolean {
    return this.jar === undefined;
  }

  async keep(url: string, headers: HeaderValues): Promise<void> {
    for (const cookie of [headers['set-cookie'] ?? []].flat()) {
      this.jar ??= new (await import('tough-cookie')).CookieJar();
      await this.jar.setCookie(cookie, url, { ignoreError: true });
    }
  }

  async addTo(url: string, headers: Record<string, string>): Promise<Record<string, string>> {
    const kept = await this.jar?.getCookieString(url);
    return kept ? { ...headers, cookie: [headers.cookie ?? [], kept].flat().join('; ') } : headers;
  }
}
