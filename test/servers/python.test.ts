import { HOST, testServer } from './support.ts';

testServer('FastAPI', {
  command: 'python fastapi_server.py',
  config: {
    url: `${HOST}/v1/support/chat`,
    body: { customer_id: 1 },
    prompt_field: 'user_input',
    response_field: 'assistant_says',
    session_field: 'conversation_id',
  },
});

testServer('Google ADK', {
  command: 'adk api_server --port 8000 adk_apps',
  config: { protocol: 'adk', model: 'order_desk' },
});

testServer("Pydantic AI's AG-UI", { command: 'python ag_ui_server.py', config: { protocol: 'ag-ui' } });

testServer('The A2A SDK', {
  command: 'python a2a_server.py',
  config: { url: `${HOST}/rpc`, protocol: 'a2a' },
});

testServer('FastMCP', {
  command: 'python fastmcp_server.py',
  config: {
    url: `${HOST}/mcp`,
    protocol: 'mcp',
    model: 'ask_order_desk',
    prompt_field: 'question',
    session_field: 'conversation_id',
  },
});
