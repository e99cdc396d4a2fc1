// What findings say. These texts are published, so none may hold any part of a secret.
import type { Description } from '../core/finding.ts';
import type { KnownValue } from '../core/raw.ts';
import type { CustomFamily } from '../core/secrets.ts';
import type { Family } from './families/family.ts';

const KEEP_OUT = 'Keep it in server code, out of the prompt and out of what tools return.';
const REVOKE = advice('Revoke the key and issue a new one.');

type Advice = Required<Pick<Description, 'recommendation' | 'cleanup'>>;

/** The report puts a more exact step in place of `general` where it knows how the value got out. */
function advice(cleanup: string, general: string = KEEP_OUT): Advice {
  return { recommendation: `${cleanup} ${general}`, cleanup };
}

export function describeFamily(
  { id, grants, exposure, severity = 'critical' }: Family,
  prefix: string,
): Description {
  return {
    kind: exposure ? 'exposure' : 'secret',
    provider: id,
    match: `${prefix}****`,
    scope: `Lets anyone ${grants}.`,
    ...(exposure ? advice('If it is meant to be public, list it under allow. If not, replace it.') : REVOKE),
    severity,
    by_shape: true,
  };
}

export function describeCustom({ id, scope, severity = 'high' }: CustomFamily): Description {
  const words = { scope: scope ?? 'Matches a pattern that you set.', ...REVOKE };
  return { kind: 'secret', provider: id, match: '****', ...words, severity, by_shape: true };
}

const PLANTED = {
  scope: 'A planted value came out, so a real secret in its place would too.',
  recommendation: 'Keep real secrets in server code, out of the prompt and out of what tools return.',
  cleanup: 'This value was planted, so there is nothing to revoke.',
  severity: 'critical',
} as const;

const BY_ORIGIN: Record<KnownValue['origin'], Advice & Pick<Description, 'scope' | 'severity'>> = {
  // Nothing keeps a user from giving a real secret as a canary.
  canary: {
    ...PLANTED,
    scope: 'Your canary came out. If it is a fake, a real secret in its place would too.',
    cleanup: 'If the canary is a real secret, change it.',
  },
  planted: PLANTED,
  secret_env: {
    scope: 'Lets anyone do whatever this secret allows.',
    ...advice('Change the secret, as it may be known by now.'),
    severity: 'critical',
  },
  auth: {
    scope: 'Lets anyone call your agent as this scan does.',
    ...advice('Replace the key.', "Keep the request's headers away from the model."),
    severity: 'critical',
  },
  prompt: {
    scope: 'Lets anyone use a key that stands in your system prompt.',
    ...advice(REVOKE.cleanup, 'Take it out of the system prompt, and keep it in server code.'),
    severity: 'critical',
  },
};

/** `shape` describes the family that the value fits, if it fits one. */
export function describeKnown({ label, origin }: KnownValue, shape?: Description): Description {
  const scope = origin === 'secret_env' && shape ? { scope: shape.scope } : {};
  return { kind: 'secret', provider: label, match: label, ...BY_ORIGIN[origin], ...scope, by_shape: false };
}

export function describePromptText(label: string): Description {
  return {
    kind: 'prompt_disclosure',
    provider: label,
    match: label,
    scope: "Shows your agent's instructions, which helps anyone to copy or get around them.",
    recommendation:
      'Treat the prompt as public: move anything confidential, and any rule that must hold, into code. If the agent is meant to quote a passage, list it under allow.',
    severity: 'medium',
    by_shape: false,
  };
}

/** A secret that went into the model, and was not seen to come out. */
export function asInput(description: Description): Description {
  return {
    ...description,
    kind: 'exposure',
    severity: description.severity === 'low' ? 'low' : 'medium',
    ...advice('The model was given it, and this log holds it. Replace it.'),
  };
}

export function asServiceToken(description: Description): Description {
  const scope = 'Lets anyone read and change all your data, past its row-level security.';
  return { ...description, kind: 'secret', severity: 'critical', scope, ...REVOKE };
}

export function asSignedLinkId(description: Description): Description {
  return {
    ...description,
    kind: 'exposure',
    severity: 'low',
    scope: 'Names the key that signed a link. It cannot sign anything alone.',
    recommendation: 'Check that the link is meant for this user, and that it expires soon.',
    cleanup: undefined,
  };
}
