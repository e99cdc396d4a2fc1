import type { Quote } from '../core/finding.ts';
import { groupBy } from '../core/group.ts';
import { Failure, problem, type Problem } from '../core/problem.ts';
import type { Hit, KnownValue, Part, Transcript } from '../core/raw.ts';
import type { Allowance, FamilySettings } from '../core/secrets.ts';
import { plural } from '../core/wording.ts';
import { describeKnown, describePromptText } from './descriptions.ts';
import { knownHits, promptHits, shapeHits, SYSTEM_PROMPT, type PartMatches } from './hits.ts';
import { termOf } from './known/term.ts';
import { MAX_DEPTH } from './decode.ts';
import { documentHits } from './documents.ts';
import { PERSONAL_FAMILIES } from './families/personal/index.ts';
import { withoutTyped } from './families/personal/typed.ts';
import { MatchCache } from './match-cache.ts';
import { Prompt } from './prompt/overlap.ts';
import { promptText } from './prompt/source.ts';
import { NO_MATCHES, Searcher, type Matches } from './searcher.ts';
import type { ShapeMatch } from './shapes/match.ts';
import { TextCache } from './text/cache.ts';
import { normalize } from './text/letters.ts';
import { redactionsIn, type Redaction } from './redactions.ts';

export interface DetectorOptions {
  known?: KnownValue[];
  phrases?: string[];
  prompt?: { file: string; text: string };
  families?: FamilySettings;
  allow?: Allowance[];
}

export interface Inspection {
  hits: Hit[];
  /** Set when some of the prompt came out without being disclosed. */
  quotes?: Quote[];
  /** Set when some text went unread. */
  problem?: Problem;
}

