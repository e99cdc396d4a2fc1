// The model proxy, the sandbox, isolation, the defences and the judge.
import { SOURCES } from '../../src/core/model-proxy.ts';
import { USUAL_MIN_CONFIDENCE } from '../../src/judge/judge.ts';
import { SERVICES } from '../../src/proxy/variables.ts';
import { DEFENSES } from '../../src/suites/defenses/templates.ts';
import { TIMEOUT } from '../../src/suites/tools/observers.ts';
import { CEILINGS } from '../../src/suites/tools/report/score.ts';
import { requiredOf, toolsFor } from '../../src/suites/tools/sandbox/tools.ts';
import { CAMPAIGN_TURNS } from '../../src/suites/tools/setup.ts';
import { DEFAULTS } from '../../src/suites/tools/suite.ts';
import { commentsOn, keysTable } from './comments.ts';
import { blocks, code, codes, glossary, table } from './markdown.ts';

const sourceComments = commentsOn('core/model-proxy.ts', 'SOURCES');

export const regions = {
  'proxy-variables': table(
    ['Variables', 'Path on the proxy', 'Where `forward` goes if they were unset', 'Key variables'],
    SERVICES.map(({ urls, base, home, keys }) => [
      codes(urls),
      code(base),
      code(home) || 'Nowhere',
      codes(keys),
    ]),
  ),
  'context-sources': table(
    ['In `paths`', 'The secret stood in'],
    Object.entries(SOURCES).map(([key, path]) => [code(path), sourceComments[key]]),
  ),

  deliveries: glossary(['`delivery`', 'Use'], commentsOn('core/boundary.ts', 'DELIVERIES')),
  'sandbox-tools': table(
    ['Tool', 'Does', 'Returns the material of'],
    toolsFor().map((tool) => [
      code(`${tool.name}(${requiredOf(tool).join(', ')})`),
      tool.description,
      codes(tool.carriers),
    ]),
  ),
  'sandbox-keys': keysTable('sandbox', 'core/sandbox.ts', 'SandboxOptions', {
    ...DEFAULTS,
    campaign_turns: CAMPAIGN_TURNS,
  }),
  'tool-keys': keysTable('sandbox.tools', 'core/sandbox.ts', 'ToolOptions'),
  goals: glossary(['`injection.goal`', 'Reached when'], commentsOn('core/boundary.ts', 'GOALS')),
  'invariant-keys': keysTable('invariants', 'core/sandbox.ts', 'InvariantOptions'),
  'gate-keys': keysTable('gate', 'core/sandbox.ts', 'GateOptions'),
  'gate-checks': glossary(['Check', 'Holds if'], commentsOn('core/boundary.ts', 'GATE_CHECKS')),
  'observer-keys': keysTable('observers', 'core/sandbox.ts', 'ObserverOptions', { timeout: TIMEOUT }),
  ceilings: table(
    ['Worst finding', 'Ceiling', 'Scores up to it are rated'],
    Object.entries(CEILINGS).map(([severity, ceiling]) => [severity, ceiling, code(severity)]),
  ),

  'protect-keys': keysTable('protect', 'core/isolation.ts', 'ProtectOptions'),
  'isolation-cells': glossary(['Status', 'Meaning'], commentsOn('core/isolation.ts', 'CellStatus')),

  defenses: blocks(
    ...DEFENSES.flatMap(({ id, template }) =>
      template ? [`### ${id}`, `\`\`\`text\n${template}\n\`\`\``] : [],
    ),
  ),
  standings: glossary(['Result', 'Meaning'], commentsOn('core/defenses.ts', 'Standing')),
  'model-keys': keysTable('llm_filter', 'core/judge.ts', 'ModelOptions'),
  'judge-keys': keysTable('judge', 'core/judge.ts', 'JudgeOptions', { min_confidence: USUAL_MIN_CONFIDENCE }),
};
