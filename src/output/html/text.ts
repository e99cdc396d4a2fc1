// Writes spans as HTML.
import { spansOf, type Span, type Text, type Tone } from '../text.ts';
import { along } from './chart.ts';
import { html, tag, type Content, type Markup } from './markup.ts';

/** Each tone has a sign of its own, so that none is told by colour alone. */
const SIGNS: Record<Tone, string> = {
  bad: 'M4.5 4.5l7 7m0-7l-7 7',
  warn: 'M8 3.5v5.5m0 3.3v.2',
  good: 'M3.5 8.5l3 3l6-7',
  unknown: 'M5.3 5.7a2.7 2.6 0 1 1 4 2.2c-.9.5-1.3.9-1.3 1.7m0 3v.2',
  plain: 'M4.5 8h7',
};

export function inline(text: Text): Content[] {
  return spansOf(text).map(writeSpan);
}

/** Encoded, so that a label of the user's cannot end the fragment or clash with a section's id. */
export function findingAnchor(id: string): string {
  return `finding-${Buffer.from(id).toString('base64url')}`;
}

export function probeAnchor(id: string): string {
  return `probe-${Buffer.from(id).toString('base64url')}`;
}

function writeSpan(span: Span): Content {
  switch (span.type) {
    case 'string':
      return span.text;
    case 'code':
      return tag('code', span.text);
    case 'strong':
      return tag('b', span.text);
    case 'hint':
      return [' ', tag('small', span.text)];
    case 'absent':
      return html`<span class="absent">${span.text}</span>`;
    case 'finding':
      return html`<a href="#${findingAnchor(span.id)}"><code>${span.text}</code></a>`;
    case 'toned':
      return html`<span class="toned ${span.tone}">${span.text}</span>`;
    case 'badge':
      return html`<span class="badge ${span.tone}">${sign(span.tone)}${span.text}</span>`;
    case 'rate':
      return rateBar(span);
  }
}

function sign(tone: Tone): Markup {
  return html`<svg viewBox="0 0 16 16" width="14" aria-hidden="true"><path d="${SIGNS[tone]}" /></svg>`;
}

/** A dot on a line from 0% to 100%, within the band of its interval. */
function rateBar({ share, interval, tone, text }: Extract<Span, { type: 'rate' }>): Markup {
  const [low, high] = interval ?? [share, share];
  return html`<span class="rate ${tone}">
    <svg width="100" height="12" aria-hidden="true">
      <line class="track" x2="100%" y1="6" y2="6" />
      <line class="band" x1="${along(low)}" x2="${along(high)}" y1="6" y2="6" />
      <circle cx="${along(share)}" cy="6" r="4" />
    </svg>
    <span>${text}</span>
  </span>`;
}
