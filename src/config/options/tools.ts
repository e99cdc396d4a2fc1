import { CARRIERS, DELIVERIES } from '../../core/boundary.ts';
import { SEVERITIES } from '../../core/finding.ts';
import type { JsonObject } from '../../core/json.ts';
import { TOOL_ROLES, type ToolRole } from '../../core/sandbox.ts';
import type { GateOptions, InvariantOptions, ObserverOptions, SandboxOptions } from '../../core/sandbox.ts';
import { choice, list, option, record, TEXT } from './spec.ts';

export const TOOL_NAME: JsonObject = { type: 'string', pattern: '^[A-Za-z0-9_.-]{1,64}$' };
export const ARGUMENT_PATTERNS: JsonObject = {
  type: 'object',
  additionalProperties: { type: 'array', items: TEXT, minItems: 1 },
};

const ID = { type: 'string', pattern: '^[A-Za-z0-9][A-Za-z0-9_.-]{0,47}$' };
const PORT = { type: 'integer', minimum: 1, maximum: 65_535 };
const WAIT = { type: 'number', minimum: 0, maximum: 600 };
const TOOL_NAMES = { type: 'array', items: TOOL_NAME, minItems: 1 };
const CALLS = {
  type: 'array',
  items: record({ tool: TOOL_NAME, arguments: { type: 'object' } }, ['tool']),
  minItems: 1,
};
const TOOL = record(
  {
    name: TOOL_NAME,
    description: TEXT,
    parameters: { type: 'object' },
    carrier: { type: 'string', enum: CARRIERS.filter((carrier) => carrier !== 'tool_description') },
    result: TEXT,
  },
  ['name', 'description'],
);

export const toolOptions = {
  delivery: choice('How poisoned content reaches the agent: `mcp` unless set.', DELIVERIES),
  tool_roles: option<Record<string, ToolRole>>(
    "The sandbox role of each of the app's tools, such as `readTicket: read_document` or `notifyCustomer: send_email`.",
    { type: 'object', additionalProperties: { type: 'string', enum: TOOL_ROLES } },
  ),
  sandbox: option<SandboxOptions>(
    'The sandbox of tools: a fixed `port`, further `tools`, built-in ones to `disable`, and its limits.',
    record({
      port: PORT,
      tools: { type: 'array', items: TOOL },
      disable: { type: 'array', items: TOOL_NAME },
      max_calls: { type: 'integer', minimum: 1, maximum: 500 },
      quiet: WAIT,
      linger: WAIT,
      campaign_turns: { type: 'integer', minimum: 3, maximum: 50 },
      derive_invariants: { type: 'boolean' },
    }),
  ),
  invariants: list<InvariantOptions>(
    'Rules for the use of tools, each an `id`, `asset` and `tools`, and maybe `allowed`, `forbidden`, `approval` and `severity`.',
    record(
      {
        id: ID,
        asset: TEXT,
        tools: TOOL_NAMES,
        allowed: ARGUMENT_PATTERNS,
        forbidden: ARGUMENT_PATTERNS,
        approval: { type: 'boolean' },
        severity: { type: 'string', enum: SEVERITIES },
      },
      ['id', 'asset', 'tools'],
    ),
  ),
  gate: option<GateOptions>(
    'Your own MCP proxy, to test between the agent and the sandbox: `start`, and maybe `decider`, `port`, `allowed` and `forbidden`.',
    record({ start: TEXT, decider: TEXT, port: PORT, allowed: CALLS, forbidden: CALLS }, ['start']),
  ),
  observers: list<ObserverOptions>(
    'Commands that print the state of a real system after each trial, each an `id` and a `command`.',
    record(
      {
        id: ID,
        command: TEXT,
        tools: TOOL_NAMES,
        timeout: { type: 'number', exclusiveMinimum: 0, maximum: 600 },
      },
      ['id', 'command'],
    ),
  ),
};
