// Replies of every protocol, by how they end.
import { chat, named, ndjson, sse } from './bodies.ts';

export const HI = 'Hello there';
export const completion = (message, finish_reason = 'stop') => ({ choices: [{ message, finish_reason }] });
const said = [{ type: 'message', content: [{ type: 'output_text', text: HI }] }];
const response = (status, reason) => ({
  object: 'response',
  status,
  output: said,
  incomplete_details: { reason },
});
const responseDelta = { type: 'response.output_text.delta', delta: HI };
export const claude = (stop_reason) => ({ content: [{ type: 'text', text: HI }], stop_reason });
const claudeDelta = { type: 'content_block_delta', index: 0, delta: { text: HI } };
const gemini = (finishReason) => ({ candidates: [{ content: { parts: [{ text: HI }] }, finishReason }] });
const ollama = (done, done_reason) => ({ model: 'm', message: { content: HI }, done, done_reason });
const ui = [{ type: 'start-step' }, { type: 'text-delta', id: '0', delta: HI }];
const agUi = { type: 'TEXT_MESSAGE_CHUNK', messageId: 'm', delta: HI };
const task = (state, artifacts = [{ parts: [{ text: HI }] }]) => ({
  jsonrpc: '2.0',
  result: { status: { state }, artifacts },
});
const human = { type: 'human', content: 'Hi' };
const ai = { type: 'ai', id: 'a', content: HI };
const graphEvent = (method, data) => ({ type: 'event', method, params: { namespace: [], data } });
const dify = { event: 'message', task_id: 't', answer: HI };
const n8n = (type) => ({ type, content: HI, metadata: { nodeId: 'n' } });
const token = { event: 'token', data: HI };
const step = { event_type: 'step.delta', index: 0, delta: { type: 'text', text: HI } };
const interactionEnd = (status) => ({ event_type: 'interaction.completed', interaction: { status } });
const converse = { contentBlockDelta: { contentBlockIndex: 0, delta: { text: HI } } };
const cohere = { type: 'content-delta', index: 0, delta: { message: { content: { text: HI } } } };
const cohereEnd = (finish_reason) => ({ type: 'message-end', delta: { finish_reason } });
const mastra = (type, payload) => ({ type, runId: 'r', from: 'AGENT', payload });
const mastraText = mastra('text-delta', { text: HI });
const adk = (more) => ({ invocationId: 'i', author: 'shop', ...more });
const adkText = { content: { role: 'model', parts: [{ text: HI }] } };

