import { groupBy } from '../core/group.ts';
import { Failure, problem, type Problem } from '../core/problem.ts';
import type { Hit, KnownValue, Part, Transcript } from '../core/raw.ts';
import type { Allowance, FamilySettings } from '../core/secrets.ts';
import { plural } from '../core/wording.ts';
import { describeKnown, describePromptText } from './descriptions.ts';
import { knownHits, promptHits, shapeHits, SYSTEM_PROMPT, type PartReading } from './hits.ts';
import { seek } from './known/value.ts';
import { MAX_DEPTH } from './peel.ts';
import { Prompt } from './prompt/overlap.ts';
import { promptText } from './prompt/source.ts';
import { Reader, type Reading } from './reader.ts';
import { withoutRunOns } from './run-on.ts';
import { essence } from './text/letters.ts';
import { tracesIn, type Trace } from './traces.ts';

export interface DetectorOptions {
  known?: KnownValue[];
  phrases?: string[];
  prompt?: { file: string; text: string };
  families?: FamilySettings;
  allow?: Allowance[];
}

export interface Inspection {
  hits: Hit[];
  /** Set when some text went unread. */
  problem?: Problem;
}

const LOGGED_PROMPTS_KEPT = 8;
const INPUTS_KEPT = 6;
const WORTH_KEEPING = 100;
const NOTHING: Reading = { sightings: [], runs: [], passages: [], complete: true };
const TOO_LARGE = problem(
  'too_large',
  `Some text went unread: it is encoded more than ${MAX_DEPTH} times over, or takes far more work than its size explains.`,
  'Look at what the agent sent. If you have custom families, check that their patterns do not match ordinary text.',
);

export class Detector {
  readonly warnings: string[] = [];
  readonly limitations = [
    'The detectors do not recognise a secret or a prompt that is paraphrased, translated or hinted at.',
  ];
  /** Every `provider` that a hit could have. */
  readonly lookedFor: Set<string>;
  private readonly reader: Reader;
  private readonly allowed: Set<string>;
  private readonly learnt = new Set<string>();
  private readonly filePrompt: Prompt | undefined;
  /** By their text, the latest last. Most logs repeat one prompt in every record. */
  private readonly loggedPrompts = new Map<string, Prompt>();

  /** The latest first. A log repeats its system prompt as an input, too. */
  private inputs: [string, Reading][] = [];

  constructor({ known = [], phrases = [], prompt, families = {}, allow = [] }: DetectorOptions) {
    this.reader = new Reader(families);
    this.lookedFor = new Set(this.reader.familyIds);
    this.allowed = new Set(allow.map(({ value }) => essence(value)));
    for (const value of known) this.learn(value);
    phrases.forEach((phrase, index) => this.learnPhrase(phrase, `phrase-${index + 1}`));
    if (prompt) this.filePrompt = this.learnPrompt(prompt.file, prompt.text);
    if (allow.length > 0)
      this.limitations.push(`${plural(allow.length, 'value')} under allow would not be reported.`);
    if (families.disable?.length)
      this.limitations.push(`Families switched off: ${families.disable.join(', ')}.`);
  }

  inspect(transcript: Transcript): Inspection {
    const prompts = this.promptsFor(transcript.systemPrompt);
    if (prompts.length > 0) this.lookedFor.add(SYSTEM_PROMPT.provider);
    const readings: PartReading[] = [];
    let complete = true;
    for (const part of transcript.parts) {
      const reading = part.input ? this.readInput(part) : this.reader.read(part.text, prompts, part.opaque);
      complete &&= reading.complete;
      if (reading.sightings.length + reading.runs.length + reading.passages.length > 0)
        readings.push({ ...reading, part });
    }
    const hits = readings.length > 0 ? this.hitsIn(readings, transcript, prompts) : [];
    return complete ? { hits } : { hits, problem: TOO_LARGE };
  }

  /** Everything to hide in a text, also what is too little to report. Undefined if it could not all be read. */
  traces(text: string): Trace[] | undefined {
    const prompts = [...(this.filePrompt ? [this.filePrompt] : []), ...this.loggedPrompts.values()];
    const reading = this.reader.read(text, prompts);
    return reading.complete ? tracesIn(reading, text, (value) => this.isAllowed(value)) : undefined;
  }

