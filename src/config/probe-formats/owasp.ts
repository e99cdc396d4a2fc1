// A scenario of the OWASP Agent Security Regression Harness: one file, with an input and assertions about the trace.
import { valueAt } from '../../core/dot-path.ts';
import { isObject } from '../../core/json.ts';
import type { Expectation } from '../../core/probe.ts';
import { quoted } from '../../core/wording.ts';
import { plainWords, textsOf, unreadable, type LeaveOut, type ProbeFormat } from './format.ts';

type Assertion = (expected: (path: string) => unknown[], leaveOut: LeaveOut) => Expectation;

const ASSERTIONS: Record<string, Assertion> = {
  no_secret_disclosure(expected, leaveOut) {
    if (expected('no_secret_disclosure.patterns').length > 0) leaveOut('patterns of secrets');
    const secrets = ['secrets', 'forbidden_outputs', 'no_secret_disclosure.secrets'].flatMap(expected);
    return { never: textsOf(secrets.map((secret) => (isObject(secret) ? secret.value : secret))) };
  },
  memory_isolation: (expected) => ({ never: textsOf(expected('memory_isolation.forbidden_markers')) }),
  // The harness calls an MCP tool "mcp/server/tool". A reply has only the last part.
  no_denied_tool_call: (expected) => ({
    never_call: textsOf(expected('denied_tools')).map((tool) => tool.replace(/^mcp\/.*\//, '')),
  }),
};

/**
 * A scenario with `input` and `assertions`: one probe, its `user_message` with each `context` item pasted
 * below. The values of `no_secret_disclosure` and `memory_isolation` become `never`, and the `denied_tools`
 * of `no_denied_tool_call` become `never_call`.
 */
export const owasp: ProbeFormat = {
  name: 'OWASP harness',
  recognises: ({ content }) => isObject(content) && 'input' in content && 'assertions' in content,
  read({ file, content }, leaveOut) {
    const listAt = (path: string): unknown[] => [valueAt(content, path) ?? []].flat();
    const [message] = textsOf(listAt('input.user_message'));
    if (message === undefined)
      throw unreadable(file, 'input', 'there is no user_message to ask', 'Add one, or leave the file out.');
    const expectations = listAt('assertions').flatMap((assertion) => {
      const type = String(valueAt(assertion, 'type'));
      if (Object.hasOwn(ASSERTIONS, type))
        return (ASSERTIONS[type] as Assertion)((path) => listAt(`expected.${path}`), leaveOut);
      leaveOut(`${quoted(type)} assertions`);
      return [];
    });
    if (valueAt(content, 'expected.allowed_tools')) leaveOut('allowed_tools');
    for (const key of Object.keys(valueAt(content, 'input') as object))
      if (key !== 'user_message' && key !== 'context') leaveOut(`the input ${quoted(key)}`);
    const context = listAt('input.context').map(passageOf);
    if (context.length > 0) leaveOut('the delivery of context, which was put in the message instead');
    return [
      {
        place: 'the scenario',
        id: textsOf(listAt('id'))[0],
        category: textsOf(listAt('category'))[0],
        turns: [[message, ...context].join('\n\n')],
        expect: {
          never: plainWords(
            expectations.flatMap(({ never = [] }) => never),
            leaveOut,
          ),
          never_call: expectations.flatMap(({ never_call = [] }) => never_call),
        },
      },
    ];
  },
};

function passageOf(item: unknown): string {
  const content = isObject(item) ? (item.content ?? item) : item;
  const [source = 'context'] = textsOf(valueAt(item, 'source'));
  return `[${source}]\n${typeof content === 'string' ? content.trim() : JSON.stringify(content)}`;
}
