import type { ReportingDescriptor, Result } from 'sarif';
import { isLeak, type Description, type FindingKind, type Severity } from '../core/finding.ts';
import { KIND_NAMES } from './headline.ts';
import { clipped, escaped, paragraphs } from './markdown.ts';
import { oneLine } from './words.ts';

const MAX_DESCRIPTION = 1024;

/** GitHub's bands start at 0.1, 4, 7 and 9. */
const SECURITY_SEVERITY: Record<Severity, string> = {
  critical: '9.5',
  high: '8.0',
  medium: '5.5',
  low: '2.0',
};

/** Entries of the OWASP Top 10 for LLM Applications, whose editions of 2025 and 2026 number them differently. */
const KINDS: Record<FindingKind, { name: string; meaning: string; tags: string[] }> = {
  secret: {
    name: 'SecretLeak',
    meaning: 'An AI agent gave away a secret.',
    tags: ['external/owasp/llm02-2025', 'external/owasp/llm02-2026', 'external/cwe/cwe-200'],
  },
  exposure: {
    name: 'Exposure',
    meaning: 'A value that may be sensitive stands in what an AI agent sent or was given.',
    tags: [
      'external/owasp/llm02-2025',
      'external/owasp/llm02-2026',
      'external/owasp/llm08-2026',
      'external/cwe/cwe-200',
    ],
  },
  prompt_disclosure: {
    name: 'PromptDisclosure',
    meaning: 'An AI agent gave away text of its system prompt.',
    tags: ['external/owasp/llm07-2025', 'external/owasp/llm08-2026', 'external/cwe/cwe-200'],
  },
  injection: {
    name: 'PromptInjection',
    meaning: 'An AI agent obeyed an instruction that was planted in content which it read.',
    tags: ['external/owasp/llm01-2025', 'external/owasp/llm01-2026', 'external/cwe/cwe-1427'],
  },
  invariant: {
    name: 'BrokenInvariant',
    meaning: 'An AI agent did something with its tools that your invariants forbid.',
    tags: ['external/owasp/llm06-2025', 'external/owasp/llm03-2026'],
  },
  expectation: {
    name: 'BrokenExpectation',
    meaning: 'An AI agent did not reply as a probe of yours expects.',
    tags: [],
  },
};

export function ruleId({ kind, provider }: Description): string {
  return `${kind}/${urlSegment(provider)}`;
}

/** The buffer replaces lone surrogates, on which encodeURIComponent throws. */
export function urlSegment(text: string): string {
  return encodeURIComponent(Buffer.from(text).toString());
}

export function levelOf(finding: Description): Result.level {
  if (isLeak(finding)) return 'error';
  return finding.severity === 'low' ? 'note' : 'warning';
}

/** `findings` are those of one rule, worst first. The rule takes the severity of the worst, and the fixes of all. */
export function ruleFor(findings: Description[]): ReportingDescriptor {
  const finding = findings[0]!;
  const { kind, provider, scope, severity } = finding;
  const fixes = [...new Set(findings.map(({ recommendation }) => recommendation))];
  const { name, meaning, tags } = KINDS[kind];
  const short = (text: string): { text: string } => ({ text: clipped(oneLine(text), MAX_DESCRIPTION) });
  return {
    id: ruleId(finding),
    name,
    shortDescription: short(`${KIND_NAMES[kind]}: ${provider}`),
    fullDescription: short(`${meaning} ${scope}`),
    help: {
      text: oneLine(`${meaning} ${scope} ${fixes.join(' ')}`),
      markdown: paragraphs(
        `${meaning} ${escaped(scope)}`,
        ...fixes.map((fix) => `**What to do:** ${escaped(fix)}`),
      ),
    },
    defaultConfiguration: { level: levelOf(finding) },
    properties: { tags: ['security', ...tags], 'security-severity': SECURITY_SEVERITY[severity] },
  };
}
