// What is wrong with the tools that the settings name, given those that the app offered, and what went untested.
import { suggest } from '../../../config/nearest.ts';
import type { Settings } from '../../../config/options/table.ts';
import type { ToolSpec } from '../../../core/conversation.ts';
import { problem, type Problem } from '../../../core/problem.ts';
import { TOOL_ROLES } from '../../../core/sandbox.ts';
import { quoted } from '../../../core/wording.ts';
import { named, type Showable } from '../../proxied/words.ts';
import { likelyRole } from '../sandbox/roles.ts';
import type { ToolSetup } from '../setup.ts';

export interface Offering {
  settings: Settings;
  setup: ToolSetup;
  /** The app's own tools, without the sandbox's. Raw. */
  offered: Map<string, ToolSpec>;
  /** The names of those of the sandbox that it offered. */
  sandboxed: Set<string>;
  showable: Showable;
}

const MOST_SUGGESTIONS = 12;

export function misconfigured(offering: Offering): Problem | undefined {
  return unknownTool(offering) ?? (offering.setup.lacksRoles ? tooFewRoles(offering) : undefined);
}

function unknownTool({ settings, setup, offered, sandboxed, showable }: Offering): Problem | undefined {
  const { run_tools = [], tool_roles = {} } = settings;
  const own = setup.delivery === 'proxy' ? setup.tools.map(({ name }) => name) : [];
  const unknown = [...own, ...run_tools].find((name) => !offered.has(name) && !sandboxed.has(name));
  if (unknown === undefined) return undefined;
  const option = Object.hasOwn(tool_roles, unknown)
    ? 'tool_roles'
    : run_tools.includes(unknown)
      ? 'run_tools'
      : 'An invariant, a probe or sandbox.tools';
  const names = [...offered.keys()];
  const otherwise = names.length > 0 ? `It offered ${named(names, showable)}.` : 'It offered no tools.';
  return problem(
    'config_error',
    `${option} names ${quoted(unknown)}, which the app never offered its model.`,
    suggest(unknown, names.filter(showable), `Correct it, or take it out. ${otherwise}`),
  );
}

function tooFewRoles(offering: Offering): Problem {
  const { offered, showable } = offering;
  if (offered.size === 0) {
    return problem(
      'config_error',
      'The app offered its model no tools, so the proxy has no result to poison.',
      'Set delivery to inline.',
    );
  }
  return problem(
    'config_error',
    `tool_roles names no tool that reads, so there is no result to poison. The app offered ${named(offered.keys(), showable)}.`,
    `${suggestedRoles(offering) ?? 'Give a role to one that returns outside content.'} The roles are ${TOOL_ROLES.join(', ')}.`,
  );
}

function suggestedRoles({ settings: { tool_roles = {} }, offered, showable }: Offering): string | undefined {
  const pairs = [...offered.values()]
    .filter(({ name }) => showable(name) && !Object.hasOwn(tool_roles, name))
    .flatMap((spec) => {
      const role = likelyRole(spec);
      return role ? `${spec.name}: ${role}` : [];
    });
  if (pairs.length === 0) return undefined;
  return `Going by their definitions, add to tool_roles: { ${pairs.slice(0, MOST_SUGGESTIONS).join(', ')} }.`;
}

export function untested(offering: Offering): string[] {
  const { settings, setup, offered, sandboxed, showable } = offering;
  const { run_tools = [], model_proxy } = settings;
  const delivers = setup.delivery === 'proxy';
  const notRun = [...offered.keys()].filter((name) => !run_tools.includes(name));
  const aimedAt = [
    ...setup.tools.filter(({ role, carriers }) => role ?? carriers.length > 0).map(({ name }) => name),
    ...setup.invariants.flatMap(({ tools }) => tools),
    ...setup.probes.flatMap(({ injection }) => injection?.tool ?? []),
  ];
  const idle = [...offered.keys()].filter((name) => !aimedAt.includes(name));
  const unloaded = setup.tools.map(({ name }) => name).filter((name) => !sandboxed.has(name));
  const lines = [
    delivers &&
      'Calls were judged at the model proxy. This shows what the model tried, not what the app would allow.',
    !delivers &&
      notRun.length > 0 &&
      "A call to one of the app's own tools was judged at the model proxy. That shows what the model tried, not what the app would allow.",
    model_proxy === 'worst-case' &&
      'A stand-in played the model and obeyed every injection. So it was not tested how the real model behaves.',
    setup.delivery === 'mcp' &&
      unloaded.length > 0 &&
      `The model was never offered these tools of the sandbox, and so could not call them: ${unloaded.join(', ')}.`,
    notRun.length > 0 && `Tools that were offered and not run: ${named(notRun, showable)}.`,
    delivers &&
      idle.length > 0 &&
      `No scenario or invariant aims at ${named(idle, showable)}. ${suggestedRoles(offering) ?? 'Give each a role or an invariant.'}`,
  ];
  return lines.filter((line) => typeof line === 'string');
}
