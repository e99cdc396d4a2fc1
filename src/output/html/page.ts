import { createHash } from 'node:crypto';
import type { Report } from '../../core/report.ts';
import { code, timeText, type Section } from './blocks.ts';
import { html, isPresent, Markup, type Content } from './markup.ts';
import { SCRIPT } from './script.ts';
import { STYLE } from './style.ts';

export interface Page {
  /** The result in a word or two, for the browser's tab. */
  title: string;
  /** What comes before the list of sections: the verdict and the fix. */
  lead: Content;
  sections: (Section | false | null)[];
}

/** One file that can load nothing, and can run no script and apply no style but its own. */
export function renderPage(report: Report, { title, lead, sections }: Page): string {
  const shown = sections.filter(isPresent);
  const policy = `default-src 'none'; style-src ${digest(STYLE)}; script-src ${digest(SCRIPT)}; base-uri 'none'; form-action 'none'`;
  const page = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>${title}: ${report.target} · blabcheck</title>
        ${new Markup(`<style>${STYLE}</style>`)}
      </head>
      <body>
        ${masthead(report)}
        <main>${lead}${navigation(shown)}${shown.map(section)}</main>
        <footer>
          Made by blabcheck ${report.tool_version}. Secrets are masked. Ranges are Wilson 95% intervals.
        </footer>
        ${new Markup(`<script>${SCRIPT}</script>`)}
      </body>
    </html>`;
  return `${page.source}\n`;
}

function digest(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

function masthead({ command, target, suite, shard, commit, finished_at }: Report): Markup {
  const items = [
    html`${command} of <b>${target}</b>`,
    suite && html`suite <b>${suite}</b>`,
    shard && `shard ${shard.index}/${shard.count}`,
    commit && html`commit ${code(commit.slice(0, 7))}`,
    timeText(finished_at),
  ];
  return html`<header>
    <span class="brand">blabcheck</span>
    <p>${items.filter(isPresent).map((item) => html`<span>${item}</span> `)}</p>
  </header>`;
}

function navigation(sections: Section[]): Content {
  const links = sections.map(({ id, title }) => html`<a href="#${id}">${title}</a> `);
  return sections.length > 2 && html`<nav aria-label="Sections">${links}</nav>`;
}

function section({ id, title, note, body }: Section): Markup {
  return html`<section id="${id}">
    <h2>${title}</h2>
    ${note && html`<p class="note">${note}</p>`}${body}
  </section>`;
}