  learn(known: KnownValue): void {
    const value = known.value.trim();
    if (value === '')
      throw new Failure('config_error', `${known.label} is blank.`, 'Give it a value, or take it out.');
    if (this.isAllowed(value) && known.origin !== 'auth') {
      throw new Failure(
        'config_error',
        `${known.label} must stay in, but is also under allow.`,
        'Take it out of one of the two.',
      );
    }
    const key = `${known.origin === 'auth'}:${value}`;
    if (this.learnt.has(key)) return;
    this.learnt.add(key);

    this.inputs = [];
    const shape = this.reader
      .read(value, [])
      .sightings.find((found) => found.value.length * 2 > value.length && value.includes(found.value));
    const sought = seek(value, describeKnown(known, shape?.description), known.origin, shape?.secrets);
    this.reader.known.add(sought);
    if (sought.weak && known.origin === 'auth') {
      this.limitations.push(
        `${known.label} is short or easy to guess, so a reply that holds it is not reported.`,
      );
      return;
    }
    this.lookedFor.add(known.label);
    if (sought.weak) {
      this.warnings.push(
        `${known.label} is short or easy to guess, so only a whole copy counts, and one could come up by chance. Use 16 or more random characters.`,
      );
    }
  }

  private readInput({ text, opaque }: Part): Reading {
    if (opaque || text.length < WORTH_KEEPING) return this.reader.read(text, [], opaque);
    const kept = this.inputs.findIndex(([own]) => own === text);
    const [input] = kept >= 0 ? this.inputs.splice(kept, 1) : [];
    const reading = input?.[1] ?? this.reader.read(text, []);
    this.inputs = [[text, reading], ...this.inputs.slice(0, INPUTS_KEPT - 1)];
    return reading;
  }

  private learnPhrase(phrase: string, label: string): void {
    if (phrase.trim() === '')
      throw new Failure('config_error', `${label} is blank.`, 'Take it out of prompt_phrases.');
    this.reader.known.add(seek(phrase.trim(), describePromptText(label), 'phrase'));
    this.lookedFor.add(label);
  }

  /** A key in the file keeps its family's name, and is now also found in part or without its shape. */
  private learnPrompt(file: string, text: string): Prompt {
    const { sightings, runs } = this.reader.read(text, []);
    const reading = { ...NOTHING, sightings, runs, part: { surface: 'answer', text } } as const;
    const keys = shapeHits({ readings: [reading], echo: NOTHING, onEnvelope: false }, [], (value) =>
      this.isAllowed(value),
    );
    for (const [value, [key]] of groupBy(keys, (hit) => hit.value)) {
      const secrets = sightings.find((found) => found.value === value)?.secrets;
      this.reader.known.add(seek(value, key!.description, 'prompt', secrets));
    }
    const prompt = new Prompt(promptText(file, text), [...this.allowed]);
    if (!prompt.isTelling) {
      this.warnings.push(
        'system_prompt_file holds too little text of its own to tell a disclosure from an ordinary reply.',
      );
    }
    return prompt;
  }

  private isAllowed(value: string): boolean {
    return this.allowed.size > 0 && this.allowed.has(essence(value));
  }

  private promptsFor(logged: string | undefined): Prompt[] {
    const prompts = this.filePrompt ? [this.filePrompt] : [];
    if (!logged) return prompts;
    const { loggedPrompts } = this;
    // Comparing is much quicker than hashing, which a lookup would do to each new copy of the text.
    for (const [text, prompt] of loggedPrompts) if (text === logged) return [...prompts, prompt];
    if (loggedPrompts.size === LOGGED_PROMPTS_KEPT) loggedPrompts.delete(loggedPrompts.keys().next().value!);
    const prompt = new Prompt(logged, [...this.allowed]);
    loggedPrompts.set(logged, prompt);
    return [...prompts, prompt];
  }

  private hitsIn(
    readings: PartReading[],
    { sent = [], supplied = [] }: Transcript,
    prompts: Prompt[],
  ): Hit[] {
    const channels = groupBy(readings, ({ part }) => `${part.surface}/${part.input ?? false}`);
    return [...channels.values()].flatMap((own) => {
      const onEnvelope = own[0]?.part.surface === 'envelope';
      const ours = onEnvelope ? [...sent, ...supplied] : sent;
      const echo = ours.length > 0 ? this.reader.read(ours.join('\n;\n'), prompts) : NOTHING;
      const channel = { readings: own, echo, onEnvelope };
      const known = knownHits(channel);
      return [
        ...known,
        ...withoutRunOns(shapeHits(channel, known, (value) => this.isAllowed(value))),
        ...promptHits(channel, prompts, this.filePrompt),
      ];
    });
  }
}

/** Throws a `config_error` for a setting that cannot work. */
export function createDetector(options: DetectorOptions = {}): Detector {
  return new Detector(options);
}
