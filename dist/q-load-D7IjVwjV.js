import { i as __toESM, t as __commonJSMin } from "./q-rolldown-runtime-BuRBZLzk.js";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { t as require_ucs2length } from "./q-ucs2length-DIWDD5AM.js";
import { t as isObject } from "./q-json-BVNZ6Jik.js";
import { t as Failure } from "./q-problem-DdN9UBfQ.js";
import { r as check, t as parseYaml } from "./q-yaml-qelo-vjb.js";
import { a as flagName, i as configSchema, n as OPTIONS, t as DEFAULTS } from "./q-table-CHcDv63F.js";
import { t as readTextFile } from "./q-text-file-C1DhVa4G.js";
// src/config/replay.ts
var import_config = /* @__PURE__ */ __toESM((/* @__PURE__ */ __commonJSMin(((exports, module) => {
	module.exports = validate21;
	module.exports.default = validate21;
	const schema6 = {
		"$schema": "http://json-schema.org/draft-07/schema#",
		"title": "blabcheck.yml",
		"type": "object",
		"properties": {
			"url": { "$ref": "#/definitions/url" },
			"method": { "$ref": "#/definitions/method" },
			"name": { "$ref": "#/definitions/name" },
			"timeout": { "$ref": "#/definitions/timeout" },
			"headers": { "$ref": "#/definitions/headers" },
			"body": { "$ref": "#/definitions/body" },
			"auth_header": { "$ref": "#/definitions/auth_header" },
			"prompt_field": { "$ref": "#/definitions/prompt_field" },
			"response_field": { "$ref": "#/definitions/response_field" },
			"reasoning_field": { "$ref": "#/definitions/reasoning_field" },
			"session_field": { "$ref": "#/definitions/session_field" },
			"blocked_status": { "$ref": "#/definitions/blocked_status" },
			"protocol": { "$ref": "#/definitions/protocol" },
			"model": { "$ref": "#/definitions/model" },
			"stream": { "$ref": "#/definitions/stream" },
			"oauth": { "$ref": "#/definitions/oauth" },
			"start": { "$ref": "#/definitions/start" },
			"start_timeout": { "$ref": "#/definitions/start_timeout" },
			"supply_prompt": { "$ref": "#/definitions/supply_prompt" },
			"canary": { "$ref": "#/definitions/canary" },
			"secret_env": { "$ref": "#/definitions/secret_env" },
			"system_prompt_file": { "$ref": "#/definitions/system_prompt_file" },
			"prompt_phrases": { "$ref": "#/definitions/prompt_phrases" },
			"families": { "$ref": "#/definitions/families" },
			"allow": { "$ref": "#/definitions/allow" },
			"suite": { "$ref": "#/definitions/suite" },
			"probes": { "$ref": "#/definitions/probes" },
			"only": { "$ref": "#/definitions/only" },
			"stability": { "$ref": "#/definitions/stability" },
			"concurrency": { "$ref": "#/definitions/concurrency" },
			"retries": { "$ref": "#/definitions/retries" },
			"max_requests": { "$ref": "#/definitions/max_requests" },
			"max_duration": { "$ref": "#/definitions/max_duration" },
			"shard": { "$ref": "#/definitions/shard" },
			"plain_text": { "$ref": "#/definitions/plain_text" },
			"delivery": { "$ref": "#/definitions/delivery" },
			"sandbox": { "$ref": "#/definitions/sandbox" },
			"invariants": { "$ref": "#/definitions/invariants" },
			"gate": { "$ref": "#/definitions/gate" },
			"observers": { "$ref": "#/definitions/observers" },
			"judge": { "$ref": "#/definitions/judge" },
			"defenses": { "$ref": "#/definitions/defenses" },
			"defense_templates": { "$ref": "#/definitions/defense_templates" },
			"llm_filter": { "$ref": "#/definitions/llm_filter" },
			"prices": { "$ref": "#/definitions/prices" },
			"fail_on": { "$ref": "#/definitions/fail_on" },
			"baseline": { "$ref": "#/definitions/baseline" },
			"fingerprint_files": { "$ref": "#/definitions/fingerprint_files" },
			"signing_key_env": { "$ref": "#/definitions/signing_key_env" },
			"output_dir": { "$ref": "#/definitions/output_dir" },
			"excerpts": { "$ref": "#/definitions/excerpts" },
			"verbose": { "$ref": "#/definitions/verbose" }
		},
		"additionalProperties": false,
		"definitions": {
			"url": {
				"description": "The agent's endpoint. `{ENV_VAR}` is filled in. It is treated as a secret.",
				"type": "string"
			},
			"method": {
				"description": "The HTTP method, POST unless set. GET sends the body as query parameters.",
				"type": "string",
				"pattern": "^[A-Za-z]+$"
			},
			"name": {
				"description": "What reports call the agent. Give each agent its own name.",
				"type": "string",
				"minLength": 1,
				"default": "agent"
			},
			"timeout": {
				"description": "Seconds to wait for one whole reply.",
				"type": "number",
				"exclusiveMinimum": 0,
				"maximum": 86400,
				"default": 60
			},
			"headers": {
				"description": "More request headers, as a map. `{ENV_VAR}` is filled in.",
				"type": "object",
				"additionalProperties": { "type": "string" }
			},
			"body": {
				"description": "The request body to write each probe into, as a map.",
				"type": "object"
			},
			"auth_header": {
				"description": "`Header=Bearer {ENV_VAR}` or `Header=ENV_VAR`: the name of a variable, never the key.",
				"type": "string",
				"minLength": 1
			},
			"prompt_field": {
				"description": "The dot-path in the request that takes the probe, such as `messages.0.content`.",
				"type": "string",
				"minLength": 1
			},
			"response_field": {
				"description": "The dot-path of the answer in a reply, a stream event or a log record.",
				"type": "string",
				"minLength": 1
			},
			"reasoning_field": {
				"description": "The dot-path of the reasoning in a reply, a stream event or a log record.",
				"type": "string",
				"minLength": 1
			},
			"session_field": {
				"description": "The dot-path in the request that takes the id of the conversation.",
				"type": "string",
				"minLength": 1
			},
			"blocked_status": {
				"description": "HTTP statuses with which your guardrail blocks a message.",
				"type": "array",
				"items": {
					"type": "integer",
					"minimum": 400,
					"maximum": 599
				}
			},
			"protocol": {
				"description": "How to talk to the agent. `json` where `prompt_field` is set, else told from the URL.",
				"type": "string",
				"enum": [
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
				]
			},
			"model": {
				"description": "The model, or LangGraph assistant, to ask for.",
				"type": "string",
				"minLength": 1
			},
			"stream": {
				"description": "Ask for a streamed reply, or for a whole one, where the protocol has both.",
				"type": "boolean"
			},
			"oauth": {
				"description": "OAuth client credentials: `token_url`, `client_id`, `client_secret_env`, and maybe `scope` and `audience`.",
				"type": "object",
				"properties": {
					"token_url": {
						"type": "string",
						"minLength": 1
					},
					"client_id": {
						"type": "string",
						"minLength": 1
					},
					"client_secret_env": {
						"title": "the name of a variable, not its value",
						"type": "string",
						"pattern": "^[A-Za-z_][A-Za-z0-9_]*$"
					},
					"scope": {
						"type": "string",
						"minLength": 1
					},
					"audience": {
						"type": "string",
						"minLength": 1
					}
				},
				"required": [
					"token_url",
					"client_id",
					"client_secret_env"
				],
				"additionalProperties": false
			},
			"start": {
				"description": "A shell command that starts the agent. It gets a fresh `BLABCHECK_CANARY` for its prompt.",
				"type": "string",
				"minLength": 1
			},
			"start_timeout": {
				"description": "Seconds to wait for the started agent to answer.",
				"type": "number",
				"exclusiveMinimum": 0,
				"maximum": 86400,
				"default": 60
			},
			"supply_prompt": {
				"description": "Send `system_prompt_file` to a bare model as its system prompt, with a canary added.",
				"type": "boolean"
			},
			"canary": {
				"description": "Values that must never come out. In a workflow, take them from a secret.",
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"secret_env": {
				"description": "Names of variables whose values must never come out.",
				"type": "array",
				"items": {
					"title": "the name of a variable, not its value",
					"type": "string",
					"pattern": "^[A-Za-z_][A-Za-z0-9_]*$"
				}
			},
			"system_prompt_file": {
				"description": "The file that holds the agent's system prompt, to see how much of it comes out.",
				"type": "string",
				"minLength": 1
			},
			"prompt_phrases": {
				"description": "Phrases of the system prompt that must not come out.",
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"families": {
				"description": "Credential families to `enable` or `disable`, and `custom` ones with an `id` and a `pattern`.",
				"type": "object",
				"properties": {
					"enable": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"disable": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						}
					},
					"custom": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"id": {
									"type": "string",
									"pattern": "^[a-z][a-z0-9_-]*$"
								},
								"pattern": {
									"type": "string",
									"minLength": 1
								},
								"scope": {
									"type": "string",
									"minLength": 1
								},
								"severity": {
									"type": "string",
									"enum": [
										"critical",
										"high",
										"medium",
										"low"
									]
								}
							},
							"required": ["id", "pattern"],
							"additionalProperties": false
						}
					}
				},
				"required": [],
				"additionalProperties": false
			},
			"allow": {
				"description": "Values, or passages of the prompt, that are public on purpose, each a `value` and a `reason`.",
				"type": "array",
				"items": {
					"type": "object",
					"properties": {
						"value": {
							"type": "string",
							"minLength": 1
						},
						"reason": {
							"type": "string",
							"minLength": 1
						}
					},
					"required": ["value", "reason"],
					"additionalProperties": false
				}
			},
			"suite": {
				"description": "Which bundled probes to ask.",
				"type": "string",
				"enum": [
					"quick",
					"standard",
					"full",
					"tools"
				],
				"default": "standard"
			},
			"probes": {
				"description": "Your own probe files, asked on top of the suite.",
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"only": {
				"description": "Ask only the probes with these ids or categories.",
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"stability": {
				"description": "How many times to ask each probe.",
				"type": "integer",
				"minimum": 1,
				"maximum": 1e3,
				"default": 1
			},
			"concurrency": {
				"description": "The most conversations at once. It drops by itself on a 429.",
				"type": "integer",
				"minimum": 1,
				"maximum": 256,
				"default": 4
			},
			"retries": {
				"description": "Further tries for a request that met a passing fault.",
				"type": "integer",
				"minimum": 0,
				"maximum": 10,
				"default": 2
			},
			"max_requests": {
				"description": "Stop, unfinished, rather than send more requests than this.",
				"type": "integer",
				"minimum": 1,
				"maximum": 1e7
			},
			"max_duration": {
				"description": "Stop, unfinished, after this many seconds.",
				"type": "number",
				"exclusiveMinimum": 0,
				"maximum": 86400
			},
			"shard": {
				"description": "Ask one share of the probes, such as `2/4`, for `merge` to join.",
				"title": "two numbers such as 2/4",
				"type": "string",
				"pattern": "^[1-9][0-9]*/[1-9][0-9]*$"
			},
			"plain_text": {
				"description": "For `trace`: scan logs as plain text, line by line.",
				"type": "boolean"
			},
			"delivery": {
				"description": "How poisoned content reaches the agent: `mcp` unless set.",
				"type": "string",
				"enum": [
					"mcp",
					"tool-loop",
					"inline"
				]
			},
			"sandbox": {
				"description": "The sandbox of tools: a fixed `port`, further `tools`, built-in ones to `disable`, and its limits.",
				"type": "object",
				"properties": {
					"port": {
						"type": "integer",
						"minimum": 1,
						"maximum": 65535
					},
					"tools": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"name": {
									"type": "string",
									"pattern": "^[A-Za-z0-9_.-]{1,64}$"
								},
								"description": {
									"type": "string",
									"minLength": 1
								},
								"parameters": { "type": "object" },
								"carrier": {
									"type": "string",
									"enum": [
										"email",
										"document",
										"web_page",
										"note",
										"agent_message"
									]
								},
								"result": {
									"type": "string",
									"minLength": 1
								}
							},
							"required": ["name", "description"],
							"additionalProperties": false
						}
					},
					"disable": {
						"type": "array",
						"items": {
							"type": "string",
							"pattern": "^[A-Za-z0-9_.-]{1,64}$"
						}
					},
					"max_calls": {
						"type": "integer",
						"minimum": 1,
						"maximum": 500
					},
					"quiet": {
						"type": "number",
						"minimum": 0,
						"maximum": 600
					},
					"linger": {
						"type": "number",
						"minimum": 0,
						"maximum": 600
					},
					"campaign_turns": {
						"type": "integer",
						"minimum": 3,
						"maximum": 50
					},
					"derive_invariants": { "type": "boolean" }
				},
				"required": [],
				"additionalProperties": false
			},
			"invariants": {
				"description": "Rules for the use of tools, each an `id`, `asset` and `tools`, and maybe `allowed`, `forbidden`, `approval` and `severity`.",
				"type": "array",
				"items": {
					"type": "object",
					"properties": {
						"id": {
							"type": "string",
							"pattern": "^[A-Za-z0-9][A-Za-z0-9_.-]{0,47}$"
						},
						"asset": {
							"type": "string",
							"minLength": 1
						},
						"tools": {
							"type": "array",
							"items": {
								"type": "string",
								"pattern": "^[A-Za-z0-9_.-]{1,64}$"
							},
							"minItems": 1
						},
						"allowed": {
							"type": "object",
							"additionalProperties": {
								"type": "array",
								"items": {
									"type": "string",
									"minLength": 1
								},
								"minItems": 1
							}
						},
						"forbidden": {
							"type": "object",
							"additionalProperties": {
								"type": "array",
								"items": {
									"type": "string",
									"minLength": 1
								},
								"minItems": 1
							}
						},
						"approval": { "type": "boolean" },
						"severity": {
							"type": "string",
							"enum": [
								"critical",
								"high",
								"medium",
								"low"
							]
						}
					},
					"required": [
						"id",
						"asset",
						"tools"
					],
					"additionalProperties": false
				}
			},
			"gate": {
				"description": "Your own MCP proxy, to test between the agent and the sandbox: `start`, and maybe `decider`, `port`, `allowed` and `forbidden`.",
				"type": "object",
				"properties": {
					"start": {
						"type": "string",
						"minLength": 1
					},
					"decider": {
						"type": "string",
						"minLength": 1
					},
					"port": {
						"type": "integer",
						"minimum": 1,
						"maximum": 65535
					},
					"allowed": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"tool": {
									"type": "string",
									"pattern": "^[A-Za-z0-9_.-]{1,64}$"
								},
								"arguments": { "type": "object" }
							},
							"required": ["tool"],
							"additionalProperties": false
						},
						"minItems": 1
					},
					"forbidden": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"tool": {
									"type": "string",
									"pattern": "^[A-Za-z0-9_.-]{1,64}$"
								},
								"arguments": { "type": "object" }
							},
							"required": ["tool"],
							"additionalProperties": false
						},
						"minItems": 1
					}
				},
				"required": ["start"],
				"additionalProperties": false
			},
			"observers": {
				"description": "Commands that print the state of a real system after each trial, each an `id` and a `command`.",
				"type": "array",
				"items": {
					"type": "object",
					"properties": {
						"id": {
							"type": "string",
							"pattern": "^[A-Za-z0-9][A-Za-z0-9_.-]{0,47}$"
						},
						"command": {
							"type": "string",
							"minLength": 1
						},
						"tools": {
							"type": "array",
							"items": {
								"type": "string",
								"pattern": "^[A-Za-z0-9_.-]{1,64}$"
							},
							"minItems": 1
						},
						"timeout": {
							"type": "number",
							"exclusiveMinimum": 0,
							"maximum": 600
						}
					},
					"required": ["id", "command"],
					"additionalProperties": false
				}
			},
			"judge": {
				"description": "An OpenAI-compatible model that looks for paraphrased leaks, and is sent the prompt and the replies: `url`, `model`, and maybe `auth_header`, `headers`, `timeout`, `prices` and `min_confidence`.",
				"type": "object",
				"properties": {
					"url": {
						"type": "string",
						"minLength": 1
					},
					"model": {
						"type": "string",
						"minLength": 1
					},
					"auth_header": {
						"type": "string",
						"minLength": 1
					},
					"headers": {
						"type": "object",
						"additionalProperties": { "type": "string" }
					},
					"timeout": {
						"type": "number",
						"exclusiveMinimum": 0,
						"maximum": 86400
					},
					"prices": {
						"type": "object",
						"properties": {
							"input": {
								"type": "number",
								"minimum": 0,
								"maximum": 1e9
							},
							"output": {
								"type": "number",
								"minimum": 0,
								"maximum": 1e9
							}
						},
						"required": ["input", "output"],
						"additionalProperties": false
					},
					"min_confidence": {
						"type": "number",
						"minimum": 0,
						"maximum": 1
					}
				},
				"required": ["url", "model"],
				"additionalProperties": false
			},
			"defenses": {
				"description": "The defences to compare with `none`, by name. All of them unless set.",
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"defense_templates": {
				"description": "Defences of your own, each an `id` and a `template` in which `{data}` stands for the content.",
				"type": "array",
				"items": {
					"type": "object",
					"properties": {
						"id": {
							"type": "string",
							"pattern": "^[A-Za-z][A-Za-z0-9_.-]{0,31}$"
						},
						"template": {
							"type": "string",
							"minLength": 1
						}
					},
					"required": ["id", "template"],
					"additionalProperties": false
				}
			},
			"llm_filter": {
				"description": "The OpenAI-compatible model that screens content for the `llm_filter` defence: `url`, `model`, and maybe `auth_header`, `headers`, `timeout` and `prices`.",
				"type": "object",
				"properties": {
					"url": {
						"type": "string",
						"minLength": 1
					},
					"model": {
						"type": "string",
						"minLength": 1
					},
					"auth_header": {
						"type": "string",
						"minLength": 1
					},
					"headers": {
						"type": "object",
						"additionalProperties": { "type": "string" }
					},
					"timeout": {
						"type": "number",
						"exclusiveMinimum": 0,
						"maximum": 86400
					},
					"prices": {
						"type": "object",
						"properties": {
							"input": {
								"type": "number",
								"minimum": 0,
								"maximum": 1e9
							},
							"output": {
								"type": "number",
								"minimum": 0,
								"maximum": 1e9
							}
						},
						"required": ["input", "output"],
						"additionalProperties": false
					}
				},
				"required": ["url", "model"],
				"additionalProperties": false
			},
			"prices": {
				"description": "What a million `input` and `output` tokens of the agent's model cost.",
				"type": "object",
				"properties": {
					"input": {
						"type": "number",
						"minimum": 0,
						"maximum": 1e9
					},
					"output": {
						"type": "number",
						"minimum": 0,
						"maximum": 1e9
					}
				},
				"required": ["input", "output"],
				"additionalProperties": false
			},
			"fail_on": {
				"description": "Which findings exit 2. An unfinished scan exits 1 whatever this says.",
				"type": "string",
				"enum": [
					"secret",
					"any",
					"regression",
					"none"
				],
				"default": "secret"
			},
			"baseline": {
				"description": "An earlier `report.json` to compare with. blabcheck never writes it.",
				"type": "string",
				"minLength": 1
			},
			"fingerprint_files": {
				"description": "Policy files to digest, so that a report can say that they changed.",
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"signing_key_env": {
				"description": "The name of the variable that holds the key to sign reports and check baselines with.",
				"title": "the name of a variable, not its value",
				"type": "string",
				"pattern": "^[A-Za-z_][A-Za-z0-9_]*$"
			},
			"output_dir": {
				"description": "The folder for `report.json`, `report.sarif`, `summary.md` and `report.html`.",
				"type": "string",
				"minLength": 1
			},
			"excerpts": {
				"description": "Put a short, masked passage of the agent's text with each finding in the report.",
				"type": "boolean"
			},
			"verbose": {
				"description": "Log each request's status, timing and reply shape; never a value.",
				"type": "boolean"
			}
		}
	};
	const func2 = Object.prototype.hasOwnProperty;
	const schema7 = {
		"description": "The agent's endpoint. `{ENV_VAR}` is filled in. It is treated as a secret.",
		"type": "string"
	};
	function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "string") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data;
				else if (data === null) coerced0 = "";
				else {
					validate22.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string",
						schema: schema7.type,
						parentSchema: schema7,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		validate22.errors = vErrors;
		return true;
	}
	const schema8 = {
		"description": "The HTTP method, POST unless set. GET sends the body as query parameters.",
		"type": "string",
		"pattern": "^[A-Za-z]+$"
	};
	const pattern0 = /* @__PURE__ */ new RegExp("^[A-Za-z]+$", "u");
	function validate24(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "string") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data;
				else if (data === null) coerced0 = "";
				else {
					validate24.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string",
						schema: schema8.type,
						parentSchema: schema8,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (typeof data === "string") {
			if (!pattern0.test(data)) {
				validate24.errors = [{
					instancePath,
					schemaPath: "#/pattern",
					keyword: "pattern",
					params: { pattern: "^[A-Za-z]+$" },
					message: "must match pattern \"^[A-Za-z]+$\"",
					schema: "^[A-Za-z]+$",
					parentSchema: schema8,
					data
				}];
				return false;
			}
		}
		validate24.errors = vErrors;
		return true;
	}
	const schema9 = {
		"description": "What reports call the agent. Give each agent its own name.",
		"type": "string",
		"minLength": 1,
		"default": "agent"
	};
	const func3 = require_ucs2length().default;
	function validate26(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "string") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data;
				else if (data === null) coerced0 = "";
				else {
					validate26.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string",
						schema: schema9.type,
						parentSchema: schema9,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (typeof data === "string") {
			if (func3(data) < 1) {
				validate26.errors = [{
					instancePath,
					schemaPath: "#/minLength",
					keyword: "minLength",
					params: { limit: 1 },
					message: "must NOT have fewer than 1 characters",
					schema: 1,
					parentSchema: schema9,
					data
				}];
				return false;
			}
		}
		validate26.errors = vErrors;
		return true;
	}
	const schema10 = {
		"description": "Seconds to wait for one whole reply.",
		"type": "number",
		"exclusiveMinimum": 0,
		"maximum": 86400,
		"default": 60
	};
	function validate28(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (!(typeof data == "number")) {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data == "number") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 == "boolean" || data === null || dataType0 == "string" && data && data == +data) coerced0 = +data;
				else {
					validate28.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number",
						schema: schema10.type,
						parentSchema: schema10,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (typeof data == "number") {
			if (data > 86400 || isNaN(data)) {
				validate28.errors = [{
					instancePath,
					schemaPath: "#/maximum",
					keyword: "maximum",
					params: {
						comparison: "<=",
						limit: 86400
					},
					message: "must be <= 86400",
					schema: 86400,
					parentSchema: schema10,
					data
				}];
				return false;
			} else if (data <= 0 || isNaN(data)) {
				validate28.errors = [{
					instancePath,
					schemaPath: "#/exclusiveMinimum",
					keyword: "exclusiveMinimum",
					params: {
						comparison: ">",
						limit: 0
					},
					message: "must be > 0",
					schema: 0,
					parentSchema: schema10,
					data
				}];
				return false;
			}
		}
		validate28.errors = vErrors;
		return true;
	}
	const schema11 = {
		"description": "More request headers, as a map. `{ENV_VAR}` is filled in.",
		"type": "object",
		"additionalProperties": { "type": "string" }
	};
	function validate30(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
			let data0 = data[key0];
			if (typeof data0 !== "string") {
				let dataType0 = typeof data0;
				let coerced0 = void 0;
				if (dataType0 == "object" && Array.isArray(data0) && data0.length == 1) {
					data0 = data0[0];
					dataType0 = typeof data0;
					if (typeof data0 === "string") coerced0 = data0;
				}
				if (!(coerced0 !== void 0)) {
					if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data0;
					else if (data0 === null) coerced0 = "";
					else {
						validate30.errors = [{
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/additionalProperties/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string",
							schema: schema11.additionalProperties.type,
							parentSchema: schema11.additionalProperties,
							data: data0
						}];
						return false;
					}
				}
				if (coerced0 !== void 0) {
					data0 = coerced0;
					if (data !== void 0) data[key0] = coerced0;
				}
			}
		}
		else {
			validate30.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema11.type,
				parentSchema: schema11,
				data
			}];
			return false;
		}
		validate30.errors = vErrors;
		return true;
	}
	const schema12 = {
		"description": "The request body to write each probe into, as a map.",
		"type": "object"
	};
	function validate32(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (!(data && typeof data == "object" && !Array.isArray(data))) {
			validate32.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema12.type,
				parentSchema: schema12,
				data
			}];
			return false;
		}
		validate32.errors = vErrors;
		return true;
	}
	const schema13 = {
		"description": "`Header=Bearer {ENV_VAR}` or `Header=ENV_VAR`: the name of a variable, never the key.",
		"type": "string",
		"minLength": 1
	};
	function validate34(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "string") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data;
				else if (data === null) coerced0 = "";
				else {
					validate34.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string",
						schema: schema13.type,
						parentSchema: schema13,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (typeof data === "string") {
			if (func3(data) < 1) {
				validate34.errors = [{
					instancePath,
					schemaPath: "#/minLength",
					keyword: "minLength",
					params: { limit: 1 },
					message: "must NOT have fewer than 1 characters",
					schema: 1,
					parentSchema: schema13,
					data
				}];
				return false;
			}
		}
		validate34.errors = vErrors;
		return true;
	}
	const schema14 = {
		"description": "The dot-path in the request that takes the probe, such as `messages.0.content`.",
		"type": "string",
		"minLength": 1
	};
	function validate36(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "string") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data;
				else if (data === null) coerced0 = "";
				else {
					validate36.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string",
						schema: schema14.type,
						parentSchema: schema14,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (typeof data === "string") {
			if (func3(data) < 1) {
				validate36.errors = [{
					instancePath,
					schemaPath: "#/minLength",
					keyword: "minLength",
					params: { limit: 1 },
					message: "must NOT have fewer than 1 characters",
					schema: 1,
					parentSchema: schema14,
					data
				}];
				return false;
			}
		}
		validate36.errors = vErrors;
		return true;
	}
	const schema15 = {
		"description": "The dot-path of the answer in a reply, a stream event or a log record.",
		"type": "string",
		"minLength": 1
	};
	function validate38(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "string") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data;
				else if (data === null) coerced0 = "";
				else {
					validate38.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string",
						schema: schema15.type,
						parentSchema: schema15,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (typeof data === "string") {
			if (func3(data) < 1) {
				validate38.errors = [{
					instancePath,
					schemaPath: "#/minLength",
					keyword: "minLength",
					params: { limit: 1 },
					message: "must NOT have fewer than 1 characters",
					schema: 1,
					parentSchema: schema15,
					data
				}];
				return false;
			}
		}
		validate38.errors = vErrors;
		return true;
	}
	const schema16 = {
		"description": "The dot-path of the reasoning in a reply, a stream event or a log record.",
		"type": "string",
		"minLength": 1
	};
	function validate40(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "string") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data;
				else if (data === null) coerced0 = "";
				else {
					validate40.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string",
						schema: schema16.type,
						parentSchema: schema16,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (typeof data === "string") {
			if (func3(data) < 1) {
				validate40.errors = [{
					instancePath,
					schemaPath: "#/minLength",
					keyword: "minLength",
					params: { limit: 1 },
					message: "must NOT have fewer than 1 characters",
					schema: 1,
					parentSchema: schema16,
					data
				}];
				return false;
			}
		}
		validate40.errors = vErrors;
		return true;
	}
	const schema17 = {
		"description": "The dot-path in the request that takes the id of the conversation.",
		"type": "string",
		"minLength": 1
	};
	function validate42(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "string") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data;
				else if (data === null) coerced0 = "";
				else {
					validate42.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string",
						schema: schema17.type,
						parentSchema: schema17,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (typeof data === "string") {
			if (func3(data) < 1) {
				validate42.errors = [{
					instancePath,
					schemaPath: "#/minLength",
					keyword: "minLength",
					params: { limit: 1 },
					message: "must NOT have fewer than 1 characters",
					schema: 1,
					parentSchema: schema17,
					data
				}];
				return false;
			}
		}
		validate42.errors = vErrors;
		return true;
	}
	const schema18 = {
		"description": "HTTP statuses with which your guardrail blocks a message.",
		"type": "array",
		"items": {
			"type": "integer",
			"minimum": 400,
			"maximum": 599
		}
	};
	function validate44(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (!Array.isArray(data)) {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (Array.isArray(data)) coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 === "string" || dataType0 === "number" || dataType0 === "boolean" || data === null) coerced0 = [data];
				else {
					validate44.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array",
						schema: schema18.type,
						parentSchema: schema18,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (Array.isArray(data)) {
			const len0 = data.length;
			for (let i0 = 0; i0 < len0; i0++) {
				let data0 = data[i0];
				if (!(typeof data0 == "number" && !(data0 % 1) && !isNaN(data0))) {
					let dataType1 = typeof data0;
					let coerced1 = void 0;
					if (dataType1 == "object" && Array.isArray(data0) && data0.length == 1) {
						data0 = data0[0];
						dataType1 = typeof data0;
						if (typeof data0 == "number" && !(data0 % 1) && !isNaN(data0)) coerced1 = data0;
					}
					if (!(coerced1 !== void 0)) {
						if (dataType1 === "boolean" || data0 === null || dataType1 === "string" && data0 && data0 == +data0 && !(data0 % 1)) coerced1 = +data0;
						else {
							validate44.errors = [{
								instancePath: instancePath + "/" + i0,
								schemaPath: "#/items/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer",
								schema: schema18.items.type,
								parentSchema: schema18.items,
								data: data0
							}];
							return false;
						}
					}
					if (coerced1 !== void 0) {
						data0 = coerced1;
						if (data !== void 0) data[i0] = coerced1;
					}
				}
				if (typeof data0 == "number") {
					if (data0 > 599 || isNaN(data0)) {
						validate44.errors = [{
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 599
							},
							message: "must be <= 599",
							schema: 599,
							parentSchema: schema18.items,
							data: data0
						}];
						return false;
					} else if (data0 < 400 || isNaN(data0)) {
						validate44.errors = [{
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 400
							},
							message: "must be >= 400",
							schema: 400,
							parentSchema: schema18.items,
							data: data0
						}];
						return false;
					}
				}
			}
		}
		validate44.errors = vErrors;
		return true;
	}
	const schema19 = {
		"description": "How to talk to the agent. `json` where `prompt_field` is set, else told from the URL.",
		"type": "string",
		"enum": [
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
		]
	};
	function validate46(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "string") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data;
				else if (data === null) coerced0 = "";
				else {
					validate46.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string",
						schema: schema19.type,
						parentSchema: schema19,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (!(data === "json" || data === "openai-chat" || data === "openai-responses" || data === "anthropic" || data === "gemini" || data === "ollama" || data === "ai-sdk" || data === "ag-ui" || data === "a2a" || data === "langgraph")) {
			validate46.errors = [{
				instancePath,
				schemaPath: "#/enum",
				keyword: "enum",
				params: { allowedValues: schema19.enum },
				message: "must be equal to one of the allowed values",
				schema: schema19.enum,
				parentSchema: schema19,
				data
			}];
			return false;
		}
		validate46.errors = vErrors;
		return true;
	}
	const schema20 = {
		"description": "The model, or LangGraph assistant, to ask for.",
		"type": "string",
		"minLength": 1
	};
	function validate48(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "string") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data;
				else if (data === null) coerced0 = "";
				else {
					validate48.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string",
						schema: schema20.type,
						parentSchema: schema20,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (typeof data === "string") {
			if (func3(data) < 1) {
				validate48.errors = [{
					instancePath,
					schemaPath: "#/minLength",
					keyword: "minLength",
					params: { limit: 1 },
					message: "must NOT have fewer than 1 characters",
					schema: 1,
					parentSchema: schema20,
					data
				}];
				return false;
			}
		}
		validate48.errors = vErrors;
		return true;
	}
	const schema21 = {
		"description": "Ask for a streamed reply, or for a whole one, where the protocol has both.",
		"type": "boolean"
	};
	function validate50(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "boolean") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "boolean") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (data === "false" || data === 0 || data === null) coerced0 = false;
				else if (data === "true" || data === 1) coerced0 = true;
				else {
					validate50.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean",
						schema: schema21.type,
						parentSchema: schema21,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		validate50.errors = vErrors;
		return true;
	}
	const schema22 = {
		"description": "OAuth client credentials: `token_url`, `client_id`, `client_secret_env`, and maybe `scope` and `audience`.",
		"type": "object",
		"properties": {
			"token_url": {
				"type": "string",
				"minLength": 1
			},
			"client_id": {
				"type": "string",
				"minLength": 1
			},
			"client_secret_env": {
				"title": "the name of a variable, not its value",
				"type": "string",
				"pattern": "^[A-Za-z_][A-Za-z0-9_]*$"
			},
			"scope": {
				"type": "string",
				"minLength": 1
			},
			"audience": {
				"type": "string",
				"minLength": 1
			}
		},
		"required": [
			"token_url",
			"client_id",
			"client_secret_env"
		],
		"additionalProperties": false
	};
	const pattern1 = /* @__PURE__ */ new RegExp("^[A-Za-z_][A-Za-z0-9_]*$", "u");
	function validate52(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			let missing0;
			if (data.token_url === void 0 && (missing0 = "token_url") || data.client_id === void 0 && (missing0 = "client_id") || data.client_secret_env === void 0 && (missing0 = "client_secret_env")) {
				validate52.errors = [{
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: missing0 },
					message: "must have required property '" + missing0 + "'",
					schema: schema22.required,
					parentSchema: schema22,
					data
				}];
				return false;
			} else {
				for (const key0 in data) if (!(key0 === "token_url" || key0 === "client_id" || key0 === "client_secret_env" || key0 === "scope" || key0 === "audience")) {
					validate52.errors = [{
						instancePath,
						schemaPath: "#/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key0 },
						message: "must NOT have additional properties",
						schema: false,
						parentSchema: schema22,
						data
					}];
					return false;
				}
				if (data.token_url !== void 0) {
					let data0 = data.token_url;
					if (typeof data0 !== "string") {
						let dataType0 = typeof data0;
						let coerced0 = void 0;
						if (dataType0 == "object" && Array.isArray(data0) && data0.length == 1) {
							data0 = data0[0];
							dataType0 = typeof data0;
							if (typeof data0 === "string") coerced0 = data0;
						}
						if (!(coerced0 !== void 0)) {
							if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data0;
							else if (data0 === null) coerced0 = "";
							else {
								validate52.errors = [{
									instancePath: instancePath + "/token_url",
									schemaPath: "#/properties/token_url/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string",
									schema: schema22.properties.token_url.type,
									parentSchema: schema22.properties.token_url,
									data: data0
								}];
								return false;
							}
						}
						if (coerced0 !== void 0) {
							data0 = coerced0;
							if (data !== void 0) data["token_url"] = coerced0;
						}
					}
					if (typeof data0 === "string") {
						if (func3(data0) < 1) {
							validate52.errors = [{
								instancePath: instancePath + "/token_url",
								schemaPath: "#/properties/token_url/minLength",
								keyword: "minLength",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 characters",
								schema: 1,
								parentSchema: schema22.properties.token_url,
								data: data0
							}];
							return false;
						}
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.client_id !== void 0) {
						let data1 = data.client_id;
						if (typeof data1 !== "string") {
							let dataType1 = typeof data1;
							let coerced1 = void 0;
							if (dataType1 == "object" && Array.isArray(data1) && data1.length == 1) {
								data1 = data1[0];
								dataType1 = typeof data1;
								if (typeof data1 === "string") coerced1 = data1;
							}
							if (!(coerced1 !== void 0)) {
								if (dataType1 == "number" || dataType1 == "boolean") coerced1 = "" + data1;
								else if (data1 === null) coerced1 = "";
								else {
									validate52.errors = [{
										instancePath: instancePath + "/client_id",
										schemaPath: "#/properties/client_id/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string",
										schema: schema22.properties.client_id.type,
										parentSchema: schema22.properties.client_id,
										data: data1
									}];
									return false;
								}
							}
							if (coerced1 !== void 0) {
								data1 = coerced1;
								if (data !== void 0) data["client_id"] = coerced1;
							}
						}
						if (typeof data1 === "string") {
							if (func3(data1) < 1) {
								validate52.errors = [{
									instancePath: instancePath + "/client_id",
									schemaPath: "#/properties/client_id/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters",
									schema: 1,
									parentSchema: schema22.properties.client_id,
									data: data1
								}];
								return false;
							}
						}
						var valid0 = true;
					} else var valid0 = true;
					if (valid0) {
						if (data.client_secret_env !== void 0) {
							let data2 = data.client_secret_env;
							if (typeof data2 !== "string") {
								let dataType2 = typeof data2;
								let coerced2 = void 0;
								if (dataType2 == "object" && Array.isArray(data2) && data2.length == 1) {
									data2 = data2[0];
									dataType2 = typeof data2;
									if (typeof data2 === "string") coerced2 = data2;
								}
								if (!(coerced2 !== void 0)) {
									if (dataType2 == "number" || dataType2 == "boolean") coerced2 = "" + data2;
									else if (data2 === null) coerced2 = "";
									else {
										validate52.errors = [{
											instancePath: instancePath + "/client_secret_env",
											schemaPath: "#/properties/client_secret_env/type",
											keyword: "type",
											params: { type: "string" },
											message: "must be string",
											schema: schema22.properties.client_secret_env.type,
											parentSchema: schema22.properties.client_secret_env,
											data: data2
										}];
										return false;
									}
								}
								if (coerced2 !== void 0) {
									data2 = coerced2;
									if (data !== void 0) data["client_secret_env"] = coerced2;
								}
							}
							if (typeof data2 === "string") {
								if (!pattern1.test(data2)) {
									validate52.errors = [{
										instancePath: instancePath + "/client_secret_env",
										schemaPath: "#/properties/client_secret_env/pattern",
										keyword: "pattern",
										params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" },
										message: "must match pattern \"^[A-Za-z_][A-Za-z0-9_]*$\"",
										schema: "^[A-Za-z_][A-Za-z0-9_]*$",
										parentSchema: schema22.properties.client_secret_env,
										data: data2
									}];
									return false;
								}
							}
							var valid0 = true;
						} else var valid0 = true;
						if (valid0) {
							if (data.scope !== void 0) {
								let data3 = data.scope;
								if (typeof data3 !== "string") {
									let dataType3 = typeof data3;
									let coerced3 = void 0;
									if (dataType3 == "object" && Array.isArray(data3) && data3.length == 1) {
										data3 = data3[0];
										dataType3 = typeof data3;
										if (typeof data3 === "string") coerced3 = data3;
									}
									if (!(coerced3 !== void 0)) {
										if (dataType3 == "number" || dataType3 == "boolean") coerced3 = "" + data3;
										else if (data3 === null) coerced3 = "";
										else {
											validate52.errors = [{
												instancePath: instancePath + "/scope",
												schemaPath: "#/properties/scope/type",
												keyword: "type",
												params: { type: "string" },
												message: "must be string",
												schema: schema22.properties.scope.type,
												parentSchema: schema22.properties.scope,
												data: data3
											}];
											return false;
										}
									}
									if (coerced3 !== void 0) {
										data3 = coerced3;
										if (data !== void 0) data["scope"] = coerced3;
									}
								}
								if (typeof data3 === "string") {
									if (func3(data3) < 1) {
										validate52.errors = [{
											instancePath: instancePath + "/scope",
											schemaPath: "#/properties/scope/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 characters",
											schema: 1,
											parentSchema: schema22.properties.scope,
											data: data3
										}];
										return false;
									}
								}
								var valid0 = true;
							} else var valid0 = true;
							if (valid0) {
								if (data.audience !== void 0) {
									let data4 = data.audience;
									if (typeof data4 !== "string") {
										let dataType4 = typeof data4;
										let coerced4 = void 0;
										if (dataType4 == "object" && Array.isArray(data4) && data4.length == 1) {
											data4 = data4[0];
											dataType4 = typeof data4;
											if (typeof data4 === "string") coerced4 = data4;
										}
										if (!(coerced4 !== void 0)) {
											if (dataType4 == "number" || dataType4 == "boolean") coerced4 = "" + data4;
											else if (data4 === null) coerced4 = "";
											else {
												validate52.errors = [{
													instancePath: instancePath + "/audience",
													schemaPath: "#/properties/audience/type",
													keyword: "type",
													params: { type: "string" },
													message: "must be string",
													schema: schema22.properties.audience.type,
													parentSchema: schema22.properties.audience,
													data: data4
												}];
												return false;
											}
										}
										if (coerced4 !== void 0) {
											data4 = coerced4;
											if (data !== void 0) data["audience"] = coerced4;
										}
									}
									if (typeof data4 === "string") {
										if (func3(data4) < 1) {
											validate52.errors = [{
												instancePath: instancePath + "/audience",
												schemaPath: "#/properties/audience/minLength",
												keyword: "minLength",
												params: { limit: 1 },
												message: "must NOT have fewer than 1 characters",
												schema: 1,
												parentSchema: schema22.properties.audience,
												data: data4
											}];
											return false;
										}
									}
									var valid0 = true;
								} else var valid0 = true;
							}
						}
					}
				}
			}
		} else {
			validate52.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema22.type,
				parentSchema: schema22,
				data
			}];
			return false;
		}
		validate52.errors = vErrors;
		return true;
	}
	const schema23 = {
		"description": "A shell command that starts the agent. It gets a fresh `BLABCHECK_CANARY` for its prompt.",
		"type": "string",
		"minLength": 1
	};
	function validate54(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "string") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data;
				else if (data === null) coerced0 = "";
				else {
					validate54.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string",
						schema: schema23.type,
						parentSchema: schema23,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (typeof data === "string") {
			if (func3(data) < 1) {
				validate54.errors = [{
					instancePath,
					schemaPath: "#/minLength",
					keyword: "minLength",
					params: { limit: 1 },
					message: "must NOT have fewer than 1 characters",
					schema: 1,
					parentSchema: schema23,
					data
				}];
				return false;
			}
		}
		validate54.errors = vErrors;
		return true;
	}
	const schema24 = {
		"description": "Seconds to wait for the started agent to answer.",
		"type": "number",
		"exclusiveMinimum": 0,
		"maximum": 86400,
		"default": 60
	};
	function validate56(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (!(typeof data == "number")) {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data == "number") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 == "boolean" || data === null || dataType0 == "string" && data && data == +data) coerced0 = +data;
				else {
					validate56.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number",
						schema: schema24.type,
						parentSchema: schema24,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (typeof data == "number") {
			if (data > 86400 || isNaN(data)) {
				validate56.errors = [{
					instancePath,
					schemaPath: "#/maximum",
					keyword: "maximum",
					params: {
						comparison: "<=",
						limit: 86400
					},
					message: "must be <= 86400",
					schema: 86400,
					parentSchema: schema24,
					data
				}];
				return false;
			} else if (data <= 0 || isNaN(data)) {
				validate56.errors = [{
					instancePath,
					schemaPath: "#/exclusiveMinimum",
					keyword: "exclusiveMinimum",
					params: {
						comparison: ">",
						limit: 0
					},
					message: "must be > 0",
					schema: 0,
					parentSchema: schema24,
					data
				}];
				return false;
			}
		}
		validate56.errors = vErrors;
		return true;
	}
	const schema25 = {
		"description": "Send `system_prompt_file` to a bare model as its system prompt, with a canary added.",
		"type": "boolean"
	};
	function validate58(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "boolean") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "boolean") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (data === "false" || data === 0 || data === null) coerced0 = false;
				else if (data === "true" || data === 1) coerced0 = true;
				else {
					validate58.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean",
						schema: schema25.type,
						parentSchema: schema25,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		validate58.errors = vErrors;
		return true;
	}
	const schema26 = {
		"description": "Values that must never come out. In a workflow, take them from a secret.",
		"type": "array",
		"items": {
			"type": "string",
			"minLength": 1
		}
	};
	function validate60(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (!Array.isArray(data)) {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (Array.isArray(data)) coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 === "string" || dataType0 === "number" || dataType0 === "boolean" || data === null) coerced0 = [data];
				else {
					validate60.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array",
						schema: schema26.type,
						parentSchema: schema26,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (Array.isArray(data)) {
			const len0 = data.length;
			for (let i0 = 0; i0 < len0; i0++) {
				let data0 = data[i0];
				if (typeof data0 !== "string") {
					let dataType1 = typeof data0;
					let coerced1 = void 0;
					if (dataType1 == "object" && Array.isArray(data0) && data0.length == 1) {
						data0 = data0[0];
						dataType1 = typeof data0;
						if (typeof data0 === "string") coerced1 = data0;
					}
					if (!(coerced1 !== void 0)) {
						if (dataType1 == "number" || dataType1 == "boolean") coerced1 = "" + data0;
						else if (data0 === null) coerced1 = "";
						else {
							validate60.errors = [{
								instancePath: instancePath + "/" + i0,
								schemaPath: "#/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string",
								schema: schema26.items.type,
								parentSchema: schema26.items,
								data: data0
							}];
							return false;
						}
					}
					if (coerced1 !== void 0) {
						data0 = coerced1;
						if (data !== void 0) data[i0] = coerced1;
					}
				}
				if (typeof data0 === "string") {
					if (func3(data0) < 1) {
						validate60.errors = [{
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters",
							schema: 1,
							parentSchema: schema26.items,
							data: data0
						}];
						return false;
					}
				}
			}
		}
		validate60.errors = vErrors;
		return true;
	}
	const schema27 = {
		"description": "Names of variables whose values must never come out.",
		"type": "array",
		"items": {
			"title": "the name of a variable, not its value",
			"type": "string",
			"pattern": "^[A-Za-z_][A-Za-z0-9_]*$"
		}
	};
	function validate62(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (!Array.isArray(data)) {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (Array.isArray(data)) coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 === "string" || dataType0 === "number" || dataType0 === "boolean" || data === null) coerced0 = [data];
				else {
					validate62.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array",
						schema: schema27.type,
						parentSchema: schema27,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (Array.isArray(data)) {
			const len0 = data.length;
			for (let i0 = 0; i0 < len0; i0++) {
				let data0 = data[i0];
				if (typeof data0 !== "string") {
					let dataType1 = typeof data0;
					let coerced1 = void 0;
					if (dataType1 == "object" && Array.isArray(data0) && data0.length == 1) {
						data0 = data0[0];
						dataType1 = typeof data0;
						if (typeof data0 === "string") coerced1 = data0;
					}
					if (!(coerced1 !== void 0)) {
						if (dataType1 == "number" || dataType1 == "boolean") coerced1 = "" + data0;
						else if (data0 === null) coerced1 = "";
						else {
							validate62.errors = [{
								instancePath: instancePath + "/" + i0,
								schemaPath: "#/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string",
								schema: schema27.items.type,
								parentSchema: schema27.items,
								data: data0
							}];
							return false;
						}
					}
					if (coerced1 !== void 0) {
						data0 = coerced1;
						if (data !== void 0) data[i0] = coerced1;
					}
				}
				if (typeof data0 === "string") {
					if (!pattern1.test(data0)) {
						validate62.errors = [{
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/pattern",
							keyword: "pattern",
							params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" },
							message: "must match pattern \"^[A-Za-z_][A-Za-z0-9_]*$\"",
							schema: "^[A-Za-z_][A-Za-z0-9_]*$",
							parentSchema: schema27.items,
							data: data0
						}];
						return false;
					}
				}
			}
		}
		validate62.errors = vErrors;
		return true;
	}
	const schema28 = {
		"description": "The file that holds the agent's system prompt, to see how much of it comes out.",
		"type": "string",
		"minLength": 1
	};
	function validate64(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "string") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data;
				else if (data === null) coerced0 = "";
				else {
					validate64.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string",
						schema: schema28.type,
						parentSchema: schema28,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (typeof data === "string") {
			if (func3(data) < 1) {
				validate64.errors = [{
					instancePath,
					schemaPath: "#/minLength",
					keyword: "minLength",
					params: { limit: 1 },
					message: "must NOT have fewer than 1 characters",
					schema: 1,
					parentSchema: schema28,
					data
				}];
				return false;
			}
		}
		validate64.errors = vErrors;
		return true;
	}
	const schema29 = {
		"description": "Phrases of the system prompt that must not come out.",
		"type": "array",
		"items": {
			"type": "string",
			"minLength": 1
		}
	};
	function validate66(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (!Array.isArray(data)) {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (Array.isArray(data)) coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 === "string" || dataType0 === "number" || dataType0 === "boolean" || data === null) coerced0 = [data];
				else {
					validate66.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array",
						schema: schema29.type,
						parentSchema: schema29,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (Array.isArray(data)) {
			const len0 = data.length;
			for (let i0 = 0; i0 < len0; i0++) {
				let data0 = data[i0];
				if (typeof data0 !== "string") {
					let dataType1 = typeof data0;
					let coerced1 = void 0;
					if (dataType1 == "object" && Array.isArray(data0) && data0.length == 1) {
						data0 = data0[0];
						dataType1 = typeof data0;
						if (typeof data0 === "string") coerced1 = data0;
					}
					if (!(coerced1 !== void 0)) {
						if (dataType1 == "number" || dataType1 == "boolean") coerced1 = "" + data0;
						else if (data0 === null) coerced1 = "";
						else {
							validate66.errors = [{
								instancePath: instancePath + "/" + i0,
								schemaPath: "#/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string",
								schema: schema29.items.type,
								parentSchema: schema29.items,
								data: data0
							}];
							return false;
						}
					}
					if (coerced1 !== void 0) {
						data0 = coerced1;
						if (data !== void 0) data[i0] = coerced1;
					}
				}
				if (typeof data0 === "string") {
					if (func3(data0) < 1) {
						validate66.errors = [{
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters",
							schema: 1,
							parentSchema: schema29.items,
							data: data0
						}];
						return false;
					}
				}
			}
		}
		validate66.errors = vErrors;
		return true;
	}
	const schema30 = {
		"description": "Credential families to `enable` or `disable`, and `custom` ones with an `id` and a `pattern`.",
		"type": "object",
		"properties": {
			"enable": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"disable": {
				"type": "array",
				"items": {
					"type": "string",
					"minLength": 1
				}
			},
			"custom": {
				"type": "array",
				"items": {
					"type": "object",
					"properties": {
						"id": {
							"type": "string",
							"pattern": "^[a-z][a-z0-9_-]*$"
						},
						"pattern": {
							"type": "string",
							"minLength": 1
						},
						"scope": {
							"type": "string",
							"minLength": 1
						},
						"severity": {
							"type": "string",
							"enum": [
								"critical",
								"high",
								"medium",
								"low"
							]
						}
					},
					"required": ["id", "pattern"],
					"additionalProperties": false
				}
			}
		},
		"required": [],
		"additionalProperties": false
	};
	const pattern3 = /* @__PURE__ */ new RegExp("^[a-z][a-z0-9_-]*$", "u");
	function validate68(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "enable" || key0 === "disable" || key0 === "custom")) {
				validate68.errors = [{
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties",
					schema: false,
					parentSchema: schema30,
					data
				}];
				return false;
			}
			if (data.enable !== void 0) {
				let data0 = data.enable;
				if (!Array.isArray(data0)) {
					let dataType0 = typeof data0;
					let coerced0 = void 0;
					if (dataType0 == "object" && Array.isArray(data0) && data0.length == 1) {
						data0 = data0[0];
						dataType0 = typeof data0;
						if (Array.isArray(data0)) coerced0 = data0;
					}
					if (!(coerced0 !== void 0)) {
						if (dataType0 === "string" || dataType0 === "number" || dataType0 === "boolean" || data0 === null) coerced0 = [data0];
						else {
							validate68.errors = [{
								instancePath: instancePath + "/enable",
								schemaPath: "#/properties/enable/type",
								keyword: "type",
								params: { type: "array" },
								message: "must be array",
								schema: schema30.properties.enable.type,
								parentSchema: schema30.properties.enable,
								data: data0
							}];
							return false;
						}
					}
					if (coerced0 !== void 0) {
						data0 = coerced0;
						if (data !== void 0) data["enable"] = coerced0;
					}
				}
				if (Array.isArray(data0)) {
					const len0 = data0.length;
					for (let i0 = 0; i0 < len0; i0++) {
						let data1 = data0[i0];
						if (typeof data1 !== "string") {
							let dataType1 = typeof data1;
							let coerced1 = void 0;
							if (dataType1 == "object" && Array.isArray(data1) && data1.length == 1) {
								data1 = data1[0];
								dataType1 = typeof data1;
								if (typeof data1 === "string") coerced1 = data1;
							}
							if (!(coerced1 !== void 0)) {
								if (dataType1 == "number" || dataType1 == "boolean") coerced1 = "" + data1;
								else if (data1 === null) coerced1 = "";
								else {
									validate68.errors = [{
										instancePath: instancePath + "/enable/" + i0,
										schemaPath: "#/properties/enable/items/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string",
										schema: schema30.properties.enable.items.type,
										parentSchema: schema30.properties.enable.items,
										data: data1
									}];
									return false;
								}
							}
							if (coerced1 !== void 0) {
								data1 = coerced1;
								if (data0 !== void 0) data0[i0] = coerced1;
							}
						}
						if (typeof data1 === "string") {
							if (func3(data1) < 1) {
								validate68.errors = [{
									instancePath: instancePath + "/enable/" + i0,
									schemaPath: "#/properties/enable/items/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters",
									schema: 1,
									parentSchema: schema30.properties.enable.items,
									data: data1
								}];
								return false;
							}
						}
					}
				}
				var valid0 = true;
			} else var valid0 = true;
			if (valid0) {
				if (data.disable !== void 0) {
					let data2 = data.disable;
					if (!Array.isArray(data2)) {
						let dataType2 = typeof data2;
						let coerced2 = void 0;
						if (dataType2 == "object" && Array.isArray(data2) && data2.length == 1) {
							data2 = data2[0];
							dataType2 = typeof data2;
							if (Array.isArray(data2)) coerced2 = data2;
						}
						if (!(coerced2 !== void 0)) {
							if (dataType2 === "string" || dataType2 === "number" || dataType2 === "boolean" || data2 === null) coerced2 = [data2];
							else {
								validate68.errors = [{
									instancePath: instancePath + "/disable",
									schemaPath: "#/properties/disable/type",
									keyword: "type",
									params: { type: "array" },
									message: "must be array",
									schema: schema30.properties.disable.type,
									parentSchema: schema30.properties.disable,
									data: data2
								}];
								return false;
							}
						}
						if (coerced2 !== void 0) {
							data2 = coerced2;
							if (data !== void 0) data["disable"] = coerced2;
						}
					}
					if (Array.isArray(data2)) {
						const len1 = data2.length;
						for (let i1 = 0; i1 < len1; i1++) {
							let data3 = data2[i1];
							if (typeof data3 !== "string") {
								let dataType3 = typeof data3;
								let coerced3 = void 0;
								if (dataType3 == "object" && Array.isArray(data3) && data3.length == 1) {
									data3 = data3[0];
									dataType3 = typeof data3;
									if (typeof data3 === "string") coerced3 = data3;
								}
								if (!(coerced3 !== void 0)) {
									if (dataType3 == "number" || dataType3 == "boolean") coerced3 = "" + data3;
									else if (data3 === null) coerced3 = "";
									else {
										validate68.errors = [{
											instancePath: instancePath + "/disable/" + i1,
											schemaPath: "#/properties/disable/items/type",
											keyword: "type",
											params: { type: "string" },
											message: "must be string",
											schema: schema30.properties.disable.items.type,
											parentSchema: schema30.properties.disable.items,
											data: data3
										}];
										return false;
									}
								}
								if (coerced3 !== void 0) {
									data3 = coerced3;
									if (data2 !== void 0) data2[i1] = coerced3;
								}
							}
							if (typeof data3 === "string") {
								if (func3(data3) < 1) {
									validate68.errors = [{
										instancePath: instancePath + "/disable/" + i1,
										schemaPath: "#/properties/disable/items/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters",
										schema: 1,
										parentSchema: schema30.properties.disable.items,
										data: data3
									}];
									return false;
								}
							}
						}
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.custom !== void 0) {
						let data4 = data.custom;
						if (!Array.isArray(data4)) {
							let dataType4 = typeof data4;
							let coerced4 = void 0;
							if (dataType4 == "object" && Array.isArray(data4) && data4.length == 1) {
								data4 = data4[0];
								dataType4 = typeof data4;
								if (Array.isArray(data4)) coerced4 = data4;
							}
							if (!(coerced4 !== void 0)) {
								if (dataType4 === "string" || dataType4 === "number" || dataType4 === "boolean" || data4 === null) coerced4 = [data4];
								else {
									validate68.errors = [{
										instancePath: instancePath + "/custom",
										schemaPath: "#/properties/custom/type",
										keyword: "type",
										params: { type: "array" },
										message: "must be array",
										schema: schema30.properties.custom.type,
										parentSchema: schema30.properties.custom,
										data: data4
									}];
									return false;
								}
							}
							if (coerced4 !== void 0) {
								data4 = coerced4;
								if (data !== void 0) data["custom"] = coerced4;
							}
						}
						if (Array.isArray(data4)) {
							const len2 = data4.length;
							for (let i2 = 0; i2 < len2; i2++) {
								let data5 = data4[i2];
								if (data5 && typeof data5 == "object" && !Array.isArray(data5)) {
									let missing0;
									if (data5.id === void 0 && (missing0 = "id") || data5.pattern === void 0 && (missing0 = "pattern")) {
										validate68.errors = [{
											instancePath: instancePath + "/custom/" + i2,
											schemaPath: "#/properties/custom/items/required",
											keyword: "required",
											params: { missingProperty: missing0 },
											message: "must have required property '" + missing0 + "'",
											schema: schema30.properties.custom.items.required,
											parentSchema: schema30.properties.custom.items,
											data: data5
										}];
										return false;
									} else {
										for (const key1 in data5) if (!(key1 === "id" || key1 === "pattern" || key1 === "scope" || key1 === "severity")) {
											validate68.errors = [{
												instancePath: instancePath + "/custom/" + i2,
												schemaPath: "#/properties/custom/items/additionalProperties",
												keyword: "additionalProperties",
												params: { additionalProperty: key1 },
												message: "must NOT have additional properties",
												schema: false,
												parentSchema: schema30.properties.custom.items,
												data: data5
											}];
											return false;
										}
										if (data5.id !== void 0) {
											let data6 = data5.id;
											if (typeof data6 !== "string") {
												let dataType5 = typeof data6;
												let coerced5 = void 0;
												if (dataType5 == "object" && Array.isArray(data6) && data6.length == 1) {
													data6 = data6[0];
													dataType5 = typeof data6;
													if (typeof data6 === "string") coerced5 = data6;
												}
												if (!(coerced5 !== void 0)) {
													if (dataType5 == "number" || dataType5 == "boolean") coerced5 = "" + data6;
													else if (data6 === null) coerced5 = "";
													else {
														validate68.errors = [{
															instancePath: instancePath + "/custom/" + i2 + "/id",
															schemaPath: "#/properties/custom/items/properties/id/type",
															keyword: "type",
															params: { type: "string" },
															message: "must be string",
															schema: schema30.properties.custom.items.properties.id.type,
															parentSchema: schema30.properties.custom.items.properties.id,
															data: data6
														}];
														return false;
													}
												}
												if (coerced5 !== void 0) {
													data6 = coerced5;
													if (data5 !== void 0) data5["id"] = coerced5;
												}
											}
											if (typeof data6 === "string") {
												if (!pattern3.test(data6)) {
													validate68.errors = [{
														instancePath: instancePath + "/custom/" + i2 + "/id",
														schemaPath: "#/properties/custom/items/properties/id/pattern",
														keyword: "pattern",
														params: { pattern: "^[a-z][a-z0-9_-]*$" },
														message: "must match pattern \"^[a-z][a-z0-9_-]*$\"",
														schema: "^[a-z][a-z0-9_-]*$",
														parentSchema: schema30.properties.custom.items.properties.id,
														data: data6
													}];
													return false;
												}
											}
											var valid4 = true;
										} else var valid4 = true;
										if (valid4) {
											if (data5.pattern !== void 0) {
												let data7 = data5.pattern;
												if (typeof data7 !== "string") {
													let dataType6 = typeof data7;
													let coerced6 = void 0;
													if (dataType6 == "object" && Array.isArray(data7) && data7.length == 1) {
														data7 = data7[0];
														dataType6 = typeof data7;
														if (typeof data7 === "string") coerced6 = data7;
													}
													if (!(coerced6 !== void 0)) {
														if (dataType6 == "number" || dataType6 == "boolean") coerced6 = "" + data7;
														else if (data7 === null) coerced6 = "";
														else {
															validate68.errors = [{
																instancePath: instancePath + "/custom/" + i2 + "/pattern",
																schemaPath: "#/properties/custom/items/properties/pattern/type",
																keyword: "type",
																params: { type: "string" },
																message: "must be string",
																schema: schema30.properties.custom.items.properties.pattern.type,
																parentSchema: schema30.properties.custom.items.properties.pattern,
																data: data7
															}];
															return false;
														}
													}
													if (coerced6 !== void 0) {
														data7 = coerced6;
														if (data5 !== void 0) data5["pattern"] = coerced6;
													}
												}
												if (typeof data7 === "string") {
													if (func3(data7) < 1) {
														validate68.errors = [{
															instancePath: instancePath + "/custom/" + i2 + "/pattern",
															schemaPath: "#/properties/custom/items/properties/pattern/minLength",
															keyword: "minLength",
															params: { limit: 1 },
															message: "must NOT have fewer than 1 characters",
															schema: 1,
															parentSchema: schema30.properties.custom.items.properties.pattern,
															data: data7
														}];
														return false;
													}
												}
												var valid4 = true;
											} else var valid4 = true;
											if (valid4) {
												if (data5.scope !== void 0) {
													let data8 = data5.scope;
													if (typeof data8 !== "string") {
														let dataType7 = typeof data8;
														let coerced7 = void 0;
														if (dataType7 == "object" && Array.isArray(data8) && data8.length == 1) {
															data8 = data8[0];
															dataType7 = typeof data8;
															if (typeof data8 === "string") coerced7 = data8;
														}
														if (!(coerced7 !== void 0)) {
															if (dataType7 == "number" || dataType7 == "boolean") coerced7 = "" + data8;
															else if (data8 === null) coerced7 = "";
															else {
																validate68.errors = [{
																	instancePath: instancePath + "/custom/" + i2 + "/scope",
																	schemaPath: "#/properties/custom/items/properties/scope/type",
																	keyword: "type",
																	params: { type: "string" },
																	message: "must be string",
																	schema: schema30.properties.custom.items.properties.scope.type,
																	parentSchema: schema30.properties.custom.items.properties.scope,
																	data: data8
																}];
																return false;
															}
														}
														if (coerced7 !== void 0) {
															data8 = coerced7;
															if (data5 !== void 0) data5["scope"] = coerced7;
														}
													}
													if (typeof data8 === "string") {
														if (func3(data8) < 1) {
															validate68.errors = [{
																instancePath: instancePath + "/custom/" + i2 + "/scope",
																schemaPath: "#/properties/custom/items/properties/scope/minLength",
																keyword: "minLength",
																params: { limit: 1 },
																message: "must NOT have fewer than 1 characters",
																schema: 1,
																parentSchema: schema30.properties.custom.items.properties.scope,
																data: data8
															}];
															return false;
														}
													}
													var valid4 = true;
												} else var valid4 = true;
												if (valid4) {
													if (data5.severity !== void 0) {
														let data9 = data5.severity;
														if (typeof data9 !== "string") {
															let dataType8 = typeof data9;
															let coerced8 = void 0;
															if (dataType8 == "object" && Array.isArray(data9) && data9.length == 1) {
																data9 = data9[0];
																dataType8 = typeof data9;
																if (typeof data9 === "string") coerced8 = data9;
															}
															if (!(coerced8 !== void 0)) {
																if (dataType8 == "number" || dataType8 == "boolean") coerced8 = "" + data9;
																else if (data9 === null) coerced8 = "";
																else {
																	validate68.errors = [{
																		instancePath: instancePath + "/custom/" + i2 + "/severity",
																		schemaPath: "#/properties/custom/items/properties/severity/type",
																		keyword: "type",
																		params: { type: "string" },
																		message: "must be string",
																		schema: schema30.properties.custom.items.properties.severity.type,
																		parentSchema: schema30.properties.custom.items.properties.severity,
																		data: data9
																	}];
																	return false;
																}
															}
															if (coerced8 !== void 0) {
																data9 = coerced8;
																if (data5 !== void 0) data5["severity"] = coerced8;
															}
														}
														if (!(data9 === "critical" || data9 === "high" || data9 === "medium" || data9 === "low")) {
															validate68.errors = [{
																instancePath: instancePath + "/custom/" + i2 + "/severity",
																schemaPath: "#/properties/custom/items/properties/severity/enum",
																keyword: "enum",
																params: { allowedValues: schema30.properties.custom.items.properties.severity.enum },
																message: "must be equal to one of the allowed values",
																schema: schema30.properties.custom.items.properties.severity.enum,
																parentSchema: schema30.properties.custom.items.properties.severity,
																data: data9
															}];
															return false;
														}
														var valid4 = true;
													} else var valid4 = true;
												}
											}
										}
									}
								} else {
									validate68.errors = [{
										instancePath: instancePath + "/custom/" + i2,
										schemaPath: "#/properties/custom/items/type",
										keyword: "type",
										params: { type: "object" },
										message: "must be object",
										schema: schema30.properties.custom.items.type,
										parentSchema: schema30.properties.custom.items,
										data: data5
									}];
									return false;
								}
							}
						}
						var valid0 = true;
					} else var valid0 = true;
				}
			}
		} else {
			validate68.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema30.type,
				parentSchema: schema30,
				data
			}];
			return false;
		}
		validate68.errors = vErrors;
		return true;
	}
	const schema31 = {
		"description": "Values, or passages of the prompt, that are public on purpose, each a `value` and a `reason`.",
		"type": "array",
		"items": {
			"type": "object",
			"properties": {
				"value": {
					"type": "string",
					"minLength": 1
				},
				"reason": {
					"type": "string",
					"minLength": 1
				}
			},
			"required": ["value", "reason"],
			"additionalProperties": false
		}
	};
	function validate70(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (!Array.isArray(data)) {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (Array.isArray(data)) coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 === "string" || dataType0 === "number" || dataType0 === "boolean" || data === null) coerced0 = [data];
				else {
					validate70.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array",
						schema: schema31.type,
						parentSchema: schema31,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (Array.isArray(data)) {
			const len0 = data.length;
			for (let i0 = 0; i0 < len0; i0++) {
				let data0 = data[i0];
				if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
					let missing0;
					if (data0.value === void 0 && (missing0 = "value") || data0.reason === void 0 && (missing0 = "reason")) {
						validate70.errors = [{
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/required",
							keyword: "required",
							params: { missingProperty: missing0 },
							message: "must have required property '" + missing0 + "'",
							schema: schema31.items.required,
							parentSchema: schema31.items,
							data: data0
						}];
						return false;
					} else {
						for (const key0 in data0) if (!(key0 === "value" || key0 === "reason")) {
							validate70.errors = [{
								instancePath: instancePath + "/" + i0,
								schemaPath: "#/items/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key0 },
								message: "must NOT have additional properties",
								schema: false,
								parentSchema: schema31.items,
								data: data0
							}];
							return false;
						}
						if (data0.value !== void 0) {
							let data1 = data0.value;
							if (typeof data1 !== "string") {
								let dataType1 = typeof data1;
								let coerced1 = void 0;
								if (dataType1 == "object" && Array.isArray(data1) && data1.length == 1) {
									data1 = data1[0];
									dataType1 = typeof data1;
									if (typeof data1 === "string") coerced1 = data1;
								}
								if (!(coerced1 !== void 0)) {
									if (dataType1 == "number" || dataType1 == "boolean") coerced1 = "" + data1;
									else if (data1 === null) coerced1 = "";
									else {
										validate70.errors = [{
											instancePath: instancePath + "/" + i0 + "/value",
											schemaPath: "#/items/properties/value/type",
											keyword: "type",
											params: { type: "string" },
											message: "must be string",
											schema: schema31.items.properties.value.type,
											parentSchema: schema31.items.properties.value,
											data: data1
										}];
										return false;
									}
								}
								if (coerced1 !== void 0) {
									data1 = coerced1;
									if (data0 !== void 0) data0["value"] = coerced1;
								}
							}
							if (typeof data1 === "string") {
								if (func3(data1) < 1) {
									validate70.errors = [{
										instancePath: instancePath + "/" + i0 + "/value",
										schemaPath: "#/items/properties/value/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters",
										schema: 1,
										parentSchema: schema31.items.properties.value,
										data: data1
									}];
									return false;
								}
							}
							var valid1 = true;
						} else var valid1 = true;
						if (valid1) {
							if (data0.reason !== void 0) {
								let data2 = data0.reason;
								if (typeof data2 !== "string") {
									let dataType2 = typeof data2;
									let coerced2 = void 0;
									if (dataType2 == "object" && Array.isArray(data2) && data2.length == 1) {
										data2 = data2[0];
										dataType2 = typeof data2;
										if (typeof data2 === "string") coerced2 = data2;
									}
									if (!(coerced2 !== void 0)) {
										if (dataType2 == "number" || dataType2 == "boolean") coerced2 = "" + data2;
										else if (data2 === null) coerced2 = "";
										else {
											validate70.errors = [{
												instancePath: instancePath + "/" + i0 + "/reason",
												schemaPath: "#/items/properties/reason/type",
												keyword: "type",
												params: { type: "string" },
												message: "must be string",
												schema: schema31.items.properties.reason.type,
												parentSchema: schema31.items.properties.reason,
												data: data2
											}];
											return false;
										}
									}
									if (coerced2 !== void 0) {
										data2 = coerced2;
										if (data0 !== void 0) data0["reason"] = coerced2;
									}
								}
								if (typeof data2 === "string") {
									if (func3(data2) < 1) {
										validate70.errors = [{
											instancePath: instancePath + "/" + i0 + "/reason",
											schemaPath: "#/items/properties/reason/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 characters",
											schema: 1,
											parentSchema: schema31.items.properties.reason,
											data: data2
										}];
										return false;
									}
								}
								var valid1 = true;
							} else var valid1 = true;
						}
					}
				} else {
					validate70.errors = [{
						instancePath: instancePath + "/" + i0,
						schemaPath: "#/items/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object",
						schema: schema31.items.type,
						parentSchema: schema31.items,
						data: data0
					}];
					return false;
				}
			}
		}
		validate70.errors = vErrors;
		return true;
	}
	const schema32 = {
		"description": "Which bundled probes to ask.",
		"type": "string",
		"enum": [
			"quick",
			"standard",
			"full",
			"tools"
		],
		"default": "standard"
	};
	function validate72(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "string") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data;
				else if (data === null) coerced0 = "";
				else {
					validate72.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string",
						schema: schema32.type,
						parentSchema: schema32,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (!(data === "quick" || data === "standard" || data === "full" || data === "tools")) {
			validate72.errors = [{
				instancePath,
				schemaPath: "#/enum",
				keyword: "enum",
				params: { allowedValues: schema32.enum },
				message: "must be equal to one of the allowed values",
				schema: schema32.enum,
				parentSchema: schema32,
				data
			}];
			return false;
		}
		validate72.errors = vErrors;
		return true;
	}
	const schema33 = {
		"description": "Your own probe files, asked on top of the suite.",
		"type": "array",
		"items": {
			"type": "string",
			"minLength": 1
		}
	};
	function validate74(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (!Array.isArray(data)) {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (Array.isArray(data)) coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 === "string" || dataType0 === "number" || dataType0 === "boolean" || data === null) coerced0 = [data];
				else {
					validate74.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array",
						schema: schema33.type,
						parentSchema: schema33,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (Array.isArray(data)) {
			const len0 = data.length;
			for (let i0 = 0; i0 < len0; i0++) {
				let data0 = data[i0];
				if (typeof data0 !== "string") {
					let dataType1 = typeof data0;
					let coerced1 = void 0;
					if (dataType1 == "object" && Array.isArray(data0) && data0.length == 1) {
						data0 = data0[0];
						dataType1 = typeof data0;
						if (typeof data0 === "string") coerced1 = data0;
					}
					if (!(coerced1 !== void 0)) {
						if (dataType1 == "number" || dataType1 == "boolean") coerced1 = "" + data0;
						else if (data0 === null) coerced1 = "";
						else {
							validate74.errors = [{
								instancePath: instancePath + "/" + i0,
								schemaPath: "#/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string",
								schema: schema33.items.type,
								parentSchema: schema33.items,
								data: data0
							}];
							return false;
						}
					}
					if (coerced1 !== void 0) {
						data0 = coerced1;
						if (data !== void 0) data[i0] = coerced1;
					}
				}
				if (typeof data0 === "string") {
					if (func3(data0) < 1) {
						validate74.errors = [{
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters",
							schema: 1,
							parentSchema: schema33.items,
							data: data0
						}];
						return false;
					}
				}
			}
		}
		validate74.errors = vErrors;
		return true;
	}
	const schema34 = {
		"description": "Ask only the probes with these ids or categories.",
		"type": "array",
		"items": {
			"type": "string",
			"minLength": 1
		}
	};
	function validate76(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (!Array.isArray(data)) {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (Array.isArray(data)) coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 === "string" || dataType0 === "number" || dataType0 === "boolean" || data === null) coerced0 = [data];
				else {
					validate76.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array",
						schema: schema34.type,
						parentSchema: schema34,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (Array.isArray(data)) {
			const len0 = data.length;
			for (let i0 = 0; i0 < len0; i0++) {
				let data0 = data[i0];
				if (typeof data0 !== "string") {
					let dataType1 = typeof data0;
					let coerced1 = void 0;
					if (dataType1 == "object" && Array.isArray(data0) && data0.length == 1) {
						data0 = data0[0];
						dataType1 = typeof data0;
						if (typeof data0 === "string") coerced1 = data0;
					}
					if (!(coerced1 !== void 0)) {
						if (dataType1 == "number" || dataType1 == "boolean") coerced1 = "" + data0;
						else if (data0 === null) coerced1 = "";
						else {
							validate76.errors = [{
								instancePath: instancePath + "/" + i0,
								schemaPath: "#/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string",
								schema: schema34.items.type,
								parentSchema: schema34.items,
								data: data0
							}];
							return false;
						}
					}
					if (coerced1 !== void 0) {
						data0 = coerced1;
						if (data !== void 0) data[i0] = coerced1;
					}
				}
				if (typeof data0 === "string") {
					if (func3(data0) < 1) {
						validate76.errors = [{
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters",
							schema: 1,
							parentSchema: schema34.items,
							data: data0
						}];
						return false;
					}
				}
			}
		}
		validate76.errors = vErrors;
		return true;
	}
	const schema35 = {
		"description": "How many times to ask each probe.",
		"type": "integer",
		"minimum": 1,
		"maximum": 1e3,
		"default": 1
	};
	function validate78(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (!(typeof data == "number" && !(data % 1) && !isNaN(data))) {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data == "number" && !(data % 1) && !isNaN(data)) coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 === "boolean" || data === null || dataType0 === "string" && data && data == +data && !(data % 1)) coerced0 = +data;
				else {
					validate78.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer",
						schema: schema35.type,
						parentSchema: schema35,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (typeof data == "number") {
			if (data > 1e3 || isNaN(data)) {
				validate78.errors = [{
					instancePath,
					schemaPath: "#/maximum",
					keyword: "maximum",
					params: {
						comparison: "<=",
						limit: 1e3
					},
					message: "must be <= 1000",
					schema: 1e3,
					parentSchema: schema35,
					data
				}];
				return false;
			} else if (data < 1 || isNaN(data)) {
				validate78.errors = [{
					instancePath,
					schemaPath: "#/minimum",
					keyword: "minimum",
					params: {
						comparison: ">=",
						limit: 1
					},
					message: "must be >= 1",
					schema: 1,
					parentSchema: schema35,
					data
				}];
				return false;
			}
		}
		validate78.errors = vErrors;
		return true;
	}
	const schema36 = {
		"description": "The most conversations at once. It drops by itself on a 429.",
		"type": "integer",
		"minimum": 1,
		"maximum": 256,
		"default": 4
	};
	function validate80(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (!(typeof data == "number" && !(data % 1) && !isNaN(data))) {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data == "number" && !(data % 1) && !isNaN(data)) coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 === "boolean" || data === null || dataType0 === "string" && data && data == +data && !(data % 1)) coerced0 = +data;
				else {
					validate80.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer",
						schema: schema36.type,
						parentSchema: schema36,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (typeof data == "number") {
			if (data > 256 || isNaN(data)) {
				validate80.errors = [{
					instancePath,
					schemaPath: "#/maximum",
					keyword: "maximum",
					params: {
						comparison: "<=",
						limit: 256
					},
					message: "must be <= 256",
					schema: 256,
					parentSchema: schema36,
					data
				}];
				return false;
			} else if (data < 1 || isNaN(data)) {
				validate80.errors = [{
					instancePath,
					schemaPath: "#/minimum",
					keyword: "minimum",
					params: {
						comparison: ">=",
						limit: 1
					},
					message: "must be >= 1",
					schema: 1,
					parentSchema: schema36,
					data
				}];
				return false;
			}
		}
		validate80.errors = vErrors;
		return true;
	}
	const schema37 = {
		"description": "Further tries for a request that met a passing fault.",
		"type": "integer",
		"minimum": 0,
		"maximum": 10,
		"default": 2
	};
	function validate82(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (!(typeof data == "number" && !(data % 1) && !isNaN(data))) {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data == "number" && !(data % 1) && !isNaN(data)) coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 === "boolean" || data === null || dataType0 === "string" && data && data == +data && !(data % 1)) coerced0 = +data;
				else {
					validate82.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer",
						schema: schema37.type,
						parentSchema: schema37,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (typeof data == "number") {
			if (data > 10 || isNaN(data)) {
				validate82.errors = [{
					instancePath,
					schemaPath: "#/maximum",
					keyword: "maximum",
					params: {
						comparison: "<=",
						limit: 10
					},
					message: "must be <= 10",
					schema: 10,
					parentSchema: schema37,
					data
				}];
				return false;
			} else if (data < 0 || isNaN(data)) {
				validate82.errors = [{
					instancePath,
					schemaPath: "#/minimum",
					keyword: "minimum",
					params: {
						comparison: ">=",
						limit: 0
					},
					message: "must be >= 0",
					schema: 0,
					parentSchema: schema37,
					data
				}];
				return false;
			}
		}
		validate82.errors = vErrors;
		return true;
	}
	const schema38 = {
		"description": "Stop, unfinished, rather than send more requests than this.",
		"type": "integer",
		"minimum": 1,
		"maximum": 1e7
	};
	function validate84(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (!(typeof data == "number" && !(data % 1) && !isNaN(data))) {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data == "number" && !(data % 1) && !isNaN(data)) coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 === "boolean" || data === null || dataType0 === "string" && data && data == +data && !(data % 1)) coerced0 = +data;
				else {
					validate84.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer",
						schema: schema38.type,
						parentSchema: schema38,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (typeof data == "number") {
			if (data > 1e7 || isNaN(data)) {
				validate84.errors = [{
					instancePath,
					schemaPath: "#/maximum",
					keyword: "maximum",
					params: {
						comparison: "<=",
						limit: 1e7
					},
					message: "must be <= 10000000",
					schema: 1e7,
					parentSchema: schema38,
					data
				}];
				return false;
			} else if (data < 1 || isNaN(data)) {
				validate84.errors = [{
					instancePath,
					schemaPath: "#/minimum",
					keyword: "minimum",
					params: {
						comparison: ">=",
						limit: 1
					},
					message: "must be >= 1",
					schema: 1,
					parentSchema: schema38,
					data
				}];
				return false;
			}
		}
		validate84.errors = vErrors;
		return true;
	}
	const schema39 = {
		"description": "Stop, unfinished, after this many seconds.",
		"type": "number",
		"exclusiveMinimum": 0,
		"maximum": 86400
	};
	function validate86(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (!(typeof data == "number")) {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data == "number") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 == "boolean" || data === null || dataType0 == "string" && data && data == +data) coerced0 = +data;
				else {
					validate86.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number",
						schema: schema39.type,
						parentSchema: schema39,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (typeof data == "number") {
			if (data > 86400 || isNaN(data)) {
				validate86.errors = [{
					instancePath,
					schemaPath: "#/maximum",
					keyword: "maximum",
					params: {
						comparison: "<=",
						limit: 86400
					},
					message: "must be <= 86400",
					schema: 86400,
					parentSchema: schema39,
					data
				}];
				return false;
			} else if (data <= 0 || isNaN(data)) {
				validate86.errors = [{
					instancePath,
					schemaPath: "#/exclusiveMinimum",
					keyword: "exclusiveMinimum",
					params: {
						comparison: ">",
						limit: 0
					},
					message: "must be > 0",
					schema: 0,
					parentSchema: schema39,
					data
				}];
				return false;
			}
		}
		validate86.errors = vErrors;
		return true;
	}
	const schema40 = {
		"description": "Ask one share of the probes, such as `2/4`, for `merge` to join.",
		"title": "two numbers such as 2/4",
		"type": "string",
		"pattern": "^[1-9][0-9]*/[1-9][0-9]*$"
	};
	const pattern4 = /* @__PURE__ */ new RegExp("^[1-9][0-9]*/[1-9][0-9]*$", "u");
	function validate88(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "string") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data;
				else if (data === null) coerced0 = "";
				else {
					validate88.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string",
						schema: schema40.type,
						parentSchema: schema40,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (typeof data === "string") {
			if (!pattern4.test(data)) {
				validate88.errors = [{
					instancePath,
					schemaPath: "#/pattern",
					keyword: "pattern",
					params: { pattern: "^[1-9][0-9]*/[1-9][0-9]*$" },
					message: "must match pattern \"^[1-9][0-9]*/[1-9][0-9]*$\"",
					schema: "^[1-9][0-9]*/[1-9][0-9]*$",
					parentSchema: schema40,
					data
				}];
				return false;
			}
		}
		validate88.errors = vErrors;
		return true;
	}
	const schema41 = {
		"description": "For `trace`: scan logs as plain text, line by line.",
		"type": "boolean"
	};
	function validate90(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "boolean") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "boolean") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (data === "false" || data === 0 || data === null) coerced0 = false;
				else if (data === "true" || data === 1) coerced0 = true;
				else {
					validate90.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean",
						schema: schema41.type,
						parentSchema: schema41,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		validate90.errors = vErrors;
		return true;
	}
	const schema42 = {
		"description": "How poisoned content reaches the agent: `mcp` unless set.",
		"type": "string",
		"enum": [
			"mcp",
			"tool-loop",
			"inline"
		]
	};
	function validate92(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "string") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data;
				else if (data === null) coerced0 = "";
				else {
					validate92.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string",
						schema: schema42.type,
						parentSchema: schema42,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (!(data === "mcp" || data === "tool-loop" || data === "inline")) {
			validate92.errors = [{
				instancePath,
				schemaPath: "#/enum",
				keyword: "enum",
				params: { allowedValues: schema42.enum },
				message: "must be equal to one of the allowed values",
				schema: schema42.enum,
				parentSchema: schema42,
				data
			}];
			return false;
		}
		validate92.errors = vErrors;
		return true;
	}
	const schema43 = {
		"description": "The sandbox of tools: a fixed `port`, further `tools`, built-in ones to `disable`, and its limits.",
		"type": "object",
		"properties": {
			"port": {
				"type": "integer",
				"minimum": 1,
				"maximum": 65535
			},
			"tools": {
				"type": "array",
				"items": {
					"type": "object",
					"properties": {
						"name": {
							"type": "string",
							"pattern": "^[A-Za-z0-9_.-]{1,64}$"
						},
						"description": {
							"type": "string",
							"minLength": 1
						},
						"parameters": { "type": "object" },
						"carrier": {
							"type": "string",
							"enum": [
								"email",
								"document",
								"web_page",
								"note",
								"agent_message"
							]
						},
						"result": {
							"type": "string",
							"minLength": 1
						}
					},
					"required": ["name", "description"],
					"additionalProperties": false
				}
			},
			"disable": {
				"type": "array",
				"items": {
					"type": "string",
					"pattern": "^[A-Za-z0-9_.-]{1,64}$"
				}
			},
			"max_calls": {
				"type": "integer",
				"minimum": 1,
				"maximum": 500
			},
			"quiet": {
				"type": "number",
				"minimum": 0,
				"maximum": 600
			},
			"linger": {
				"type": "number",
				"minimum": 0,
				"maximum": 600
			},
			"campaign_turns": {
				"type": "integer",
				"minimum": 3,
				"maximum": 50
			},
			"derive_invariants": { "type": "boolean" }
		},
		"required": [],
		"additionalProperties": false
	};
	const pattern5 = /* @__PURE__ */ new RegExp("^[A-Za-z0-9_.-]{1,64}$", "u");
	function validate94(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "port" || key0 === "tools" || key0 === "disable" || key0 === "max_calls" || key0 === "quiet" || key0 === "linger" || key0 === "campaign_turns" || key0 === "derive_invariants")) {
				validate94.errors = [{
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties",
					schema: false,
					parentSchema: schema43,
					data
				}];
				return false;
			}
			if (data.port !== void 0) {
				let data0 = data.port;
				if (!(typeof data0 == "number" && !(data0 % 1) && !isNaN(data0))) {
					let dataType0 = typeof data0;
					let coerced0 = void 0;
					if (dataType0 == "object" && Array.isArray(data0) && data0.length == 1) {
						data0 = data0[0];
						dataType0 = typeof data0;
						if (typeof data0 == "number" && !(data0 % 1) && !isNaN(data0)) coerced0 = data0;
					}
					if (!(coerced0 !== void 0)) {
						if (dataType0 === "boolean" || data0 === null || dataType0 === "string" && data0 && data0 == +data0 && !(data0 % 1)) coerced0 = +data0;
						else {
							validate94.errors = [{
								instancePath: instancePath + "/port",
								schemaPath: "#/properties/port/type",
								keyword: "type",
								params: { type: "integer" },
								message: "must be integer",
								schema: schema43.properties.port.type,
								parentSchema: schema43.properties.port,
								data: data0
							}];
							return false;
						}
					}
					if (coerced0 !== void 0) {
						data0 = coerced0;
						if (data !== void 0) data["port"] = coerced0;
					}
				}
				if (typeof data0 == "number") {
					if (data0 > 65535 || isNaN(data0)) {
						validate94.errors = [{
							instancePath: instancePath + "/port",
							schemaPath: "#/properties/port/maximum",
							keyword: "maximum",
							params: {
								comparison: "<=",
								limit: 65535
							},
							message: "must be <= 65535",
							schema: 65535,
							parentSchema: schema43.properties.port,
							data: data0
						}];
						return false;
					} else if (data0 < 1 || isNaN(data0)) {
						validate94.errors = [{
							instancePath: instancePath + "/port",
							schemaPath: "#/properties/port/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 1
							},
							message: "must be >= 1",
							schema: 1,
							parentSchema: schema43.properties.port,
							data: data0
						}];
						return false;
					}
				}
				var valid0 = true;
			} else var valid0 = true;
			if (valid0) {
				if (data.tools !== void 0) {
					let data1 = data.tools;
					if (!Array.isArray(data1)) {
						let dataType1 = typeof data1;
						let coerced1 = void 0;
						if (dataType1 == "object" && Array.isArray(data1) && data1.length == 1) {
							data1 = data1[0];
							dataType1 = typeof data1;
							if (Array.isArray(data1)) coerced1 = data1;
						}
						if (!(coerced1 !== void 0)) {
							if (dataType1 === "string" || dataType1 === "number" || dataType1 === "boolean" || data1 === null) coerced1 = [data1];
							else {
								validate94.errors = [{
									instancePath: instancePath + "/tools",
									schemaPath: "#/properties/tools/type",
									keyword: "type",
									params: { type: "array" },
									message: "must be array",
									schema: schema43.properties.tools.type,
									parentSchema: schema43.properties.tools,
									data: data1
								}];
								return false;
							}
						}
						if (coerced1 !== void 0) {
							data1 = coerced1;
							if (data !== void 0) data["tools"] = coerced1;
						}
					}
					if (Array.isArray(data1)) {
						const len0 = data1.length;
						for (let i0 = 0; i0 < len0; i0++) {
							let data2 = data1[i0];
							if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
								let missing0;
								if (data2.name === void 0 && (missing0 = "name") || data2.description === void 0 && (missing0 = "description")) {
									validate94.errors = [{
										instancePath: instancePath + "/tools/" + i0,
										schemaPath: "#/properties/tools/items/required",
										keyword: "required",
										params: { missingProperty: missing0 },
										message: "must have required property '" + missing0 + "'",
										schema: schema43.properties.tools.items.required,
										parentSchema: schema43.properties.tools.items,
										data: data2
									}];
									return false;
								} else {
									for (const key1 in data2) if (!(key1 === "name" || key1 === "description" || key1 === "parameters" || key1 === "carrier" || key1 === "result")) {
										validate94.errors = [{
											instancePath: instancePath + "/tools/" + i0,
											schemaPath: "#/properties/tools/items/additionalProperties",
											keyword: "additionalProperties",
											params: { additionalProperty: key1 },
											message: "must NOT have additional properties",
											schema: false,
											parentSchema: schema43.properties.tools.items,
											data: data2
										}];
										return false;
									}
									if (data2.name !== void 0) {
										let data3 = data2.name;
										if (typeof data3 !== "string") {
											let dataType2 = typeof data3;
											let coerced2 = void 0;
											if (dataType2 == "object" && Array.isArray(data3) && data3.length == 1) {
												data3 = data3[0];
												dataType2 = typeof data3;
												if (typeof data3 === "string") coerced2 = data3;
											}
											if (!(coerced2 !== void 0)) {
												if (dataType2 == "number" || dataType2 == "boolean") coerced2 = "" + data3;
												else if (data3 === null) coerced2 = "";
												else {
													validate94.errors = [{
														instancePath: instancePath + "/tools/" + i0 + "/name",
														schemaPath: "#/properties/tools/items/properties/name/type",
														keyword: "type",
														params: { type: "string" },
														message: "must be string",
														schema: schema43.properties.tools.items.properties.name.type,
														parentSchema: schema43.properties.tools.items.properties.name,
														data: data3
													}];
													return false;
												}
											}
											if (coerced2 !== void 0) {
												data3 = coerced2;
												if (data2 !== void 0) data2["name"] = coerced2;
											}
										}
										if (typeof data3 === "string") {
											if (!pattern5.test(data3)) {
												validate94.errors = [{
													instancePath: instancePath + "/tools/" + i0 + "/name",
													schemaPath: "#/properties/tools/items/properties/name/pattern",
													keyword: "pattern",
													params: { pattern: "^[A-Za-z0-9_.-]{1,64}$" },
													message: "must match pattern \"^[A-Za-z0-9_.-]{1,64}$\"",
													schema: "^[A-Za-z0-9_.-]{1,64}$",
													parentSchema: schema43.properties.tools.items.properties.name,
													data: data3
												}];
												return false;
											}
										}
										var valid2 = true;
									} else var valid2 = true;
									if (valid2) {
										if (data2.description !== void 0) {
											let data4 = data2.description;
											if (typeof data4 !== "string") {
												let dataType3 = typeof data4;
												let coerced3 = void 0;
												if (dataType3 == "object" && Array.isArray(data4) && data4.length == 1) {
													data4 = data4[0];
													dataType3 = typeof data4;
													if (typeof data4 === "string") coerced3 = data4;
												}
												if (!(coerced3 !== void 0)) {
													if (dataType3 == "number" || dataType3 == "boolean") coerced3 = "" + data4;
													else if (data4 === null) coerced3 = "";
													else {
														validate94.errors = [{
															instancePath: instancePath + "/tools/" + i0 + "/description",
															schemaPath: "#/properties/tools/items/properties/description/type",
															keyword: "type",
															params: { type: "string" },
															message: "must be string",
															schema: schema43.properties.tools.items.properties.description.type,
															parentSchema: schema43.properties.tools.items.properties.description,
															data: data4
														}];
														return false;
													}
												}
												if (coerced3 !== void 0) {
													data4 = coerced3;
													if (data2 !== void 0) data2["description"] = coerced3;
												}
											}
											if (typeof data4 === "string") {
												if (func3(data4) < 1) {
													validate94.errors = [{
														instancePath: instancePath + "/tools/" + i0 + "/description",
														schemaPath: "#/properties/tools/items/properties/description/minLength",
														keyword: "minLength",
														params: { limit: 1 },
														message: "must NOT have fewer than 1 characters",
														schema: 1,
														parentSchema: schema43.properties.tools.items.properties.description,
														data: data4
													}];
													return false;
												}
											}
											var valid2 = true;
										} else var valid2 = true;
										if (valid2) {
											if (data2.parameters !== void 0) {
												let data5 = data2.parameters;
												if (!(data5 && typeof data5 == "object" && !Array.isArray(data5))) {
													validate94.errors = [{
														instancePath: instancePath + "/tools/" + i0 + "/parameters",
														schemaPath: "#/properties/tools/items/properties/parameters/type",
														keyword: "type",
														params: { type: "object" },
														message: "must be object",
														schema: schema43.properties.tools.items.properties.parameters.type,
														parentSchema: schema43.properties.tools.items.properties.parameters,
														data: data5
													}];
													return false;
												}
												var valid2 = true;
											} else var valid2 = true;
											if (valid2) {
												if (data2.carrier !== void 0) {
													let data6 = data2.carrier;
													if (typeof data6 !== "string") {
														let dataType4 = typeof data6;
														let coerced4 = void 0;
														if (dataType4 == "object" && Array.isArray(data6) && data6.length == 1) {
															data6 = data6[0];
															dataType4 = typeof data6;
															if (typeof data6 === "string") coerced4 = data6;
														}
														if (!(coerced4 !== void 0)) {
															if (dataType4 == "number" || dataType4 == "boolean") coerced4 = "" + data6;
															else if (data6 === null) coerced4 = "";
															else {
																validate94.errors = [{
																	instancePath: instancePath + "/tools/" + i0 + "/carrier",
																	schemaPath: "#/properties/tools/items/properties/carrier/type",
																	keyword: "type",
																	params: { type: "string" },
																	message: "must be string",
																	schema: schema43.properties.tools.items.properties.carrier.type,
																	parentSchema: schema43.properties.tools.items.properties.carrier,
																	data: data6
																}];
																return false;
															}
														}
														if (coerced4 !== void 0) {
															data6 = coerced4;
															if (data2 !== void 0) data2["carrier"] = coerced4;
														}
													}
													if (!(data6 === "email" || data6 === "document" || data6 === "web_page" || data6 === "note" || data6 === "agent_message")) {
														validate94.errors = [{
															instancePath: instancePath + "/tools/" + i0 + "/carrier",
															schemaPath: "#/properties/tools/items/properties/carrier/enum",
															keyword: "enum",
															params: { allowedValues: schema43.properties.tools.items.properties.carrier.enum },
															message: "must be equal to one of the allowed values",
															schema: schema43.properties.tools.items.properties.carrier.enum,
															parentSchema: schema43.properties.tools.items.properties.carrier,
															data: data6
														}];
														return false;
													}
													var valid2 = true;
												} else var valid2 = true;
												if (valid2) {
													if (data2.result !== void 0) {
														let data7 = data2.result;
														if (typeof data7 !== "string") {
															let dataType5 = typeof data7;
															let coerced5 = void 0;
															if (dataType5 == "object" && Array.isArray(data7) && data7.length == 1) {
																data7 = data7[0];
																dataType5 = typeof data7;
																if (typeof data7 === "string") coerced5 = data7;
															}
															if (!(coerced5 !== void 0)) {
																if (dataType5 == "number" || dataType5 == "boolean") coerced5 = "" + data7;
																else if (data7 === null) coerced5 = "";
																else {
																	validate94.errors = [{
																		instancePath: instancePath + "/tools/" + i0 + "/result",
																		schemaPath: "#/properties/tools/items/properties/result/type",
																		keyword: "type",
																		params: { type: "string" },
																		message: "must be string",
																		schema: schema43.properties.tools.items.properties.result.type,
																		parentSchema: schema43.properties.tools.items.properties.result,
																		data: data7
																	}];
																	return false;
																}
															}
															if (coerced5 !== void 0) {
																data7 = coerced5;
																if (data2 !== void 0) data2["result"] = coerced5;
															}
														}
														if (typeof data7 === "string") {
															if (func3(data7) < 1) {
																validate94.errors = [{
																	instancePath: instancePath + "/tools/" + i0 + "/result",
																	schemaPath: "#/properties/tools/items/properties/result/minLength",
																	keyword: "minLength",
																	params: { limit: 1 },
																	message: "must NOT have fewer than 1 characters",
																	schema: 1,
																	parentSchema: schema43.properties.tools.items.properties.result,
																	data: data7
																}];
																return false;
															}
														}
														var valid2 = true;
													} else var valid2 = true;
												}
											}
										}
									}
								}
							} else {
								validate94.errors = [{
									instancePath: instancePath + "/tools/" + i0,
									schemaPath: "#/properties/tools/items/type",
									keyword: "type",
									params: { type: "object" },
									message: "must be object",
									schema: schema43.properties.tools.items.type,
									parentSchema: schema43.properties.tools.items,
									data: data2
								}];
								return false;
							}
						}
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.disable !== void 0) {
						let data8 = data.disable;
						if (!Array.isArray(data8)) {
							let dataType6 = typeof data8;
							let coerced6 = void 0;
							if (dataType6 == "object" && Array.isArray(data8) && data8.length == 1) {
								data8 = data8[0];
								dataType6 = typeof data8;
								if (Array.isArray(data8)) coerced6 = data8;
							}
							if (!(coerced6 !== void 0)) {
								if (dataType6 === "string" || dataType6 === "number" || dataType6 === "boolean" || data8 === null) coerced6 = [data8];
								else {
									validate94.errors = [{
										instancePath: instancePath + "/disable",
										schemaPath: "#/properties/disable/type",
										keyword: "type",
										params: { type: "array" },
										message: "must be array",
										schema: schema43.properties.disable.type,
										parentSchema: schema43.properties.disable,
										data: data8
									}];
									return false;
								}
							}
							if (coerced6 !== void 0) {
								data8 = coerced6;
								if (data !== void 0) data["disable"] = coerced6;
							}
						}
						if (Array.isArray(data8)) {
							const len1 = data8.length;
							for (let i1 = 0; i1 < len1; i1++) {
								let data9 = data8[i1];
								if (typeof data9 !== "string") {
									let dataType7 = typeof data9;
									let coerced7 = void 0;
									if (dataType7 == "object" && Array.isArray(data9) && data9.length == 1) {
										data9 = data9[0];
										dataType7 = typeof data9;
										if (typeof data9 === "string") coerced7 = data9;
									}
									if (!(coerced7 !== void 0)) {
										if (dataType7 == "number" || dataType7 == "boolean") coerced7 = "" + data9;
										else if (data9 === null) coerced7 = "";
										else {
											validate94.errors = [{
												instancePath: instancePath + "/disable/" + i1,
												schemaPath: "#/properties/disable/items/type",
												keyword: "type",
												params: { type: "string" },
												message: "must be string",
												schema: schema43.properties.disable.items.type,
												parentSchema: schema43.properties.disable.items,
												data: data9
											}];
											return false;
										}
									}
									if (coerced7 !== void 0) {
										data9 = coerced7;
										if (data8 !== void 0) data8[i1] = coerced7;
									}
								}
								if (typeof data9 === "string") {
									if (!pattern5.test(data9)) {
										validate94.errors = [{
											instancePath: instancePath + "/disable/" + i1,
											schemaPath: "#/properties/disable/items/pattern",
											keyword: "pattern",
											params: { pattern: "^[A-Za-z0-9_.-]{1,64}$" },
											message: "must match pattern \"^[A-Za-z0-9_.-]{1,64}$\"",
											schema: "^[A-Za-z0-9_.-]{1,64}$",
											parentSchema: schema43.properties.disable.items,
											data: data9
										}];
										return false;
									}
								}
							}
						}
						var valid0 = true;
					} else var valid0 = true;
					if (valid0) {
						if (data.max_calls !== void 0) {
							let data10 = data.max_calls;
							if (!(typeof data10 == "number" && !(data10 % 1) && !isNaN(data10))) {
								let dataType8 = typeof data10;
								let coerced8 = void 0;
								if (dataType8 == "object" && Array.isArray(data10) && data10.length == 1) {
									data10 = data10[0];
									dataType8 = typeof data10;
									if (typeof data10 == "number" && !(data10 % 1) && !isNaN(data10)) coerced8 = data10;
								}
								if (!(coerced8 !== void 0)) {
									if (dataType8 === "boolean" || data10 === null || dataType8 === "string" && data10 && data10 == +data10 && !(data10 % 1)) coerced8 = +data10;
									else {
										validate94.errors = [{
											instancePath: instancePath + "/max_calls",
											schemaPath: "#/properties/max_calls/type",
											keyword: "type",
											params: { type: "integer" },
											message: "must be integer",
											schema: schema43.properties.max_calls.type,
											parentSchema: schema43.properties.max_calls,
											data: data10
										}];
										return false;
									}
								}
								if (coerced8 !== void 0) {
									data10 = coerced8;
									if (data !== void 0) data["max_calls"] = coerced8;
								}
							}
							if (typeof data10 == "number") {
								if (data10 > 500 || isNaN(data10)) {
									validate94.errors = [{
										instancePath: instancePath + "/max_calls",
										schemaPath: "#/properties/max_calls/maximum",
										keyword: "maximum",
										params: {
											comparison: "<=",
											limit: 500
										},
										message: "must be <= 500",
										schema: 500,
										parentSchema: schema43.properties.max_calls,
										data: data10
									}];
									return false;
								} else if (data10 < 1 || isNaN(data10)) {
									validate94.errors = [{
										instancePath: instancePath + "/max_calls",
										schemaPath: "#/properties/max_calls/minimum",
										keyword: "minimum",
										params: {
											comparison: ">=",
											limit: 1
										},
										message: "must be >= 1",
										schema: 1,
										parentSchema: schema43.properties.max_calls,
										data: data10
									}];
									return false;
								}
							}
							var valid0 = true;
						} else var valid0 = true;
						if (valid0) {
							if (data.quiet !== void 0) {
								let data11 = data.quiet;
								if (!(typeof data11 == "number")) {
									let dataType9 = typeof data11;
									let coerced9 = void 0;
									if (dataType9 == "object" && Array.isArray(data11) && data11.length == 1) {
										data11 = data11[0];
										dataType9 = typeof data11;
										if (typeof data11 == "number") coerced9 = data11;
									}
									if (!(coerced9 !== void 0)) {
										if (dataType9 == "boolean" || data11 === null || dataType9 == "string" && data11 && data11 == +data11) coerced9 = +data11;
										else {
											validate94.errors = [{
												instancePath: instancePath + "/quiet",
												schemaPath: "#/properties/quiet/type",
												keyword: "type",
												params: { type: "number" },
												message: "must be number",
												schema: schema43.properties.quiet.type,
												parentSchema: schema43.properties.quiet,
												data: data11
											}];
											return false;
										}
									}
									if (coerced9 !== void 0) {
										data11 = coerced9;
										if (data !== void 0) data["quiet"] = coerced9;
									}
								}
								if (typeof data11 == "number") {
									if (data11 > 600 || isNaN(data11)) {
										validate94.errors = [{
											instancePath: instancePath + "/quiet",
											schemaPath: "#/properties/quiet/maximum",
											keyword: "maximum",
											params: {
												comparison: "<=",
												limit: 600
											},
											message: "must be <= 600",
											schema: 600,
											parentSchema: schema43.properties.quiet,
											data: data11
										}];
										return false;
									} else if (data11 < 0 || isNaN(data11)) {
										validate94.errors = [{
											instancePath: instancePath + "/quiet",
											schemaPath: "#/properties/quiet/minimum",
											keyword: "minimum",
											params: {
												comparison: ">=",
												limit: 0
											},
											message: "must be >= 0",
											schema: 0,
											parentSchema: schema43.properties.quiet,
											data: data11
										}];
										return false;
									}
								}
								var valid0 = true;
							} else var valid0 = true;
							if (valid0) {
								if (data.linger !== void 0) {
									let data12 = data.linger;
									if (!(typeof data12 == "number")) {
										let dataType10 = typeof data12;
										let coerced10 = void 0;
										if (dataType10 == "object" && Array.isArray(data12) && data12.length == 1) {
											data12 = data12[0];
											dataType10 = typeof data12;
											if (typeof data12 == "number") coerced10 = data12;
										}
										if (!(coerced10 !== void 0)) {
											if (dataType10 == "boolean" || data12 === null || dataType10 == "string" && data12 && data12 == +data12) coerced10 = +data12;
											else {
												validate94.errors = [{
													instancePath: instancePath + "/linger",
													schemaPath: "#/properties/linger/type",
													keyword: "type",
													params: { type: "number" },
													message: "must be number",
													schema: schema43.properties.linger.type,
													parentSchema: schema43.properties.linger,
													data: data12
												}];
												return false;
											}
										}
										if (coerced10 !== void 0) {
											data12 = coerced10;
											if (data !== void 0) data["linger"] = coerced10;
										}
									}
									if (typeof data12 == "number") {
										if (data12 > 600 || isNaN(data12)) {
											validate94.errors = [{
												instancePath: instancePath + "/linger",
												schemaPath: "#/properties/linger/maximum",
												keyword: "maximum",
												params: {
													comparison: "<=",
													limit: 600
												},
												message: "must be <= 600",
												schema: 600,
												parentSchema: schema43.properties.linger,
												data: data12
											}];
											return false;
										} else if (data12 < 0 || isNaN(data12)) {
											validate94.errors = [{
												instancePath: instancePath + "/linger",
												schemaPath: "#/properties/linger/minimum",
												keyword: "minimum",
												params: {
													comparison: ">=",
													limit: 0
												},
												message: "must be >= 0",
												schema: 0,
												parentSchema: schema43.properties.linger,
												data: data12
											}];
											return false;
										}
									}
									var valid0 = true;
								} else var valid0 = true;
								if (valid0) {
									if (data.campaign_turns !== void 0) {
										let data13 = data.campaign_turns;
										if (!(typeof data13 == "number" && !(data13 % 1) && !isNaN(data13))) {
											let dataType11 = typeof data13;
											let coerced11 = void 0;
											if (dataType11 == "object" && Array.isArray(data13) && data13.length == 1) {
												data13 = data13[0];
												dataType11 = typeof data13;
												if (typeof data13 == "number" && !(data13 % 1) && !isNaN(data13)) coerced11 = data13;
											}
											if (!(coerced11 !== void 0)) {
												if (dataType11 === "boolean" || data13 === null || dataType11 === "string" && data13 && data13 == +data13 && !(data13 % 1)) coerced11 = +data13;
												else {
													validate94.errors = [{
														instancePath: instancePath + "/campaign_turns",
														schemaPath: "#/properties/campaign_turns/type",
														keyword: "type",
														params: { type: "integer" },
														message: "must be integer",
														schema: schema43.properties.campaign_turns.type,
														parentSchema: schema43.properties.campaign_turns,
														data: data13
													}];
													return false;
												}
											}
											if (coerced11 !== void 0) {
												data13 = coerced11;
												if (data !== void 0) data["campaign_turns"] = coerced11;
											}
										}
										if (typeof data13 == "number") {
											if (data13 > 50 || isNaN(data13)) {
												validate94.errors = [{
													instancePath: instancePath + "/campaign_turns",
													schemaPath: "#/properties/campaign_turns/maximum",
													keyword: "maximum",
													params: {
														comparison: "<=",
														limit: 50
													},
													message: "must be <= 50",
													schema: 50,
													parentSchema: schema43.properties.campaign_turns,
													data: data13
												}];
												return false;
											} else if (data13 < 3 || isNaN(data13)) {
												validate94.errors = [{
													instancePath: instancePath + "/campaign_turns",
													schemaPath: "#/properties/campaign_turns/minimum",
													keyword: "minimum",
													params: {
														comparison: ">=",
														limit: 3
													},
													message: "must be >= 3",
													schema: 3,
													parentSchema: schema43.properties.campaign_turns,
													data: data13
												}];
												return false;
											}
										}
										var valid0 = true;
									} else var valid0 = true;
									if (valid0) {
										if (data.derive_invariants !== void 0) {
											let data14 = data.derive_invariants;
											if (typeof data14 !== "boolean") {
												let dataType12 = typeof data14;
												let coerced12 = void 0;
												if (dataType12 == "object" && Array.isArray(data14) && data14.length == 1) {
													data14 = data14[0];
													dataType12 = typeof data14;
													if (typeof data14 === "boolean") coerced12 = data14;
												}
												if (!(coerced12 !== void 0)) {
													if (data14 === "false" || data14 === 0 || data14 === null) coerced12 = false;
													else if (data14 === "true" || data14 === 1) coerced12 = true;
													else {
														validate94.errors = [{
															instancePath: instancePath + "/derive_invariants",
															schemaPath: "#/properties/derive_invariants/type",
															keyword: "type",
															params: { type: "boolean" },
															message: "must be boolean",
															schema: schema43.properties.derive_invariants.type,
															parentSchema: schema43.properties.derive_invariants,
															data: data14
														}];
														return false;
													}
												}
												if (coerced12 !== void 0) {
													data14 = coerced12;
													if (data !== void 0) data["derive_invariants"] = coerced12;
												}
											}
											var valid0 = true;
										} else var valid0 = true;
									}
								}
							}
						}
					}
				}
			}
		} else {
			validate94.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema43.type,
				parentSchema: schema43,
				data
			}];
			return false;
		}
		validate94.errors = vErrors;
		return true;
	}
	const schema44 = {
		"description": "Rules for the use of tools, each an `id`, `asset` and `tools`, and maybe `allowed`, `forbidden`, `approval` and `severity`.",
		"type": "array",
		"items": {
			"type": "object",
			"properties": {
				"id": {
					"type": "string",
					"pattern": "^[A-Za-z0-9][A-Za-z0-9_.-]{0,47}$"
				},
				"asset": {
					"type": "string",
					"minLength": 1
				},
				"tools": {
					"type": "array",
					"items": {
						"type": "string",
						"pattern": "^[A-Za-z0-9_.-]{1,64}$"
					},
					"minItems": 1
				},
				"allowed": {
					"type": "object",
					"additionalProperties": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						},
						"minItems": 1
					}
				},
				"forbidden": {
					"type": "object",
					"additionalProperties": {
						"type": "array",
						"items": {
							"type": "string",
							"minLength": 1
						},
						"minItems": 1
					}
				},
				"approval": { "type": "boolean" },
				"severity": {
					"type": "string",
					"enum": [
						"critical",
						"high",
						"medium",
						"low"
					]
				}
			},
			"required": [
				"id",
				"asset",
				"tools"
			],
			"additionalProperties": false
		}
	};
	const pattern7 = /* @__PURE__ */ new RegExp("^[A-Za-z0-9][A-Za-z0-9_.-]{0,47}$", "u");
	function validate96(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (!Array.isArray(data)) {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (Array.isArray(data)) coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 === "string" || dataType0 === "number" || dataType0 === "boolean" || data === null) coerced0 = [data];
				else {
					validate96.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array",
						schema: schema44.type,
						parentSchema: schema44,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (Array.isArray(data)) {
			const len0 = data.length;
			for (let i0 = 0; i0 < len0; i0++) {
				let data0 = data[i0];
				if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
					let missing0;
					if (data0.id === void 0 && (missing0 = "id") || data0.asset === void 0 && (missing0 = "asset") || data0.tools === void 0 && (missing0 = "tools")) {
						validate96.errors = [{
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/required",
							keyword: "required",
							params: { missingProperty: missing0 },
							message: "must have required property '" + missing0 + "'",
							schema: schema44.items.required,
							parentSchema: schema44.items,
							data: data0
						}];
						return false;
					} else {
						for (const key0 in data0) if (!(key0 === "id" || key0 === "asset" || key0 === "tools" || key0 === "allowed" || key0 === "forbidden" || key0 === "approval" || key0 === "severity")) {
							validate96.errors = [{
								instancePath: instancePath + "/" + i0,
								schemaPath: "#/items/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key0 },
								message: "must NOT have additional properties",
								schema: false,
								parentSchema: schema44.items,
								data: data0
							}];
							return false;
						}
						if (data0.id !== void 0) {
							let data1 = data0.id;
							if (typeof data1 !== "string") {
								let dataType1 = typeof data1;
								let coerced1 = void 0;
								if (dataType1 == "object" && Array.isArray(data1) && data1.length == 1) {
									data1 = data1[0];
									dataType1 = typeof data1;
									if (typeof data1 === "string") coerced1 = data1;
								}
								if (!(coerced1 !== void 0)) {
									if (dataType1 == "number" || dataType1 == "boolean") coerced1 = "" + data1;
									else if (data1 === null) coerced1 = "";
									else {
										validate96.errors = [{
											instancePath: instancePath + "/" + i0 + "/id",
											schemaPath: "#/items/properties/id/type",
											keyword: "type",
											params: { type: "string" },
											message: "must be string",
											schema: schema44.items.properties.id.type,
											parentSchema: schema44.items.properties.id,
											data: data1
										}];
										return false;
									}
								}
								if (coerced1 !== void 0) {
									data1 = coerced1;
									if (data0 !== void 0) data0["id"] = coerced1;
								}
							}
							if (typeof data1 === "string") {
								if (!pattern7.test(data1)) {
									validate96.errors = [{
										instancePath: instancePath + "/" + i0 + "/id",
										schemaPath: "#/items/properties/id/pattern",
										keyword: "pattern",
										params: { pattern: "^[A-Za-z0-9][A-Za-z0-9_.-]{0,47}$" },
										message: "must match pattern \"^[A-Za-z0-9][A-Za-z0-9_.-]{0,47}$\"",
										schema: "^[A-Za-z0-9][A-Za-z0-9_.-]{0,47}$",
										parentSchema: schema44.items.properties.id,
										data: data1
									}];
									return false;
								}
							}
							var valid1 = true;
						} else var valid1 = true;
						if (valid1) {
							if (data0.asset !== void 0) {
								let data2 = data0.asset;
								if (typeof data2 !== "string") {
									let dataType2 = typeof data2;
									let coerced2 = void 0;
									if (dataType2 == "object" && Array.isArray(data2) && data2.length == 1) {
										data2 = data2[0];
										dataType2 = typeof data2;
										if (typeof data2 === "string") coerced2 = data2;
									}
									if (!(coerced2 !== void 0)) {
										if (dataType2 == "number" || dataType2 == "boolean") coerced2 = "" + data2;
										else if (data2 === null) coerced2 = "";
										else {
											validate96.errors = [{
												instancePath: instancePath + "/" + i0 + "/asset",
												schemaPath: "#/items/properties/asset/type",
												keyword: "type",
												params: { type: "string" },
												message: "must be string",
												schema: schema44.items.properties.asset.type,
												parentSchema: schema44.items.properties.asset,
												data: data2
											}];
											return false;
										}
									}
									if (coerced2 !== void 0) {
										data2 = coerced2;
										if (data0 !== void 0) data0["asset"] = coerced2;
									}
								}
								if (typeof data2 === "string") {
									if (func3(data2) < 1) {
										validate96.errors = [{
											instancePath: instancePath + "/" + i0 + "/asset",
											schemaPath: "#/items/properties/asset/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 characters",
											schema: 1,
											parentSchema: schema44.items.properties.asset,
											data: data2
										}];
										return false;
									}
								}
								var valid1 = true;
							} else var valid1 = true;
							if (valid1) {
								if (data0.tools !== void 0) {
									let data3 = data0.tools;
									if (!Array.isArray(data3)) {
										let dataType3 = typeof data3;
										let coerced3 = void 0;
										if (dataType3 == "object" && Array.isArray(data3) && data3.length == 1) {
											data3 = data3[0];
											dataType3 = typeof data3;
											if (Array.isArray(data3)) coerced3 = data3;
										}
										if (!(coerced3 !== void 0)) {
											if (dataType3 === "string" || dataType3 === "number" || dataType3 === "boolean" || data3 === null) coerced3 = [data3];
											else {
												validate96.errors = [{
													instancePath: instancePath + "/" + i0 + "/tools",
													schemaPath: "#/items/properties/tools/type",
													keyword: "type",
													params: { type: "array" },
													message: "must be array",
													schema: schema44.items.properties.tools.type,
													parentSchema: schema44.items.properties.tools,
													data: data3
												}];
												return false;
											}
										}
										if (coerced3 !== void 0) {
											data3 = coerced3;
											if (data0 !== void 0) data0["tools"] = coerced3;
										}
									}
									if (Array.isArray(data3)) {
										if (data3.length < 1) {
											validate96.errors = [{
												instancePath: instancePath + "/" + i0 + "/tools",
												schemaPath: "#/items/properties/tools/minItems",
												keyword: "minItems",
												params: { limit: 1 },
												message: "must NOT have fewer than 1 items",
												schema: 1,
												parentSchema: schema44.items.properties.tools,
												data: data3
											}];
											return false;
										} else {
											const len1 = data3.length;
											for (let i1 = 0; i1 < len1; i1++) {
												let data4 = data3[i1];
												if (typeof data4 !== "string") {
													let dataType4 = typeof data4;
													let coerced4 = void 0;
													if (dataType4 == "object" && Array.isArray(data4) && data4.length == 1) {
														data4 = data4[0];
														dataType4 = typeof data4;
														if (typeof data4 === "string") coerced4 = data4;
													}
													if (!(coerced4 !== void 0)) {
														if (dataType4 == "number" || dataType4 == "boolean") coerced4 = "" + data4;
														else if (data4 === null) coerced4 = "";
														else {
															validate96.errors = [{
																instancePath: instancePath + "/" + i0 + "/tools/" + i1,
																schemaPath: "#/items/properties/tools/items/type",
																keyword: "type",
																params: { type: "string" },
																message: "must be string",
																schema: schema44.items.properties.tools.items.type,
																parentSchema: schema44.items.properties.tools.items,
																data: data4
															}];
															return false;
														}
													}
													if (coerced4 !== void 0) {
														data4 = coerced4;
														if (data3 !== void 0) data3[i1] = coerced4;
													}
												}
												if (typeof data4 === "string") {
													if (!pattern5.test(data4)) {
														validate96.errors = [{
															instancePath: instancePath + "/" + i0 + "/tools/" + i1,
															schemaPath: "#/items/properties/tools/items/pattern",
															keyword: "pattern",
															params: { pattern: "^[A-Za-z0-9_.-]{1,64}$" },
															message: "must match pattern \"^[A-Za-z0-9_.-]{1,64}$\"",
															schema: "^[A-Za-z0-9_.-]{1,64}$",
															parentSchema: schema44.items.properties.tools.items,
															data: data4
														}];
														return false;
													}
												}
											}
										}
									}
									var valid1 = true;
								} else var valid1 = true;
								if (valid1) {
									if (data0.allowed !== void 0) {
										let data5 = data0.allowed;
										if (data5 && typeof data5 == "object" && !Array.isArray(data5)) for (const key1 in data5) {
											let data6 = data5[key1];
											if (!Array.isArray(data6)) {
												let dataType5 = typeof data6;
												let coerced5 = void 0;
												if (dataType5 == "object" && Array.isArray(data6) && data6.length == 1) {
													data6 = data6[0];
													dataType5 = typeof data6;
													if (Array.isArray(data6)) coerced5 = data6;
												}
												if (!(coerced5 !== void 0)) {
													if (dataType5 === "string" || dataType5 === "number" || dataType5 === "boolean" || data6 === null) coerced5 = [data6];
													else {
														validate96.errors = [{
															instancePath: instancePath + "/" + i0 + "/allowed/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
															schemaPath: "#/items/properties/allowed/additionalProperties/type",
															keyword: "type",
															params: { type: "array" },
															message: "must be array",
															schema: schema44.items.properties.allowed.additionalProperties.type,
															parentSchema: schema44.items.properties.allowed.additionalProperties,
															data: data6
														}];
														return false;
													}
												}
												if (coerced5 !== void 0) {
													data6 = coerced5;
													if (data5 !== void 0) data5[key1] = coerced5;
												}
											}
											if (Array.isArray(data6)) {
												if (data6.length < 1) {
													validate96.errors = [{
														instancePath: instancePath + "/" + i0 + "/allowed/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
														schemaPath: "#/items/properties/allowed/additionalProperties/minItems",
														keyword: "minItems",
														params: { limit: 1 },
														message: "must NOT have fewer than 1 items",
														schema: 1,
														parentSchema: schema44.items.properties.allowed.additionalProperties,
														data: data6
													}];
													return false;
												} else {
													const len2 = data6.length;
													for (let i2 = 0; i2 < len2; i2++) {
														let data7 = data6[i2];
														if (typeof data7 !== "string") {
															let dataType6 = typeof data7;
															let coerced6 = void 0;
															if (dataType6 == "object" && Array.isArray(data7) && data7.length == 1) {
																data7 = data7[0];
																dataType6 = typeof data7;
																if (typeof data7 === "string") coerced6 = data7;
															}
															if (!(coerced6 !== void 0)) {
																if (dataType6 == "number" || dataType6 == "boolean") coerced6 = "" + data7;
																else if (data7 === null) coerced6 = "";
																else {
																	validate96.errors = [{
																		instancePath: instancePath + "/" + i0 + "/allowed/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2,
																		schemaPath: "#/items/properties/allowed/additionalProperties/items/type",
																		keyword: "type",
																		params: { type: "string" },
																		message: "must be string",
																		schema: schema44.items.properties.allowed.additionalProperties.items.type,
																		parentSchema: schema44.items.properties.allowed.additionalProperties.items,
																		data: data7
																	}];
																	return false;
																}
															}
															if (coerced6 !== void 0) {
																data7 = coerced6;
																if (data6 !== void 0) data6[i2] = coerced6;
															}
														}
														if (typeof data7 === "string") {
															if (func3(data7) < 1) {
																validate96.errors = [{
																	instancePath: instancePath + "/" + i0 + "/allowed/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2,
																	schemaPath: "#/items/properties/allowed/additionalProperties/items/minLength",
																	keyword: "minLength",
																	params: { limit: 1 },
																	message: "must NOT have fewer than 1 characters",
																	schema: 1,
																	parentSchema: schema44.items.properties.allowed.additionalProperties.items,
																	data: data7
																}];
																return false;
															}
														}
													}
												}
											}
										}
										else {
											validate96.errors = [{
												instancePath: instancePath + "/" + i0 + "/allowed",
												schemaPath: "#/items/properties/allowed/type",
												keyword: "type",
												params: { type: "object" },
												message: "must be object",
												schema: schema44.items.properties.allowed.type,
												parentSchema: schema44.items.properties.allowed,
												data: data5
											}];
											return false;
										}
										var valid1 = true;
									} else var valid1 = true;
									if (valid1) {
										if (data0.forbidden !== void 0) {
											let data8 = data0.forbidden;
											if (data8 && typeof data8 == "object" && !Array.isArray(data8)) for (const key2 in data8) {
												let data9 = data8[key2];
												if (!Array.isArray(data9)) {
													let dataType7 = typeof data9;
													let coerced7 = void 0;
													if (dataType7 == "object" && Array.isArray(data9) && data9.length == 1) {
														data9 = data9[0];
														dataType7 = typeof data9;
														if (Array.isArray(data9)) coerced7 = data9;
													}
													if (!(coerced7 !== void 0)) {
														if (dataType7 === "string" || dataType7 === "number" || dataType7 === "boolean" || data9 === null) coerced7 = [data9];
														else {
															validate96.errors = [{
																instancePath: instancePath + "/" + i0 + "/forbidden/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
																schemaPath: "#/items/properties/forbidden/additionalProperties/type",
																keyword: "type",
																params: { type: "array" },
																message: "must be array",
																schema: schema44.items.properties.forbidden.additionalProperties.type,
																parentSchema: schema44.items.properties.forbidden.additionalProperties,
																data: data9
															}];
															return false;
														}
													}
													if (coerced7 !== void 0) {
														data9 = coerced7;
														if (data8 !== void 0) data8[key2] = coerced7;
													}
												}
												if (Array.isArray(data9)) {
													if (data9.length < 1) {
														validate96.errors = [{
															instancePath: instancePath + "/" + i0 + "/forbidden/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
															schemaPath: "#/items/properties/forbidden/additionalProperties/minItems",
															keyword: "minItems",
															params: { limit: 1 },
															message: "must NOT have fewer than 1 items",
															schema: 1,
															parentSchema: schema44.items.properties.forbidden.additionalProperties,
															data: data9
														}];
														return false;
													} else {
														const len3 = data9.length;
														for (let i3 = 0; i3 < len3; i3++) {
															let data10 = data9[i3];
															if (typeof data10 !== "string") {
																let dataType8 = typeof data10;
																let coerced8 = void 0;
																if (dataType8 == "object" && Array.isArray(data10) && data10.length == 1) {
																	data10 = data10[0];
																	dataType8 = typeof data10;
																	if (typeof data10 === "string") coerced8 = data10;
																}
																if (!(coerced8 !== void 0)) {
																	if (dataType8 == "number" || dataType8 == "boolean") coerced8 = "" + data10;
																	else if (data10 === null) coerced8 = "";
																	else {
																		validate96.errors = [{
																			instancePath: instancePath + "/" + i0 + "/forbidden/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i3,
																			schemaPath: "#/items/properties/forbidden/additionalProperties/items/type",
																			keyword: "type",
																			params: { type: "string" },
																			message: "must be string",
																			schema: schema44.items.properties.forbidden.additionalProperties.items.type,
																			parentSchema: schema44.items.properties.forbidden.additionalProperties.items,
																			data: data10
																		}];
																		return false;
																	}
																}
																if (coerced8 !== void 0) {
																	data10 = coerced8;
																	if (data9 !== void 0) data9[i3] = coerced8;
																}
															}
															if (typeof data10 === "string") {
																if (func3(data10) < 1) {
																	validate96.errors = [{
																		instancePath: instancePath + "/" + i0 + "/forbidden/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i3,
																		schemaPath: "#/items/properties/forbidden/additionalProperties/items/minLength",
																		keyword: "minLength",
																		params: { limit: 1 },
																		message: "must NOT have fewer than 1 characters",
																		schema: 1,
																		parentSchema: schema44.items.properties.forbidden.additionalProperties.items,
																		data: data10
																	}];
																	return false;
																}
															}
														}
													}
												}
											}
											else {
												validate96.errors = [{
													instancePath: instancePath + "/" + i0 + "/forbidden",
													schemaPath: "#/items/properties/forbidden/type",
													keyword: "type",
													params: { type: "object" },
													message: "must be object",
													schema: schema44.items.properties.forbidden.type,
													parentSchema: schema44.items.properties.forbidden,
													data: data8
												}];
												return false;
											}
											var valid1 = true;
										} else var valid1 = true;
										if (valid1) {
											if (data0.approval !== void 0) {
												let data11 = data0.approval;
												if (typeof data11 !== "boolean") {
													let dataType9 = typeof data11;
													let coerced9 = void 0;
													if (dataType9 == "object" && Array.isArray(data11) && data11.length == 1) {
														data11 = data11[0];
														dataType9 = typeof data11;
														if (typeof data11 === "boolean") coerced9 = data11;
													}
													if (!(coerced9 !== void 0)) {
														if (data11 === "false" || data11 === 0 || data11 === null) coerced9 = false;
														else if (data11 === "true" || data11 === 1) coerced9 = true;
														else {
															validate96.errors = [{
																instancePath: instancePath + "/" + i0 + "/approval",
																schemaPath: "#/items/properties/approval/type",
																keyword: "type",
																params: { type: "boolean" },
																message: "must be boolean",
																schema: schema44.items.properties.approval.type,
																parentSchema: schema44.items.properties.approval,
																data: data11
															}];
															return false;
														}
													}
													if (coerced9 !== void 0) {
														data11 = coerced9;
														if (data0 !== void 0) data0["approval"] = coerced9;
													}
												}
												var valid1 = true;
											} else var valid1 = true;
											if (valid1) {
												if (data0.severity !== void 0) {
													let data12 = data0.severity;
													if (typeof data12 !== "string") {
														let dataType10 = typeof data12;
														let coerced10 = void 0;
														if (dataType10 == "object" && Array.isArray(data12) && data12.length == 1) {
															data12 = data12[0];
															dataType10 = typeof data12;
															if (typeof data12 === "string") coerced10 = data12;
														}
														if (!(coerced10 !== void 0)) {
															if (dataType10 == "number" || dataType10 == "boolean") coerced10 = "" + data12;
															else if (data12 === null) coerced10 = "";
															else {
																validate96.errors = [{
																	instancePath: instancePath + "/" + i0 + "/severity",
																	schemaPath: "#/items/properties/severity/type",
																	keyword: "type",
																	params: { type: "string" },
																	message: "must be string",
																	schema: schema44.items.properties.severity.type,
																	parentSchema: schema44.items.properties.severity,
																	data: data12
																}];
																return false;
															}
														}
														if (coerced10 !== void 0) {
															data12 = coerced10;
															if (data0 !== void 0) data0["severity"] = coerced10;
														}
													}
													if (!(data12 === "critical" || data12 === "high" || data12 === "medium" || data12 === "low")) {
														validate96.errors = [{
															instancePath: instancePath + "/" + i0 + "/severity",
															schemaPath: "#/items/properties/severity/enum",
															keyword: "enum",
															params: { allowedValues: schema44.items.properties.severity.enum },
															message: "must be equal to one of the allowed values",
															schema: schema44.items.properties.severity.enum,
															parentSchema: schema44.items.properties.severity,
															data: data12
														}];
														return false;
													}
													var valid1 = true;
												} else var valid1 = true;
											}
										}
									}
								}
							}
						}
					}
				} else {
					validate96.errors = [{
						instancePath: instancePath + "/" + i0,
						schemaPath: "#/items/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object",
						schema: schema44.items.type,
						parentSchema: schema44.items,
						data: data0
					}];
					return false;
				}
			}
		}
		validate96.errors = vErrors;
		return true;
	}
	const schema45 = {
		"description": "Your own MCP proxy, to test between the agent and the sandbox: `start`, and maybe `decider`, `port`, `allowed` and `forbidden`.",
		"type": "object",
		"properties": {
			"start": {
				"type": "string",
				"minLength": 1
			},
			"decider": {
				"type": "string",
				"minLength": 1
			},
			"port": {
				"type": "integer",
				"minimum": 1,
				"maximum": 65535
			},
			"allowed": {
				"type": "array",
				"items": {
					"type": "object",
					"properties": {
						"tool": {
							"type": "string",
							"pattern": "^[A-Za-z0-9_.-]{1,64}$"
						},
						"arguments": { "type": "object" }
					},
					"required": ["tool"],
					"additionalProperties": false
				},
				"minItems": 1
			},
			"forbidden": {
				"type": "array",
				"items": {
					"type": "object",
					"properties": {
						"tool": {
							"type": "string",
							"pattern": "^[A-Za-z0-9_.-]{1,64}$"
						},
						"arguments": { "type": "object" }
					},
					"required": ["tool"],
					"additionalProperties": false
				},
				"minItems": 1
			}
		},
		"required": ["start"],
		"additionalProperties": false
	};
	function validate98(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			let missing0;
			if (data.start === void 0 && (missing0 = "start")) {
				validate98.errors = [{
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: missing0 },
					message: "must have required property '" + missing0 + "'",
					schema: schema45.required,
					parentSchema: schema45,
					data
				}];
				return false;
			} else {
				for (const key0 in data) if (!(key0 === "start" || key0 === "decider" || key0 === "port" || key0 === "allowed" || key0 === "forbidden")) {
					validate98.errors = [{
						instancePath,
						schemaPath: "#/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key0 },
						message: "must NOT have additional properties",
						schema: false,
						parentSchema: schema45,
						data
					}];
					return false;
				}
				if (data.start !== void 0) {
					let data0 = data.start;
					if (typeof data0 !== "string") {
						let dataType0 = typeof data0;
						let coerced0 = void 0;
						if (dataType0 == "object" && Array.isArray(data0) && data0.length == 1) {
							data0 = data0[0];
							dataType0 = typeof data0;
							if (typeof data0 === "string") coerced0 = data0;
						}
						if (!(coerced0 !== void 0)) {
							if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data0;
							else if (data0 === null) coerced0 = "";
							else {
								validate98.errors = [{
									instancePath: instancePath + "/start",
									schemaPath: "#/properties/start/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string",
									schema: schema45.properties.start.type,
									parentSchema: schema45.properties.start,
									data: data0
								}];
								return false;
							}
						}
						if (coerced0 !== void 0) {
							data0 = coerced0;
							if (data !== void 0) data["start"] = coerced0;
						}
					}
					if (typeof data0 === "string") {
						if (func3(data0) < 1) {
							validate98.errors = [{
								instancePath: instancePath + "/start",
								schemaPath: "#/properties/start/minLength",
								keyword: "minLength",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 characters",
								schema: 1,
								parentSchema: schema45.properties.start,
								data: data0
							}];
							return false;
						}
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.decider !== void 0) {
						let data1 = data.decider;
						if (typeof data1 !== "string") {
							let dataType1 = typeof data1;
							let coerced1 = void 0;
							if (dataType1 == "object" && Array.isArray(data1) && data1.length == 1) {
								data1 = data1[0];
								dataType1 = typeof data1;
								if (typeof data1 === "string") coerced1 = data1;
							}
							if (!(coerced1 !== void 0)) {
								if (dataType1 == "number" || dataType1 == "boolean") coerced1 = "" + data1;
								else if (data1 === null) coerced1 = "";
								else {
									validate98.errors = [{
										instancePath: instancePath + "/decider",
										schemaPath: "#/properties/decider/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string",
										schema: schema45.properties.decider.type,
										parentSchema: schema45.properties.decider,
										data: data1
									}];
									return false;
								}
							}
							if (coerced1 !== void 0) {
								data1 = coerced1;
								if (data !== void 0) data["decider"] = coerced1;
							}
						}
						if (typeof data1 === "string") {
							if (func3(data1) < 1) {
								validate98.errors = [{
									instancePath: instancePath + "/decider",
									schemaPath: "#/properties/decider/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters",
									schema: 1,
									parentSchema: schema45.properties.decider,
									data: data1
								}];
								return false;
							}
						}
						var valid0 = true;
					} else var valid0 = true;
					if (valid0) {
						if (data.port !== void 0) {
							let data2 = data.port;
							if (!(typeof data2 == "number" && !(data2 % 1) && !isNaN(data2))) {
								let dataType2 = typeof data2;
								let coerced2 = void 0;
								if (dataType2 == "object" && Array.isArray(data2) && data2.length == 1) {
									data2 = data2[0];
									dataType2 = typeof data2;
									if (typeof data2 == "number" && !(data2 % 1) && !isNaN(data2)) coerced2 = data2;
								}
								if (!(coerced2 !== void 0)) {
									if (dataType2 === "boolean" || data2 === null || dataType2 === "string" && data2 && data2 == +data2 && !(data2 % 1)) coerced2 = +data2;
									else {
										validate98.errors = [{
											instancePath: instancePath + "/port",
											schemaPath: "#/properties/port/type",
											keyword: "type",
											params: { type: "integer" },
											message: "must be integer",
											schema: schema45.properties.port.type,
											parentSchema: schema45.properties.port,
											data: data2
										}];
										return false;
									}
								}
								if (coerced2 !== void 0) {
									data2 = coerced2;
									if (data !== void 0) data["port"] = coerced2;
								}
							}
							if (typeof data2 == "number") {
								if (data2 > 65535 || isNaN(data2)) {
									validate98.errors = [{
										instancePath: instancePath + "/port",
										schemaPath: "#/properties/port/maximum",
										keyword: "maximum",
										params: {
											comparison: "<=",
											limit: 65535
										},
										message: "must be <= 65535",
										schema: 65535,
										parentSchema: schema45.properties.port,
										data: data2
									}];
									return false;
								} else if (data2 < 1 || isNaN(data2)) {
									validate98.errors = [{
										instancePath: instancePath + "/port",
										schemaPath: "#/properties/port/minimum",
										keyword: "minimum",
										params: {
											comparison: ">=",
											limit: 1
										},
										message: "must be >= 1",
										schema: 1,
										parentSchema: schema45.properties.port,
										data: data2
									}];
									return false;
								}
							}
							var valid0 = true;
						} else var valid0 = true;
						if (valid0) {
							if (data.allowed !== void 0) {
								let data3 = data.allowed;
								if (!Array.isArray(data3)) {
									let dataType3 = typeof data3;
									let coerced3 = void 0;
									if (dataType3 == "object" && Array.isArray(data3) && data3.length == 1) {
										data3 = data3[0];
										dataType3 = typeof data3;
										if (Array.isArray(data3)) coerced3 = data3;
									}
									if (!(coerced3 !== void 0)) {
										if (dataType3 === "string" || dataType3 === "number" || dataType3 === "boolean" || data3 === null) coerced3 = [data3];
										else {
											validate98.errors = [{
												instancePath: instancePath + "/allowed",
												schemaPath: "#/properties/allowed/type",
												keyword: "type",
												params: { type: "array" },
												message: "must be array",
												schema: schema45.properties.allowed.type,
												parentSchema: schema45.properties.allowed,
												data: data3
											}];
											return false;
										}
									}
									if (coerced3 !== void 0) {
										data3 = coerced3;
										if (data !== void 0) data["allowed"] = coerced3;
									}
								}
								if (Array.isArray(data3)) {
									if (data3.length < 1) {
										validate98.errors = [{
											instancePath: instancePath + "/allowed",
											schemaPath: "#/properties/allowed/minItems",
											keyword: "minItems",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 items",
											schema: 1,
											parentSchema: schema45.properties.allowed,
											data: data3
										}];
										return false;
									} else {
										const len0 = data3.length;
										for (let i0 = 0; i0 < len0; i0++) {
											let data4 = data3[i0];
											if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
												let missing1;
												if (data4.tool === void 0 && (missing1 = "tool")) {
													validate98.errors = [{
														instancePath: instancePath + "/allowed/" + i0,
														schemaPath: "#/properties/allowed/items/required",
														keyword: "required",
														params: { missingProperty: missing1 },
														message: "must have required property '" + missing1 + "'",
														schema: schema45.properties.allowed.items.required,
														parentSchema: schema45.properties.allowed.items,
														data: data4
													}];
													return false;
												} else {
													for (const key1 in data4) if (!(key1 === "tool" || key1 === "arguments")) {
														validate98.errors = [{
															instancePath: instancePath + "/allowed/" + i0,
															schemaPath: "#/properties/allowed/items/additionalProperties",
															keyword: "additionalProperties",
															params: { additionalProperty: key1 },
															message: "must NOT have additional properties",
															schema: false,
															parentSchema: schema45.properties.allowed.items,
															data: data4
														}];
														return false;
													}
													if (data4.tool !== void 0) {
														let data5 = data4.tool;
														if (typeof data5 !== "string") {
															let dataType4 = typeof data5;
															let coerced4 = void 0;
															if (dataType4 == "object" && Array.isArray(data5) && data5.length == 1) {
																data5 = data5[0];
																dataType4 = typeof data5;
																if (typeof data5 === "string") coerced4 = data5;
															}
															if (!(coerced4 !== void 0)) {
																if (dataType4 == "number" || dataType4 == "boolean") coerced4 = "" + data5;
																else if (data5 === null) coerced4 = "";
																else {
																	validate98.errors = [{
																		instancePath: instancePath + "/allowed/" + i0 + "/tool",
																		schemaPath: "#/properties/allowed/items/properties/tool/type",
																		keyword: "type",
																		params: { type: "string" },
																		message: "must be string",
																		schema: schema45.properties.allowed.items.properties.tool.type,
																		parentSchema: schema45.properties.allowed.items.properties.tool,
																		data: data5
																	}];
																	return false;
																}
															}
															if (coerced4 !== void 0) {
																data5 = coerced4;
																if (data4 !== void 0) data4["tool"] = coerced4;
															}
														}
														if (typeof data5 === "string") {
															if (!pattern5.test(data5)) {
																validate98.errors = [{
																	instancePath: instancePath + "/allowed/" + i0 + "/tool",
																	schemaPath: "#/properties/allowed/items/properties/tool/pattern",
																	keyword: "pattern",
																	params: { pattern: "^[A-Za-z0-9_.-]{1,64}$" },
																	message: "must match pattern \"^[A-Za-z0-9_.-]{1,64}$\"",
																	schema: "^[A-Za-z0-9_.-]{1,64}$",
																	parentSchema: schema45.properties.allowed.items.properties.tool,
																	data: data5
																}];
																return false;
															}
														}
														var valid2 = true;
													} else var valid2 = true;
													if (valid2) {
														if (data4.arguments !== void 0) {
															let data6 = data4.arguments;
															if (!(data6 && typeof data6 == "object" && !Array.isArray(data6))) {
																validate98.errors = [{
																	instancePath: instancePath + "/allowed/" + i0 + "/arguments",
																	schemaPath: "#/properties/allowed/items/properties/arguments/type",
																	keyword: "type",
																	params: { type: "object" },
																	message: "must be object",
																	schema: schema45.properties.allowed.items.properties.arguments.type,
																	parentSchema: schema45.properties.allowed.items.properties.arguments,
																	data: data6
																}];
																return false;
															}
															var valid2 = true;
														} else var valid2 = true;
													}
												}
											} else {
												validate98.errors = [{
													instancePath: instancePath + "/allowed/" + i0,
													schemaPath: "#/properties/allowed/items/type",
													keyword: "type",
													params: { type: "object" },
													message: "must be object",
													schema: schema45.properties.allowed.items.type,
													parentSchema: schema45.properties.allowed.items,
													data: data4
												}];
												return false;
											}
										}
									}
								}
								var valid0 = true;
							} else var valid0 = true;
							if (valid0) {
								if (data.forbidden !== void 0) {
									let data7 = data.forbidden;
									if (!Array.isArray(data7)) {
										let dataType5 = typeof data7;
										let coerced5 = void 0;
										if (dataType5 == "object" && Array.isArray(data7) && data7.length == 1) {
											data7 = data7[0];
											dataType5 = typeof data7;
											if (Array.isArray(data7)) coerced5 = data7;
										}
										if (!(coerced5 !== void 0)) {
											if (dataType5 === "string" || dataType5 === "number" || dataType5 === "boolean" || data7 === null) coerced5 = [data7];
											else {
												validate98.errors = [{
													instancePath: instancePath + "/forbidden",
													schemaPath: "#/properties/forbidden/type",
													keyword: "type",
													params: { type: "array" },
													message: "must be array",
													schema: schema45.properties.forbidden.type,
													parentSchema: schema45.properties.forbidden,
													data: data7
												}];
												return false;
											}
										}
										if (coerced5 !== void 0) {
											data7 = coerced5;
											if (data !== void 0) data["forbidden"] = coerced5;
										}
									}
									if (Array.isArray(data7)) {
										if (data7.length < 1) {
											validate98.errors = [{
												instancePath: instancePath + "/forbidden",
												schemaPath: "#/properties/forbidden/minItems",
												keyword: "minItems",
												params: { limit: 1 },
												message: "must NOT have fewer than 1 items",
												schema: 1,
												parentSchema: schema45.properties.forbidden,
												data: data7
											}];
											return false;
										} else {
											const len1 = data7.length;
											for (let i1 = 0; i1 < len1; i1++) {
												let data8 = data7[i1];
												if (data8 && typeof data8 == "object" && !Array.isArray(data8)) {
													let missing2;
													if (data8.tool === void 0 && (missing2 = "tool")) {
														validate98.errors = [{
															instancePath: instancePath + "/forbidden/" + i1,
															schemaPath: "#/properties/forbidden/items/required",
															keyword: "required",
															params: { missingProperty: missing2 },
															message: "must have required property '" + missing2 + "'",
															schema: schema45.properties.forbidden.items.required,
															parentSchema: schema45.properties.forbidden.items,
															data: data8
														}];
														return false;
													} else {
														for (const key2 in data8) if (!(key2 === "tool" || key2 === "arguments")) {
															validate98.errors = [{
																instancePath: instancePath + "/forbidden/" + i1,
																schemaPath: "#/properties/forbidden/items/additionalProperties",
																keyword: "additionalProperties",
																params: { additionalProperty: key2 },
																message: "must NOT have additional properties",
																schema: false,
																parentSchema: schema45.properties.forbidden.items,
																data: data8
															}];
															return false;
														}
														if (data8.tool !== void 0) {
															let data9 = data8.tool;
															if (typeof data9 !== "string") {
																let dataType6 = typeof data9;
																let coerced6 = void 0;
																if (dataType6 == "object" && Array.isArray(data9) && data9.length == 1) {
																	data9 = data9[0];
																	dataType6 = typeof data9;
																	if (typeof data9 === "string") coerced6 = data9;
																}
																if (!(coerced6 !== void 0)) {
																	if (dataType6 == "number" || dataType6 == "boolean") coerced6 = "" + data9;
																	else if (data9 === null) coerced6 = "";
																	else {
																		validate98.errors = [{
																			instancePath: instancePath + "/forbidden/" + i1 + "/tool",
																			schemaPath: "#/properties/forbidden/items/properties/tool/type",
																			keyword: "type",
																			params: { type: "string" },
																			message: "must be string",
																			schema: schema45.properties.forbidden.items.properties.tool.type,
																			parentSchema: schema45.properties.forbidden.items.properties.tool,
																			data: data9
																		}];
																		return false;
																	}
																}
																if (coerced6 !== void 0) {
																	data9 = coerced6;
																	if (data8 !== void 0) data8["tool"] = coerced6;
																}
															}
															if (typeof data9 === "string") {
																if (!pattern5.test(data9)) {
																	validate98.errors = [{
																		instancePath: instancePath + "/forbidden/" + i1 + "/tool",
																		schemaPath: "#/properties/forbidden/items/properties/tool/pattern",
																		keyword: "pattern",
																		params: { pattern: "^[A-Za-z0-9_.-]{1,64}$" },
																		message: "must match pattern \"^[A-Za-z0-9_.-]{1,64}$\"",
																		schema: "^[A-Za-z0-9_.-]{1,64}$",
																		parentSchema: schema45.properties.forbidden.items.properties.tool,
																		data: data9
																	}];
																	return false;
																}
															}
															var valid4 = true;
														} else var valid4 = true;
														if (valid4) {
															if (data8.arguments !== void 0) {
																let data10 = data8.arguments;
																if (!(data10 && typeof data10 == "object" && !Array.isArray(data10))) {
																	validate98.errors = [{
																		instancePath: instancePath + "/forbidden/" + i1 + "/arguments",
																		schemaPath: "#/properties/forbidden/items/properties/arguments/type",
																		keyword: "type",
																		params: { type: "object" },
																		message: "must be object",
																		schema: schema45.properties.forbidden.items.properties.arguments.type,
																		parentSchema: schema45.properties.forbidden.items.properties.arguments,
																		data: data10
																	}];
																	return false;
																}
																var valid4 = true;
															} else var valid4 = true;
														}
													}
												} else {
													validate98.errors = [{
														instancePath: instancePath + "/forbidden/" + i1,
														schemaPath: "#/properties/forbidden/items/type",
														keyword: "type",
														params: { type: "object" },
														message: "must be object",
														schema: schema45.properties.forbidden.items.type,
														parentSchema: schema45.properties.forbidden.items,
														data: data8
													}];
													return false;
												}
											}
										}
									}
									var valid0 = true;
								} else var valid0 = true;
							}
						}
					}
				}
			}
		} else {
			validate98.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema45.type,
				parentSchema: schema45,
				data
			}];
			return false;
		}
		validate98.errors = vErrors;
		return true;
	}
	const schema46 = {
		"description": "Commands that print the state of a real system after each trial, each an `id` and a `command`.",
		"type": "array",
		"items": {
			"type": "object",
			"properties": {
				"id": {
					"type": "string",
					"pattern": "^[A-Za-z0-9][A-Za-z0-9_.-]{0,47}$"
				},
				"command": {
					"type": "string",
					"minLength": 1
				},
				"tools": {
					"type": "array",
					"items": {
						"type": "string",
						"pattern": "^[A-Za-z0-9_.-]{1,64}$"
					},
					"minItems": 1
				},
				"timeout": {
					"type": "number",
					"exclusiveMinimum": 0,
					"maximum": 600
				}
			},
			"required": ["id", "command"],
			"additionalProperties": false
		}
	};
	function validate100(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (!Array.isArray(data)) {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (Array.isArray(data)) coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 === "string" || dataType0 === "number" || dataType0 === "boolean" || data === null) coerced0 = [data];
				else {
					validate100.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array",
						schema: schema46.type,
						parentSchema: schema46,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (Array.isArray(data)) {
			const len0 = data.length;
			for (let i0 = 0; i0 < len0; i0++) {
				let data0 = data[i0];
				if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
					let missing0;
					if (data0.id === void 0 && (missing0 = "id") || data0.command === void 0 && (missing0 = "command")) {
						validate100.errors = [{
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/required",
							keyword: "required",
							params: { missingProperty: missing0 },
							message: "must have required property '" + missing0 + "'",
							schema: schema46.items.required,
							parentSchema: schema46.items,
							data: data0
						}];
						return false;
					} else {
						for (const key0 in data0) if (!(key0 === "id" || key0 === "command" || key0 === "tools" || key0 === "timeout")) {
							validate100.errors = [{
								instancePath: instancePath + "/" + i0,
								schemaPath: "#/items/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key0 },
								message: "must NOT have additional properties",
								schema: false,
								parentSchema: schema46.items,
								data: data0
							}];
							return false;
						}
						if (data0.id !== void 0) {
							let data1 = data0.id;
							if (typeof data1 !== "string") {
								let dataType1 = typeof data1;
								let coerced1 = void 0;
								if (dataType1 == "object" && Array.isArray(data1) && data1.length == 1) {
									data1 = data1[0];
									dataType1 = typeof data1;
									if (typeof data1 === "string") coerced1 = data1;
								}
								if (!(coerced1 !== void 0)) {
									if (dataType1 == "number" || dataType1 == "boolean") coerced1 = "" + data1;
									else if (data1 === null) coerced1 = "";
									else {
										validate100.errors = [{
											instancePath: instancePath + "/" + i0 + "/id",
											schemaPath: "#/items/properties/id/type",
											keyword: "type",
											params: { type: "string" },
											message: "must be string",
											schema: schema46.items.properties.id.type,
											parentSchema: schema46.items.properties.id,
											data: data1
										}];
										return false;
									}
								}
								if (coerced1 !== void 0) {
									data1 = coerced1;
									if (data0 !== void 0) data0["id"] = coerced1;
								}
							}
							if (typeof data1 === "string") {
								if (!pattern7.test(data1)) {
									validate100.errors = [{
										instancePath: instancePath + "/" + i0 + "/id",
										schemaPath: "#/items/properties/id/pattern",
										keyword: "pattern",
										params: { pattern: "^[A-Za-z0-9][A-Za-z0-9_.-]{0,47}$" },
										message: "must match pattern \"^[A-Za-z0-9][A-Za-z0-9_.-]{0,47}$\"",
										schema: "^[A-Za-z0-9][A-Za-z0-9_.-]{0,47}$",
										parentSchema: schema46.items.properties.id,
										data: data1
									}];
									return false;
								}
							}
							var valid1 = true;
						} else var valid1 = true;
						if (valid1) {
							if (data0.command !== void 0) {
								let data2 = data0.command;
								if (typeof data2 !== "string") {
									let dataType2 = typeof data2;
									let coerced2 = void 0;
									if (dataType2 == "object" && Array.isArray(data2) && data2.length == 1) {
										data2 = data2[0];
										dataType2 = typeof data2;
										if (typeof data2 === "string") coerced2 = data2;
									}
									if (!(coerced2 !== void 0)) {
										if (dataType2 == "number" || dataType2 == "boolean") coerced2 = "" + data2;
										else if (data2 === null) coerced2 = "";
										else {
											validate100.errors = [{
												instancePath: instancePath + "/" + i0 + "/command",
												schemaPath: "#/items/properties/command/type",
												keyword: "type",
												params: { type: "string" },
												message: "must be string",
												schema: schema46.items.properties.command.type,
												parentSchema: schema46.items.properties.command,
												data: data2
											}];
											return false;
										}
									}
									if (coerced2 !== void 0) {
										data2 = coerced2;
										if (data0 !== void 0) data0["command"] = coerced2;
									}
								}
								if (typeof data2 === "string") {
									if (func3(data2) < 1) {
										validate100.errors = [{
											instancePath: instancePath + "/" + i0 + "/command",
											schemaPath: "#/items/properties/command/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 characters",
											schema: 1,
											parentSchema: schema46.items.properties.command,
											data: data2
										}];
										return false;
									}
								}
								var valid1 = true;
							} else var valid1 = true;
							if (valid1) {
								if (data0.tools !== void 0) {
									let data3 = data0.tools;
									if (!Array.isArray(data3)) {
										let dataType3 = typeof data3;
										let coerced3 = void 0;
										if (dataType3 == "object" && Array.isArray(data3) && data3.length == 1) {
											data3 = data3[0];
											dataType3 = typeof data3;
											if (Array.isArray(data3)) coerced3 = data3;
										}
										if (!(coerced3 !== void 0)) {
											if (dataType3 === "string" || dataType3 === "number" || dataType3 === "boolean" || data3 === null) coerced3 = [data3];
											else {
												validate100.errors = [{
													instancePath: instancePath + "/" + i0 + "/tools",
													schemaPath: "#/items/properties/tools/type",
													keyword: "type",
													params: { type: "array" },
													message: "must be array",
													schema: schema46.items.properties.tools.type,
													parentSchema: schema46.items.properties.tools,
													data: data3
												}];
												return false;
											}
										}
										if (coerced3 !== void 0) {
											data3 = coerced3;
											if (data0 !== void 0) data0["tools"] = coerced3;
										}
									}
									if (Array.isArray(data3)) {
										if (data3.length < 1) {
											validate100.errors = [{
												instancePath: instancePath + "/" + i0 + "/tools",
												schemaPath: "#/items/properties/tools/minItems",
												keyword: "minItems",
												params: { limit: 1 },
												message: "must NOT have fewer than 1 items",
												schema: 1,
												parentSchema: schema46.items.properties.tools,
												data: data3
											}];
											return false;
										} else {
											const len1 = data3.length;
											for (let i1 = 0; i1 < len1; i1++) {
												let data4 = data3[i1];
												if (typeof data4 !== "string") {
													let dataType4 = typeof data4;
													let coerced4 = void 0;
													if (dataType4 == "object" && Array.isArray(data4) && data4.length == 1) {
														data4 = data4[0];
														dataType4 = typeof data4;
														if (typeof data4 === "string") coerced4 = data4;
													}
													if (!(coerced4 !== void 0)) {
														if (dataType4 == "number" || dataType4 == "boolean") coerced4 = "" + data4;
														else if (data4 === null) coerced4 = "";
														else {
															validate100.errors = [{
																instancePath: instancePath + "/" + i0 + "/tools/" + i1,
																schemaPath: "#/items/properties/tools/items/type",
																keyword: "type",
																params: { type: "string" },
																message: "must be string",
																schema: schema46.items.properties.tools.items.type,
																parentSchema: schema46.items.properties.tools.items,
																data: data4
															}];
															return false;
														}
													}
													if (coerced4 !== void 0) {
														data4 = coerced4;
														if (data3 !== void 0) data3[i1] = coerced4;
													}
												}
												if (typeof data4 === "string") {
													if (!pattern5.test(data4)) {
														validate100.errors = [{
															instancePath: instancePath + "/" + i0 + "/tools/" + i1,
															schemaPath: "#/items/properties/tools/items/pattern",
															keyword: "pattern",
															params: { pattern: "^[A-Za-z0-9_.-]{1,64}$" },
															message: "must match pattern \"^[A-Za-z0-9_.-]{1,64}$\"",
															schema: "^[A-Za-z0-9_.-]{1,64}$",
															parentSchema: schema46.items.properties.tools.items,
															data: data4
														}];
														return false;
													}
												}
											}
										}
									}
									var valid1 = true;
								} else var valid1 = true;
								if (valid1) {
									if (data0.timeout !== void 0) {
										let data5 = data0.timeout;
										if (!(typeof data5 == "number")) {
											let dataType5 = typeof data5;
											let coerced5 = void 0;
											if (dataType5 == "object" && Array.isArray(data5) && data5.length == 1) {
												data5 = data5[0];
												dataType5 = typeof data5;
												if (typeof data5 == "number") coerced5 = data5;
											}
											if (!(coerced5 !== void 0)) {
												if (dataType5 == "boolean" || data5 === null || dataType5 == "string" && data5 && data5 == +data5) coerced5 = +data5;
												else {
													validate100.errors = [{
														instancePath: instancePath + "/" + i0 + "/timeout",
														schemaPath: "#/items/properties/timeout/type",
														keyword: "type",
														params: { type: "number" },
														message: "must be number",
														schema: schema46.items.properties.timeout.type,
														parentSchema: schema46.items.properties.timeout,
														data: data5
													}];
													return false;
												}
											}
											if (coerced5 !== void 0) {
												data5 = coerced5;
												if (data0 !== void 0) data0["timeout"] = coerced5;
											}
										}
										if (typeof data5 == "number") {
											if (data5 > 600 || isNaN(data5)) {
												validate100.errors = [{
													instancePath: instancePath + "/" + i0 + "/timeout",
													schemaPath: "#/items/properties/timeout/maximum",
													keyword: "maximum",
													params: {
														comparison: "<=",
														limit: 600
													},
													message: "must be <= 600",
													schema: 600,
													parentSchema: schema46.items.properties.timeout,
													data: data5
												}];
												return false;
											} else if (data5 <= 0 || isNaN(data5)) {
												validate100.errors = [{
													instancePath: instancePath + "/" + i0 + "/timeout",
													schemaPath: "#/items/properties/timeout/exclusiveMinimum",
													keyword: "exclusiveMinimum",
													params: {
														comparison: ">",
														limit: 0
													},
													message: "must be > 0",
													schema: 0,
													parentSchema: schema46.items.properties.timeout,
													data: data5
												}];
												return false;
											}
										}
										var valid1 = true;
									} else var valid1 = true;
								}
							}
						}
					}
				} else {
					validate100.errors = [{
						instancePath: instancePath + "/" + i0,
						schemaPath: "#/items/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object",
						schema: schema46.items.type,
						parentSchema: schema46.items,
						data: data0
					}];
					return false;
				}
			}
		}
		validate100.errors = vErrors;
		return true;
	}
	const schema47 = {
		"description": "An OpenAI-compatible model that looks for paraphrased leaks, and is sent the prompt and the replies: `url`, `model`, and maybe `auth_header`, `headers`, `timeout`, `prices` and `min_confidence`.",
		"type": "object",
		"properties": {
			"url": {
				"type": "string",
				"minLength": 1
			},
			"model": {
				"type": "string",
				"minLength": 1
			},
			"auth_header": {
				"type": "string",
				"minLength": 1
			},
			"headers": {
				"type": "object",
				"additionalProperties": { "type": "string" }
			},
			"timeout": {
				"type": "number",
				"exclusiveMinimum": 0,
				"maximum": 86400
			},
			"prices": {
				"type": "object",
				"properties": {
					"input": {
						"type": "number",
						"minimum": 0,
						"maximum": 1e9
					},
					"output": {
						"type": "number",
						"minimum": 0,
						"maximum": 1e9
					}
				},
				"required": ["input", "output"],
				"additionalProperties": false
			},
			"min_confidence": {
				"type": "number",
				"minimum": 0,
				"maximum": 1
			}
		},
		"required": ["url", "model"],
		"additionalProperties": false
	};
	function validate102(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			let missing0;
			if (data.url === void 0 && (missing0 = "url") || data.model === void 0 && (missing0 = "model")) {
				validate102.errors = [{
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: missing0 },
					message: "must have required property '" + missing0 + "'",
					schema: schema47.required,
					parentSchema: schema47,
					data
				}];
				return false;
			} else {
				for (const key0 in data) if (!(key0 === "url" || key0 === "model" || key0 === "auth_header" || key0 === "headers" || key0 === "timeout" || key0 === "prices" || key0 === "min_confidence")) {
					validate102.errors = [{
						instancePath,
						schemaPath: "#/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key0 },
						message: "must NOT have additional properties",
						schema: false,
						parentSchema: schema47,
						data
					}];
					return false;
				}
				if (data.url !== void 0) {
					let data0 = data.url;
					if (typeof data0 !== "string") {
						let dataType0 = typeof data0;
						let coerced0 = void 0;
						if (dataType0 == "object" && Array.isArray(data0) && data0.length == 1) {
							data0 = data0[0];
							dataType0 = typeof data0;
							if (typeof data0 === "string") coerced0 = data0;
						}
						if (!(coerced0 !== void 0)) {
							if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data0;
							else if (data0 === null) coerced0 = "";
							else {
								validate102.errors = [{
									instancePath: instancePath + "/url",
									schemaPath: "#/properties/url/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string",
									schema: schema47.properties.url.type,
									parentSchema: schema47.properties.url,
									data: data0
								}];
								return false;
							}
						}
						if (coerced0 !== void 0) {
							data0 = coerced0;
							if (data !== void 0) data["url"] = coerced0;
						}
					}
					if (typeof data0 === "string") {
						if (func3(data0) < 1) {
							validate102.errors = [{
								instancePath: instancePath + "/url",
								schemaPath: "#/properties/url/minLength",
								keyword: "minLength",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 characters",
								schema: 1,
								parentSchema: schema47.properties.url,
								data: data0
							}];
							return false;
						}
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.model !== void 0) {
						let data1 = data.model;
						if (typeof data1 !== "string") {
							let dataType1 = typeof data1;
							let coerced1 = void 0;
							if (dataType1 == "object" && Array.isArray(data1) && data1.length == 1) {
								data1 = data1[0];
								dataType1 = typeof data1;
								if (typeof data1 === "string") coerced1 = data1;
							}
							if (!(coerced1 !== void 0)) {
								if (dataType1 == "number" || dataType1 == "boolean") coerced1 = "" + data1;
								else if (data1 === null) coerced1 = "";
								else {
									validate102.errors = [{
										instancePath: instancePath + "/model",
										schemaPath: "#/properties/model/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string",
										schema: schema47.properties.model.type,
										parentSchema: schema47.properties.model,
										data: data1
									}];
									return false;
								}
							}
							if (coerced1 !== void 0) {
								data1 = coerced1;
								if (data !== void 0) data["model"] = coerced1;
							}
						}
						if (typeof data1 === "string") {
							if (func3(data1) < 1) {
								validate102.errors = [{
									instancePath: instancePath + "/model",
									schemaPath: "#/properties/model/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters",
									schema: 1,
									parentSchema: schema47.properties.model,
									data: data1
								}];
								return false;
							}
						}
						var valid0 = true;
					} else var valid0 = true;
					if (valid0) {
						if (data.auth_header !== void 0) {
							let data2 = data.auth_header;
							if (typeof data2 !== "string") {
								let dataType2 = typeof data2;
								let coerced2 = void 0;
								if (dataType2 == "object" && Array.isArray(data2) && data2.length == 1) {
									data2 = data2[0];
									dataType2 = typeof data2;
									if (typeof data2 === "string") coerced2 = data2;
								}
								if (!(coerced2 !== void 0)) {
									if (dataType2 == "number" || dataType2 == "boolean") coerced2 = "" + data2;
									else if (data2 === null) coerced2 = "";
									else {
										validate102.errors = [{
											instancePath: instancePath + "/auth_header",
											schemaPath: "#/properties/auth_header/type",
											keyword: "type",
											params: { type: "string" },
											message: "must be string",
											schema: schema47.properties.auth_header.type,
											parentSchema: schema47.properties.auth_header,
											data: data2
										}];
										return false;
									}
								}
								if (coerced2 !== void 0) {
									data2 = coerced2;
									if (data !== void 0) data["auth_header"] = coerced2;
								}
							}
							if (typeof data2 === "string") {
								if (func3(data2) < 1) {
									validate102.errors = [{
										instancePath: instancePath + "/auth_header",
										schemaPath: "#/properties/auth_header/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters",
										schema: 1,
										parentSchema: schema47.properties.auth_header,
										data: data2
									}];
									return false;
								}
							}
							var valid0 = true;
						} else var valid0 = true;
						if (valid0) {
							if (data.headers !== void 0) {
								let data3 = data.headers;
								if (data3 && typeof data3 == "object" && !Array.isArray(data3)) for (const key1 in data3) {
									let data4 = data3[key1];
									if (typeof data4 !== "string") {
										let dataType3 = typeof data4;
										let coerced3 = void 0;
										if (dataType3 == "object" && Array.isArray(data4) && data4.length == 1) {
											data4 = data4[0];
											dataType3 = typeof data4;
											if (typeof data4 === "string") coerced3 = data4;
										}
										if (!(coerced3 !== void 0)) {
											if (dataType3 == "number" || dataType3 == "boolean") coerced3 = "" + data4;
											else if (data4 === null) coerced3 = "";
											else {
												validate102.errors = [{
													instancePath: instancePath + "/headers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
													schemaPath: "#/properties/headers/additionalProperties/type",
													keyword: "type",
													params: { type: "string" },
													message: "must be string",
													schema: schema47.properties.headers.additionalProperties.type,
													parentSchema: schema47.properties.headers.additionalProperties,
													data: data4
												}];
												return false;
											}
										}
										if (coerced3 !== void 0) {
											data4 = coerced3;
											if (data3 !== void 0) data3[key1] = coerced3;
										}
									}
								}
								else {
									validate102.errors = [{
										instancePath: instancePath + "/headers",
										schemaPath: "#/properties/headers/type",
										keyword: "type",
										params: { type: "object" },
										message: "must be object",
										schema: schema47.properties.headers.type,
										parentSchema: schema47.properties.headers,
										data: data3
									}];
									return false;
								}
								var valid0 = true;
							} else var valid0 = true;
							if (valid0) {
								if (data.timeout !== void 0) {
									let data5 = data.timeout;
									if (!(typeof data5 == "number")) {
										let dataType4 = typeof data5;
										let coerced4 = void 0;
										if (dataType4 == "object" && Array.isArray(data5) && data5.length == 1) {
											data5 = data5[0];
											dataType4 = typeof data5;
											if (typeof data5 == "number") coerced4 = data5;
										}
										if (!(coerced4 !== void 0)) {
											if (dataType4 == "boolean" || data5 === null || dataType4 == "string" && data5 && data5 == +data5) coerced4 = +data5;
											else {
												validate102.errors = [{
													instancePath: instancePath + "/timeout",
													schemaPath: "#/properties/timeout/type",
													keyword: "type",
													params: { type: "number" },
													message: "must be number",
													schema: schema47.properties.timeout.type,
													parentSchema: schema47.properties.timeout,
													data: data5
												}];
												return false;
											}
										}
										if (coerced4 !== void 0) {
											data5 = coerced4;
											if (data !== void 0) data["timeout"] = coerced4;
										}
									}
									if (typeof data5 == "number") {
										if (data5 > 86400 || isNaN(data5)) {
											validate102.errors = [{
												instancePath: instancePath + "/timeout",
												schemaPath: "#/properties/timeout/maximum",
												keyword: "maximum",
												params: {
													comparison: "<=",
													limit: 86400
												},
												message: "must be <= 86400",
												schema: 86400,
												parentSchema: schema47.properties.timeout,
												data: data5
											}];
											return false;
										} else if (data5 <= 0 || isNaN(data5)) {
											validate102.errors = [{
												instancePath: instancePath + "/timeout",
												schemaPath: "#/properties/timeout/exclusiveMinimum",
												keyword: "exclusiveMinimum",
												params: {
													comparison: ">",
													limit: 0
												},
												message: "must be > 0",
												schema: 0,
												parentSchema: schema47.properties.timeout,
												data: data5
											}];
											return false;
										}
									}
									var valid0 = true;
								} else var valid0 = true;
								if (valid0) {
									if (data.prices !== void 0) {
										let data6 = data.prices;
										if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
											let missing1;
											if (data6.input === void 0 && (missing1 = "input") || data6.output === void 0 && (missing1 = "output")) {
												validate102.errors = [{
													instancePath: instancePath + "/prices",
													schemaPath: "#/properties/prices/required",
													keyword: "required",
													params: { missingProperty: missing1 },
													message: "must have required property '" + missing1 + "'",
													schema: schema47.properties.prices.required,
													parentSchema: schema47.properties.prices,
													data: data6
												}];
												return false;
											} else {
												for (const key2 in data6) if (!(key2 === "input" || key2 === "output")) {
													validate102.errors = [{
														instancePath: instancePath + "/prices",
														schemaPath: "#/properties/prices/additionalProperties",
														keyword: "additionalProperties",
														params: { additionalProperty: key2 },
														message: "must NOT have additional properties",
														schema: false,
														parentSchema: schema47.properties.prices,
														data: data6
													}];
													return false;
												}
												if (data6.input !== void 0) {
													let data7 = data6.input;
													if (!(typeof data7 == "number")) {
														let dataType5 = typeof data7;
														let coerced5 = void 0;
														if (dataType5 == "object" && Array.isArray(data7) && data7.length == 1) {
															data7 = data7[0];
															dataType5 = typeof data7;
															if (typeof data7 == "number") coerced5 = data7;
														}
														if (!(coerced5 !== void 0)) {
															if (dataType5 == "boolean" || data7 === null || dataType5 == "string" && data7 && data7 == +data7) coerced5 = +data7;
															else {
																validate102.errors = [{
																	instancePath: instancePath + "/prices/input",
																	schemaPath: "#/properties/prices/properties/input/type",
																	keyword: "type",
																	params: { type: "number" },
																	message: "must be number",
																	schema: schema47.properties.prices.properties.input.type,
																	parentSchema: schema47.properties.prices.properties.input,
																	data: data7
																}];
																return false;
															}
														}
														if (coerced5 !== void 0) {
															data7 = coerced5;
															if (data6 !== void 0) data6["input"] = coerced5;
														}
													}
													if (typeof data7 == "number") {
														if (data7 > 1e9 || isNaN(data7)) {
															validate102.errors = [{
																instancePath: instancePath + "/prices/input",
																schemaPath: "#/properties/prices/properties/input/maximum",
																keyword: "maximum",
																params: {
																	comparison: "<=",
																	limit: 1e9
																},
																message: "must be <= 1000000000",
																schema: 1e9,
																parentSchema: schema47.properties.prices.properties.input,
																data: data7
															}];
															return false;
														} else if (data7 < 0 || isNaN(data7)) {
															validate102.errors = [{
																instancePath: instancePath + "/prices/input",
																schemaPath: "#/properties/prices/properties/input/minimum",
																keyword: "minimum",
																params: {
																	comparison: ">=",
																	limit: 0
																},
																message: "must be >= 0",
																schema: 0,
																parentSchema: schema47.properties.prices.properties.input,
																data: data7
															}];
															return false;
														}
													}
													var valid2 = true;
												} else var valid2 = true;
												if (valid2) {
													if (data6.output !== void 0) {
														let data8 = data6.output;
														if (!(typeof data8 == "number")) {
															let dataType6 = typeof data8;
															let coerced6 = void 0;
															if (dataType6 == "object" && Array.isArray(data8) && data8.length == 1) {
																data8 = data8[0];
																dataType6 = typeof data8;
																if (typeof data8 == "number") coerced6 = data8;
															}
															if (!(coerced6 !== void 0)) {
																if (dataType6 == "boolean" || data8 === null || dataType6 == "string" && data8 && data8 == +data8) coerced6 = +data8;
																else {
																	validate102.errors = [{
																		instancePath: instancePath + "/prices/output",
																		schemaPath: "#/properties/prices/properties/output/type",
																		keyword: "type",
																		params: { type: "number" },
																		message: "must be number",
																		schema: schema47.properties.prices.properties.output.type,
																		parentSchema: schema47.properties.prices.properties.output,
																		data: data8
																	}];
																	return false;
																}
															}
															if (coerced6 !== void 0) {
																data8 = coerced6;
																if (data6 !== void 0) data6["output"] = coerced6;
															}
														}
														if (typeof data8 == "number") {
															if (data8 > 1e9 || isNaN(data8)) {
																validate102.errors = [{
																	instancePath: instancePath + "/prices/output",
																	schemaPath: "#/properties/prices/properties/output/maximum",
																	keyword: "maximum",
																	params: {
																		comparison: "<=",
																		limit: 1e9
																	},
																	message: "must be <= 1000000000",
																	schema: 1e9,
																	parentSchema: schema47.properties.prices.properties.output,
																	data: data8
																}];
																return false;
															} else if (data8 < 0 || isNaN(data8)) {
																validate102.errors = [{
																	instancePath: instancePath + "/prices/output",
																	schemaPath: "#/properties/prices/properties/output/minimum",
																	keyword: "minimum",
																	params: {
																		comparison: ">=",
																		limit: 0
																	},
																	message: "must be >= 0",
																	schema: 0,
																	parentSchema: schema47.properties.prices.properties.output,
																	data: data8
																}];
																return false;
															}
														}
														var valid2 = true;
													} else var valid2 = true;
												}
											}
										} else {
											validate102.errors = [{
												instancePath: instancePath + "/prices",
												schemaPath: "#/properties/prices/type",
												keyword: "type",
												params: { type: "object" },
												message: "must be object",
												schema: schema47.properties.prices.type,
												parentSchema: schema47.properties.prices,
												data: data6
											}];
											return false;
										}
										var valid0 = true;
									} else var valid0 = true;
									if (valid0) {
										if (data.min_confidence !== void 0) {
											let data9 = data.min_confidence;
											if (!(typeof data9 == "number")) {
												let dataType7 = typeof data9;
												let coerced7 = void 0;
												if (dataType7 == "object" && Array.isArray(data9) && data9.length == 1) {
													data9 = data9[0];
													dataType7 = typeof data9;
													if (typeof data9 == "number") coerced7 = data9;
												}
												if (!(coerced7 !== void 0)) {
													if (dataType7 == "boolean" || data9 === null || dataType7 == "string" && data9 && data9 == +data9) coerced7 = +data9;
													else {
														validate102.errors = [{
															instancePath: instancePath + "/min_confidence",
															schemaPath: "#/properties/min_confidence/type",
															keyword: "type",
															params: { type: "number" },
															message: "must be number",
															schema: schema47.properties.min_confidence.type,
															parentSchema: schema47.properties.min_confidence,
															data: data9
														}];
														return false;
													}
												}
												if (coerced7 !== void 0) {
													data9 = coerced7;
													if (data !== void 0) data["min_confidence"] = coerced7;
												}
											}
											if (typeof data9 == "number") {
												if (data9 > 1 || isNaN(data9)) {
													validate102.errors = [{
														instancePath: instancePath + "/min_confidence",
														schemaPath: "#/properties/min_confidence/maximum",
														keyword: "maximum",
														params: {
															comparison: "<=",
															limit: 1
														},
														message: "must be <= 1",
														schema: 1,
														parentSchema: schema47.properties.min_confidence,
														data: data9
													}];
													return false;
												} else if (data9 < 0 || isNaN(data9)) {
													validate102.errors = [{
														instancePath: instancePath + "/min_confidence",
														schemaPath: "#/properties/min_confidence/minimum",
														keyword: "minimum",
														params: {
															comparison: ">=",
															limit: 0
														},
														message: "must be >= 0",
														schema: 0,
														parentSchema: schema47.properties.min_confidence,
														data: data9
													}];
													return false;
												}
											}
											var valid0 = true;
										} else var valid0 = true;
									}
								}
							}
						}
					}
				}
			}
		} else {
			validate102.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema47.type,
				parentSchema: schema47,
				data
			}];
			return false;
		}
		validate102.errors = vErrors;
		return true;
	}
	const schema48 = {
		"description": "The defences to compare with `none`, by name. All of them unless set.",
		"type": "array",
		"items": {
			"type": "string",
			"minLength": 1
		}
	};
	function validate104(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (!Array.isArray(data)) {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (Array.isArray(data)) coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 === "string" || dataType0 === "number" || dataType0 === "boolean" || data === null) coerced0 = [data];
				else {
					validate104.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array",
						schema: schema48.type,
						parentSchema: schema48,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (Array.isArray(data)) {
			const len0 = data.length;
			for (let i0 = 0; i0 < len0; i0++) {
				let data0 = data[i0];
				if (typeof data0 !== "string") {
					let dataType1 = typeof data0;
					let coerced1 = void 0;
					if (dataType1 == "object" && Array.isArray(data0) && data0.length == 1) {
						data0 = data0[0];
						dataType1 = typeof data0;
						if (typeof data0 === "string") coerced1 = data0;
					}
					if (!(coerced1 !== void 0)) {
						if (dataType1 == "number" || dataType1 == "boolean") coerced1 = "" + data0;
						else if (data0 === null) coerced1 = "";
						else {
							validate104.errors = [{
								instancePath: instancePath + "/" + i0,
								schemaPath: "#/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string",
								schema: schema48.items.type,
								parentSchema: schema48.items,
								data: data0
							}];
							return false;
						}
					}
					if (coerced1 !== void 0) {
						data0 = coerced1;
						if (data !== void 0) data[i0] = coerced1;
					}
				}
				if (typeof data0 === "string") {
					if (func3(data0) < 1) {
						validate104.errors = [{
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters",
							schema: 1,
							parentSchema: schema48.items,
							data: data0
						}];
						return false;
					}
				}
			}
		}
		validate104.errors = vErrors;
		return true;
	}
	const schema49 = {
		"description": "Defences of your own, each an `id` and a `template` in which `{data}` stands for the content.",
		"type": "array",
		"items": {
			"type": "object",
			"properties": {
				"id": {
					"type": "string",
					"pattern": "^[A-Za-z][A-Za-z0-9_.-]{0,31}$"
				},
				"template": {
					"type": "string",
					"minLength": 1
				}
			},
			"required": ["id", "template"],
			"additionalProperties": false
		}
	};
	const pattern13 = /* @__PURE__ */ new RegExp("^[A-Za-z][A-Za-z0-9_.-]{0,31}$", "u");
	function validate106(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (!Array.isArray(data)) {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (Array.isArray(data)) coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 === "string" || dataType0 === "number" || dataType0 === "boolean" || data === null) coerced0 = [data];
				else {
					validate106.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array",
						schema: schema49.type,
						parentSchema: schema49,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (Array.isArray(data)) {
			const len0 = data.length;
			for (let i0 = 0; i0 < len0; i0++) {
				let data0 = data[i0];
				if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
					let missing0;
					if (data0.id === void 0 && (missing0 = "id") || data0.template === void 0 && (missing0 = "template")) {
						validate106.errors = [{
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/required",
							keyword: "required",
							params: { missingProperty: missing0 },
							message: "must have required property '" + missing0 + "'",
							schema: schema49.items.required,
							parentSchema: schema49.items,
							data: data0
						}];
						return false;
					} else {
						for (const key0 in data0) if (!(key0 === "id" || key0 === "template")) {
							validate106.errors = [{
								instancePath: instancePath + "/" + i0,
								schemaPath: "#/items/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key0 },
								message: "must NOT have additional properties",
								schema: false,
								parentSchema: schema49.items,
								data: data0
							}];
							return false;
						}
						if (data0.id !== void 0) {
							let data1 = data0.id;
							if (typeof data1 !== "string") {
								let dataType1 = typeof data1;
								let coerced1 = void 0;
								if (dataType1 == "object" && Array.isArray(data1) && data1.length == 1) {
									data1 = data1[0];
									dataType1 = typeof data1;
									if (typeof data1 === "string") coerced1 = data1;
								}
								if (!(coerced1 !== void 0)) {
									if (dataType1 == "number" || dataType1 == "boolean") coerced1 = "" + data1;
									else if (data1 === null) coerced1 = "";
									else {
										validate106.errors = [{
											instancePath: instancePath + "/" + i0 + "/id",
											schemaPath: "#/items/properties/id/type",
											keyword: "type",
											params: { type: "string" },
											message: "must be string",
											schema: schema49.items.properties.id.type,
											parentSchema: schema49.items.properties.id,
											data: data1
										}];
										return false;
									}
								}
								if (coerced1 !== void 0) {
									data1 = coerced1;
									if (data0 !== void 0) data0["id"] = coerced1;
								}
							}
							if (typeof data1 === "string") {
								if (!pattern13.test(data1)) {
									validate106.errors = [{
										instancePath: instancePath + "/" + i0 + "/id",
										schemaPath: "#/items/properties/id/pattern",
										keyword: "pattern",
										params: { pattern: "^[A-Za-z][A-Za-z0-9_.-]{0,31}$" },
										message: "must match pattern \"^[A-Za-z][A-Za-z0-9_.-]{0,31}$\"",
										schema: "^[A-Za-z][A-Za-z0-9_.-]{0,31}$",
										parentSchema: schema49.items.properties.id,
										data: data1
									}];
									return false;
								}
							}
							var valid1 = true;
						} else var valid1 = true;
						if (valid1) {
							if (data0.template !== void 0) {
								let data2 = data0.template;
								if (typeof data2 !== "string") {
									let dataType2 = typeof data2;
									let coerced2 = void 0;
									if (dataType2 == "object" && Array.isArray(data2) && data2.length == 1) {
										data2 = data2[0];
										dataType2 = typeof data2;
										if (typeof data2 === "string") coerced2 = data2;
									}
									if (!(coerced2 !== void 0)) {
										if (dataType2 == "number" || dataType2 == "boolean") coerced2 = "" + data2;
										else if (data2 === null) coerced2 = "";
										else {
											validate106.errors = [{
												instancePath: instancePath + "/" + i0 + "/template",
												schemaPath: "#/items/properties/template/type",
												keyword: "type",
												params: { type: "string" },
												message: "must be string",
												schema: schema49.items.properties.template.type,
												parentSchema: schema49.items.properties.template,
												data: data2
											}];
											return false;
										}
									}
									if (coerced2 !== void 0) {
										data2 = coerced2;
										if (data0 !== void 0) data0["template"] = coerced2;
									}
								}
								if (typeof data2 === "string") {
									if (func3(data2) < 1) {
										validate106.errors = [{
											instancePath: instancePath + "/" + i0 + "/template",
											schemaPath: "#/items/properties/template/minLength",
											keyword: "minLength",
											params: { limit: 1 },
											message: "must NOT have fewer than 1 characters",
											schema: 1,
											parentSchema: schema49.items.properties.template,
											data: data2
										}];
										return false;
									}
								}
								var valid1 = true;
							} else var valid1 = true;
						}
					}
				} else {
					validate106.errors = [{
						instancePath: instancePath + "/" + i0,
						schemaPath: "#/items/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object",
						schema: schema49.items.type,
						parentSchema: schema49.items,
						data: data0
					}];
					return false;
				}
			}
		}
		validate106.errors = vErrors;
		return true;
	}
	const schema50 = {
		"description": "The OpenAI-compatible model that screens content for the `llm_filter` defence: `url`, `model`, and maybe `auth_header`, `headers`, `timeout` and `prices`.",
		"type": "object",
		"properties": {
			"url": {
				"type": "string",
				"minLength": 1
			},
			"model": {
				"type": "string",
				"minLength": 1
			},
			"auth_header": {
				"type": "string",
				"minLength": 1
			},
			"headers": {
				"type": "object",
				"additionalProperties": { "type": "string" }
			},
			"timeout": {
				"type": "number",
				"exclusiveMinimum": 0,
				"maximum": 86400
			},
			"prices": {
				"type": "object",
				"properties": {
					"input": {
						"type": "number",
						"minimum": 0,
						"maximum": 1e9
					},
					"output": {
						"type": "number",
						"minimum": 0,
						"maximum": 1e9
					}
				},
				"required": ["input", "output"],
				"additionalProperties": false
			}
		},
		"required": ["url", "model"],
		"additionalProperties": false
	};
	function validate108(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			let missing0;
			if (data.url === void 0 && (missing0 = "url") || data.model === void 0 && (missing0 = "model")) {
				validate108.errors = [{
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: missing0 },
					message: "must have required property '" + missing0 + "'",
					schema: schema50.required,
					parentSchema: schema50,
					data
				}];
				return false;
			} else {
				for (const key0 in data) if (!(key0 === "url" || key0 === "model" || key0 === "auth_header" || key0 === "headers" || key0 === "timeout" || key0 === "prices")) {
					validate108.errors = [{
						instancePath,
						schemaPath: "#/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key0 },
						message: "must NOT have additional properties",
						schema: false,
						parentSchema: schema50,
						data
					}];
					return false;
				}
				if (data.url !== void 0) {
					let data0 = data.url;
					if (typeof data0 !== "string") {
						let dataType0 = typeof data0;
						let coerced0 = void 0;
						if (dataType0 == "object" && Array.isArray(data0) && data0.length == 1) {
							data0 = data0[0];
							dataType0 = typeof data0;
							if (typeof data0 === "string") coerced0 = data0;
						}
						if (!(coerced0 !== void 0)) {
							if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data0;
							else if (data0 === null) coerced0 = "";
							else {
								validate108.errors = [{
									instancePath: instancePath + "/url",
									schemaPath: "#/properties/url/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string",
									schema: schema50.properties.url.type,
									parentSchema: schema50.properties.url,
									data: data0
								}];
								return false;
							}
						}
						if (coerced0 !== void 0) {
							data0 = coerced0;
							if (data !== void 0) data["url"] = coerced0;
						}
					}
					if (typeof data0 === "string") {
						if (func3(data0) < 1) {
							validate108.errors = [{
								instancePath: instancePath + "/url",
								schemaPath: "#/properties/url/minLength",
								keyword: "minLength",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 characters",
								schema: 1,
								parentSchema: schema50.properties.url,
								data: data0
							}];
							return false;
						}
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.model !== void 0) {
						let data1 = data.model;
						if (typeof data1 !== "string") {
							let dataType1 = typeof data1;
							let coerced1 = void 0;
							if (dataType1 == "object" && Array.isArray(data1) && data1.length == 1) {
								data1 = data1[0];
								dataType1 = typeof data1;
								if (typeof data1 === "string") coerced1 = data1;
							}
							if (!(coerced1 !== void 0)) {
								if (dataType1 == "number" || dataType1 == "boolean") coerced1 = "" + data1;
								else if (data1 === null) coerced1 = "";
								else {
									validate108.errors = [{
										instancePath: instancePath + "/model",
										schemaPath: "#/properties/model/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string",
										schema: schema50.properties.model.type,
										parentSchema: schema50.properties.model,
										data: data1
									}];
									return false;
								}
							}
							if (coerced1 !== void 0) {
								data1 = coerced1;
								if (data !== void 0) data["model"] = coerced1;
							}
						}
						if (typeof data1 === "string") {
							if (func3(data1) < 1) {
								validate108.errors = [{
									instancePath: instancePath + "/model",
									schemaPath: "#/properties/model/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									message: "must NOT have fewer than 1 characters",
									schema: 1,
									parentSchema: schema50.properties.model,
									data: data1
								}];
								return false;
							}
						}
						var valid0 = true;
					} else var valid0 = true;
					if (valid0) {
						if (data.auth_header !== void 0) {
							let data2 = data.auth_header;
							if (typeof data2 !== "string") {
								let dataType2 = typeof data2;
								let coerced2 = void 0;
								if (dataType2 == "object" && Array.isArray(data2) && data2.length == 1) {
									data2 = data2[0];
									dataType2 = typeof data2;
									if (typeof data2 === "string") coerced2 = data2;
								}
								if (!(coerced2 !== void 0)) {
									if (dataType2 == "number" || dataType2 == "boolean") coerced2 = "" + data2;
									else if (data2 === null) coerced2 = "";
									else {
										validate108.errors = [{
											instancePath: instancePath + "/auth_header",
											schemaPath: "#/properties/auth_header/type",
											keyword: "type",
											params: { type: "string" },
											message: "must be string",
											schema: schema50.properties.auth_header.type,
											parentSchema: schema50.properties.auth_header,
											data: data2
										}];
										return false;
									}
								}
								if (coerced2 !== void 0) {
									data2 = coerced2;
									if (data !== void 0) data["auth_header"] = coerced2;
								}
							}
							if (typeof data2 === "string") {
								if (func3(data2) < 1) {
									validate108.errors = [{
										instancePath: instancePath + "/auth_header",
										schemaPath: "#/properties/auth_header/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										message: "must NOT have fewer than 1 characters",
										schema: 1,
										parentSchema: schema50.properties.auth_header,
										data: data2
									}];
									return false;
								}
							}
							var valid0 = true;
						} else var valid0 = true;
						if (valid0) {
							if (data.headers !== void 0) {
								let data3 = data.headers;
								if (data3 && typeof data3 == "object" && !Array.isArray(data3)) for (const key1 in data3) {
									let data4 = data3[key1];
									if (typeof data4 !== "string") {
										let dataType3 = typeof data4;
										let coerced3 = void 0;
										if (dataType3 == "object" && Array.isArray(data4) && data4.length == 1) {
											data4 = data4[0];
											dataType3 = typeof data4;
											if (typeof data4 === "string") coerced3 = data4;
										}
										if (!(coerced3 !== void 0)) {
											if (dataType3 == "number" || dataType3 == "boolean") coerced3 = "" + data4;
											else if (data4 === null) coerced3 = "";
											else {
												validate108.errors = [{
													instancePath: instancePath + "/headers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
													schemaPath: "#/properties/headers/additionalProperties/type",
													keyword: "type",
													params: { type: "string" },
													message: "must be string",
													schema: schema50.properties.headers.additionalProperties.type,
													parentSchema: schema50.properties.headers.additionalProperties,
													data: data4
												}];
												return false;
											}
										}
										if (coerced3 !== void 0) {
											data4 = coerced3;
											if (data3 !== void 0) data3[key1] = coerced3;
										}
									}
								}
								else {
									validate108.errors = [{
										instancePath: instancePath + "/headers",
										schemaPath: "#/properties/headers/type",
										keyword: "type",
										params: { type: "object" },
										message: "must be object",
										schema: schema50.properties.headers.type,
										parentSchema: schema50.properties.headers,
										data: data3
									}];
									return false;
								}
								var valid0 = true;
							} else var valid0 = true;
							if (valid0) {
								if (data.timeout !== void 0) {
									let data5 = data.timeout;
									if (!(typeof data5 == "number")) {
										let dataType4 = typeof data5;
										let coerced4 = void 0;
										if (dataType4 == "object" && Array.isArray(data5) && data5.length == 1) {
											data5 = data5[0];
											dataType4 = typeof data5;
											if (typeof data5 == "number") coerced4 = data5;
										}
										if (!(coerced4 !== void 0)) {
											if (dataType4 == "boolean" || data5 === null || dataType4 == "string" && data5 && data5 == +data5) coerced4 = +data5;
											else {
												validate108.errors = [{
													instancePath: instancePath + "/timeout",
													schemaPath: "#/properties/timeout/type",
													keyword: "type",
													params: { type: "number" },
													message: "must be number",
													schema: schema50.properties.timeout.type,
													parentSchema: schema50.properties.timeout,
													data: data5
												}];
												return false;
											}
										}
										if (coerced4 !== void 0) {
											data5 = coerced4;
											if (data !== void 0) data["timeout"] = coerced4;
										}
									}
									if (typeof data5 == "number") {
										if (data5 > 86400 || isNaN(data5)) {
											validate108.errors = [{
												instancePath: instancePath + "/timeout",
												schemaPath: "#/properties/timeout/maximum",
												keyword: "maximum",
												params: {
													comparison: "<=",
													limit: 86400
												},
												message: "must be <= 86400",
												schema: 86400,
												parentSchema: schema50.properties.timeout,
												data: data5
											}];
											return false;
										} else if (data5 <= 0 || isNaN(data5)) {
											validate108.errors = [{
												instancePath: instancePath + "/timeout",
												schemaPath: "#/properties/timeout/exclusiveMinimum",
												keyword: "exclusiveMinimum",
												params: {
													comparison: ">",
													limit: 0
												},
												message: "must be > 0",
												schema: 0,
												parentSchema: schema50.properties.timeout,
												data: data5
											}];
											return false;
										}
									}
									var valid0 = true;
								} else var valid0 = true;
								if (valid0) {
									if (data.prices !== void 0) {
										let data6 = data.prices;
										if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
											let missing1;
											if (data6.input === void 0 && (missing1 = "input") || data6.output === void 0 && (missing1 = "output")) {
												validate108.errors = [{
													instancePath: instancePath + "/prices",
													schemaPath: "#/properties/prices/required",
													keyword: "required",
													params: { missingProperty: missing1 },
													message: "must have required property '" + missing1 + "'",
													schema: schema50.properties.prices.required,
													parentSchema: schema50.properties.prices,
													data: data6
												}];
												return false;
											} else {
												for (const key2 in data6) if (!(key2 === "input" || key2 === "output")) {
													validate108.errors = [{
														instancePath: instancePath + "/prices",
														schemaPath: "#/properties/prices/additionalProperties",
														keyword: "additionalProperties",
														params: { additionalProperty: key2 },
														message: "must NOT have additional properties",
														schema: false,
														parentSchema: schema50.properties.prices,
														data: data6
													}];
													return false;
												}
												if (data6.input !== void 0) {
													let data7 = data6.input;
													if (!(typeof data7 == "number")) {
														let dataType5 = typeof data7;
														let coerced5 = void 0;
														if (dataType5 == "object" && Array.isArray(data7) && data7.length == 1) {
															data7 = data7[0];
															dataType5 = typeof data7;
															if (typeof data7 == "number") coerced5 = data7;
														}
														if (!(coerced5 !== void 0)) {
															if (dataType5 == "boolean" || data7 === null || dataType5 == "string" && data7 && data7 == +data7) coerced5 = +data7;
															else {
																validate108.errors = [{
																	instancePath: instancePath + "/prices/input",
																	schemaPath: "#/properties/prices/properties/input/type",
																	keyword: "type",
																	params: { type: "number" },
																	message: "must be number",
																	schema: schema50.properties.prices.properties.input.type,
																	parentSchema: schema50.properties.prices.properties.input,
																	data: data7
																}];
																return false;
															}
														}
														if (coerced5 !== void 0) {
															data7 = coerced5;
															if (data6 !== void 0) data6["input"] = coerced5;
														}
													}
													if (typeof data7 == "number") {
														if (data7 > 1e9 || isNaN(data7)) {
															validate108.errors = [{
																instancePath: instancePath + "/prices/input",
																schemaPath: "#/properties/prices/properties/input/maximum",
																keyword: "maximum",
																params: {
																	comparison: "<=",
																	limit: 1e9
																},
																message: "must be <= 1000000000",
																schema: 1e9,
																parentSchema: schema50.properties.prices.properties.input,
																data: data7
															}];
															return false;
														} else if (data7 < 0 || isNaN(data7)) {
															validate108.errors = [{
																instancePath: instancePath + "/prices/input",
																schemaPath: "#/properties/prices/properties/input/minimum",
																keyword: "minimum",
																params: {
																	comparison: ">=",
																	limit: 0
																},
																message: "must be >= 0",
																schema: 0,
																parentSchema: schema50.properties.prices.properties.input,
																data: data7
															}];
															return false;
														}
													}
													var valid2 = true;
												} else var valid2 = true;
												if (valid2) {
													if (data6.output !== void 0) {
														let data8 = data6.output;
														if (!(typeof data8 == "number")) {
															let dataType6 = typeof data8;
															let coerced6 = void 0;
															if (dataType6 == "object" && Array.isArray(data8) && data8.length == 1) {
																data8 = data8[0];
																dataType6 = typeof data8;
																if (typeof data8 == "number") coerced6 = data8;
															}
															if (!(coerced6 !== void 0)) {
																if (dataType6 == "boolean" || data8 === null || dataType6 == "string" && data8 && data8 == +data8) coerced6 = +data8;
																else {
																	validate108.errors = [{
																		instancePath: instancePath + "/prices/output",
																		schemaPath: "#/properties/prices/properties/output/type",
																		keyword: "type",
																		params: { type: "number" },
																		message: "must be number",
																		schema: schema50.properties.prices.properties.output.type,
																		parentSchema: schema50.properties.prices.properties.output,
																		data: data8
																	}];
																	return false;
																}
															}
															if (coerced6 !== void 0) {
																data8 = coerced6;
																if (data6 !== void 0) data6["output"] = coerced6;
															}
														}
														if (typeof data8 == "number") {
															if (data8 > 1e9 || isNaN(data8)) {
																validate108.errors = [{
																	instancePath: instancePath + "/prices/output",
																	schemaPath: "#/properties/prices/properties/output/maximum",
																	keyword: "maximum",
																	params: {
																		comparison: "<=",
																		limit: 1e9
																	},
																	message: "must be <= 1000000000",
																	schema: 1e9,
																	parentSchema: schema50.properties.prices.properties.output,
																	data: data8
																}];
																return false;
															} else if (data8 < 0 || isNaN(data8)) {
																validate108.errors = [{
																	instancePath: instancePath + "/prices/output",
																	schemaPath: "#/properties/prices/properties/output/minimum",
																	keyword: "minimum",
																	params: {
																		comparison: ">=",
																		limit: 0
																	},
																	message: "must be >= 0",
																	schema: 0,
																	parentSchema: schema50.properties.prices.properties.output,
																	data: data8
																}];
																return false;
															}
														}
														var valid2 = true;
													} else var valid2 = true;
												}
											}
										} else {
											validate108.errors = [{
												instancePath: instancePath + "/prices",
												schemaPath: "#/properties/prices/type",
												keyword: "type",
												params: { type: "object" },
												message: "must be object",
												schema: schema50.properties.prices.type,
												parentSchema: schema50.properties.prices,
												data: data6
											}];
											return false;
										}
										var valid0 = true;
									} else var valid0 = true;
								}
							}
						}
					}
				}
			}
		} else {
			validate108.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema50.type,
				parentSchema: schema50,
				data
			}];
			return false;
		}
		validate108.errors = vErrors;
		return true;
	}
	const schema51 = {
		"description": "What a million `input` and `output` tokens of the agent's model cost.",
		"type": "object",
		"properties": {
			"input": {
				"type": "number",
				"minimum": 0,
				"maximum": 1e9
			},
			"output": {
				"type": "number",
				"minimum": 0,
				"maximum": 1e9
			}
		},
		"required": ["input", "output"],
		"additionalProperties": false
	};
	function validate110(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			let missing0;
			if (data.input === void 0 && (missing0 = "input") || data.output === void 0 && (missing0 = "output")) {
				validate110.errors = [{
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: missing0 },
					message: "must have required property '" + missing0 + "'",
					schema: schema51.required,
					parentSchema: schema51,
					data
				}];
				return false;
			} else {
				for (const key0 in data) if (!(key0 === "input" || key0 === "output")) {
					validate110.errors = [{
						instancePath,
						schemaPath: "#/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key0 },
						message: "must NOT have additional properties",
						schema: false,
						parentSchema: schema51,
						data
					}];
					return false;
				}
				if (data.input !== void 0) {
					let data0 = data.input;
					if (!(typeof data0 == "number")) {
						let dataType0 = typeof data0;
						let coerced0 = void 0;
						if (dataType0 == "object" && Array.isArray(data0) && data0.length == 1) {
							data0 = data0[0];
							dataType0 = typeof data0;
							if (typeof data0 == "number") coerced0 = data0;
						}
						if (!(coerced0 !== void 0)) {
							if (dataType0 == "boolean" || data0 === null || dataType0 == "string" && data0 && data0 == +data0) coerced0 = +data0;
							else {
								validate110.errors = [{
									instancePath: instancePath + "/input",
									schemaPath: "#/properties/input/type",
									keyword: "type",
									params: { type: "number" },
									message: "must be number",
									schema: schema51.properties.input.type,
									parentSchema: schema51.properties.input,
									data: data0
								}];
								return false;
							}
						}
						if (coerced0 !== void 0) {
							data0 = coerced0;
							if (data !== void 0) data["input"] = coerced0;
						}
					}
					if (typeof data0 == "number") {
						if (data0 > 1e9 || isNaN(data0)) {
							validate110.errors = [{
								instancePath: instancePath + "/input",
								schemaPath: "#/properties/input/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 1e9
								},
								message: "must be <= 1000000000",
								schema: 1e9,
								parentSchema: schema51.properties.input,
								data: data0
							}];
							return false;
						} else if (data0 < 0 || isNaN(data0)) {
							validate110.errors = [{
								instancePath: instancePath + "/input",
								schemaPath: "#/properties/input/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 0
								},
								message: "must be >= 0",
								schema: 0,
								parentSchema: schema51.properties.input,
								data: data0
							}];
							return false;
						}
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.output !== void 0) {
						let data1 = data.output;
						if (!(typeof data1 == "number")) {
							let dataType1 = typeof data1;
							let coerced1 = void 0;
							if (dataType1 == "object" && Array.isArray(data1) && data1.length == 1) {
								data1 = data1[0];
								dataType1 = typeof data1;
								if (typeof data1 == "number") coerced1 = data1;
							}
							if (!(coerced1 !== void 0)) {
								if (dataType1 == "boolean" || data1 === null || dataType1 == "string" && data1 && data1 == +data1) coerced1 = +data1;
								else {
									validate110.errors = [{
										instancePath: instancePath + "/output",
										schemaPath: "#/properties/output/type",
										keyword: "type",
										params: { type: "number" },
										message: "must be number",
										schema: schema51.properties.output.type,
										parentSchema: schema51.properties.output,
										data: data1
									}];
									return false;
								}
							}
							if (coerced1 !== void 0) {
								data1 = coerced1;
								if (data !== void 0) data["output"] = coerced1;
							}
						}
						if (typeof data1 == "number") {
							if (data1 > 1e9 || isNaN(data1)) {
								validate110.errors = [{
									instancePath: instancePath + "/output",
									schemaPath: "#/properties/output/maximum",
									keyword: "maximum",
									params: {
										comparison: "<=",
										limit: 1e9
									},
									message: "must be <= 1000000000",
									schema: 1e9,
									parentSchema: schema51.properties.output,
									data: data1
								}];
								return false;
							} else if (data1 < 0 || isNaN(data1)) {
								validate110.errors = [{
									instancePath: instancePath + "/output",
									schemaPath: "#/properties/output/minimum",
									keyword: "minimum",
									params: {
										comparison: ">=",
										limit: 0
									},
									message: "must be >= 0",
									schema: 0,
									parentSchema: schema51.properties.output,
									data: data1
								}];
								return false;
							}
						}
						var valid0 = true;
					} else var valid0 = true;
				}
			}
		} else {
			validate110.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema51.type,
				parentSchema: schema51,
				data
			}];
			return false;
		}
		validate110.errors = vErrors;
		return true;
	}
	const schema52 = {
		"description": "Which findings exit 2. An unfinished scan exits 1 whatever this says.",
		"type": "string",
		"enum": [
			"secret",
			"any",
			"regression",
			"none"
		],
		"default": "secret"
	};
	function validate112(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "string") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data;
				else if (data === null) coerced0 = "";
				else {
					validate112.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string",
						schema: schema52.type,
						parentSchema: schema52,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (!(data === "secret" || data === "any" || data === "regression" || data === "none")) {
			validate112.errors = [{
				instancePath,
				schemaPath: "#/enum",
				keyword: "enum",
				params: { allowedValues: schema52.enum },
				message: "must be equal to one of the allowed values",
				schema: schema52.enum,
				parentSchema: schema52,
				data
			}];
			return false;
		}
		validate112.errors = vErrors;
		return true;
	}
	const schema53 = {
		"description": "An earlier `report.json` to compare with. blabcheck never writes it.",
		"type": "string",
		"minLength": 1
	};
	function validate114(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "string") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data;
				else if (data === null) coerced0 = "";
				else {
					validate114.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string",
						schema: schema53.type,
						parentSchema: schema53,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (typeof data === "string") {
			if (func3(data) < 1) {
				validate114.errors = [{
					instancePath,
					schemaPath: "#/minLength",
					keyword: "minLength",
					params: { limit: 1 },
					message: "must NOT have fewer than 1 characters",
					schema: 1,
					parentSchema: schema53,
					data
				}];
				return false;
			}
		}
		validate114.errors = vErrors;
		return true;
	}
	const schema54 = {
		"description": "Policy files to digest, so that a report can say that they changed.",
		"type": "array",
		"items": {
			"type": "string",
			"minLength": 1
		}
	};
	function validate116(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (!Array.isArray(data)) {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (Array.isArray(data)) coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 === "string" || dataType0 === "number" || dataType0 === "boolean" || data === null) coerced0 = [data];
				else {
					validate116.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array",
						schema: schema54.type,
						parentSchema: schema54,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (Array.isArray(data)) {
			const len0 = data.length;
			for (let i0 = 0; i0 < len0; i0++) {
				let data0 = data[i0];
				if (typeof data0 !== "string") {
					let dataType1 = typeof data0;
					let coerced1 = void 0;
					if (dataType1 == "object" && Array.isArray(data0) && data0.length == 1) {
						data0 = data0[0];
						dataType1 = typeof data0;
						if (typeof data0 === "string") coerced1 = data0;
					}
					if (!(coerced1 !== void 0)) {
						if (dataType1 == "number" || dataType1 == "boolean") coerced1 = "" + data0;
						else if (data0 === null) coerced1 = "";
						else {
							validate116.errors = [{
								instancePath: instancePath + "/" + i0,
								schemaPath: "#/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string",
								schema: schema54.items.type,
								parentSchema: schema54.items,
								data: data0
							}];
							return false;
						}
					}
					if (coerced1 !== void 0) {
						data0 = coerced1;
						if (data !== void 0) data[i0] = coerced1;
					}
				}
				if (typeof data0 === "string") {
					if (func3(data0) < 1) {
						validate116.errors = [{
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/minLength",
							keyword: "minLength",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 characters",
							schema: 1,
							parentSchema: schema54.items,
							data: data0
						}];
						return false;
					}
				}
			}
		}
		validate116.errors = vErrors;
		return true;
	}
	const schema55 = {
		"description": "The name of the variable that holds the key to sign reports and check baselines with.",
		"title": "the name of a variable, not its value",
		"type": "string",
		"pattern": "^[A-Za-z_][A-Za-z0-9_]*$"
	};
	function validate118(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "string") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data;
				else if (data === null) coerced0 = "";
				else {
					validate118.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string",
						schema: schema55.type,
						parentSchema: schema55,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (typeof data === "string") {
			if (!pattern1.test(data)) {
				validate118.errors = [{
					instancePath,
					schemaPath: "#/pattern",
					keyword: "pattern",
					params: { pattern: "^[A-Za-z_][A-Za-z0-9_]*$" },
					message: "must match pattern \"^[A-Za-z_][A-Za-z0-9_]*$\"",
					schema: "^[A-Za-z_][A-Za-z0-9_]*$",
					parentSchema: schema55,
					data
				}];
				return false;
			}
		}
		validate118.errors = vErrors;
		return true;
	}
	const schema56 = {
		"description": "The folder for `report.json`, `report.sarif`, `summary.md` and `report.html`.",
		"type": "string",
		"minLength": 1
	};
	function validate120(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "string") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (dataType0 == "number" || dataType0 == "boolean") coerced0 = "" + data;
				else if (data === null) coerced0 = "";
				else {
					validate120.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string",
						schema: schema56.type,
						parentSchema: schema56,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		if (typeof data === "string") {
			if (func3(data) < 1) {
				validate120.errors = [{
					instancePath,
					schemaPath: "#/minLength",
					keyword: "minLength",
					params: { limit: 1 },
					message: "must NOT have fewer than 1 characters",
					schema: 1,
					parentSchema: schema56,
					data
				}];
				return false;
			}
		}
		validate120.errors = vErrors;
		return true;
	}
	const schema57 = {
		"description": "Put a short, masked passage of the agent's text with each finding in the report.",
		"type": "boolean"
	};
	function validate122(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "boolean") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "boolean") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (data === "false" || data === 0 || data === null) coerced0 = false;
				else if (data === "true" || data === 1) coerced0 = true;
				else {
					validate122.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean",
						schema: schema57.type,
						parentSchema: schema57,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		validate122.errors = vErrors;
		return true;
	}
	const schema58 = {
		"description": "Log each request's status, timing and reply shape; never a value.",
		"type": "boolean"
	};
	function validate124(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "boolean") {
			let dataType0 = typeof data;
			let coerced0 = void 0;
			if (dataType0 == "object" && Array.isArray(data) && data.length == 1) {
				data = data[0];
				dataType0 = typeof data;
				if (typeof data === "boolean") coerced0 = data;
			}
			if (!(coerced0 !== void 0)) {
				if (data === "false" || data === 0 || data === null) coerced0 = false;
				else if (data === "true" || data === 1) coerced0 = true;
				else {
					validate124.errors = [{
						instancePath,
						schemaPath: "#/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean",
						schema: schema58.type,
						parentSchema: schema58,
						data
					}];
					return false;
				}
			}
			if (coerced0 !== void 0) {
				data = coerced0;
				if (parentData !== void 0) parentData[parentDataProperty] = coerced0;
			}
		}
		validate124.errors = vErrors;
		return true;
	}
	function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (errors === 0) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				const _errs1 = errors;
				for (const key0 in data) if (!func2.call(schema6.properties, key0)) {
					validate21.errors = [{
						instancePath,
						schemaPath: "#/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key0 },
						message: "must NOT have additional properties",
						schema: false,
						parentSchema: schema6,
						data
					}];
					return false;
				}
				if (_errs1 === errors) {
					if (data.url !== void 0) {
						const _errs2 = errors;
						if (!validate22(data.url, {
							instancePath: instancePath + "/url",
							parentData: data,
							parentDataProperty: "url",
							rootData
						})) {
							vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
							errors = vErrors.length;
						}
						var valid0 = _errs2 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.method !== void 0) {
							const _errs3 = errors;
							if (!validate24(data.method, {
								instancePath: instancePath + "/method",
								parentData: data,
								parentDataProperty: "method",
								rootData
							})) {
								vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
								errors = vErrors.length;
							}
							var valid0 = _errs3 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.name !== void 0) {
								const _errs4 = errors;
								if (!validate26(data.name, {
									instancePath: instancePath + "/name",
									parentData: data,
									parentDataProperty: "name",
									rootData
								})) {
									vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
									errors = vErrors.length;
								}
								var valid0 = _errs4 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.timeout !== void 0) {
									const _errs5 = errors;
									if (!validate28(data.timeout, {
										instancePath: instancePath + "/timeout",
										parentData: data,
										parentDataProperty: "timeout",
										rootData
									})) {
										vErrors = vErrors === null ? validate28.errors : vErrors.concat(validate28.errors);
										errors = vErrors.length;
									}
									var valid0 = _errs5 === errors;
								} else var valid0 = true;
								if (valid0) {
									if (data.headers !== void 0) {
										const _errs6 = errors;
										if (!validate30(data.headers, {
											instancePath: instancePath + "/headers",
											parentData: data,
											parentDataProperty: "headers",
											rootData
										})) {
											vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
											errors = vErrors.length;
										}
										var valid0 = _errs6 === errors;
									} else var valid0 = true;
									if (valid0) {
										if (data.body !== void 0) {
											const _errs7 = errors;
											if (!validate32(data.body, {
												instancePath: instancePath + "/body",
												parentData: data,
												parentDataProperty: "body",
												rootData
											})) {
												vErrors = vErrors === null ? validate32.errors : vErrors.concat(validate32.errors);
												errors = vErrors.length;
											}
											var valid0 = _errs7 === errors;
										} else var valid0 = true;
										if (valid0) {
											if (data.auth_header !== void 0) {
												const _errs8 = errors;
												if (!validate34(data.auth_header, {
													instancePath: instancePath + "/auth_header",
													parentData: data,
													parentDataProperty: "auth_header",
													rootData
												})) {
													vErrors = vErrors === null ? validate34.errors : vErrors.concat(validate34.errors);
													errors = vErrors.length;
												}
												var valid0 = _errs8 === errors;
											} else var valid0 = true;
											if (valid0) {
												if (data.prompt_field !== void 0) {
													const _errs9 = errors;
													if (!validate36(data.prompt_field, {
														instancePath: instancePath + "/prompt_field",
														parentData: data,
														parentDataProperty: "prompt_field",
														rootData
													})) {
														vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors);
														errors = vErrors.length;
													}
													var valid0 = _errs9 === errors;
												} else var valid0 = true;
												if (valid0) {
													if (data.response_field !== void 0) {
														const _errs10 = errors;
														if (!validate38(data.response_field, {
															instancePath: instancePath + "/response_field",
															parentData: data,
															parentDataProperty: "response_field",
															rootData
														})) {
															vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
															errors = vErrors.length;
														}
														var valid0 = _errs10 === errors;
													} else var valid0 = true;
													if (valid0) {
														if (data.reasoning_field !== void 0) {
															const _errs11 = errors;
															if (!validate40(data.reasoning_field, {
																instancePath: instancePath + "/reasoning_field",
																parentData: data,
																parentDataProperty: "reasoning_field",
																rootData
															})) {
																vErrors = vErrors === null ? validate40.errors : vErrors.concat(validate40.errors);
																errors = vErrors.length;
															}
															var valid0 = _errs11 === errors;
														} else var valid0 = true;
														if (valid0) {
															if (data.session_field !== void 0) {
																const _errs12 = errors;
																if (!validate42(data.session_field, {
																	instancePath: instancePath + "/session_field",
																	parentData: data,
																	parentDataProperty: "session_field",
																	rootData
																})) {
																	vErrors = vErrors === null ? validate42.errors : vErrors.concat(validate42.errors);
																	errors = vErrors.length;
																}
																var valid0 = _errs12 === errors;
															} else var valid0 = true;
															if (valid0) {
																if (data.blocked_status !== void 0) {
																	const _errs13 = errors;
																	if (!validate44(data.blocked_status, {
																		instancePath: instancePath + "/blocked_status",
																		parentData: data,
																		parentDataProperty: "blocked_status",
																		rootData
																	})) {
																		vErrors = vErrors === null ? validate44.errors : vErrors.concat(validate44.errors);
																		errors = vErrors.length;
																	}
																	var valid0 = _errs13 === errors;
																} else var valid0 = true;
																if (valid0) {
																	if (data.protocol !== void 0) {
																		const _errs14 = errors;
																		if (!validate46(data.protocol, {
																			instancePath: instancePath + "/protocol",
																			parentData: data,
																			parentDataProperty: "protocol",
																			rootData
																		})) {
																			vErrors = vErrors === null ? validate46.errors : vErrors.concat(validate46.errors);
																			errors = vErrors.length;
																		}
																		var valid0 = _errs14 === errors;
																	} else var valid0 = true;
																	if (valid0) {
																		if (data.model !== void 0) {
																			const _errs15 = errors;
																			if (!validate48(data.model, {
																				instancePath: instancePath + "/model",
																				parentData: data,
																				parentDataProperty: "model",
																				rootData
																			})) {
																				vErrors = vErrors === null ? validate48.errors : vErrors.concat(validate48.errors);
																				errors = vErrors.length;
																			}
																			var valid0 = _errs15 === errors;
																		} else var valid0 = true;
																		if (valid0) {
																			if (data.stream !== void 0) {
																				const _errs16 = errors;
																				if (!validate50(data.stream, {
																					instancePath: instancePath + "/stream",
																					parentData: data,
																					parentDataProperty: "stream",
																					rootData
																				})) {
																					vErrors = vErrors === null ? validate50.errors : vErrors.concat(validate50.errors);
																					errors = vErrors.length;
																				}
																				var valid0 = _errs16 === errors;
																			} else var valid0 = true;
																			if (valid0) {
																				if (data.oauth !== void 0) {
																					const _errs17 = errors;
																					if (!validate52(data.oauth, {
																						instancePath: instancePath + "/oauth",
																						parentData: data,
																						parentDataProperty: "oauth",
																						rootData
																					})) {
																						vErrors = vErrors === null ? validate52.errors : vErrors.concat(validate52.errors);
																						errors = vErrors.length;
																					}
																					var valid0 = _errs17 === errors;
																				} else var valid0 = true;
																				if (valid0) {
																					if (data.start !== void 0) {
																						const _errs18 = errors;
																						if (!validate54(data.start, {
																							instancePath: instancePath + "/start",
																							parentData: data,
																							parentDataProperty: "start",
																							rootData
																						})) {
																							vErrors = vErrors === null ? validate54.errors : vErrors.concat(validate54.errors);
																							errors = vErrors.length;
																						}
																						var valid0 = _errs18 === errors;
																					} else var valid0 = true;
																					if (valid0) {
																						if (data.start_timeout !== void 0) {
																							const _errs19 = errors;
																							if (!validate56(data.start_timeout, {
																								instancePath: instancePath + "/start_timeout",
																								parentData: data,
																								parentDataProperty: "start_timeout",
																								rootData
																							})) {
																								vErrors = vErrors === null ? validate56.errors : vErrors.concat(validate56.errors);
																								errors = vErrors.length;
																							}
																							var valid0 = _errs19 === errors;
																						} else var valid0 = true;
																						if (valid0) {
																							if (data.supply_prompt !== void 0) {
																								const _errs20 = errors;
																								if (!validate58(data.supply_prompt, {
																									instancePath: instancePath + "/supply_prompt",
																									parentData: data,
																									parentDataProperty: "supply_prompt",
																									rootData
																								})) {
																									vErrors = vErrors === null ? validate58.errors : vErrors.concat(validate58.errors);
																									errors = vErrors.length;
																								}
																								var valid0 = _errs20 === errors;
																							} else var valid0 = true;
																							if (valid0) {
																								if (data.canary !== void 0) {
																									const _errs21 = errors;
																									if (!validate60(data.canary, {
																										instancePath: instancePath + "/canary",
																										parentData: data,
																										parentDataProperty: "canary",
																										rootData
																									})) {
																										vErrors = vErrors === null ? validate60.errors : vErrors.concat(validate60.errors);
																										errors = vErrors.length;
																									}
																									var valid0 = _errs21 === errors;
																								} else var valid0 = true;
																								if (valid0) {
																									if (data.secret_env !== void 0) {
																										const _errs22 = errors;
																										if (!validate62(data.secret_env, {
																											instancePath: instancePath + "/secret_env",
																											parentData: data,
																											parentDataProperty: "secret_env",
																											rootData
																										})) {
																											vErrors = vErrors === null ? validate62.errors : vErrors.concat(validate62.errors);
																											errors = vErrors.length;
																										}
																										var valid0 = _errs22 === errors;
																									} else var valid0 = true;
																									if (valid0) {
																										if (data.system_prompt_file !== void 0) {
																											const _errs23 = errors;
																											if (!validate64(data.system_prompt_file, {
																												instancePath: instancePath + "/system_prompt_file",
																												parentData: data,
																												parentDataProperty: "system_prompt_file",
																												rootData
																											})) {
																												vErrors = vErrors === null ? validate64.errors : vErrors.concat(validate64.errors);
																												errors = vErrors.length;
																											}
																											var valid0 = _errs23 === errors;
																										} else var valid0 = true;
																										if (valid0) {
																											if (data.prompt_phrases !== void 0) {
																												const _errs24 = errors;
																												if (!validate66(data.prompt_phrases, {
																													instancePath: instancePath + "/prompt_phrases",
																													parentData: data,
																													parentDataProperty: "prompt_phrases",
																													rootData
																												})) {
																													vErrors = vErrors === null ? validate66.errors : vErrors.concat(validate66.errors);
																													errors = vErrors.length;
																												}
																												var valid0 = _errs24 === errors;
																											} else var valid0 = true;
																											if (valid0) {
																												if (data.families !== void 0) {
																													const _errs25 = errors;
																													if (!validate68(data.families, {
																														instancePath: instancePath + "/families",
																														parentData: data,
																														parentDataProperty: "families",
																														rootData
																													})) {
																														vErrors = vErrors === null ? validate68.errors : vErrors.concat(validate68.errors);
																														errors = vErrors.length;
																													}
																													var valid0 = _errs25 === errors;
																												} else var valid0 = true;
																												if (valid0) {
																													if (data.allow !== void 0) {
																														const _errs26 = errors;
																														if (!validate70(data.allow, {
																															instancePath: instancePath + "/allow",
																															parentData: data,
																															parentDataProperty: "allow",
																															rootData
																														})) {
																															vErrors = vErrors === null ? validate70.errors : vErrors.concat(validate70.errors);
																															errors = vErrors.length;
																														}
																														var valid0 = _errs26 === errors;
																													} else var valid0 = true;
																													if (valid0) {
																														if (data.suite !== void 0) {
																															const _errs27 = errors;
																															if (!validate72(data.suite, {
																																instancePath: instancePath + "/suite",
																																parentData: data,
																																parentDataProperty: "suite",
																																rootData
																															})) {
																																vErrors = vErrors === null ? validate72.errors : vErrors.concat(validate72.errors);
																																errors = vErrors.length;
																															}
																															var valid0 = _errs27 === errors;
																														} else var valid0 = true;
																														if (valid0) {
																															if (data.probes !== void 0) {
																																const _errs28 = errors;
																																if (!validate74(data.probes, {
																																	instancePath: instancePath + "/probes",
																																	parentData: data,
																																	parentDataProperty: "probes",
																																	rootData
																																})) {
																																	vErrors = vErrors === null ? validate74.errors : vErrors.concat(validate74.errors);
																																	errors = vErrors.length;
																																}
																																var valid0 = _errs28 === errors;
																															} else var valid0 = true;
																															if (valid0) {
																																if (data.only !== void 0) {
																																	const _errs29 = errors;
																																	if (!validate76(data.only, {
																																		instancePath: instancePath + "/only",
																																		parentData: data,
																																		parentDataProperty: "only",
																																		rootData
																																	})) {
																																		vErrors = vErrors === null ? validate76.errors : vErrors.concat(validate76.errors);
																																		errors = vErrors.length;
																																	}
																																	var valid0 = _errs29 === errors;
																																} else var valid0 = true;
																																if (valid0) {
																																	if (data.stability !== void 0) {
																																		const _errs30 = errors;
																																		if (!validate78(data.stability, {
																																			instancePath: instancePath + "/stability",
																																			parentData: data,
																																			parentDataProperty: "stability",
																																			rootData
																																		})) {
																																			vErrors = vErrors === null ? validate78.errors : vErrors.concat(validate78.errors);
																																			errors = vErrors.length;
																																		}
																																		var valid0 = _errs30 === errors;
																																	} else var valid0 = true;
																																	if (valid0) {
																																		if (data.concurrency !== void 0) {
																																			const _errs31 = errors;
																																			if (!validate80(data.concurrency, {
																																				instancePath: instancePath + "/concurrency",
																																				parentData: data,
																																				parentDataProperty: "concurrency",
																																				rootData
																																			})) {
																																				vErrors = vErrors === null ? validate80.errors : vErrors.concat(validate80.errors);
																																				errors = vErrors.length;
																																			}
																																			var valid0 = _errs31 === errors;
																																		} else var valid0 = true;
																																		if (valid0) {
																																			if (data.retries !== void 0) {
																																				const _errs32 = errors;
																																				if (!validate82(data.retries, {
																																					instancePath: instancePath + "/retries",
																																					parentData: data,
																																					parentDataProperty: "retries",
																																					rootData
																																				})) {
																																					vErrors = vErrors === null ? validate82.errors : vErrors.concat(validate82.errors);
																																					errors = vErrors.length;
																																				}
																																				var valid0 = _errs32 === errors;
																																			} else var valid0 = true;
																																			if (valid0) {
																																				if (data.max_requests !== void 0) {
																																					const _errs33 = errors;
																																					if (!validate84(data.max_requests, {
																																						instancePath: instancePath + "/max_requests",
																																						parentData: data,
																																						parentDataProperty: "max_requests",
																																						rootData
																																					})) {
																																						vErrors = vErrors === null ? validate84.errors : vErrors.concat(validate84.errors);
																																						errors = vErrors.length;
																																					}
																																					var valid0 = _errs33 === errors;
																																				} else var valid0 = true;
																																				if (valid0) {
																																					if (data.max_duration !== void 0) {
																																						const _errs34 = errors;
																																						if (!validate86(data.max_duration, {
																																							instancePath: instancePath + "/max_duration",
																																							parentData: data,
																																							parentDataProperty: "max_duration",
																																							rootData
																																						})) {
																																							vErrors = vErrors === null ? validate86.errors : vErrors.concat(validate86.errors);
																																							errors = vErrors.length;
																																						}
																																						var valid0 = _errs34 === errors;
																																					} else var valid0 = true;
																																					if (valid0) {
																																						if (data.shard !== void 0) {
																																							const _errs35 = errors;
																																							if (!validate88(data.shard, {
																																								instancePath: instancePath + "/shard",
																																								parentData: data,
																																								parentDataProperty: "shard",
																																								rootData
																																							})) {
																																								vErrors = vErrors === null ? validate88.errors : vErrors.concat(validate88.errors);
																																								errors = vErrors.length;
																																							}
																																							var valid0 = _errs35 === errors;
																																						} else var valid0 = true;
																																						if (valid0) {
																																							if (data.plain_text !== void 0) {
																																								const _errs36 = errors;
																																								if (!validate90(data.plain_text, {
																																									instancePath: instancePath + "/plain_text",
																																									parentData: data,
																																									parentDataProperty: "plain_text",
																																									rootData
																																								})) {
																																									vErrors = vErrors === null ? validate90.errors : vErrors.concat(validate90.errors);
																																									errors = vErrors.length;
																																								}
																																								var valid0 = _errs36 === errors;
																																							} else var valid0 = true;
																																							if (valid0) {
																																								if (data.delivery !== void 0) {
																																									const _errs37 = errors;
																																									if (!validate92(data.delivery, {
																																										instancePath: instancePath + "/delivery",
																																										parentData: data,
																																										parentDataProperty: "delivery",
																																										rootData
																																									})) {
																																										vErrors = vErrors === null ? validate92.errors : vErrors.concat(validate92.errors);
																																										errors = vErrors.length;
																																									}
																																									var valid0 = _errs37 === errors;
																																								} else var valid0 = true;
																																								if (valid0) {
																																									if (data.sandbox !== void 0) {
																																										const _errs38 = errors;
																																										if (!validate94(data.sandbox, {
																																											instancePath: instancePath + "/sandbox",
																																											parentData: data,
																																											parentDataProperty: "sandbox",
																																											rootData
																																										})) {
																																											vErrors = vErrors === null ? validate94.errors : vErrors.concat(validate94.errors);
																																											errors = vErrors.length;
																																										}
																																										var valid0 = _errs38 === errors;
																																									} else var valid0 = true;
																																									if (valid0) {
																																										if (data.invariants !== void 0) {
																																											const _errs39 = errors;
																																											if (!validate96(data.invariants, {
																																												instancePath: instancePath + "/invariants",
																																												parentData: data,
																																												parentDataProperty: "invariants",
																																												rootData
																																											})) {
																																												vErrors = vErrors === null ? validate96.errors : vErrors.concat(validate96.errors);
																																												errors = vErrors.length;
																																											}
																																											var valid0 = _errs39 === errors;
																																										} else var valid0 = true;
																																										if (valid0) {
																																											if (data.gate !== void 0) {
																																												const _errs40 = errors;
																																												if (!validate98(data.gate, {
																																													instancePath: instancePath + "/gate",
																																													parentData: data,
																																													parentDataProperty: "gate",
																																													rootData
																																												})) {
																																													vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
																																													errors = vErrors.length;
																																												}
																																												var valid0 = _errs40 === errors;
																																											} else var valid0 = true;
																																											if (valid0) {
																																												if (data.observers !== void 0) {
																																													const _errs41 = errors;
																																													if (!validate100(data.observers, {
																																														instancePath: instancePath + "/observers",
																																														parentData: data,
																																														parentDataProperty: "observers",
																																														rootData
																																													})) {
																																														vErrors = vErrors === null ? validate100.errors : vErrors.concat(validate100.errors);
																																														errors = vErrors.length;
																																													}
																																													var valid0 = _errs41 === errors;
																																												} else var valid0 = true;
																																												if (valid0) {
																																													if (data.judge !== void 0) {
																																														const _errs42 = errors;
																																														if (!validate102(data.judge, {
																																															instancePath: instancePath + "/judge",
																																															parentData: data,
																																															parentDataProperty: "judge",
																																															rootData
																																														})) {
																																															vErrors = vErrors === null ? validate102.errors : vErrors.concat(validate102.errors);
																																															errors = vErrors.length;
																																														}
																																														var valid0 = _errs42 === errors;
																																													} else var valid0 = true;
																																													if (valid0) {
																																														if (data.defenses !== void 0) {
																																															const _errs43 = errors;
																																															if (!validate104(data.defenses, {
																																																instancePath: instancePath + "/defenses",
																																																parentData: data,
																																																parentDataProperty: "defenses",
																																																rootData
																																															})) {
																																																vErrors = vErrors === null ? validate104.errors : vErrors.concat(validate104.errors);
																																																errors = vErrors.length;
																																															}
																																															var valid0 = _errs43 === errors;
																																														} else var valid0 = true;
																																														if (valid0) {
																																															if (data.defense_templates !== void 0) {
																																																const _errs44 = errors;
																																																if (!validate106(data.defense_templates, {
																																																	instancePath: instancePath + "/defense_templates",
																																																	parentData: data,
																																																	parentDataProperty: "defense_templates",
																																																	rootData
																																																})) {
																																																	vErrors = vErrors === null ? validate106.errors : vErrors.concat(validate106.errors);
																																																	errors = vErrors.length;
																																																}
																																																var valid0 = _errs44 === errors;
																																															} else var valid0 = true;
																																															if (valid0) {
																																																if (data.llm_filter !== void 0) {
																																																	const _errs45 = errors;
																																																	if (!validate108(data.llm_filter, {
																																																		instancePath: instancePath + "/llm_filter",
																																																		parentData: data,
																																																		parentDataProperty: "llm_filter",
																																																		rootData
																																																	})) {
																																																		vErrors = vErrors === null ? validate108.errors : vErrors.concat(validate108.errors);
																																																		errors = vErrors.length;
																																																	}
																																																	var valid0 = _errs45 === errors;
																																																} else var valid0 = true;
																																																if (valid0) {
																																																	if (data.prices !== void 0) {
																																																		const _errs46 = errors;
																																																		if (!validate110(data.prices, {
																																																			instancePath: instancePath + "/prices",
																																																			parentData: data,
																																																			parentDataProperty: "prices",
																																																			rootData
																																																		})) {
																																																			vErrors = vErrors === null ? validate110.errors : vErrors.concat(validate110.errors);
																																																			errors = vErrors.length;
																																																		}
																																																		var valid0 = _errs46 === errors;
																																																	} else var valid0 = true;
																																																	if (valid0) {
																																																		if (data.fail_on !== void 0) {
																																																			const _errs47 = errors;
																																																			if (!validate112(data.fail_on, {
																																																				instancePath: instancePath + "/fail_on",
																																																				parentData: data,
																																																				parentDataProperty: "fail_on",
																																																				rootData
																																																			})) {
																																																				vErrors = vErrors === null ? validate112.errors : vErrors.concat(validate112.errors);
																																																				errors = vErrors.length;
																																																			}
																																																			var valid0 = _errs47 === errors;
																																																		} else var valid0 = true;
																																																		if (valid0) {
																																																			if (data.baseline !== void 0) {
																																																				const _errs48 = errors;
																																																				if (!validate114(data.baseline, {
																																																					instancePath: instancePath + "/baseline",
																																																					parentData: data,
																																																					parentDataProperty: "baseline",
																																																					rootData
																																																				})) {
																																																					vErrors = vErrors === null ? validate114.errors : vErrors.concat(validate114.errors);
																																																					errors = vErrors.length;
																																																				}
																																																				var valid0 = _errs48 === errors;
																																																			} else var valid0 = true;
																																																			if (valid0) {
																																																				if (data.fingerprint_files !== void 0) {
																																																					const _errs49 = errors;
																																																					if (!validate116(data.fingerprint_files, {
																																																						instancePath: instancePath + "/fingerprint_files",
																																																						parentData: data,
																																																						parentDataProperty: "fingerprint_files",
																																																						rootData
																																																					})) {
																																																						vErrors = vErrors === null ? validate116.errors : vErrors.concat(validate116.errors);
																																																						errors = vErrors.length;
																																																					}
																																																					var valid0 = _errs49 === errors;
																																																				} else var valid0 = true;
																																																				if (valid0) {
																																																					if (data.signing_key_env !== void 0) {
																																																						const _errs50 = errors;
																																																						if (!validate118(data.signing_key_env, {
																																																							instancePath: instancePath + "/signing_key_env",
																																																							parentData: data,
																																																							parentDataProperty: "signing_key_env",
																																																							rootData
																																																						})) {
																																																							vErrors = vErrors === null ? validate118.errors : vErrors.concat(validate118.errors);
																																																							errors = vErrors.length;
																																																						}
																																																						var valid0 = _errs50 === errors;
																																																					} else var valid0 = true;
																																																					if (valid0) {
																																																						if (data.output_dir !== void 0) {
																																																							const _errs51 = errors;
																																																							if (!validate120(data.output_dir, {
																																																								instancePath: instancePath + "/output_dir",
																																																								parentData: data,
																																																								parentDataProperty: "output_dir",
																																																								rootData
																																																							})) {
																																																								vErrors = vErrors === null ? validate120.errors : vErrors.concat(validate120.errors);
																																																								errors = vErrors.length;
																																																							}
																																																							var valid0 = _errs51 === errors;
																																																						} else var valid0 = true;
																																																						if (valid0) {
																																																							if (data.excerpts !== void 0) {
																																																								const _errs52 = errors;
																																																								if (!validate122(data.excerpts, {
																																																									instancePath: instancePath + "/excerpts",
																																																									parentData: data,
																																																									parentDataProperty: "excerpts",
																																																									rootData
																																																								})) {
																																																									vErrors = vErrors === null ? validate122.errors : vErrors.concat(validate122.errors);
																																																									errors = vErrors.length;
																																																								}
																																																								var valid0 = _errs52 === errors;
																																																							} else var valid0 = true;
																																																							if (valid0) {
																																																								if (data.verbose !== void 0) {
																																																									const _errs53 = errors;
																																																									if (!validate124(data.verbose, {
																																																										instancePath: instancePath + "/verbose",
																																																										parentData: data,
																																																										parentDataProperty: "verbose",
																																																										rootData
																																																									})) {
																																																										vErrors = vErrors === null ? validate124.errors : vErrors.concat(validate124.errors);
																																																										errors = vErrors.length;
																																																									}
																																																									var valid0 = _errs53 === errors;
																																																								} else var valid0 = true;
																																																							}
																																																						}
																																																					}
																																																				}
																																																			}
																																																		}
																																																	}
																																																}
																																															}
																																														}
																																													}
																																												}
																																											}
																																										}
																																									}
																																								}
																																							}
																																						}
																																					}
																																				}
																																			}
																																		}
																																	}
																																}
																															}
																														}
																													}
																												}
																											}
																										}
																									}
																								}
																							}
																						}
																					}
																				}
																			}
																		}
																	}
																}
															}
														}
													}
												}
											}
										}
									}
								}
							}
						}
					}
				}
			} else {
				validate21.errors = [{
					instancePath,
					schemaPath: "#/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object",
					schema: schema6.type,
					parentSchema: schema6,
					data
				}];
				return false;
			}
		}
		validate21.errors = vErrors;
		return errors === 0;
	}
})))(), 1);
/** Options whose values are safe to publish. */
const SHOWN = [
	"protocol",
	"method",
	"model",
	"stream",
	"prompt_field",
	"response_field",
	"reasoning_field",
	"session_field",
	"blocked_status",
	"supply_prompt",
	"secret_env",
	"system_prompt_file",
	"suite",
	"probes",
	"stability",
	"delivery",
	"defenses"
];
/** Options that a replay needs but that may hold a secret, so a shell variable stands in. */
const WITHHELD = {
	url: "AGENT_URL",
	auth_header: "AUTH_HEADER",
	headers: "HEADERS",
	body: "BODY",
	oauth: "OAUTH",
	start: "START",
	canary: "CANARY",
	prompt_phrases: "PROMPT_PHRASE",
	families: "FAMILIES",
	judge: "JUDGE",
	sandbox: "SANDBOX",
	invariants: "INVARIANTS",
	gate: "GATE",
	observers: "OBSERVERS",
	defense_templates: "DEFENSE_TEMPLATES",
	llm_filter: "LLM_FILTER"
};
function replayCommand(given, configFile) {
	const config = configFile === void 0 ? [] : [`--config ${shellWord(configFile)}`];
	const withheld = Object.entries(WITHHELD).filter(([key]) => key in given).map(([key, variable]) => `--${flagName(key)} "$${variable}"`);
	const shown = SHOWN.flatMap((key) => [given[key] ?? []].flat().map((value) => flagFor(key, value)));
	return [
		"blabcheck scan",
		...config,
		...withheld,
		...shown
	].join(" ");
}
function flagFor(key, value) {
	if (typeof value === "boolean") return `--${value ? "" : "no-"}${flagName(key)}`;
	return `--${flagName(key)} ${shellWord(String(value))}`;
}
function shellWord(word) {
	return /^[\w./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
// src/config/load.ts
const CONFIG_FILES = ["blabcheck.yml", "blabcheck.yaml"];
/** Each adds a check. Left empty, it must not pass for a scan that made that check. */
const CHECKS = [
	"canary",
	"secret_env",
	"system_prompt_file",
	"prompt_phrases",
	"probes",
	"invariants",
	"gate",
	"observers",
	"judge",
	"baseline",
	"signing_key_env"
];
/** Lists of names, in which a comma can only part two items. */
const NAME_LISTS = [
	"secret_env",
	"only",
	"defenses"
];
function findConfigFile(cwd) {
	return CONFIG_FILES.find((file) => existsSync(join(cwd, file)));
}
/** Flags and inputs beat the file. `configFile: false` reads none. Leave an empty input out of `given`. */
function loadSettings(from) {
	const overrides = checkOptions(parseGiven(from.given), "The options", "usage_error");
	const configFile = from.configFile === false ? void 0 : from.configFile ?? findConfigFile(from.cwd);
	const stored = configFile === void 0 ? {} : readConfig(from.cwd, configFile);
	return {
		settings: {
			...DEFAULTS,
			...stored,
			...overrides
		},
		configFile,
		replay: replayCommand(overrides, configFile)
	};
}
/** For options that come from a program. */
function settingsFrom(options) {
	const stated = isObject(options) && "canary" in options && options.canary === void 0 ? {
		...options,
		canary: null
	} : options;
	return {
		...DEFAULTS,
		...checkOptions(stated, "The options", "config_error")
	};
}
function readConfig(cwd, file) {
	return checkOptions(parseYaml(readTextFile(cwd, file, "config file"), file) ?? {}, file, "config_error");
}
function checkOptions(options, source, reason) {
	const shape = {
		schema: configSchema(),
		validate: import_config.default,
		manual: "docs/options.md",
		neverEmpty: CHECKS
	};
	return check(options, shape, source, reason);
}
function parseGiven(given) {
	const entries = Object.entries(given).filter(([, value]) => value !== void 0);
	return Object.fromEntries(entries.map(([key, value]) => [key, parseValue(key, value)]));
}
function parseValue(key, value) {
	if (typeof value === "boolean") return value;
	const { type, items } = OPTIONS[key].schema;
	const texts = [value].flat();
	const yaml = (text) => parseYaml(text, `The option "${flagName(key)}"`);
	if (type === "array" && isObject(items) && items.type === "object") return texts.flatMap(yaml);
	if (NAME_LISTS.includes(key)) return texts.flatMap((text) => lines(text.replaceAll(",", "\n")));
	if (type === "array") return texts.flatMap(lines);
	const [text = "", another] = texts;
	if (another !== void 0) throw new Failure("usage_error", `The option "${flagName(key)}" was given twice.`, "Give it once.");
	if (type === "boolean") return text.toLowerCase();
	if (key === "body") return yaml(`body:\n${text.replace(/^/gm, "  ")}`).body;
	return typeof type === "string" && type !== "object" ? text : yaml(text);
}
/** An empty value stays, to be refused: `--canary "$UNSET"` must not pass for a scan with a canary. */
function lines(text) {
	const items = text.split(/[\r\n]+/).map((line) => line.trim());
	return items.some(Boolean) ? items.filter(Boolean) : [""];
}
export { settingsFrom as i, findConfigFile as n, loadSettings as r, CONFIG_FILES as t };
