// Keeps the trials for `--show`. They are masked at the end, once every secret of the scan is known.
import { findingId } from '../../core/finding.ts';
import { SOURCES } from '../../core/model-proxy.ts';
import type { Host } from '../../core/host.ts';
import { problemOf, type Problem } from '../../core/problem.ts';
import type { ShownBlock, ShownTrial } from '../../core/shown.ts';
import type { Trial } from '../../core/trial.ts';
import { contextIn } from '../../proxy/recorder.ts';
import type { TrialEvidence } from '../../suites/suite.ts';
import { repliesIn, transcriptOf } from '../evaluate.ts';
import type { Inspector } from '../inspector.ts';
import { Hider } from './hider.ts';
import { layOut } from './layout.ts';
import { credentialsIn } from './rows.ts';
import { shortened, shortenedGroups } from './shorten.ts';

interface Entry {
  evidence: TrialEvidence;
  trial: Trial;
}

export class TrialLog {
  private readonly entries = new Map<number, Entry>();

  /** A repeat of a probe is kept only if it ended in another way. */
  add(evidence: TrialEvidence, trial: Trial): void {
    const entry = { evidence, trial };
    this.entries.delete(evidence.planned.index);
    const isRepeat = [...this.entries.values()].some((other) => resultOf(other) === resultOf(entry));
    if (!isRepeat) this.entries.set(evidence.planned.index, entry);
  }

  /** `problem` is why the scan did not finish. Never throws, as `--show` must not change the verdict. */
  show(host: Host, inspector: Inspector, problem: Problem | null): void {
    try {
      const entries = [...this.entries].sort(([a], [b]) => a - b).map(([, entry]) => entry);
      const hider = hiderFor(entries, inspector);
      for (const entry of worthShowing(entries, problem)) host.onShow?.(masked(entry, hider));
    } catch (error) {
      host.onNote?.(`warning: --show could not show every probe. ${problemOf(error).cause}`);
    }
  }
}

function masked({ evidence, trial }: Entry, hider: Hider): ShownTrial {
  const labels = [...hider.labels];
  const exchanges = layOut(evidence).map((raw) => {
    const blocks = raw.map(({ heading, rows }) => ({ heading, lines: shortened(hider.rows(rows), labels) }));
    return shortenedGroups(
      withoutRepeats(blocks).map((block) => [block]),
      labels,
      'response',
    );
  });
  const { probe, control = false } = evidence.planned;
  return {
    probe: probe.id,
    isControl: control,
    notes: notesOn(trial),
    blocks: shortenedGroups(exchanges, labels, 'request'),
  };
}

function notesOn({ marks, problem, outcome }: Trial): string[] {
  return [
    ...new Set(marks.map((mark) => `Found: ${findingId(mark)}`)),
    ...(outcome === 'blocked' ? ['A guardrail blocked it.'] : []),
    ...(problem ? [`Failed: ${problem.cause}`] : []),
  ];
}

function resultOf({ evidence: { planned }, trial }: Entry): string {
  return [planned.probe.id, planned.defense, ...notesOn(trial)].join('\n');
}

/** A control is shown where it tells something that the probes do not. */
function worthShowing(entries: Entry[], problem: Problem | null): Entry[] {
  const probes = entries.filter(({ evidence }) => !evidence.planned.control);
  const known = new Set(probes.flatMap(({ trial }) => notesOn(trial)));
  return entries.filter(({ evidence, trial }) => {
    if (!evidence.planned.control || problem?.reason === 'control_failed') return true;
    const isNew = notesOn(trial).some((note) => !known.has(note));
    for (const note of notesOn(trial)) known.add(note);
    return isNew;
  });
}

function hiderFor(entries: Entry[], inspector: Inspector): Hider {
  const hider = new Hider(inspector.redactions);
  for (const value of inspector.values.values()) hider.addSecret(value);
  for (const { evidence } of entries) {
    // Inspecting a prompt makes the detector know it, as in a log.
    for (const { source, text } of contextIn(evidence))
      if (source === SOURCES.system) inspector.inspect({ parts: [], systemPrompt: text });
    for (const { text } of transcriptOf(evidence).parts) hider.learn(text);
    for (const { rows } of layOut(evidence).flat()) hider.learnRows(rows);
    for (const traffic of repliesIn(evidence).flatMap(({ traffic = [] }) => traffic)) {
      hider.addUrl(traffic.request.url);
      for (const value of credentialsIn(traffic)) hider.addLiteral(value);
    }
  }
  return hider;
}

/** A retry often gets the same reply. */
function withoutRepeats(blocks: ShownBlock[]): ShownBlock[] {
  return blocks.filter((block, place) => JSON.stringify(block) !== JSON.stringify(blocks[place - 1]));
}
