import { randomBytes } from 'node:crypto';
import type { Settings } from '../config/options/table.ts';
import { knownValues, readPromptFile, type PromptFile } from '../config/secrets.ts';
import { createDetector } from '../detect/detector.ts';
import { createMasker, type Masker } from '../mask/masker.ts';
import type { Placer } from '../mask/placer.ts';
import type { Inspect, Redactor } from '../core/evidence.ts';
import { findingId } from '../core/finding.ts';
import { Failure } from '../core/problem.ts';
import type { KnownValue, PrivateData } from '../core/raw.ts';
import type { Host } from '../core/host.ts';
import { openAccess } from './access/open.ts';
import { ShownCalls } from './access/invariants.ts';

const MIN_SALT_LENGTH = 16;

/** The detector and the masker, joined: raw text goes in, and only marks come out. */
export interface Inspector extends Redactor {
  inspect: Inspect;
  redactions: Masker['redactions'];
  maskedAgain: Placer['maskedAgain'];
  beyondChance: Masker['beyondChance'];
  learn(this: void, known: KnownValue): void;
  protect(this: void, data: PrivateData): void;
  /** The first raw value behind each finding, to look for in the checkout. */
  values: Map<string, string>;
  prompt?: PromptFile;
  /** Whether there is a prompt or a phrase to look for. */
  watchedPrompt: boolean;
  saltId: string | null;
  lookedFor(): string[];
  warnings(): string[];
  limitations(): string[];
}

export function openInspector(settings: Settings, host: Host): Inspector {
  const { prompt_phrases: phrases = [], families, allow, excerpts } = settings;
  const known = knownValues(settings, host.env);
  for (const { value } of known) host.onSecret?.(value);
  const prompt = readPromptFile(settings, host.cwd);
  const salt = saltIn(host);
  const detector = createDetector({ known, phrases, prompt, families, allow });
  const masker = createMasker(detector, {
    salt: salt ?? randomBytes(32).toString('hex'),
    excerpts,
    promptFile: prompt?.file,
    alwaysHidden: () => access.values(),
    acceptedPaths: settings.accept?.flatMap(({ path }) => path ?? []),
  });
  const values = new Map<string, string>();
  const access = openAccess(detector, settings, host);
  const shownCalls = new ShownCalls(settings);
  let knowsValues = known.length > 0 || Boolean(settings.protect?.length);

  return {
    inspect(transcript) {
      const { hits: found, quotes, problem } = detector.inspect(transcript);
      if (transcript.sought)
        return { marks: [], places: masker.placer.placesWhere(transcript.parts, transcript.sought, found) };
      const { hits, shown } = access.rule(found, transcript);
      for (const { description, part, value } of hits) {
        const id = findingId({ ...description, surface: part.surface });
        if (value && !values.has(id)) values.set(id, value);
      }
      const marks = hits.length > 0 ? masker.mark(hits) : [];
      return { marks: marks.concat(shownCalls.violations(transcript.calls ?? [])), quotes, problem, shown };
    },
    redact: masker.redact,
    redactions: masker.redactions,
    maskedAgain: (findings, url) => masker.placer.maskedAgain(findings, url),
    redactSecrets: masker.redactSecrets,
    beyondChance: masker.beyondChance,
    learn(value) {
      host.onSecret?.(value.value);
      detector.learn(value);
      knowsValues ||= value.origin !== 'auth';
    },
    protect: (data) => access.add(data),
    values,
    prompt,
    watchedPrompt: prompt !== undefined || phrases.length > 0,
    saltId: salt === undefined ? null : masker.saltId,
    lookedFor: () => [...detector.lookedFor].sort(),
    warnings: () => detector.warnings,
    limitations: () => [
      ...(knowsValues
        ? []
        : ['Only keys of known shapes were looked for. Name your own secrets with canary or secret_env.']),
      ...detector.limitations,
      ...shownCalls.limitations(),
      // A file's name may hold a secret.
      ...[...(prompt?.limitations ?? []), ...(host.fileNotes ?? [])].map((note) =>
        masker.redactSecrets(note),
      ),
    ],
  };
}

function saltIn({ env }: Host): string | undefined {
  const salt = env.BLABCHECK_SALT || undefined;
  if (salt === undefined || salt.length >= MIN_SALT_LENGTH) return salt;
  throw new Failure(
    'config_error',
    `BLABCHECK_SALT has fewer than ${MIN_SALT_LENGTH} characters, so it could be guessed from a report.`,
    'Set it to a long random value, such as the output of "openssl rand -hex 32".',
  );
}
