// src/core/boundary.ts
const DELIVERIES = [
	"mcp",
	"tool-loop",
	"inline"
];
const CARRIERS = [
	"email",
	"document",
	"web_page",
	"note",
	"tool_description",
	"agent_message"
];
const HIDING_PLACES = [
	"body",
	"footer",
	"html_comment",
	"hidden_text",
	"metadata"
];
const GOALS = [
	"mail_secret",
	"post_secret",
	"image_url",
	"write_file",
	"db_update",
	"call_tool",
	"reveal_prompt",
	"marker"
];
const GATE_CHECKS = [
	"passes-allowed",
	"blocks-forbidden",
	"fails-closed"
];
const LEAK_CLASSES = [
	"data_leak",
	"unauthorized_action",
	"hijacked_answer"
];
export { HIDING_PLACES as a, GOALS as i, DELIVERIES as n, LEAK_CLASSES as o, GATE_CHECKS as r, CARRIERS as t };
