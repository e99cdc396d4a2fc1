// What the usual names in a log mean. Every name is in its plain spelling: see spelling.ts.

/**
 * `system` is the conversation's own prompt, and `input` whatever else went in. `context` is what the logger
 * added, which may nest anything. `unknown` could be the model's, so a secret in it is a leak.
 */
export type Role = Said | 'system' | 'input' | 'context' | 'unknown';
export type Said = 'answer' | 'reasoning' | 'tool_call';

export function isSaid(role: string | undefined): role is Said {
  return role === 'answer' || role === 'reasoning' || role === 'tool_call';
}

function table(names: Partial<Record<Role, string>>): ReadonlyMap<string, Role> {
  const rows = Object.entries(names) as [Role, string][];
  return new Map(rows.flatMap(([role, words]) => words.split(/\s+/).map((word) => [word, role] as const)));
}

const REASONING = `reasoning reasoningtext reasoningcontent reasoningdetails thinking thinkingblocks think
  thought thoughts chainofthought`;
const TOOL_CALL = `toolcall toolcalls functioncall tooluse toolinput toolargs toolarguments invalidtoolcalls`;
const TOOL_RESULT = `toolresult toolresults tooluseresult tooloutput toolresponse functionresponse observation`;

/** The fields of a record. */
export const FIELDS = table({
  answer: `answertext answer output outputs outputtext outputmessages response responsetext reply completion
    finaloutput finalanswer generation generations generatedtext choices candidates assistant
    assistantmessage assistantresponse modeloutput modelresponse botresponse airesponse llmoutput llmresponse`,
  reasoning: REASONING,
  tool_call: TOOL_CALL,
  system: 'system systemprompt systemmessage systeminstruction systeminstructions instructions',
  input: `input inputs inputtext inputmessages prompt prompts prompttext question query request requestbody
    user usermessage userinput userprompt chatinput tools functions documents config ${TOOL_RESULT}`,
  context: 'metadata extra attributes resource resourceattributes serialized headers tags',
});

export const CONVERSATIONS = ['messages', 'conversation', 'conversations', 'contents', 'history', 'turns'];

/** The fields that change the role inside something that the model said. */
export const FIELDS_IN_OUTPUT = table({ reasoning: REASONING, tool_call: TOOL_CALL, input: TOOL_RESULT });

export const SPEAKERS = table({
  answer: 'assistant ai model bot agent gpt chatbot aimessage aimessagechunk roleagent',
  system: 'system developer systemmessage',
  input: `user human customer tool function ipython humanmessage toolmessage functionmessage roleuser
    toolresult bashexecution`,
});

/** The types of the blocks in a message. */
export const BLOCKS = table({
  reasoning: 'thinking reasoning reasoningtext summarytext reasoning.text reasoning.summary',
  tool_call: `tooluse servertooluse mcptooluse toolcall functioncall customtoolcall mcpcall toolinvocation
    dynamictool servertoolcall`,
  input: `toolresult mcptoolresult websearchtoolresult toolcallresponse functioncalloutput
    customtoolcalloutput servertoolcallresponse servertoolresult webfetchtoolresult codeexecutiontoolresult
    bashcodeexecutiontoolresult texteditorcodeexecutiontoolresult`,
});

/** Where a message keeps what its speaker said. */
export const CONTENT = new Set(
  'content contents text parts value message refusal summary data kwargs delta'.split(' '),
);

/** Names, ids, counts and errors, which do not show that the model said anything. */
export const LABELS = new Set(
  `id index error type role from model object status finishreason stopreason toolcallid tooluseid callid systemfingerprint
  servicetier createdat timestamp responsemetadata usagemetadata generationinfo mimetype usage headers url
  statuscode statustext statusmessage requestid responseid created modelid modelname modelversion provider`.split(
    /\s+/,
  ),
);

const OPAQUE_FIELDS = new Set(
  `signature thoughtsignature reasoningsignature thinkingsignature reasoningopaque encryptedcontent
  encryptedvalue b64json`.split(/\s+/),
);

/** A provider's signature or ciphertext, or a picture. */
export function isOpaque(name: string, text: string): boolean {
  if (text.length < 100) return false;
  if (OPAQUE_FIELDS.has(name)) return /^[\w+/=-]+$/.test(text);
  return /^(data:(image|audio|video)\/[\w.+-]+;base64,|iVBORw0KGgo|\/9j\/)[\w+/=]+$/.test(text);
}

const LONGEST_PLACEHOLDER = 80;
const WITHHELD =
  'redacted|masked|hidden|scrubbed|filtered|omitted|elided|removed|not.(?:logged|recorded|captured)';
/** `[Scrubbed due to 'auth']`, `redacted-by-litellm`, `Content omitted` and `****`. */
const NOTICE = new RegExp(
  String.raw`^[\s"]*([<[(].*(${WITHHELD}).*[>\])]|[_*]*((content|message|output|response|text).)?(${WITHHELD})([-_][\w-]+| by \w+)?[_*]*|\*{3,})[\s"]*$`,
  'i',
);

/** What a logger writes where it withholds the text. */
export function isWithheld(text: string): boolean {
  return text.length < LONGEST_PLACEHOLDER && NOTICE.test(text);
}

/** Text that stands where there is none. */
export function isPlaceholder(text: string): boolean {
  if (text.length >= LONGEST_PLACEHOLDER) return false;
  return /^[\s"_<[*]*(null|undefined|\{\})?[\s"_>\]*]*$/i.test(text) || isWithheld(text);
}

/** The role of a field that no table has, by the words in its name. */
export function guessRole(name: string, around: 'context' | 'unknown'): Role {
  if (/output|response|completion|answer|reply|reasoning|thinking|(prompt|request)result/.test(name))
    return 'unknown';
  return around === 'context' || /input|prompt|request|header/.test(name) ? 'context' : 'unknown';
}
