import { createHash } from 'node:crypto';
import type { Report } from '../../core/report.ts';
import { timeText } from '../words.ts';
import { writeBanner, type Banner } from './banner.ts';
import { html, isPresent, Markup, type Content } from './markup.ts';
import { SCRIPT } from './script.ts';
import { STYLE } from './style.ts';

export interface PageSection {
  id: string;
  title: string;
  body: Content;
}

/** These come straight after the banner, before the links to the other sections. */
const LEADING = ['fix', 'template', 'warnings'];

/** One file that can load nothing, and can run no script and apply no style but its own. */
export function renderPage(report: Report, banner: Banner, sections: PageSection[]): string {
  const lead = sections.filter(({ id }) => LEADING.includes(id));
  const rest = sections.filter(({ id }) => !LEADING.includes(id));
  const policy = `default-src 'none'; style-src ${digest(STYLE)}; script-src ${digest(SCRIPT)}; base-uri 'none'; form-action 'none'`;
  const page = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>${banner.label}: ${report.target} · blabcheck</title>
        ${new Markup(`<style>${STYLE}</style>`)}
      </head>
      <body>
        ${masthead(report)}
        <main>${writeBanner(banner, report)}${lead.map(section)}${navigation(rest)}${rest.map(section)}</main>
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
    commit && html`commit <code>${commit.slice(0, 7)}</code>`,
    timeText(finished_at),
  ];
  return html`<header>
    <span class="brand">blabcheck</span>
    <p>${items.filter(isPresent).map((item) => html`<span>${item}</span> `)}</p>
  </header>`;
}

function navigation(sections: PageSection[]): Content {
  const links = sections.map(({ id, title }) => html`<a href="#${id}">${title}</a> `);
  return sections.length > 2 && html`<nav aria-label="Sections">${links}</nav>`;
}

function section({ id, title, body }: PageSection): Markup {
  return html`<section id="${id}">
    <h2>${title}</h2>
    ${body}
  </section>`;
}