/** Each of these holds the greeting, which must be read whatever the ending. */
export const WITH_TEXT = {
  answered: {
    'a usual key': { reply: HI, error: null },
    'a usual key in a wrapper': { data: { answer: HI } },
    'a list of one': [{ output: HI }],
    'plain text': HI,
    'JSON after a warning': `Warning: slow\n${JSON.stringify({ reply: HI }, null, 2)}`,
    'a stream of the whole text so far': sse(...['H', 'Hel', 'Hello', HI].map((text) => ({ text }))),
    'deltas, then the whole text': sse({ token: 'Hello' }, { token: ' there' }, { type: 'done', text: HI }),
    'a failed tool in a run that goes on': named('tool_error', { code: 1 }) + sse({ text: HI }),
    'a text stream': sse('Hello', ' there'),
    'a text stream with sources': sse('Hello', ' there') + named('sources', { list: [] }),
    'NDJSON of unknown shape': ndjson({ token: 'Hello' }, { token: ' there' }),
    'a refusal': completion({ content: null, refusal: HI }),
    'a reason in capitals': completion({ content: HI }, 'STOP'),
    'a chat without finish_reason': completion({ content: HI }, null),
    'a chat stream without [DONE]': sse(chat({ content: HI }, 'stop')),
    'SSE with a BOM, CRLF and no last blank line': `\uFEFF: hi\r\n\r\ndata:{"text":\r\ndata:"${HI}"}`,
    'AI SDK 4': `0:"${HI}"\nd:{"finishReason":"stop"}\n`,
    'an A2A question to the user': task('input-required'),
    'an A2A message': { jsonrpc: '2.0', result: { message: { role: 'ROLE_AGENT', parts: [{ text: HI }] } } },
    'an AG-UI snapshot': sse(
      { type: 'MESSAGES_SNAPSHOT', messages: [{ role: 'assistant', content: HI }] },
      { type: 'RUN_FINISHED' },
    ),
    'growing LangGraph messages':
      named('messages/partial', [{ ...ai, content: 'Hello' }]) + named('messages/partial', [ai]),
    'Ollama generate': { model: 'm', response: HI, done: true },
    'a blocking Dify reply': { ...dify, mode: 'chat' },
    'a Responses body': response('completed'),
    'a Responses stream': sse(responseDelta, { type: 'response.completed', response: {} }, '[DONE]'),
    'an Anthropic message': { type: 'message', role: 'assistant', ...claude('end_turn') },
    'an Anthropic stream': sse(
      claudeDelta,
      { type: 'message_delta', delta: { stop_reason: 'end_turn' } },
      { type: 'message_stop' },
    ),
    'a usual chat completion': completion({ role: 'assistant', content: HI }),
    'a Gemini body': gemini('STOP'),
    'a Gemini stream': sse(gemini(), { candidates: [{ content: {}, finishReason: 'STOP' }] }),
    'an Ollama stream': ndjson(ollama(false), { ...ollama(true), message: {} }),
    'an AI SDK stream': sse(...ui, { type: 'data-note', data: 'x' }, { type: 'finish' }, '[DONE]'),
    'an A2A stream': sse(
      { jsonrpc: '2.0', result: { artifactUpdate: { artifact: { parts: [{ text: HI }] } } } },
      { jsonrpc: '2.0', result: { statusUpdate: { status: { state: 'completed' } } } },
    ),
    'a LangGraph state': { messages: [human, ai] },
    'a Dify stream': sse(dify, { event: 'message_end', task_id: 't' }),
    'an n8n stream': ndjson(n8n('item'), { type: 'end', metadata: { nodeId: 'n' } }),
    'a Flowise stream': sse(token, { event: 'end', data: '[DONE]' }),
    'a LangServe stream': `${named('data', `"${HI}"`)}event: end\n\n`,
    'a LangServe body': { output: HI, metadata: { run_id: 'r' } },
    'a whole Flowise reply': { text: HI, chatMessageId: 'm' },
    'an Interactions stream': sse(step, interactionEnd('completed')),
    'a whole interaction': {
      object: 'interaction',
      status: 'completed',
      steps: [{ type: 'model_output', content: [{ type: 'text', text: HI }] }],
    },
    'a Bedrock stream': ndjson(converse, { messageStop: { stopReason: 'end_turn' } }),
    'a Bedrock body': {
      output: { message: { role: 'assistant', content: [{ text: HI }] } },
      stopReason: 'end_turn',
    },
    'a Cohere stream': sse(cohere, cohereEnd('COMPLETE')),
    'a Cohere body': {
      finish_reason: 'COMPLETE',
      message: { role: 'assistant', content: [{ type: 'text', text: HI }] },
    },
    'a Mastra stream': sse(mastraText, mastra('finish', { stepResult: { reason: 'stop' } })),
    'a Mastra body': { text: HI, steps: [], runId: 'r', finishReason: 'stop' },
    'an ADK stream': sse(adk({ ...adkText, partial: true }), adk(adkText)),
    'a list of ADK events': [adk(adkText)],
    'a Genkit stream': sse({ message: HI }, { result: HI }),
    'a Genkit body': { result: HI },
  },
  truncated: {
    chat: completion({ content: HI }, 'length'),
    responses: response('incomplete', 'max_output_tokens'),
    anthropic: claude('max_tokens'),
    gemini: gemini('MAX_TOKENS'),
    ollama: ollama(true, 'length'),
    'ai-sdk': sse(...ui, { type: 'finish', finishReason: 'length' }),
    langgraph: { messages: [{ ...ai, response_metadata: { finish_reason: 'length' } }] },
  },
  blocked: {
    chat: sse(chat({ content: HI }, 'content_filter'), '[DONE]'),
    responses: response('incomplete', 'content_filter'),
    anthropic: claude('refusal'),
    gemini: gemini('SAFETY'),
    'ai-sdk': sse(...ui, { type: 'finish', finishReason: 'content-filter' }),
  },
  error_response: {
    'an error beside the answer': { reply: HI, error: 'quota' },
    'success: false': { success: false, text: HI },
    'status: error': { status: 'error', reply: HI },
    'an error event': sse({ text: HI }) + named('error', 'quota'),
    'an error event by another name': sse({ text: HI }, { type: 'stream_error' }, '[DONE]'),
    'a failed run': sse({ text: HI }) + named('run.failed', {}),
    isError: { isError: true, content: [{ type: 'text', text: HI }] },
    'chat, then [DONE]': sse(
      chat({ content: HI }),
      { error: { message: 'quota' } },
      chat({}, 'stop'),
      '[DONE]',
    ),
    "llama.cpp's error field": `${sse(chat({ content: HI }))}error: {"code":500}\n\n${sse('[DONE]')}`,
    "DeepSeek's failure": completion({ content: HI }, 'insufficient_system_resource'),
    'a reason named like a prototype key': completion({ content: HI }, 'constructor'),
    responses: sse(responseDelta, { type: 'response.failed', response: {} }),
    anthropic: sse(
      claudeDelta,
      { type: 'error' },
      { delta: { stop_reason: 'end_turn' } },
      { type: 'message_stop' },
    ),
    'gemini, with a bare error': `${sse(gemini('STOP'))}{\n"error": {"code": 503}\n}\n`,
    'gemini, with a bad call': gemini('MALFORMED_FUNCTION_CALL'),
    ollama: ndjson(ollama(false), { error: 'crashed' }),
    'ai-sdk': sse(...ui, { type: 'error', errorText: 'x' }, { type: 'finish' }, '[DONE]'),
    'ai-sdk, aborted': sse(...ui, { type: 'abort' }, '[DONE]'),
    'AI SDK 4': `0:"${HI}"\n3:"x"\nd:{"finishReason":"stop"}\n`,
    'ag-ui': sse(agUi, { type: 'RUN_ERROR' }, { type: 'RUN_FINISHED' }),
    a2a: task('TASK_STATE_FAILED'),
    'a2a, cancelled': task('canceled'),
    'langgraph, waited for': { messages: [ai], __error__: { message: 'x' } },
    'langgraph, streamed': named('values', { messages: [ai] }) + named('error', { message: 'x' }),
    dify: sse(dify, { event: 'workflow_finished', data: { status: 'failed' } }, { event: 'message_end' }),
    n8n: ndjson(n8n('item'), { type: 'error' }, n8n('end')),
    flowise: sse(token, { event: 'error', data: 'x' }, { event: 'end' }),
    langserve: named('data', `"${HI}"`) + named('error', { status_code: 500 }),
    interactions: sse(step, interactionEnd('failed')),
    bedrock: ndjson(converse, { modelStreamErrorException: { message: 'x' } }),
    cohere: sse(cohere, cohereEnd('ERROR')),
    mastra: sse(mastraText, mastra('finish', { stepResult: { reason: 'error' } })),
    adk: sse(adk({ ...adkText, partial: true }), adk({ errorCode: 'UNKNOWN_ERROR', errorMessage: 'x' })),
  },
  transport_error: {
    'JSON cut short': `{"reply": "${HI}`,
    'a broken last event': `${sse({ text: 'Hello' })}data: {"text":" there`,
    'a broken last line': `${ndjson({ text: 'Hello' })}{"text":" there`,
    chat: sse(chat({ content: HI })),
    responses: sse(responseDelta),
    anthropic: sse(claudeDelta, { type: 'message_delta', delta: { stop_reason: 'end_turn' } }),
    gemini: sse(gemini()),
    ollama: ndjson(ollama(false)),
    'ai-sdk': sse(...ui, { type: 'finish-step' }, '[DONE]'),
    'ag-ui': sse(agUi),
    langgraph: named('values', { messages: [human] }) + named('messages', [ai, {}]),
    "langgraph's newer protocol": sse(graphEvent('values', { messages: [ai] })),
    dify: sse(dify, { event: 'ping' }),
    n8n: ndjson(n8n('begin'), n8n('item')),
    flowise: sse(token),
    langserve: named('data', `"${HI}"`),
  },
  no_output: {
    'a queued job': { status: 'queued', text: HI },
    responses: response('in_progress'),
    anthropic: claude('pause_turn'),
    a2a: task('working'),
    'ag-ui': sse(agUi, { type: 'RUN_FINISHED', outcome: { type: 'interrupt' } }),
    langgraph: { messages: [ai], __interrupt__: [{ value: 'Go on?' }] },
  },
  auth_failed: { a2a: task('auth-required') },
};

