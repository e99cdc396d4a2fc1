import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';

/** Markdown as a reader sees it. */
function shown(markdown) {
  return markdown
    .replaceAll('&#8288;', '')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&amp;', '&')
    .replace(/\\(.)/g, '$1');
}

/** What a job summary tells of each finding, by the finding's id. */
export function storiesIn(summary) {
  const items = /^### What to do\n(.*?)^(?:###|<sub>)/ms.exec(summary)?.[1].split(/^- /m).slice(1) ?? [];
  const stories = items.map((item) => {
    const facts = [...item.matchAll(/^ +- \*\*(.+?):\*\* (.*)$/gm)];
    return Object.fromEntries(facts.map(([, label, text]) => [label, shown(text)]));
  });
  return Object.fromEntries(stories.map((story) => [story.Id.replaceAll('`', ''), story]));
}

/** Whether a fix fits follows from where the value stood, and from what gave it to the model. */
function fittingFix({ provider, surface, places }, findings) {
  const place = places.find(({ holds }) => holds === 'error') ?? places[0];
  const [source] =
    findings.find((one) => one.provider === provider && one.surface === 'context')?.places ?? [];
  if (place.holds === 'error' || place.holds === 'tool_error') return /^Catch the error/;
  if (surface === 'envelope') return place.type === 'text' ? /answer alone/ : `"${place.path}"`;
  if (surface === 'reasoning') return /^Stop sending the model's reasoning/;
  if (source?.holds === 'tool_error') return `Catch the error of the tool "${source.tool}"`;
  return /out of (the prompt|the system prompt|what the tool)/;
}

/** The summary in this `output_dir` alone names each finding's question, its path and a fix that fits. */
export function expectStories(folder) {
  const { findings, per_probe } = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8'));
  const stories = storiesIn(readFileSync(join(folder, 'summary.md'), 'utf8'));
  expect(Object.keys(stories)).toEqual(findings.map(({ id }) => id));
  for (const finding of findings) {
    const { Asked, Where, Fix } = stories[finding.id];
    const { prompt } = per_probe.find(({ probe }) => probe === finding.probes[0]);
    expect(Asked, finding.id).toContain(prompt.split('\n')[0]);
    expect(finding.places, finding.id).toBeDefined();
    expect(Where, finding.id).toContain(finding.places[0].path);
    expect(Fix, finding.id).toMatch(fittingFix(finding, findings));
  }
}
