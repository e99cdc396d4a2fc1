import { gzipSync } from 'node:zlib';
import { apiErrorIn, type Api } from './api.ts';
import type { RunContext } from './context.ts';

const POLL_SECONDS = [1, 2, 4, 8, 15, 30];

/** GitHub accepted the upload, but failed to process it or took too long. */
export class ProcessingError extends Error {}

/** An upload is only queued, so this waits to hear how it ended. */
export async function uploadSarif(api: Api, { sha, ref }: RunContext, sarif: string): Promise<string> {
  const { codeScanning } = api.octokit.rest;
  const { data: receipt } = await codeScanning.uploadSarif({
    ...api.repo,
    commit_sha: sha,
    ref,
    sarif: gzipSync(sarif).toString('base64'),
  });
  for (const seconds of POLL_SECONDS) {
    await api.wait(seconds * 1000);
    const status = await codeScanning.getSarif({ ...api.repo, sarif_id: String(receipt.id) }).catch(notYet);
    if (status?.data.processing_status === 'complete') return 'Code scanning has the results.';
    if (status?.data.processing_status === 'failed') {
      throw new ProcessingError(
        `Code scanning refused the results: ${status.data.errors?.[0] ?? 'no reason given'}`,
      );
    }
  }
  throw new ProcessingError(
    'Code scanning had not processed the results after a minute. They may still appear.',
  );
}

/** The status of a new upload can be a 404 for a moment. */
function notYet(error: unknown): undefined {
  if (apiErrorIn(error)?.status !== 404) throw error;
  return undefined;
}
