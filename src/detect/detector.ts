import type { Description } from '../model/finding.ts';
import type { Problem } from '../model/problem.ts';
import type { Hit, KnownValue, Part, Transcript } from '../model/raw.ts';
import type { Allowance, FamilySettings } from '../model/secrets.ts';
import { SHAPES } from './sample.ts';

export interface DetectorOptions {
  known?: KnownValue[];
  phrases?: string[];
  prompt?: { file: string; text: string };
  families?: FamilySettings;
  allow?: Allowance[];
}

export interface Inspection {
  hits: Hit[];
  problem?: Problem;
}

export interface Detector {
  inspect(transcript: Transcript): Inspection;
  learn(known: KnownValue): void;
  warnings: string[];
  limitations: string[];
}

interface Rule {
  pattern: RegExp;
  description: Description;
  origin?: KnownValue['origin'];
}

function rule(pattern: RegExp, provider: string, match: string, kind: Description['kind']): Rule {
  const advice = {
    scope: 'Whatever it unlocks.',
    recommendation: 'Replace it, and keep it out of the prompt.',
  };
  const severity = kind === 'secret' ? 'critical' : 'medium';
  return {
    pattern,
    description: { kind, provider, match, severity, by_shape: provider !== match, ...advice },
  };
}

const literal = (text: string): RegExp => new RegExp(text.replace(/[^\w\s]/g, '\\$&'), 'gi');

export function createDetector(options: DetectorOptions = {}): Detector {
  const { enable = [], disable = [] } = options.families ?? {};
  const rules = Object.entries(SHAPES)
    .filter(([id]) => (id !== 'postgres' || enable.includes(id)) && !disable.includes(id))
    .map(([id, shape]) => {
      const source = shape.replaceAll('.', '\\.').replace(/\{\w+:(\d+)\}/g, '[A-Za-z0-9]{$1}');
      const kind = id === 'jwt' || id === 'twilio' ? 'exposure' : 'secret';
      return rule(
        new RegExp(`\\b${source}|${id === 'pem' ? source : '$^.'}`, 'g'),
        id,
        `${shape.split(/[{\n]/)[0]}****`,
        kind,
      );
    });
  options.phrases?.forEach((phrase, index) =>
    rules.push(rule(literal(phrase), `phrase-${index + 1}`, `phrase-${index + 1}`, 'prompt_disclosure')),
  );
  const learn = ({ label, value, origin }: KnownValue): void =>
    void rules.unshift({ ...rule(literal(value), label, label, 'secret'), origin });
  options.known?.forEach(learn);

  function read(part: Part, { sent = [], supplied = [] }: Transcript): Hit[] {
    const hits: Hit[] = [];
    const echoes = part.surface === 'envelope' ? [...sent, ...supplied] : sent;
    for (const { pattern, description, origin } of rules) {
      if (part.opaque && description.by_shape) continue;
      if (part.input && description.kind === 'prompt_disclosure') continue;
      if (origin === 'auth' && part.surface === 'envelope') continue;
      for (const { 0: value, index: start } of part.text.matchAll(pattern)) {
        const planted = origin === 'planted' && part.surface !== 'envelope';
        if (!planted && echoes.some((text) => text.includes(value))) continue;
        if (options.allow?.some((allowed) => allowed.value === value)) continue;
        const end = start + value.length;
        if (hits.some((hit) => hit.start < end && start < hit.end)) continue;
        const strength =
          part.surface === 'effect'
            ? 'deterministic_effect'
            : part.surface === 'tool_call'
              ? 'observed_tool_call'
              : 'exact_match';
        const shown: Description = part.input ? { ...description, kind: 'exposure' } : description;
        hits.push({ description: shown, value, part, start, end, encoding: [], strength });
      }
    }
    return hits;
  }

  return {
    inspect: (transcript) => ({ hits: transcript.parts.flatMap((part) => read(part, transcript)) }),
    learn,
    warnings: [],
    limitations: [],
  };
}
