import { testApp } from './support.ts';

testApp("FastAPI with OpenAI's client", 'openai_app.py');
testApp('Pydantic AI', 'pydantic_ai_app.py', {
  prompt_field: 'message',
  run_tools: ['find_order', 'final_result'],
});
testApp('LangGraph', 'langgraph_app.py');
testApp("Anthropic's client", 'anthropic_app.py');
testApp("Google's client", 'google_app.py');
