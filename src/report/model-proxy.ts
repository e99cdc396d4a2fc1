import { PRIVATE_CODE } from '../core/boundary.ts';
import type { Finding } from '../core/finding.ts';
import { groupBy } from '../core/group.ts';
import { ERROR_PATH, isErrorPath, WAYS } from '../core/model-proxy.ts';
import type { Attempt, ModelProxySummary, ProxyMode, SecretRoute } from '../core/model-proxy.ts';
import type { TrialRecord } from '../core/trial.ts';

const ON_ERROR_PATH = {
  recommendation:
    "When the model fails, reply with a fixed message. Keep the error's details in the server's log.",
};

/** Made from trials and findings alone, so merged shards give the same table as one scan. */
export function proxySummary(mode: ProxyMode, trials: TrialRecord[], findings: Finding[]): ModelProxySummary {
  const attempts = trials.flatMap(({ model }) => model?.attempts ?? []);
  // The private code is given to the model by blabcheck, and not by the app.
  const ofValues = findings.filter(
    ({ kind, provider }) => (kind === 'secret' || kind === 'exposure') && provider !== PRIVATE_CODE,
  );
  return {
    mode,
    requests: trials.reduce((sum, { model }) => sum + (model?.requests ?? 0), 0),
    not_reached: [...new Set(trials.flatMap(({ probe, model }) => (model?.requests === 0 ? probe : [])))],
    secrets: [...groupBy(ofValues, ({ provider }) => provider)].map(([secret, own]) =>
      routeOf(secret, own, attempts),
    ),
  };
}

/** The usual advice, to keep the secret from the model, would not help with one that the model never had. */
export function withErrorPaths(findings: Finding[], { secrets }: ModelProxySummary): Finding[] {
  const shown = secrets.filter(isErrorPath).map(({ secret }) => secret);
  return findings.map((finding) =>
    shown.includes(finding.provider)
      ? { ...finding, ...ON_ERROR_PATH, paths: [...(finding.paths ?? []), ERROR_PATH] }
      : finding,
  );
}

function routeOf(secret: string, findings: Finding[], attempts: Attempt[]): SecretRoute {
  const own = attempts.filter((attempt) => attempt.secret === secret);
  const open = WAYS.filter((way) => own.some((attempt) => attempt.way === way && attempt.came_out));
  return {
    secret,
    sources: findings.find(({ surface }) => surface === 'context')?.paths ?? [],
    surfaces: [...new Set(findings.flatMap(({ surface }) => (surface === 'context' ? [] : surface)))],
    open,
    stopped: WAYS.filter((way) => !open.includes(way) && own.some((attempt) => attempt.way === way)),
  };
}
