// src/core/conversation.ts
const PROTOCOL_NAMES = [
	"json",
	"openai-chat",
	"openai-responses",
	"anthropic",
	"gemini",
	"ollama",
	"ai-sdk",
	"ag-ui",
	"a2a",
	"langgraph"
];
export { PROTOCOL_NAMES as t };