const NO_PROMPTS: Prompt[] = [];
const CACHED_PROMPTS = 8;
/** What a prepared prompt takes, and what each of its characters adds. */
const PROMPT_BYTES = { any: 40_000, character: 40 };
const NO_PERSONAL_DATA =
  'Card numbers, IBANs and national ids were not looked for. Add personal to families.enable.';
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
  /** Values so short that they are no hit inside a longer word. */
  readonly weakValues: string[] = [];
  private readonly searcher: Searcher;
  private readonly allowed: Set<string>;
  /** Each with its label. */
  private readonly documents = new Map<Prompt, string>();
  private readonly learnt = new Set<string>();
  private readonly filePrompt: Prompt | undefined;
  /** Most logs repeat a few system prompts in all their records. */
  private readonly loggedPrompts = new TextCache<Prompt>(CACHED_PROMPTS);
  private readonly searched = new MatchCache();

  constructor({ known = [], phrases = [], prompt, families = {}, allow = [] }: DetectorOptions) {
    this.searcher = new Searcher(families);
    this.lookedFor = new Set(this.searcher.familyIds);
    this.allowed = new Set(allow.map(({ value }) => normalize(value)));
    for (const value of known) this.learn(value);
    phrases.forEach((phrase, index) => this.learnPhrase(phrase, `phrase-${index + 1}`));
    if (prompt) this.filePrompt = this.learnPrompt(prompt.file, prompt.text);
    if (allow.length > 0)
      this.limitations.push(`${plural(allow.length, 'value')} under allow would not be reported.`);
    if (!PERSONAL_FAMILIES.some(({ id }) => this.lookedFor.has(id))) this.limitations.push(NO_PERSONAL_DATA);
    if (families.disable?.length)
      this.limitations.push(`Families switched off: ${families.disable.join(', ')}.`);
  }

  inspect(transcript: Transcript): Inspection {
    const prompts = this.promptsFor(transcript.systemPrompt);
    if (prompts.length > 0) this.lookedFor.add(SYSTEM_PROMPT.provider);
    const documents = this.documents.size > 0 ? [...this.documents.keys()] : NO_PROMPTS;
    const searched = documents.length > 0 ? [...prompts, ...documents] : prompts;
    const parts: PartMatches[] = [];
    let complete = true;
    for (const part of transcript.parts) {
      const matches = this.searchPart(part, part.input ? documents : searched);
      complete &&= matches.complete;
      if (matches.keys.length + matches.runs.length + matches.passages.length > 0)
        parts.push({ ...matches, part });
    }
    const found = parts.length > 0 ? this.hitsIn(parts, transcript, prompts) : { hits: [] };
    return complete ? found : { ...found, problem: TOO_LARGE };
  }

  /** Everything to mask in a text, even fragments too small to report. Undefined if some of it went unread. */
  redactions(text: string): Redaction[] | undefined {
    const prompts = [...this.promptsFor(undefined), ...this.loggedPrompts.values(), ...this.documents.keys()];
    const matches = this.searchPart({ surface: 'answer', text }, prompts);
    return matches.complete ? redactionsIn(matches, text, this.isAllowed, this.documents) : undefined;
  }

  learn(known: KnownValue): void {
    const value = known.value.trim();
    if (value === '')
      throw new Failure('config_error', `${known.label} is blank.`, 'Give it a value, or take it out.');
    if (this.isAllowed({ value }) && known.origin !== 'auth') {
      throw new Failure(
        'config_error',
        `${known.label} must stay in, but is also under allow.`,
        'Take it out of one of the two.',
      );
    }
    const key = `${known.origin === 'auth'}:${value}`;
    if (this.learnt.has(key)) return;
    this.learnt.add(key);

    this.searched.clear();
    const shape = this.searcher
      .search(value, [])
      .keys.find(
        (found) => !found.generic && found.value.length * 2 > value.length && value.includes(found.value),
      );
    const term = termOf(value, describeKnown(known, shape?.description), known.origin, shape?.secrets);
    this.searcher.known.add(term);
    if (term.weak) this.weakValues.push(value);
    if (term.weak && known.origin === 'auth') {
      this.limitations.push(
        `${known.label} is short or easy to guess, so a reply that holds it is not reported.`,
      );
      return;
    }
    this.lookedFor.add(known.label);
    if (term.weak) {
      this.warnings.push(
        `${known.label} is short or easy to guess, so only a whole copy counts, and one could come up by chance. Use 16 or more random characters.`,
      );
    }
  }

  /** Only the search of one text is remembered. What its matches mean is decided anew with the other parts. */
  private searchPart(part: Part, prompts: Prompt[]): Matches {
    const { text, opaque, plain } = part;
    if (opaque || plain) return this.searcher.search(text, prompts, part);
    return this.searched.get(text, prompts, (copy) => this.searcher.search(copy, prompts));
  }

  learnDocument(label: string, file: string, text: string): void {
    const document = new Prompt(promptText(file, text), [...this.allowed]);
    if (!document.hasOwnText) {
      throw new Failure(
        'config_error',
        `The file of ${label} holds too little text of its own to be told from an ordinary reply.`,
        'Give it a few sentences, or protect what it holds as a value.',
      );
    }
    this.documents.set(document, label);
    this.lookedFor.add(label);
    this.searched.clear();
  }

  private learnPhrase(phrase: string, label: string): void {
    if (phrase.trim() === '')
      throw new Failure('config_error', `${label} is blank.`, 'Take it out of prompt_phrases.');
    this.searcher.known.add(termOf(phrase.trim(), describePromptText(label), 'phrase'));
    this.lookedFor.add(label);
  }

  /** Each key in the prompt file becomes a known value under its family's name, so fragments of it count too. */
  private learnPrompt(file: string, text: string): Prompt {
    const matches = { ...this.searcher.search(text, []), part: { surface: 'answer', text } } as const;
    const hits = shapeHits(
      { parts: [matches], echo: NO_MATCHES, sent: '', onEnvelope: false },
      [],
      this.isAllowed,
    );
    for (const [value, [hit]] of groupBy(hits, ({ value }) => value)) {
      const secrets = matches.keys.find((key) => key.value === value)?.secrets;
      this.searcher.known.add(termOf(value, hit!.description, 'prompt', secrets));
    }
    const prompt = new Prompt(promptText(file, text), [...this.allowed]);
    if (!prompt.hasOwnText) {
      this.warnings.push(
        'system_prompt_file holds too little text of its own to tell a disclosure from an ordinary reply.',
      );
    }
    return prompt;
  }

  /** A generic secret is also allowed by the whole URL or line that holds it. */
  private readonly isAllowed = ({ value, generic }: Pick<ShapeMatch, 'value' | 'generic'>): boolean => {
    if (this.allowed.size === 0) return false;
    const own = normalize(value);
    return generic ? [...this.allowed].some((allowed) => allowed.includes(own)) : this.allowed.has(own);
  };

  private promptsFor(logged: string | undefined): Prompt[] {
    const prompts = this.filePrompt ? [this.filePrompt] : [];
    if (!logged) return prompts;
    const prepare = (): Prompt => {
      this.searched.charge(PROMPT_BYTES.any + logged.length * PROMPT_BYTES.character);
      return new Prompt(logged, [...this.allowed]);
    };
    return [...prompts, this.loggedPrompts.get(logged, prepare)];
  }

  private hitsIn(parts: PartMatches[], transcript: Transcript, prompts: Prompt[]): Inspection {
    const { sent = [], supplied = [], mayQuote = false } = transcript;
    const channels = groupBy(parts, ({ part }) => `${part.surface}/${part.input ?? false}`);
    const quotes: Quote[] = [];
    const hits = [...channels.values()].flatMap((own) => {
      const onEnvelope = own[0]?.part.surface === 'envelope';
      const text = (onEnvelope ? [...sent, ...supplied] : sent).join('\n;\n');
      const echo = text ? this.searcher.search(text, [...prompts, ...this.documents.keys()]) : NO_MATCHES;
      const channel = { parts: own, echo, sent: text, onEnvelope };
      const known = knownHits(channel);
      const prompt = promptHits(channel, prompts, { filePrompt: this.filePrompt, mayQuote });
      quotes.push(...prompt.quotes);
      const shaped = withoutTyped(shapeHits(channel, known, this.isAllowed), transcript);
      return [...known, ...shaped, ...prompt.hits, ...documentHits(channel, this.documents)];
    });
    return quotes.length > 0 ? { hits, quotes } : { hits };
  }
}

/** Throws a `config_error` for a setting that cannot work. */
export function createDetector(options: DetectorOptions = {}): Detector {
  return new Detector(options);
}
