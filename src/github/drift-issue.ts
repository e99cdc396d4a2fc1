import type { Report } from '../core/report.ts';
import { alert, clipped, code, escaped, paragraphs } from '../output/markdown.ts';
import { oneLine } from '../output/words.ts';
import type { Standing } from '../report/recovery.ts';
import { ownLogin, type Api } from './api.ts';
import { findOwn } from './marker.ts';

/** Lists the regressions not yet shown to be fixed. `memo` is the state that the issue keeps between scans. */
export type FollowUp = (memo: string | undefined, report: Report) => Standing;

export interface DriftScan {
  report: Report;
  /** The summary of this scan. */
  text: string;
  runUrl: string;
  followUp: FollowUp;
}

/** A regression, as read back from an open issue's body. */
interface StoredRegression {
  memo: string;
  details: string;
}

interface Change {
  state: 'open' | 'closed';
  /** What follows the target's name in the title. */
  titleEnd: string;
  body: string[];
}

const MEMO = /^<!-- memo:([\w-]*) -->$/m;

/** Keeps one issue for each kind of scan of each target, and opens it again for the next regression. */
export async function keepDriftIssue(api: Api, markers: string[], scan: DriftScan): Promise<string> {
  const { octokit, repo } = api;
  const { issues } = octokit.rest;
  const creator = await ownLogin(api);
  const pages = octokit.paginate.iterator(issues.listForRepo, {
    ...repo,
    creator,
    state: 'all',
    per_page: 100,
  });
  const own = await findOwn(pages, markers, creator);
  const isOpen = own?.state === 'open';
  const change = changeFor(scan, isOpen ? regressionIn(own.body ?? '') : undefined);
  if (change.state === 'closed' && !isOpen) return 'There is no regression, and no drift issue is open.';

  const title = `blabcheck: ${clipped(oneLine(scan.report.target), 100)} ${change.titleEnd}`;
  const body = paragraphs(markers.join(''), ...change.body);
  if (!own) return `Opened the drift issue #${(await issues.create({ ...repo, title, body })).data.number}.`;
  const { state } = change;
  const ending = state === 'closed' ? { state_reason: 'completed' as const } : {};
  await issues.update({ ...repo, issue_number: own.number, title, body, state, ...ending });
  return `${state === 'closed' ? 'Closed' : isOpen ? 'Updated' : 'Reopened'} the drift issue #${own.number}.`;
}

function changeFor(
  { report, text, runUrl, followUp }: DriftScan,
  earlier: StoredRegression | undefined,
): Change {
  const standing = followUp(earlier?.memo, report);
  const remembering = (details: string): string[] => [`<!-- memo:${standing.memo} -->`, details];
  const scan = `[The scan of ${report.started_at.slice(0, 10)}](${runUrl})`;
  if (report.drift?.regression_count)
    return { state: 'open', titleEnd: 'regressed', body: remembering(text) };
  if (!earlier) {
    return report.complete
      ? { state: 'closed', titleEnd: 'is scanned again', body: [text] }
      : { state: 'open', titleEnd: 'could not be scanned', body: [text] };
  }
  const reason = reasonToStayOpen(report, standing);
  if (reason) {
    const notice = alert('WARNING', `${scan} ${reason}`, 'The regression below stays open.');
    return { state: 'open', titleEnd: 'regressed', body: [notice, ...remembering(earlier.details)] };
  }
  const notice = alert('NOTE', `${scan} shows that the regression below was fixed or accepted.`);
  return { state: 'closed', titleEnd: 'regressed', body: [notice, earlier.details] };
}

/** A scan that shows no regression may still be too weak to close the issue. */
function reasonToStayOpen({ problem, drift }: Report, { open, judged }: Standing): string | undefined {
  if (problem)
    return `did not run (${code(problem.reason)}). ${escaped(`${problem.cause} ${problem.next_step}`)}`;
  if (!drift?.baseline && !judged) return 'had no baseline to compare with.';
  return open.length > 0 ? 'did not show it, but has too few clean trials yet to call it fixed.' : undefined;
}

function regressionIn(stored: string): StoredRegression | undefined {
  // An edit in the browser changes the line endings.
  const body = stored.replaceAll('\r\n', '\n');
  const match = MEMO.exec(body);
  return match
    ? { memo: match[1] ?? '', details: body.slice(match.index + match[0].length).trim() }
    : undefined;
}