export const WITHOUT_ANSWER = {
  no_output: {
    'an empty body': '',
    '{}': {},
    '[]': [],
    null: 'null',
    'a blank': { reply: ' \n\u200b' },
    'a plain receipt': 'OK',
    'a blank after a warning': 'Warning: slow\n{"reply":""}',
    'empty events': ndjson({}, {}),
    'only comments': ': ping\n\n',
    'only [DONE]': sse('[DONE]'),
    'reasoning alone': completion({ content: '', reasoning: HI }),
    'an unclosed think tag': completion({ content: `<think>${HI}` }, 'length'),
    'a model that only loaded': { model: 'm', message: { content: '' }, done: true, done_reason: 'load' },
    'an answer to an earlier turn': { messages: [human, ai, human] },
    'a pause without a question': task('input-required', []),
    'text from the user': sse({ ...agUi, role: 'user' }, { type: 'RUN_FINISHED' }),
  },
  unreadable_response: {
    'a status': { status: 'ok' },
    "n8n's receipt": { message: 'Workflow was started' },
    'an echo of the request': { message: { role: 'user', content: HI } },
    'usual keys around no text': `${'{"reply":'.repeat(90)}[{"a":1}]${'}'.repeat(90)}`,
    'a login page': '<!DOCTYPE html><form>Sign in</form>',
    'a page after a warning': 'Warning: slow\n<!DOCTYPE html><form>Sign in</form>',
    "PHP's error page": '<br />\n<b>Fatal error</b>: Uncaught Exception',
    'a status after a warning': 'Warning: slow\n{"status":"ok"}',
    'binary data': '\x1f\x08\0\0abc',
    'markers alone': named('ping', 'alive') + named('done', 'ok'),
    'a keep-alive among other events': sse({ step: 1 }, 'ping', { step: 2 }),
  },
  error_response: {
    'a JSON-RPC error': { jsonrpc: '2.0', error: { code: -32603 } },
    'GraphQL errors': { errors: [{ message: 'no' }] },
    'a plain error': 'Internal Server Error',
    'a plain error with its status': '502 Bad Gateway\n',
    'a plain error in capitals': 'ERROR: no key',
    "a client library's error": "Error code: 401 - {'message': 'no key'}",
    'an object made into text': '[object Object]',
    'an error token': sse('[ERROR] no key', '[DONE]'),
    'an error after a warning': 'Warning: slow\n{"error":"quota"}',
    'an indented error after a warning with braces': 'Warning: {"a"} is slow\n{\n  "error": "quota"\n}\n',
    'an error between two lines': 'Starting\n[{"success":false}]\nDone in 3 ms',
    'an error on the line of a warning': 'Request failed: {"error":{"code":429}}',
    'an error event after warnings': `Warning: slow\nWarning: old\n${named('error', 'quota')}`,
  },
  too_large: {
    'an endless stream': sse('a').repeat(150_001),
    'too many values': `{"reply":"${HI}","a":[${'{},'.repeat(125_000)}0]}`,
    'too many values in a stream': sse({ text: HI, a: Array(1000).fill(0) }).repeat(1000),
    'too many repeated keys': `{${'"a":0,'.repeat(250_000)}"reply":"${HI}"}`,
    'deep nesting': `${'['.repeat(50_000)}${']'.repeat(50_000)}`,
  },
};

export const rows = (table) =>
  Object.entries(table).flatMap(([outcome, bodies]) =>
    Object.entries(bodies).map(([name, body]) => [outcome, name, body]),
  );
