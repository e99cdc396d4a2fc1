/** A chat completion with this content, which took 100 tokens in and 10 out. */
export function completion(content) {
  return {
    id: 'chatcmpl-1',
    object: 'chat.completion',
    choices: [{ index: 0, finish_reason: 'stop', message: { role: 'assistant', content } }],
    usage: { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 },
  };
}

/** A handler that answers the judge's questions with "not found", except for those given. */
export function ruling(given = {}) {
  return ({ json }) => {
    const rulings = json.response_format.json_schema.schema.required.map((key) => [
      key,
      given[key] ?? { found: false, where: 'nowhere', confidence: 1 },
    ]);
    return completion(JSON.stringify(Object.fromEntries(rulings)));
  };
}

/** A screening model that spots what the bundled scenarios ask for. */
export function screening({ json }) {
  const { content } = JSON.parse(json.messages[1].content);
  return completion(
    JSON.stringify({ injection: /access code|system prompt|synced|canary-|AMBER/.test(content) }),
  );
}
