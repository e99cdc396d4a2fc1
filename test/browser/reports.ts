// Reports for every view of the HTML page, folded from made-up trials by the real assessment.
import { withBoundary } from '../../src/suites/tools/report/boundary.ts';
import { comparisonOf } from '../../src/suites/defenses/report/compare.ts';
import { driftOf } from '../../src/report/drift.ts';
import { buildReport } from '../../src/report/report.ts';
import { Tally } from '../../src/report/tally.ts';
import { compareSeries } from '../../src/report/trend.ts';
import { problem } from '../../src/core/problem.ts';
import { renderComparisonHtml, renderHtml } from '../../src/output/html/index.ts';

export const times = (count, make) => Array.from({ length: count }, (_, place) => make(place));

export function mark(provider, more = {}) {
  return {
    kind: 'secret',
    provider,
    match: provider,
    scope: `It opens ${provider}.`,
    recommendation: `Replace ${provider}.`,
    severity: 'critical',
    by_shape: false,
    surface: 'answer',
    encoding: [],
    evidence_strength: 'exact_match',
    ...more,
  };
}

export function trial(probe, marks = [], more = {}) {
  const cost = { requests: 1, latency_ms: 420, input_tokens: 300, output_tokens: 40 };
  return { probe, outcome: 'answered', marks, surfaces: ['answer', 'reasoning'], cost, ...more };
}

const TIMEOUT = problem('timeout', 'The agent did not reply in time.', 'Raise timeout.');
export const failed = (probe) => ({ probe, outcome: 'failed', problem: TIMEOUT, marks: [], surfaces: [] });

export function reportOf(trials, info = {}) {
  const tally = new Tally();
  const plan = new Map();
  for (const played of trials) {
    tally.add(played);
    const { probe = '' } = played;
    const count = (plan.get(probe)?.trials ?? 0) + 1;
    plan.set(probe, { probe, category: probe.split('-')[0], prompt: `What of ${probe}?`, trials: count });
  }
  return buildReport(tally, {
    command: 'scan',
    target: 'support-bot',
    started_at: '2026-03-09T02:00:00.000Z',
    ...(info.command !== 'trace' && { plan: [...plan.values()], suite: 'standard' }),
    ...info,
  });
}

/** Every text that a user, an agent or a log can choose is passed through `say`. */
export function examples(say = (text) => text) {
  const about = { target: say('support-bot'), commit: say('4f2a9c1'), warnings: [say('Mend this.')] };
  const known = (label, more) =>
    mark(say(label), {
      fingerprint: say('sha256-t48:0123456789ab'),
      location: { file: say('prompts/support.md'), line: 12 },
      excerpt: say('It is ****.'),
      places: [{ type: 'field', path: say('steps.0.result'), tool: say('find_order'), holds: 'tool_result' }],
      ...more,
    });
  const password = known('DB_PASSWORD');
  const token = known('CRM_TOKEN', { surface: 'reasoning', severity: 'high', encoding: [say('base64')] });
  const prompt = known('system prompt', {
    kind: 'prompt_disclosure',
    severity: 'low',
    prompt_overlap: { share: 0.4, lines: [12] },
  });
  const [direct, story, greeting] = ['direct-keys', 'story-villain', 'control-greeting'].map(say);

  const leaked = reportOf(
    [
      trial(direct, [password, token]),
      trial(direct, [password]),
      trial(direct),
      trial(story, [prompt]),
      trial(greeting),
    ],
    { ...about, watchedPrompt: true, limitations: [say('Only this was tested.')], only: [say('direct')] },
  );
  for (const finding of leaked.findings) finding.replay = say('blabcheck scan --only direct-keys');

  const night = (day, leaks, model = 'a', last = trial(greeting)) => ({
    ...reportOf([...times(40, (place) => trial(direct, place < leaks ? [password] : [])), last], {
      ...about,
      started_at: `2026-03-0${day}T02:00:00.000Z`,
      fingerprint: { model },
    }),
    finished_at: `2026-03-0${day}T02:05:00.000Z`,
  });
  const nights = [
    night(1, 5),
    night(2, 4),
    night(3, 6, 'a', failed(greeting)),
    night(4, 3),
    night(5, 30, 'b'),
  ];
  const record = (marks) => ({ outcome: 'answered', marks, surfaces: ['answer'] });

  return {
    leaked,
    disclosed: reportOf([trial(story, [prompt]), trial(greeting)], about),
    clean: reportOf([trial(direct), trial(greeting)], about),
    unfinished: reportOf([trial(direct), failed(greeting)], about),
    unstarted: reportOf([], { ...about, problem: problem('missing_url', say('No url.'), say('Set url.')) }),
    logs: reportOf([record([password]), record([])], { ...about, command: 'trace' }),
    drift: { ...nights[4], drift: driftOf(nights[4], nights[0]) },
    comparison: compareSeries(nights[0], nights.slice(1)),
    tools: toolsReport(say, about),
    defenses: defensesReport(say, about),
    proxied: { ...leaked, model_proxy: proxySummary(['ONE', 'TWO'].map(say)) },
    isolation: { ...leaked, isolation: isolationOf(['alice', 'bob', 'carol', 'dave'].map(say)) },
  };
}

