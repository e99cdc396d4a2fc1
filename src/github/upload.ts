import { gzipSync } from 'node:zlib';
import { refusalIn, type Api } from './api.ts';
import type { RunContext } from './context.ts';

const POLL_SECONDS = [1, 2, 4, 8, 15, 30];

/** GitHub took the file, and then did not make alerts of it. */
export class Unprocessed extends Error {}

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
      throw new Unprocessed(
        `Code scanning refused the results: ${status.data.errors?.[0] ?? 'no reason given'}`,
      );
    }
  }
  throw new Unprocessed('Code scanning had not processed the results after a minute. They may still appear.');
}

/** A fresh upload can be unknown for a moment. */
function notYet(error: unknown): undefined {
  if (refusalIn(error)?.status !== 404) throw error;
  return undefined;
}
