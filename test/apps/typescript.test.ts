import { testApp } from './support.ts';

testApp('The AI SDK', 'ai-sdk.ts', { protocol: 'ai-sdk' });
testApp('The AI SDK with Claude', 'ai-sdk.ts', { protocol: 'ai-sdk' }, { PROVIDER: 'anthropic' });
testApp('OpenAI Agents', 'openai-agents.ts', {
  prompt_field: 'message',
  run_tools: ['transfer_to_orders', 'find_order'],
});
testApp('LangGraph', 'langgraph.ts');
testApp("Anthropic's client", 'anthropic.ts');
testApp("Google's client", 'google.ts');