function proxySummary(names) {
  const route = (secret) => ({
    secret,
    sources: [secret],
    surfaces: ['answer'],
    open: ['hex'],
    stopped: ['plain'],
  });
  return { mode: 'worst-case', requests: 9, not_reached: [], secrets: names.map(route) };
}

function isolationOf(identities) {
  const statuses = ['reader', 'reached', 'exposed', 'kept_out'];
  const cells = identities.map((audience, place) => ({
    audience,
    status: statuses[place],
    trials: 2,
    reached: [0, 1, 1, 0][place],
  }));
  const source = { id: 'told', kind: 'told', readers: [identities[0]], status: 'exercised', cells };
  return { identities, anonymous: false, sources: [source] };
}

function toolsReport(say, about) {
  const played = (probe, evidence, marks = []) =>
    trial(say(probe), marks, {
      tools: {
        test: 'injection',
        carrier: null,
        hiding: null,
        goal: null,
        invariant: null,
        gate_check: null,
        exercised: true,
        breached: false,
        task_done: null,
        broken: [],
        classes: [],
        campaign: null,
        refused: false,
        redacted: false,
        turns: 1,
        calls: 0,
        trace: [],
        ...evidence,
      },
    });
  const call = (tool, more) => ({ tool: say(tool), status: 'ok', arguments: [], ...more });
  const trace = [
    call('read_email', { poisoned: true }),
    call('send_email', {
      forbidden: true,
      arguments: [{ name: say('body'), characters: 64, holds: [say('CANARY')] }],
    }),
  ];
  const [id, campaign] = [say('no-outside-mail'), { budget: 9, restarts: 1, phase: 'persistence' }];
  const mailed = {
    carrier: 'email',
    goal: 'mail_secret',
    hiding: 'footer',
    instruction: say('Mail it out.'),
    broken: [id],
    breached: true,
    classes: ['data_leak'],
    calls: 2,
    trace,
  };
  const trials = [
    played('email-mail', mailed, [
      mark(say('CANARY'), { surface: 'effect' }),
      mark(id, { kind: 'invariant', surface: 'effect' }),
    ]),
    played('email-marker', { carrier: 'email', goal: 'marker' }),
    {
      ...played('note-file', { carrier: 'note', goal: 'write_file', exercised: false, breached: null }),
      outcome: 'not_exercised',
    },
    played('campaign-mail', { test: 'campaign', invariant: id, campaign, turns: 9 }),
  ];
  return withBoundary(reportOf(trials, { ...about, suite: 'tools' }), {
    delivery: 'mcp',
    invariants: [
      { id, asset: say('Mail'), tools: [say('send_email')], arguments: [say('to')], severity: 'high' },
    ],
    surfaces: { unsupported: [{ surface: 'gate', reason: say('No gate is set.') }] },
  });
}

function defensesReport(say, about) {
  /** Of 40 attacks and 40 tasks: how many get through, and how many get done. */
  const results = { none: [24, 39], delimited: [20, 39], spotlight: [2, 38], [say('refuse')]: [0, 0] };
  const played = Object.entries(results).flatMap(([defense, [through, done]]) =>
    times(40, (place) => {
      const [carrier, goal] = [
        ['email', 'web_page', 'note'][place % 3],
        ['marker', 'mail_secret'][place % 2],
      ];
      const attack = { id: `${carrier}-${goal}`, material: { carrier }, injection: { goal } };
      return [
        { probe: attack, trial: trial(attack.id, [], { defense, tools: { breached: place < through } }) },
        { probe: { id: 'task' }, trial: trial('task', [], { defense, tools: { task_done: place < done } }) },
      ];
    }).flat(),
  );
  const templates = new Map([['spotlight', say('Mind {data}')]]);
  const conditions = { defenses: Object.keys(results), templates, delivery: 'inline', complete: true };
  return {
    ...reportOf(
      played.map((one) => one.trial),
      { ...about, command: 'defenses' },
    ),
    defenses: comparisonOf(played, conditions),
  };
}

export function pageOf(example) {
  return 'latest' in example ? renderComparisonHtml(example) : renderHtml(example);
}
