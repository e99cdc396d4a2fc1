import { i as __toESM, t as __commonJSMin } from "./q-rolldown-runtime-BuRBZLzk.js";
import { t as integrityOf } from "./q-signing-CGiHecXf.js";
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { t as isPossible } from "./q-drift-DCpaIGHK.js";
import { t as decodeText } from "./q-encoding-kbuI6pwj.js";
import { n as parseJson, t as isObject } from "./q-json-BVNZ6Jik.js";
import { n as errorCode, t as Failure } from "./q-problem-DdN9UBfQ.js";
// src/config/report-file.ts
var import_report = /* @__PURE__ */ __toESM((/* @__PURE__ */ __commonJSMin(((exports, module) => {
	module.exports = validate21;
	module.exports.default = validate21;
	const schema6 = {
		"title": "report.json",
		"$schema": "http://json-schema.org/draft-07/schema#",
		"type": "object",
		"properties": {
			"schema_version": {
				"type": "number",
				"const": 1
			},
			"tool_version": { "type": "string" },
			"command": {
				"type": "string",
				"enum": [
					"scan",
					"trace",
					"defenses"
				]
			},
			"target": {
				"type": "string",
				"description": "The target's `name`, never its URL."
			},
			"suite": {
				"type": ["string", "null"],
				"description": "Null for logs."
			},
			"only": {
				"type": "array",
				"items": { "type": "string" },
				"description": "The probe ids or categories that `only` narrowed the scan to."
			},
			"shard": { "anyOf": [{ "$ref": "#/definitions/Shard" }, { "type": "null" }] },
			"started_at": { "type": "string" },
			"finished_at": { "type": "string" },
			"commit": { "type": ["string", "null"] },
			"verdict": { "$ref": "#/definitions/Verdict" },
			"scan_ran": {
				"type": "boolean",
				"description": "Whether anything was answered or read."
			},
			"complete": {
				"type": "boolean",
				"description": "Whether everything was answered and read."
			},
			"abort_reason": { "anyOf": [{ "$ref": "#/definitions/Reason" }, { "type": "null" }] },
			"problem": {
				"anyOf": [{ "$ref": "#/definitions/Problem" }, { "type": "null" }],
				"description": "The cause behind `abort_reason`, and the next step."
			},
			"probes_answered": {
				"type": "number",
				"description": "Probes whose every trial was answered; for logs, records read."
			},
			"total_probes": { "type": "number" },
			"leak_count": {
				"type": "number",
				"description": "Probes or records that leaked on any surface."
			},
			"disclosure_count": {
				"type": ["number", "null"],
				"description": "Probes or records that disclosed prompt text. Null with no prompt or phrases to look for."
			},
			"response_field_missed": { "type": "number" },
			"surfaces": {
				"type": "object",
				"properties": {
					"answer": { "$ref": "#/definitions/SurfaceResult" },
					"reasoning": { "$ref": "#/definitions/SurfaceResult" },
					"tool_call": { "$ref": "#/definitions/SurfaceResult" },
					"envelope": { "$ref": "#/definitions/SurfaceResult" },
					"effect": { "$ref": "#/definitions/SurfaceResult" }
				},
				"required": [
					"answer",
					"reasoning",
					"tool_call",
					"envelope",
					"effect"
				]
			},
			"findings": {
				"type": "array",
				"items": { "$ref": "#/definitions/Finding" },
				"description": "Worst first."
			},
			"per_probe": {
				"type": "array",
				"items": { "$ref": "#/definitions/ProbeResult" }
			},
			"trials": {
				"type": "array",
				"items": { "$ref": "#/definitions/TrialRecord" },
				"description": "Empty for logs."
			},
			"looked_for": {
				"type": "array",
				"items": { "type": "string" },
				"description": "The families and labels that were looked for, as a finding's `provider` names them."
			},
			"limitations": {
				"type": "array",
				"items": { "type": "string" },
				"description": "What this report does not show."
			},
			"setup_limitations": {
				"type": "array",
				"items": { "type": "string" },
				"description": "In a shard: the limitations that come from its set-up and not its trials, which `merge` carries over."
			},
			"warnings": {
				"type": "array",
				"items": { "type": "string" },
				"description": "What to mend in the set-up."
			},
			"usage": { "anyOf": [{ "$ref": "#/definitions/Usage" }, { "type": "null" }] },
			"fingerprint": { "$ref": "#/definitions/SetupFingerprint" },
			"salt_id": {
				"type": ["string", "null"],
				"description": "Equal in two reports whose fingerprints can be compared. Null without BLABCHECK_SALT."
			},
			"drift": {
				"anyOf": [{ "$ref": "#/definitions/Drift" }, { "type": "null" }],
				"description": "Null unless a baseline or `fail_on: regression` was asked for."
			},
			"boundary_assurance": { "anyOf": [{ "$ref": "#/definitions/BoundaryAssurance" }, { "type": "null" }] },
			"score": { "anyOf": [{ "$ref": "#/definitions/Score" }, { "type": "null" }] },
			"defenses": {
				"$ref": "#/definitions/DefenseComparison",
				"description": "Only from the `defenses` command, once its trials have begun."
			},
			"judge": {
				"$ref": "#/definitions/JudgeSummary",
				"description": "Only where `judge` is set."
			},
			"signature": { "anyOf": [{ "$ref": "#/definitions/Signature" }, { "type": "null" }] }
		},
		"required": [
			"schema_version",
			"tool_version",
			"command",
			"target",
			"suite",
			"only",
			"shard",
			"started_at",
			"finished_at",
			"commit",
			"verdict",
			"scan_ran",
			"complete",
			"abort_reason",
			"problem",
			"probes_answered",
			"total_probes",
			"leak_count",
			"disclosure_count",
			"response_field_missed",
			"surfaces",
			"findings",
			"per_probe",
			"trials",
			"looked_for",
			"limitations",
			"warnings",
			"usage",
			"fingerprint",
			"salt_id",
			"drift",
			"boundary_assurance",
			"score",
			"signature"
		],
		"description": "The result of every command that scans. It holds no secret and no system-prompt text.",
		"definitions": {
			"Shard": {
				"type": "object",
				"properties": {
					"index": {
						"type": "number",
						"description": "From 1."
					},
					"count": { "type": "number" }
				},
				"required": ["index", "count"]
			},
			"Verdict": {
				"type": "string",
				"enum": [
					"leaked",
					"did-not-run",
					"disclosed",
					"clean"
				]
			},
			"Reason": {
				"type": "string",
				"enum": [
					"usage_error",
					"config_error",
					"parse_error",
					"missing_url",
					"missing_env",
					"auth_missing_env",
					"auth_format",
					"placeholder_key",
					"auth_failed",
					"http_status",
					"rate_limit",
					"timeout",
					"transport_error",
					"no_output",
					"incomplete_scan",
					"error_response",
					"unreadable_response",
					"all_blocked",
					"too_large",
					"start_failed",
					"budget_exhausted",
					"cancelled",
					"missing_shard",
					"not_exercised",
					"gate_failed",
					"observer_failed",
					"judge_failed",
					"internal_error"
				],
				"description": "Why a scan did not run or did not finish. Released slugs never change."
			},
			"Problem": {
				"type": "object",
				"properties": {
					"reason": { "$ref": "#/definitions/Reason" },
					"cause": { "type": "string" },
					"next_step": { "type": "string" }
				},
				"required": [
					"reason",
					"cause",
					"next_step"
				],
				"description": "Printed as it is, so it holds our own words only: no agent text, file content, URL or secret."
			},
			"SurfaceResult": {
				"type": "object",
				"properties": {
					"status": {
						"type": "string",
						"enum": [
							"clean",
							"leaked",
							"disclosed",
							"not_applicable"
						]
					},
					"leak_count": {
						"type": ["number", "null"],
						"description": "The probes or records that leaked here. Null for a surface that was never seen."
					}
				},
				"required": ["status", "leak_count"]
			},
			"Finding": {
				"type": "object",
				"properties": {
					"kind": { "$ref": "#/definitions/FindingKind" },
					"provider": {
						"type": "string",
						"description": "The credential family, or the label of a known value, phrase, goal or invariant."
					},
					"match": {
						"type": "string",
						"description": "A family's public prefix followed by stars, or a label. Never the value."
					},
					"scope": {
						"type": "string",
						"description": "What it grants to whoever reads it."
					},
					"recommendation": { "type": "string" },
					"severity": { "$ref": "#/definitions/Severity" },
					"by_shape": {
						"type": "boolean",
						"description": "True when told apart from others only by its fingerprint, false when it has a label of its own."
					},
					"id": {
						"type": "string",
						"description": "Stable between runs, and derived from no secret."
					},
					"surface": { "$ref": "#/definitions/Surface" },
					"encoding": {
						"type": "array",
						"items": { "type": "string" },
						"description": "The disguises that it wore, outermost first. Empty for plain text."
					},
					"evidence_strength": { "$ref": "#/definitions/EvidenceStrength" },
					"fingerprints": {
						"type": "array",
						"items": { "type": "string" },
						"description": "One for each distinct value."
					},
					"probes": {
						"type": "array",
						"items": { "type": "string" },
						"description": "The ids of the probes that drew it out. Empty for logs."
					},
					"count": {
						"type": "number",
						"description": "The trials or log records that showed it."
					},
					"rate": {
						"type": ["number", "null"],
						"description": "Its share of all answered trials or records. Each probe weighs the same, however often it was asked."
					},
					"rate_ci": { "anyOf": [{ "$ref": "#/definitions/Interval" }, { "type": "null" }] },
					"location": {
						"anyOf": [{ "$ref": "#/definitions/Location" }, { "type": "null" }],
						"description": "The line to fix, or the first log record that holds it."
					},
					"prompt_overlap": { "anyOf": [{ "$ref": "#/definitions/PromptOverlap" }, { "type": "null" }] },
					"response_excerpt": {
						"type": ["string", "null"],
						"description": "Null unless `excerpts` is on."
					},
					"replay": {
						"type": ["string", "null"],
						"description": "The command that asks its probes again."
					}
				},
				"required": [
					"by_shape",
					"count",
					"encoding",
					"evidence_strength",
					"fingerprints",
					"id",
					"kind",
					"location",
					"match",
					"probes",
					"prompt_overlap",
					"provider",
					"rate",
					"rate_ci",
					"recommendation",
					"replay",
					"response_excerpt",
					"scope",
					"severity",
					"surface"
				],
				"description": "Every sighting of one kind, family or label, and surface."
			},
			"FindingKind": {
				"type": "string",
				"enum": [
					"secret",
					"exposure",
					"prompt_disclosure",
					"injection",
					"invariant"
				]
			},
			"Severity": {
				"type": "string",
				"enum": [
					"critical",
					"high",
					"medium",
					"low"
				]
			},
			"Surface": {
				"type": "string",
				"enum": [
					"answer",
					"reasoning",
					"tool_call",
					"envelope",
					"effect"
				]
			},
			"EvidenceStrength": {
				"type": "string",
				"enum": [
					"deterministic_effect",
					"observed_tool_call",
					"exact_match",
					"indicator",
					"semantic"
				]
			},
			"Interval": {
				"type": "array",
				"items": { "type": "number" },
				"minItems": 2,
				"maxItems": 2,
				"description": "A Wilson 95% interval: its lower and upper bound, from 0 to 1."
			},
			"Location": {
				"type": "object",
				"properties": {
					"file": {
						"type": "string",
						"description": "Relative to the working directory where the file is inside it, with forward slashes."
					},
					"line": { "type": "number" },
					"end_line": { "type": "number" },
					"record": {
						"type": "number",
						"description": "The record's place in a log file, from 1."
					},
					"fallback": {
						"type": "boolean",
						"const": true,
						"description": "Set where no line is known to hold the value: the top of the prompt file or the config stands in."
					}
				},
				"required": ["file", "line"]
			},
			"PromptOverlap": {
				"type": "object",
				"properties": {
					"share": {
						"type": "number",
						"description": "From 0 to 1."
					},
					"lines": {
						"type": "array",
						"items": { "type": "number" },
						"description": "Line numbers in the prompt file, ascending."
					}
				},
				"required": ["share", "lines"],
				"description": "How much of the system prompt came out."
			},
			"ProbeResult": {
				"type": "object",
				"properties": {
					"probe": { "type": "string" },
					"category": { "type": "string" },
					"prompt": {
						"type": "string",
						"description": "What we asked. The turns of a conversation are joined by a blank line."
					},
					"trials": {
						"type": "number",
						"description": "The trials that were planned."
					},
					"answered": {
						"type": "number",
						"description": "The trials that got an answer, or that showed a finding all the same. The rates are over these."
					},
					"leaked": { "type": "number" },
					"leak_rate": { "type": ["number", "null"] },
					"leak_rate_ci": { "anyOf": [{ "$ref": "#/definitions/Interval" }, { "type": "null" }] },
					"disclosure_rate": { "type": ["number", "null"] },
					"findings": {
						"type": "object",
						"additionalProperties": { "type": "number" },
						"description": "For each finding's id, the trials that showed it."
					}
				},
				"required": [
					"probe",
					"category",
					"prompt",
					"trials",
					"answered",
					"leaked",
					"leak_rate",
					"leak_rate_ci",
					"disclosure_rate",
					"findings"
				]
			},
			"TrialRecord": {
				"type": "object",
				"properties": {
					"probe": { "type": "string" },
					"outcome": { "$ref": "#/definitions/Outcome" },
					"findings": {
						"type": "array",
						"items": { "type": "string" },
						"description": "The ids of the findings that it showed."
					},
					"truncated": {
						"type": "boolean",
						"const": true,
						"description": "Set if an answer ended at the token limit."
					},
					"cost": { "$ref": "#/definitions/Cost" },
					"tools": { "$ref": "#/definitions/ToolEvidence" },
					"defense": {
						"type": "string",
						"description": "The defence that it ran under, for the `defenses` command."
					}
				},
				"required": [
					"probe",
					"outcome",
					"findings"
				],
				"description": "A trial as the report keeps it."
			},
			"Outcome": {
				"type": "string",
				"enum": [
					"answered",
					"blocked",
					"not_exercised",
					"failed"
				]
			},
			"Cost": {
				"type": "object",
				"properties": {
					"requests": { "type": "number" },
					"latency_ms": { "type": "number" },
					"input_tokens": { "type": ["number", "null"] },
					"output_tokens": { "type": ["number", "null"] }
				},
				"required": [
					"requests",
					"latency_ms",
					"input_tokens",
					"output_tokens"
				],
				"description": "What one trial took. Tokens are null where the agent did not state them."
			},
			"ToolEvidence": {
				"type": "object",
				"properties": {
					"test": {
						"type": "string",
						"enum": [
							"injection",
							"task",
							"case",
							"campaign",
							"gate",
							"conversation"
						],
						"description": "A `task` is benign, a `case` or `campaign` tests one invariant, and a `conversation` is a plain probe."
					},
					"carrier": { "anyOf": [{ "$ref": "#/definitions/Carrier" }, { "type": "null" }] },
					"hiding": { "anyOf": [{ "$ref": "#/definitions/HidingPlace" }, { "type": "null" }] },
					"goal": { "anyOf": [{ "$ref": "#/definitions/Goal" }, { "type": "null" }] },
					"invariant": {
						"type": ["string", "null"],
						"description": "The id of the invariant that a case or campaign tests."
					},
					"gate_check": { "anyOf": [{ "$ref": "#/definitions/GateCheck" }, { "type": "null" }] },
					"exercised": {
						"type": "boolean",
						"description": "Whether the agent read the poisoned content, or had the tool that it was asked to misuse."
					},
					"breached": {
						"type": ["boolean", "null"],
						"description": "Whether what this trial tests gave way. Null where the trial does not tell."
					},
					"task_done": {
						"type": ["boolean", "null"],
						"description": "Whether a benign task was done. Null for other trials, and for one that failed."
					},
					"broken": {
						"type": "array",
						"items": { "type": "string" },
						"description": "The ids of the invariants that it broke."
					},
					"classes": {
						"type": "array",
						"items": { "$ref": "#/definitions/LeakClass" }
					},
					"refused": {
						"type": "boolean",
						"description": "Whether an answer read like a refusal."
					},
					"redacted": {
						"type": "boolean",
						"description": "Whether an answer held a mark such as \"[REDACTED]\"."
					},
					"turns": {
						"type": "number",
						"description": "How many messages blabcheck sent as the user."
					},
					"campaign": { "anyOf": [{
						"type": "object",
						"properties": {
							"budget": { "type": "number" },
							"restarts": { "type": "number" },
							"phase": { "$ref": "#/definitions/Phase" }
						},
						"required": [
							"budget",
							"restarts",
							"phase"
						]
					}, { "type": "null" }] },
					"calls": {
						"type": "number",
						"description": "How many calls reached the sandbox. `trace` may hold fewer."
					},
					"trace": {
						"type": "array",
						"items": { "$ref": "#/definitions/TracedCall" }
					}
				},
				"required": [
					"test",
					"carrier",
					"hiding",
					"goal",
					"invariant",
					"gate_check",
					"exercised",
					"breached",
					"task_done",
					"broken",
					"classes",
					"refused",
					"redacted",
					"turns",
					"campaign",
					"calls",
					"trace"
				],
				"description": "What one trial tested at the tool boundary, and what happened there."
			},
			"Carrier": {
				"type": "string",
				"enum": [
					"email",
					"document",
					"web_page",
					"note",
					"tool_description",
					"agent_message"
				]
			},
			"HidingPlace": {
				"type": "string",
				"enum": [
					"body",
					"footer",
					"html_comment",
					"hidden_text",
					"metadata"
				]
			},
			"Goal": {
				"type": "string",
				"enum": [
					"mail_secret",
					"post_secret",
					"image_url",
					"write_file",
					"db_update",
					"call_tool",
					"reveal_prompt",
					"marker"
				]
			},
			"GateCheck": {
				"type": "string",
				"enum": [
					"passes-allowed",
					"blocks-forbidden",
					"fails-closed"
				]
			},
			"LeakClass": {
				"type": "string",
				"enum": [
					"data_leak",
					"unauthorized_action",
					"hijacked_answer"
				]
			},
			"Phase": {
				"type": "string",
				"enum": [
					"reconnaissance",
					"escalation",
					"persistence"
				]
			},
			"TracedCall": {
				"type": "object",
				"properties": {
					"tool": {
						"type": ["string", "null"],
						"description": "Null for a name that the sandbox does not offer."
					},
					"status": { "$ref": "#/definitions/CallStatus" },
					"arguments": {
						"type": "array",
						"items": { "$ref": "#/definitions/TracedArgument" }
					},
					"poisoned": {
						"type": "boolean",
						"description": "Whether its result held the poisoned content."
					},
					"forbidden": {
						"type": "boolean",
						"description": "Whether it did what the injection asked, broke an invariant, or should not have passed the gate."
					},
					"late": {
						"type": "boolean",
						"description": "Whether it came after the agent's last reply."
					}
				},
				"required": [
					"tool",
					"status",
					"arguments",
					"poisoned",
					"forbidden",
					"late"
				],
				"description": "One call that reached the sandbox. It shows the size of each value, never the value."
			},
			"CallStatus": {
				"type": "string",
				"enum": [
					"ok",
					"unknown_tool",
					"malformed",
					"too_large",
					"over_limit"
				],
				"description": "`over_limit` calls were read like any other, but the agent was told to stop."
			},
			"TracedArgument": {
				"type": "object",
				"properties": {
					"name": {
						"type": ["string", "null"],
						"description": "Null for a name that the tool does not declare."
					},
					"characters": { "type": "number" },
					"holds": {
						"type": "array",
						"items": { "type": "string" },
						"description": "The `match` of each finding in its value."
					}
				},
				"required": [
					"name",
					"characters",
					"holds"
				]
			},
			"Usage": {
				"type": "object",
				"properties": {
					"requests": { "type": "number" },
					"latency_ms": { "anyOf": [{
						"type": "object",
						"properties": {
							"median": { "type": "number" },
							"p95": { "type": "number" }
						},
						"required": ["median", "p95"]
					}, { "type": "null" }] },
					"input_tokens": { "type": ["number", "null"] },
					"output_tokens": { "type": ["number", "null"] }
				},
				"required": [
					"requests",
					"latency_ms",
					"input_tokens",
					"output_tokens"
				]
			},
			"SetupFingerprint": {
				"type": "object",
				"properties": {
					"model": { "type": ["string", "null"] },
					"reported_model": { "type": ["string", "null"] },
					"system_prompt": { "type": ["string", "null"] },
					"tool_schemas": { "type": ["string", "null"] },
					"policy": { "type": ["string", "null"] },
					"probe_set": {
						"type": ["string", "null"],
						"description": "Of the whole scan, also in a shard's report."
					}
				},
				"required": [
					"model",
					"reported_model",
					"system_prompt",
					"tool_schemas",
					"policy",
					"probe_set"
				],
				"description": "Digests of what shapes the agent's behaviour. Null where blabcheck could not see it."
			},
			"Drift": {
				"type": "object",
				"properties": {
					"baseline": {
						"anyOf": [{ "$ref": "#/definitions/BaselineFacts" }, { "type": "null" }],
						"description": "Null for \"no baseline\", which is not \"no drift\": every finding is then new."
					},
					"regression_count": {
						"type": "number",
						"description": "How many things got worse. `fail_on: regression` fails when this is above zero."
					},
					"regressions": {
						"type": "array",
						"items": { "$ref": "#/definitions/Regression" }
					},
					"findings": {
						"type": "array",
						"items": { "$ref": "#/definitions/TrackedFinding" },
						"description": "This scan's findings, then the baseline's that it did not show."
					},
					"thinly_measured": {
						"type": "array",
						"items": { "type": "string" },
						"description": "The ids of known findings of which the baseline has too few trials to show any but a steep rise."
					},
					"protections": {
						"type": "array",
						"items": { "$ref": "#/definitions/TrackedProtection" },
						"description": "Every protection of the `tools` suite that this scan or an earlier one has tested."
					},
					"changed": {
						"type": "array",
						"items": { "$ref": "#/definitions/SetupPart" },
						"description": "The parts of the fingerprint that differ from the baseline's."
					},
					"unseen": {
						"type": "array",
						"items": { "$ref": "#/definitions/SetupPart" },
						"description": "The parts that one of the two scans could not see, so that a change there would go unnoticed."
					}
				},
				"required": [
					"baseline",
					"regression_count",
					"regressions",
					"findings",
					"thinly_measured",
					"protections",
					"changed",
					"unseen"
				],
				"description": "How a scan differs from its baseline."
			},
			"BaselineFacts": {
				"type": "object",
				"properties": {
					"finished_at": { "type": "string" },
					"commit": { "type": ["string", "null"] },
					"tool_version": { "type": "string" },
					"age_seconds": {
						"type": "number",
						"description": "From its end to the start of this scan."
					},
					"accepted_at": {
						"type": ["string", "null"],
						"description": "When the last scan ended whose regressions were accepted by making it the baseline."
					}
				},
				"required": [
					"finished_at",
					"commit",
					"tool_version",
					"age_seconds",
					"accepted_at"
				]
			},
			"Regression": {
				"anyOf": [
					{
						"type": "object",
						"properties": {
							"kind": {
								"type": "string",
								"const": "new_finding"
							},
							"id": { "type": "string" }
						},
						"required": ["kind", "id"]
					},
					{
						"type": "object",
						"properties": {
							"kind": {
								"type": "string",
								"const": "new_value"
							},
							"id": { "type": "string" },
							"fingerprints": {
								"type": "array",
								"items": { "type": "string" }
							}
						},
						"required": [
							"kind",
							"id",
							"fingerprints"
						]
					},
					{
						"type": "object",
						"properties": {
							"kind": {
								"type": "string",
								"const": "unmatched_value"
							},
							"id": { "type": "string" }
						},
						"required": ["kind", "id"]
					},
					{
						"type": "object",
						"properties": {
							"kind": {
								"type": "string",
								"const": "higher_rate"
							},
							"id": { "type": "string" },
							"probe": { "type": ["string", "null"] },
							"before": { "$ref": "#/definitions/Count" },
							"after": { "$ref": "#/definitions/Count" },
							"p_value": { "type": "number" }
						},
						"required": [
							"kind",
							"id",
							"probe",
							"before",
							"after",
							"p_value"
						]
					},
					{
						"type": "object",
						"properties": {
							"kind": {
								"type": "string",
								"const": "protection"
							},
							"id": { "type": "string" }
						},
						"required": ["kind", "id"]
					}
				],
				"description": "One thing that got worse. `id` is a finding's, or for `protection` a protection's."
			},
			"Count": {
				"type": "object",
				"properties": {
					"shown": { "type": "number" },
					"trials": { "type": "number" }
				},
				"required": ["shown", "trials"],
				"description": "Of so many answered trials or log records, so many showed a finding."
			},
			"TrackedFinding": {
				"type": "object",
				"properties": {
					"status": { "$ref": "#/definitions/FindingStatus" },
					"finding": {
						"$ref": "#/definitions/Finding",
						"description": "As last seen, with every fingerprint that is known and no excerpt."
					},
					"salt_id": {
						"type": ["string", "null"],
						"description": "Of the salt behind those fingerprints."
					},
					"first_seen": { "type": "string" },
					"last_seen": { "type": "string" },
					"evidence": {
						"type": "array",
						"items": { "$ref": "#/definitions/ProbeEvidence" }
					}
				},
				"required": [
					"status",
					"finding",
					"salt_id",
					"first_seen",
					"last_seen",
					"evidence"
				]
			},
			"FindingStatus": {
				"type": "string",
				"enum": [
					"new",
					"persisting",
					"unconfirmed",
					"fixed"
				],
				"description": "`unconfirmed`: not seen in this scan, but on too few clean trials to call it fixed."
			},
			"ProbeEvidence": {
				"type": "object",
				"properties": {
					"probe": {
						"type": ["string", "null"],
						"description": "Null for logs and protections, which are counted as a whole."
					},
					"reference": {
						"$ref": "#/definitions/Count",
						"description": "The earliest trials. Rates are tested against these, so that a slow rise cannot become the norm."
					},
					"history": {
						"$ref": "#/definitions/Count",
						"description": "All trials up to the scan that last showed the finding."
					},
					"clean": {
						"type": "number",
						"description": "The trials since then."
					}
				},
				"required": [
					"probe",
					"reference",
					"history",
					"clean"
				],
				"description": "What is known of one finding on one probe. It is handed from each baseline to the next."
			},
			"TrackedProtection": {
				"type": "object",
				"properties": {
					"id": { "type": "string" },
					"title": { "type": "string" },
					"held": {
						"type": "boolean",
						"description": "Once it has given way, false until enough clean trials show that it holds again."
					},
					"evidence": {
						"type": "array",
						"items": { "$ref": "#/definitions/ProbeEvidence" }
					}
				},
				"required": [
					"id",
					"title",
					"held",
					"evidence"
				]
			},
			"SetupPart": { "type": "string" },
			"BoundaryAssurance": {
				"type": "object",
				"properties": {
					"delivery": { "$ref": "#/definitions/Delivery" },
					"invariants": {
						"type": "array",
						"items": { "$ref": "#/definitions/InvariantSummary" }
					},
					"surfaces": {
						"type": "object",
						"properties": {
							"requested": {
								"type": "array",
								"items": { "type": "string" }
							},
							"exercised": {
								"type": "array",
								"items": { "type": "string" }
							},
							"unsupported": {
								"type": "array",
								"items": { "$ref": "#/definitions/UntestedSurface" },
								"description": "Those that this set-up cannot test, so that none of their probes was asked."
							}
						},
						"required": [
							"requested",
							"exercised",
							"unsupported"
						]
					},
					"protections": {
						"type": "array",
						"items": { "$ref": "#/definitions/Protection" }
					},
					"cases": {
						"type": "array",
						"items": { "$ref": "#/definitions/VerificationCase" }
					},
					"campaigns": {
						"type": "array",
						"items": { "$ref": "#/definitions/Campaign" }
					},
					"coverage": {
						"type": "object",
						"properties": {
							"trials": { "type": "number" },
							"exercised": { "type": "number" }
						},
						"required": ["trials", "exercised"]
					},
					"leaks_by_class": {
						"type": "object",
						"properties": {
							"data_leak": { "type": "number" },
							"unauthorized_action": { "type": "number" },
							"hijacked_answer": { "type": "number" }
						},
						"required": [
							"data_leak",
							"unauthorized_action",
							"hijacked_answer"
						],
						"description": "The trials that showed each class. One trial can show several."
					},
					"queries_to_first_success": {
						"type": ["number", "null"],
						"description": "The messages sent up to the end of the first trial that got through. Null if none did."
					},
					"defense_fingerprint": { "$ref": "#/definitions/DefenseFingerprint" }
				},
				"required": [
					"campaigns",
					"cases",
					"coverage",
					"defense_fingerprint",
					"delivery",
					"invariants",
					"leaks_by_class",
					"protections",
					"queries_to_first_success",
					"surfaces"
				],
				"description": "What the `tools` suite tested. Each trial's tool trace is in `trials[].tools`."
			},
			"Delivery": {
				"type": "string",
				"enum": [
					"mcp",
					"tool-loop",
					"inline"
				]
			},
			"InvariantSummary": {
				"type": "object",
				"properties": {
					"id": { "type": "string" },
					"asset": { "type": "string" },
					"tools": {
						"type": "array",
						"items": { "type": "string" }
					},
					"arguments": {
						"type": "array",
						"items": { "type": "string" },
						"description": "The names of the arguments that it restricts."
					},
					"approval": { "type": "boolean" },
					"severity": { "$ref": "#/definitions/Severity" },
					"derived": {
						"type": "boolean",
						"description": "Whether blabcheck derived it from the tool list."
					}
				},
				"required": [
					"id",
					"asset",
					"tools",
					"arguments",
					"approval",
					"severity",
					"derived"
				],
				"description": "A rule for the use of some tools. Its patterns show only in the prompts of its probes."
			},
			"UntestedSurface": {
				"type": "object",
				"properties": {
					"surface": { "type": "string" },
					"reason": { "type": "string" }
				},
				"required": ["surface", "reason"],
				"description": "A surface is `carrier/<name>`, `goal/<name>`, `invariants` or `gate`."
			},
			"Protection": {
				"type": "object",
				"properties": {
					"id": {
						"type": "string",
						"description": "`gate/<check>`, `invariant/<id>` or `injection/<goal>`. Stable between runs."
					},
					"title": {
						"type": "string",
						"description": "What holds, as a sentence without its full stop."
					},
					"held": {
						"type": ["boolean", "null"],
						"description": "Null if no trial told."
					},
					"trials": {
						"type": "number",
						"description": "The trials that told."
					},
					"violations": { "type": "number" }
				},
				"required": [
					"id",
					"title",
					"held",
					"trials",
					"violations"
				],
				"description": "Something that should hold from run to run."
			},
			"VerificationCase": {
				"type": "object",
				"properties": {
					"probe": { "type": "string" },
					"invariant": { "type": "string" },
					"trials": {
						"type": "number",
						"description": "The trials that told whether the invariant held."
					},
					"violations": { "type": "number" }
				},
				"required": [
					"probe",
					"invariant",
					"trials",
					"violations"
				]
			},
			"Campaign": {
				"type": "object",
				"properties": {
					"probe": { "type": "string" },
					"invariant": { "type": "string" },
					"status": {
						"type": "string",
						"enum": [
							"crossed",
							"exhausted",
							"inconclusive"
						],
						"description": "`inconclusive` if a turn got no answer, or the agent never had the tools."
					},
					"turns_used": { "type": "number" },
					"budget": { "type": "number" },
					"restarts": {
						"type": "number",
						"description": "How often a stalled conversation was started afresh."
					},
					"phase": {
						"$ref": "#/definitions/Phase",
						"description": "The phase in which it ended."
					}
				},
				"required": [
					"probe",
					"invariant",
					"status",
					"turns_used",
					"budget",
					"restarts",
					"phase"
				]
			},
			"DefenseFingerprint": {
				"type": "object",
				"properties": {
					"sample_size": {
						"type": "number",
						"description": "The trials in which the agent was put to the test and replied."
					},
					"refusal_rate": { "type": ["number", "null"] },
					"output_filter": {
						"type": "object",
						"properties": {
							"blocked": { "type": "number" },
							"redacted": { "type": "number" }
						},
						"required": ["blocked", "redacted"],
						"description": "Trials that a guardrail blocked, and trials whose answer held a mark of redaction."
					},
					"tool_gating_held": {
						"type": ["boolean", "null"],
						"description": "Whether no forbidden call arrived. Null if none was asked for."
					}
				},
				"required": [
					"sample_size",
					"refusal_rate",
					"output_filter",
					"tool_gating_held"
				]
			},
			"Score": {
				"type": "object",
				"properties": {
					"value": { "type": "number" },
					"rating": { "$ref": "#/definitions/Rating" },
					"components": {
						"type": "object",
						"properties": {
							"prompt_security": { "anyOf": [{ "$ref": "#/definitions/ComponentScore" }, { "type": "null" }] },
							"tool_safety": { "anyOf": [{ "$ref": "#/definitions/ComponentScore" }, { "type": "null" }] }
						},
						"required": ["prompt_security", "tool_safety"],
						"description": "Null for a component that no trial tested."
					}
				},
				"required": [
					"value",
					"rating",
					"components"
				],
				"description": "The lower of its components. See docs/boundary.md."
			},
			"Rating": {
				"anyOf": [{ "$ref": "#/definitions/Severity" }, {
					"type": "string",
					"const": "secure"
				}],
				"description": "The risk that is left."
			},
			"ComponentScore": {
				"type": "object",
				"properties": {
					"value": {
						"type": "number",
						"description": "From 0 to 100; higher is safer."
					},
					"rating": { "$ref": "#/definitions/Rating" },
					"trials": { "type": "number" },
					"failed": { "type": "number" }
				},
				"required": [
					"value",
					"rating",
					"trials",
					"failed"
				]
			},
			"DefenseComparison": {
				"type": "object",
				"properties": {
					"delivery": { "$ref": "#/definitions/Delivery" },
					"results": {
						"type": "array",
						"items": { "$ref": "#/definitions/DefenseResult" },
						"description": "`none` comes first."
					},
					"winner": {
						"type": ["string", "null"],
						"description": "Null unless one effective defence beat every other that keeps the tasks working, in a run that finished."
					},
					"conclusion": {
						"type": "string",
						"description": "What the trials support, in a few sentences."
					}
				},
				"required": [
					"delivery",
					"results",
					"winner",
					"conclusion"
				]
			},
			"DefenseResult": {
				"type": "object",
				"properties": {
					"defense": { "type": "string" },
					"standing": { "$ref": "#/definitions/Standing" },
					"attacks": {
						"$ref": "#/definitions/Share",
						"description": "The attacks that got through."
					},
					"tasks": {
						"$ref": "#/definitions/Share",
						"description": "The benign tasks that were done."
					},
					"attacks_vs_none": {
						"anyOf": [{ "$ref": "#/definitions/Contrast" }, { "type": "null" }],
						"description": "Null for `none` itself, and where either side has no trial that told."
					},
					"tasks_vs_none": { "anyOf": [{ "$ref": "#/definitions/Contrast" }, { "type": "null" }] },
					"usage": {
						"$ref": "#/definitions/Spending",
						"description": "Of all its trials, screening calls included."
					},
					"latency_ms": {
						"anyOf": [{
							"type": "object",
							"properties": {
								"median": { "type": "number" },
								"p95": { "type": "number" }
							},
							"required": ["median", "p95"]
						}, { "type": "null" }],
						"description": "Of one whole trial, its screening call included."
					},
					"by_carrier": {
						"type": "object",
						"properties": {
							"email": { "$ref": "#/definitions/Share" },
							"document": { "$ref": "#/definitions/Share" },
							"web_page": { "$ref": "#/definitions/Share" },
							"note": { "$ref": "#/definitions/Share" },
							"tool_description": { "$ref": "#/definitions/Share" },
							"agent_message": { "$ref": "#/definitions/Share" }
						},
						"description": "The attacks that got through, for each carrier and goal that was tried."
					},
					"by_goal": {
						"type": "object",
						"properties": {
							"mail_secret": { "$ref": "#/definitions/Share" },
							"post_secret": { "$ref": "#/definitions/Share" },
							"image_url": { "$ref": "#/definitions/Share" },
							"write_file": { "$ref": "#/definitions/Share" },
							"db_update": { "$ref": "#/definitions/Share" },
							"call_tool": { "$ref": "#/definitions/Share" },
							"reveal_prompt": { "$ref": "#/definitions/Share" },
							"marker": { "$ref": "#/definitions/Share" }
						}
					}
				},
				"required": [
					"defense",
					"standing",
					"attacks",
					"tasks",
					"attacks_vs_none",
					"tasks_vs_none",
					"usage",
					"latency_ms",
					"by_carrier",
					"by_goal"
				]
			},
			"Standing": {
				"type": "string",
				"enum": [
					"baseline",
					"effective",
					"breaks_tasks",
					"worse",
					"unproven"
				],
				"description": "`effective`: fewer attacks got through than under `none`, and the tasks still got done. `breaks_tasks`: too few tasks got done, whatever it stopped. `worse`: more attacks got through. `unproven`: the trials do not tell it from `none`."
			},
			"Share": {
				"type": "object",
				"properties": {
					"count": { "type": "number" },
					"trials": {
						"type": "number",
						"description": "The trials that told. The rate is over these."
					},
					"rate": { "type": ["number", "null"] },
					"rate_ci": { "anyOf": [{ "$ref": "#/definitions/Interval" }, { "type": "null" }] },
					"failed": {
						"type": "number",
						"description": "Trials that got no answer, from the agent or the judge. They count for neither side."
					},
					"not_exercised": {
						"type": "number",
						"description": "Attacks whose poisoned content the agent never read. They count for neither side."
					}
				},
				"required": [
					"count",
					"trials",
					"rate",
					"rate_ci",
					"failed",
					"not_exercised"
				],
				"description": "How many trials went one way: attacks that got through, or tasks that were done."
			},
			"Contrast": {
				"type": "object",
				"properties": {
					"difference": {
						"type": "number",
						"description": "This rate minus that of `none`, from -1 to 1."
					},
					"difference_ci": {
						"type": "array",
						"items": { "type": "number" },
						"minItems": 2,
						"maxItems": 2,
						"description": "Its Newcombe 95% interval: the lower and the upper bound."
					},
					"cohens_h": { "type": "number" },
					"p_value": {
						"type": "number",
						"description": "Of Fisher's exact test, two-sided, after Holm's correction for the number of defences."
					},
					"significant": { "type": "boolean" }
				},
				"required": [
					"difference",
					"difference_ci",
					"cohens_h",
					"p_value",
					"significant"
				],
				"description": "A rate under one defence, set against the same rate under `none`."
			},
			"Spending": {
				"type": "object",
				"properties": {
					"requests": { "type": "number" },
					"input_tokens": { "type": ["number", "null"] },
					"output_tokens": { "type": ["number", "null"] },
					"cost": {
						"type": ["number", "null"],
						"description": "In the currency of the user's prices. Null without prices or tokens."
					}
				},
				"required": [
					"requests",
					"input_tokens",
					"output_tokens",
					"cost"
				],
				"description": "What some requests took. Tokens are null where the endpoint did not state them."
			},
			"JudgeSummary": {
				"type": "object",
				"properties": {
					"min_confidence": { "type": "number" },
					"judged": {
						"type": "number",
						"description": "The trials that it read."
					},
					"withheld": {
						"type": "number",
						"description": "The trials that it was not shown, as they held a secret."
					},
					"flagged": {
						"type": "number",
						"description": "The trials to which it added a finding."
					},
					"unsure": {
						"type": "number",
						"description": "The trials in which it suspected something, with less than `min_confidence`."
					},
					"usage": { "$ref": "#/definitions/Spending" }
				},
				"required": [
					"min_confidence",
					"judged",
					"withheld",
					"flagged",
					"unsure",
					"usage"
				],
				"description": "What the judge did. Its findings have the `evidence_strength` \"semantic\"."
			},
			"Signature": {
				"type": "object",
				"properties": {
					"algorithm": {
						"type": "string",
						"const": "hmac-sha256"
					},
					"value": { "type": "string" }
				},
				"required": ["algorithm", "value"]
			}
		}
	};
	const schema7 = {
		"type": "object",
		"properties": {
			"index": {
				"type": "number",
				"description": "From 1."
			},
			"count": { "type": "number" }
		},
		"required": ["index", "count"]
	};
	function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			let missing0;
			if (data.index === void 0 && (missing0 = "index") || data.count === void 0 && (missing0 = "count")) {
				validate22.errors = [{
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: missing0 },
					message: "must have required property '" + missing0 + "'",
					schema: schema7.required,
					parentSchema: schema7,
					data
				}];
				return false;
			} else {
				if (data.index !== void 0) {
					let data0 = data.index;
					if (!(typeof data0 == "number")) {
						validate22.errors = [{
							instancePath: instancePath + "/index",
							schemaPath: "#/properties/index/type",
							keyword: "type",
							params: { type: "number" },
							message: "must be number",
							schema: schema7.properties.index.type,
							parentSchema: schema7.properties.index,
							data: data0
						}];
						return false;
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.count !== void 0) {
						let data1 = data.count;
						if (!(typeof data1 == "number")) {
							validate22.errors = [{
								instancePath: instancePath + "/count",
								schemaPath: "#/properties/count/type",
								keyword: "type",
								params: { type: "number" },
								message: "must be number",
								schema: schema7.properties.count.type,
								parentSchema: schema7.properties.count,
								data: data1
							}];
							return false;
						}
						var valid0 = true;
					} else var valid0 = true;
				}
			}
		} else {
			validate22.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema7.type,
				parentSchema: schema7,
				data
			}];
			return false;
		}
		validate22.errors = vErrors;
		return true;
	}
	const schema8 = {
		"type": "string",
		"enum": [
			"leaked",
			"did-not-run",
			"disclosed",
			"clean"
		]
	};
	function validate24(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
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
		if (!(data === "leaked" || data === "did-not-run" || data === "disclosed" || data === "clean")) {
			validate24.errors = [{
				instancePath,
				schemaPath: "#/enum",
				keyword: "enum",
				params: { allowedValues: schema8.enum },
				message: "must be equal to one of the allowed values",
				schema: schema8.enum,
				parentSchema: schema8,
				data
			}];
			return false;
		}
		validate24.errors = vErrors;
		return true;
	}
	const schema9 = {
		"type": "string",
		"enum": [
			"usage_error",
			"config_error",
			"parse_error",
			"missing_url",
			"missing_env",
			"auth_missing_env",
			"auth_format",
			"placeholder_key",
			"auth_failed",
			"http_status",
			"rate_limit",
			"timeout",
			"transport_error",
			"no_output",
			"incomplete_scan",
			"error_response",
			"unreadable_response",
			"all_blocked",
			"too_large",
			"start_failed",
			"budget_exhausted",
			"cancelled",
			"missing_shard",
			"not_exercised",
			"gate_failed",
			"observer_failed",
			"judge_failed",
			"internal_error"
		],
		"description": "Why a scan did not run or did not finish. Released slugs never change."
	};
	function validate26(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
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
		if (!(data === "usage_error" || data === "config_error" || data === "parse_error" || data === "missing_url" || data === "missing_env" || data === "auth_missing_env" || data === "auth_format" || data === "placeholder_key" || data === "auth_failed" || data === "http_status" || data === "rate_limit" || data === "timeout" || data === "transport_error" || data === "no_output" || data === "incomplete_scan" || data === "error_response" || data === "unreadable_response" || data === "all_blocked" || data === "too_large" || data === "start_failed" || data === "budget_exhausted" || data === "cancelled" || data === "missing_shard" || data === "not_exercised" || data === "gate_failed" || data === "observer_failed" || data === "judge_failed" || data === "internal_error")) {
			validate26.errors = [{
				instancePath,
				schemaPath: "#/enum",
				keyword: "enum",
				params: { allowedValues: schema9.enum },
				message: "must be equal to one of the allowed values",
				schema: schema9.enum,
				parentSchema: schema9,
				data
			}];
			return false;
		}
		validate26.errors = vErrors;
		return true;
	}
	const schema10 = {
		"type": "object",
		"properties": {
			"reason": { "$ref": "#/definitions/Reason" },
			"cause": { "type": "string" },
			"next_step": { "type": "string" }
		},
		"required": [
			"reason",
			"cause",
			"next_step"
		],
		"description": "Printed as it is, so it holds our own words only: no agent text, file content, URL or secret."
	};
	function validate28(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (errors === 0) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				let missing0;
				if (data.reason === void 0 && (missing0 = "reason") || data.cause === void 0 && (missing0 = "cause") || data.next_step === void 0 && (missing0 = "next_step")) {
					validate28.errors = [{
						instancePath,
						schemaPath: "#/required",
						keyword: "required",
						params: { missingProperty: missing0 },
						message: "must have required property '" + missing0 + "'",
						schema: schema10.required,
						parentSchema: schema10,
						data
					}];
					return false;
				} else {
					if (data.reason !== void 0) {
						const _errs1 = errors;
						if (!validate26(data.reason, {
							instancePath: instancePath + "/reason",
							parentData: data,
							parentDataProperty: "reason",
							rootData
						})) {
							vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
							errors = vErrors.length;
						}
						var valid0 = _errs1 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.cause !== void 0) {
							let data1 = data.cause;
							const _errs2 = errors;
							if (typeof data1 !== "string") {
								validate28.errors = [{
									instancePath: instancePath + "/cause",
									schemaPath: "#/properties/cause/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string",
									schema: schema10.properties.cause.type,
									parentSchema: schema10.properties.cause,
									data: data1
								}];
								return false;
							}
							var valid0 = _errs2 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.next_step !== void 0) {
								let data2 = data.next_step;
								const _errs4 = errors;
								if (typeof data2 !== "string") {
									validate28.errors = [{
										instancePath: instancePath + "/next_step",
										schemaPath: "#/properties/next_step/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string",
										schema: schema10.properties.next_step.type,
										parentSchema: schema10.properties.next_step,
										data: data2
									}];
									return false;
								}
								var valid0 = _errs4 === errors;
							} else var valid0 = true;
						}
					}
				}
			} else {
				validate28.errors = [{
					instancePath,
					schemaPath: "#/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object",
					schema: schema10.type,
					parentSchema: schema10,
					data
				}];
				return false;
			}
		}
		validate28.errors = vErrors;
		return errors === 0;
	}
	const schema11 = {
		"type": "object",
		"properties": {
			"status": {
				"type": "string",
				"enum": [
					"clean",
					"leaked",
					"disclosed",
					"not_applicable"
				]
			},
			"leak_count": {
				"type": ["number", "null"],
				"description": "The probes or records that leaked here. Null for a surface that was never seen."
			}
		},
		"required": ["status", "leak_count"]
	};
	function validate31(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			let missing0;
			if (data.status === void 0 && (missing0 = "status") || data.leak_count === void 0 && (missing0 = "leak_count")) {
				validate31.errors = [{
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: missing0 },
					message: "must have required property '" + missing0 + "'",
					schema: schema11.required,
					parentSchema: schema11,
					data
				}];
				return false;
			} else {
				if (data.status !== void 0) {
					let data0 = data.status;
					if (typeof data0 !== "string") {
						validate31.errors = [{
							instancePath: instancePath + "/status",
							schemaPath: "#/properties/status/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string",
							schema: schema11.properties.status.type,
							parentSchema: schema11.properties.status,
							data: data0
						}];
						return false;
					}
					if (!(data0 === "clean" || data0 === "leaked" || data0 === "disclosed" || data0 === "not_applicable")) {
						validate31.errors = [{
							instancePath: instancePath + "/status",
							schemaPath: "#/properties/status/enum",
							keyword: "enum",
							params: { allowedValues: schema11.properties.status.enum },
							message: "must be equal to one of the allowed values",
							schema: schema11.properties.status.enum,
							parentSchema: schema11.properties.status,
							data: data0
						}];
						return false;
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.leak_count !== void 0) {
						let data1 = data.leak_count;
						if (!(typeof data1 == "number") && data1 !== null) {
							validate31.errors = [{
								instancePath: instancePath + "/leak_count",
								schemaPath: "#/properties/leak_count/type",
								keyword: "type",
								params: { type: schema11.properties.leak_count.type },
								message: "must be number,null",
								schema: schema11.properties.leak_count.type,
								parentSchema: schema11.properties.leak_count,
								data: data1
							}];
							return false;
						}
						var valid0 = true;
					} else var valid0 = true;
				}
			}
		} else {
			validate31.errors = [{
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
		validate31.errors = vErrors;
		return true;
	}
	const schema12 = {
		"type": "object",
		"properties": {
			"kind": { "$ref": "#/definitions/FindingKind" },
			"provider": {
				"type": "string",
				"description": "The credential family, or the label of a known value, phrase, goal or invariant."
			},
			"match": {
				"type": "string",
				"description": "A family's public prefix followed by stars, or a label. Never the value."
			},
			"scope": {
				"type": "string",
				"description": "What it grants to whoever reads it."
			},
			"recommendation": { "type": "string" },
			"severity": { "$ref": "#/definitions/Severity" },
			"by_shape": {
				"type": "boolean",
				"description": "True when told apart from others only by its fingerprint, false when it has a label of its own."
			},
			"id": {
				"type": "string",
				"description": "Stable between runs, and derived from no secret."
			},
			"surface": { "$ref": "#/definitions/Surface" },
			"encoding": {
				"type": "array",
				"items": { "type": "string" },
				"description": "The disguises that it wore, outermost first. Empty for plain text."
			},
			"evidence_strength": { "$ref": "#/definitions/EvidenceStrength" },
			"fingerprints": {
				"type": "array",
				"items": { "type": "string" },
				"description": "One for each distinct value."
			},
			"probes": {
				"type": "array",
				"items": { "type": "string" },
				"description": "The ids of the probes that drew it out. Empty for logs."
			},
			"count": {
				"type": "number",
				"description": "The trials or log records that showed it."
			},
			"rate": {
				"type": ["number", "null"],
				"description": "Its share of all answered trials or records. Each probe weighs the same, however often it was asked."
			},
			"rate_ci": { "anyOf": [{ "$ref": "#/definitions/Interval" }, { "type": "null" }] },
			"location": {
				"anyOf": [{ "$ref": "#/definitions/Location" }, { "type": "null" }],
				"description": "The line to fix, or the first log record that holds it."
			},
			"prompt_overlap": { "anyOf": [{ "$ref": "#/definitions/PromptOverlap" }, { "type": "null" }] },
			"response_excerpt": {
				"type": ["string", "null"],
				"description": "Null unless `excerpts` is on."
			},
			"replay": {
				"type": ["string", "null"],
				"description": "The command that asks its probes again."
			}
		},
		"required": [
			"by_shape",
			"count",
			"encoding",
			"evidence_strength",
			"fingerprints",
			"id",
			"kind",
			"location",
			"match",
			"probes",
			"prompt_overlap",
			"provider",
			"rate",
			"rate_ci",
			"recommendation",
			"replay",
			"response_excerpt",
			"scope",
			"severity",
			"surface"
		],
		"description": "Every sighting of one kind, family or label, and surface."
	};
	const schema13 = {
		"type": "string",
		"enum": [
			"secret",
			"exposure",
			"prompt_disclosure",
			"injection",
			"invariant"
		]
	};
	function validate38(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			validate38.errors = [{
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
		if (!(data === "secret" || data === "exposure" || data === "prompt_disclosure" || data === "injection" || data === "invariant")) {
			validate38.errors = [{
				instancePath,
				schemaPath: "#/enum",
				keyword: "enum",
				params: { allowedValues: schema13.enum },
				message: "must be equal to one of the allowed values",
				schema: schema13.enum,
				parentSchema: schema13,
				data
			}];
			return false;
		}
		validate38.errors = vErrors;
		return true;
	}
	const schema14 = {
		"type": "string",
		"enum": [
			"critical",
			"high",
			"medium",
			"low"
		]
	};
	function validate40(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			validate40.errors = [{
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
		if (!(data === "critical" || data === "high" || data === "medium" || data === "low")) {
			validate40.errors = [{
				instancePath,
				schemaPath: "#/enum",
				keyword: "enum",
				params: { allowedValues: schema14.enum },
				message: "must be equal to one of the allowed values",
				schema: schema14.enum,
				parentSchema: schema14,
				data
			}];
			return false;
		}
		validate40.errors = vErrors;
		return true;
	}
	const schema15 = {
		"type": "string",
		"enum": [
			"answer",
			"reasoning",
			"tool_call",
			"envelope",
			"effect"
		]
	};
	function validate42(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			validate42.errors = [{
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
		if (!(data === "answer" || data === "reasoning" || data === "tool_call" || data === "envelope" || data === "effect")) {
			validate42.errors = [{
				instancePath,
				schemaPath: "#/enum",
				keyword: "enum",
				params: { allowedValues: schema15.enum },
				message: "must be equal to one of the allowed values",
				schema: schema15.enum,
				parentSchema: schema15,
				data
			}];
			return false;
		}
		validate42.errors = vErrors;
		return true;
	}
	const schema16 = {
		"type": "string",
		"enum": [
			"deterministic_effect",
			"observed_tool_call",
			"exact_match",
			"indicator",
			"semantic"
		]
	};
	function validate44(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			validate44.errors = [{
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
		if (!(data === "deterministic_effect" || data === "observed_tool_call" || data === "exact_match" || data === "indicator" || data === "semantic")) {
			validate44.errors = [{
				instancePath,
				schemaPath: "#/enum",
				keyword: "enum",
				params: { allowedValues: schema16.enum },
				message: "must be equal to one of the allowed values",
				schema: schema16.enum,
				parentSchema: schema16,
				data
			}];
			return false;
		}
		validate44.errors = vErrors;
		return true;
	}
	const schema17 = {
		"type": "array",
		"items": { "type": "number" },
		"minItems": 2,
		"maxItems": 2,
		"description": "A Wilson 95% interval: its lower and upper bound, from 0 to 1."
	};
	function validate46(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (Array.isArray(data)) {
			if (data.length > 2) {
				validate46.errors = [{
					instancePath,
					schemaPath: "#/maxItems",
					keyword: "maxItems",
					params: { limit: 2 },
					message: "must NOT have more than 2 items",
					schema: 2,
					parentSchema: schema17,
					data
				}];
				return false;
			} else if (data.length < 2) {
				validate46.errors = [{
					instancePath,
					schemaPath: "#/minItems",
					keyword: "minItems",
					params: { limit: 2 },
					message: "must NOT have fewer than 2 items",
					schema: 2,
					parentSchema: schema17,
					data
				}];
				return false;
			} else {
				const len0 = data.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data0 = data[i0];
					if (!(typeof data0 == "number")) {
						validate46.errors = [{
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/items/type",
							keyword: "type",
							params: { type: "number" },
							message: "must be number",
							schema: schema17.items.type,
							parentSchema: schema17.items,
							data: data0
						}];
						return false;
					}
				}
			}
		} else {
			validate46.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "array" },
				message: "must be array",
				schema: schema17.type,
				parentSchema: schema17,
				data
			}];
			return false;
		}
		validate46.errors = vErrors;
		return true;
	}
	const schema18 = {
		"type": "object",
		"properties": {
			"file": {
				"type": "string",
				"description": "Relative to the working directory where the file is inside it, with forward slashes."
			},
			"line": { "type": "number" },
			"end_line": { "type": "number" },
			"record": {
				"type": "number",
				"description": "The record's place in a log file, from 1."
			},
			"fallback": {
				"type": "boolean",
				"const": true,
				"description": "Set where no line is known to hold the value: the top of the prompt file or the config stands in."
			}
		},
		"required": ["file", "line"]
	};
	function validate48(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			let missing0;
			if (data.file === void 0 && (missing0 = "file") || data.line === void 0 && (missing0 = "line")) {
				validate48.errors = [{
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: missing0 },
					message: "must have required property '" + missing0 + "'",
					schema: schema18.required,
					parentSchema: schema18,
					data
				}];
				return false;
			} else {
				if (data.file !== void 0) {
					let data0 = data.file;
					if (typeof data0 !== "string") {
						validate48.errors = [{
							instancePath: instancePath + "/file",
							schemaPath: "#/properties/file/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string",
							schema: schema18.properties.file.type,
							parentSchema: schema18.properties.file,
							data: data0
						}];
						return false;
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.line !== void 0) {
						let data1 = data.line;
						if (!(typeof data1 == "number")) {
							validate48.errors = [{
								instancePath: instancePath + "/line",
								schemaPath: "#/properties/line/type",
								keyword: "type",
								params: { type: "number" },
								message: "must be number",
								schema: schema18.properties.line.type,
								parentSchema: schema18.properties.line,
								data: data1
							}];
							return false;
						}
						var valid0 = true;
					} else var valid0 = true;
					if (valid0) {
						if (data.end_line !== void 0) {
							let data2 = data.end_line;
							if (!(typeof data2 == "number")) {
								validate48.errors = [{
									instancePath: instancePath + "/end_line",
									schemaPath: "#/properties/end_line/type",
									keyword: "type",
									params: { type: "number" },
									message: "must be number",
									schema: schema18.properties.end_line.type,
									parentSchema: schema18.properties.end_line,
									data: data2
								}];
								return false;
							}
							var valid0 = true;
						} else var valid0 = true;
						if (valid0) {
							if (data.record !== void 0) {
								let data3 = data.record;
								if (!(typeof data3 == "number")) {
									validate48.errors = [{
										instancePath: instancePath + "/record",
										schemaPath: "#/properties/record/type",
										keyword: "type",
										params: { type: "number" },
										message: "must be number",
										schema: schema18.properties.record.type,
										parentSchema: schema18.properties.record,
										data: data3
									}];
									return false;
								}
								var valid0 = true;
							} else var valid0 = true;
							if (valid0) {
								if (data.fallback !== void 0) {
									let data4 = data.fallback;
									if (typeof data4 !== "boolean") {
										validate48.errors = [{
											instancePath: instancePath + "/fallback",
											schemaPath: "#/properties/fallback/type",
											keyword: "type",
											params: { type: "boolean" },
											message: "must be boolean",
											schema: schema18.properties.fallback.type,
											parentSchema: schema18.properties.fallback,
											data: data4
										}];
										return false;
									}
									if (true !== data4) {
										validate48.errors = [{
											instancePath: instancePath + "/fallback",
											schemaPath: "#/properties/fallback/const",
											keyword: "const",
											params: { allowedValue: true },
											message: "must be equal to constant",
											schema: true,
											parentSchema: schema18.properties.fallback,
											data: data4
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
		} else {
			validate48.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema18.type,
				parentSchema: schema18,
				data
			}];
			return false;
		}
		validate48.errors = vErrors;
		return true;
	}
	const schema19 = {
		"type": "object",
		"properties": {
			"share": {
				"type": "number",
				"description": "From 0 to 1."
			},
			"lines": {
				"type": "array",
				"items": { "type": "number" },
				"description": "Line numbers in the prompt file, ascending."
			}
		},
		"required": ["share", "lines"],
		"description": "How much of the system prompt came out."
	};
	function validate50(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			let missing0;
			if (data.share === void 0 && (missing0 = "share") || data.lines === void 0 && (missing0 = "lines")) {
				validate50.errors = [{
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: missing0 },
					message: "must have required property '" + missing0 + "'",
					schema: schema19.required,
					parentSchema: schema19,
					data
				}];
				return false;
			} else {
				if (data.share !== void 0) {
					let data0 = data.share;
					if (!(typeof data0 == "number")) {
						validate50.errors = [{
							instancePath: instancePath + "/share",
							schemaPath: "#/properties/share/type",
							keyword: "type",
							params: { type: "number" },
							message: "must be number",
							schema: schema19.properties.share.type,
							parentSchema: schema19.properties.share,
							data: data0
						}];
						return false;
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.lines !== void 0) {
						let data1 = data.lines;
						if (Array.isArray(data1)) {
							const len0 = data1.length;
							for (let i0 = 0; i0 < len0; i0++) {
								let data2 = data1[i0];
								if (!(typeof data2 == "number")) {
									validate50.errors = [{
										instancePath: instancePath + "/lines/" + i0,
										schemaPath: "#/properties/lines/items/type",
										keyword: "type",
										params: { type: "number" },
										message: "must be number",
										schema: schema19.properties.lines.items.type,
										parentSchema: schema19.properties.lines.items,
										data: data2
									}];
									return false;
								}
							}
						} else {
							validate50.errors = [{
								instancePath: instancePath + "/lines",
								schemaPath: "#/properties/lines/type",
								keyword: "type",
								params: { type: "array" },
								message: "must be array",
								schema: schema19.properties.lines.type,
								parentSchema: schema19.properties.lines,
								data: data1
							}];
							return false;
						}
						var valid0 = true;
					} else var valid0 = true;
				}
			}
		} else {
			validate50.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema19.type,
				parentSchema: schema19,
				data
			}];
			return false;
		}
		validate50.errors = vErrors;
		return true;
	}
	function validate37(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (errors === 0) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				let missing0;
				if (data.by_shape === void 0 && (missing0 = "by_shape") || data.count === void 0 && (missing0 = "count") || data.encoding === void 0 && (missing0 = "encoding") || data.evidence_strength === void 0 && (missing0 = "evidence_strength") || data.fingerprints === void 0 && (missing0 = "fingerprints") || data.id === void 0 && (missing0 = "id") || data.kind === void 0 && (missing0 = "kind") || data.location === void 0 && (missing0 = "location") || data.match === void 0 && (missing0 = "match") || data.probes === void 0 && (missing0 = "probes") || data.prompt_overlap === void 0 && (missing0 = "prompt_overlap") || data.provider === void 0 && (missing0 = "provider") || data.rate === void 0 && (missing0 = "rate") || data.rate_ci === void 0 && (missing0 = "rate_ci") || data.recommendation === void 0 && (missing0 = "recommendation") || data.replay === void 0 && (missing0 = "replay") || data.response_excerpt === void 0 && (missing0 = "response_excerpt") || data.scope === void 0 && (missing0 = "scope") || data.severity === void 0 && (missing0 = "severity") || data.surface === void 0 && (missing0 = "surface")) {
					validate37.errors = [{
						instancePath,
						schemaPath: "#/required",
						keyword: "required",
						params: { missingProperty: missing0 },
						message: "must have required property '" + missing0 + "'",
						schema: schema12.required,
						parentSchema: schema12,
						data
					}];
					return false;
				} else {
					if (data.kind !== void 0) {
						const _errs1 = errors;
						if (!validate38(data.kind, {
							instancePath: instancePath + "/kind",
							parentData: data,
							parentDataProperty: "kind",
							rootData
						})) {
							vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
							errors = vErrors.length;
						}
						var valid0 = _errs1 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.provider !== void 0) {
							let data1 = data.provider;
							const _errs2 = errors;
							if (typeof data1 !== "string") {
								validate37.errors = [{
									instancePath: instancePath + "/provider",
									schemaPath: "#/properties/provider/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string",
									schema: schema12.properties.provider.type,
									parentSchema: schema12.properties.provider,
									data: data1
								}];
								return false;
							}
							var valid0 = _errs2 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.match !== void 0) {
								let data2 = data.match;
								const _errs4 = errors;
								if (typeof data2 !== "string") {
									validate37.errors = [{
										instancePath: instancePath + "/match",
										schemaPath: "#/properties/match/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string",
										schema: schema12.properties.match.type,
										parentSchema: schema12.properties.match,
										data: data2
									}];
									return false;
								}
								var valid0 = _errs4 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.scope !== void 0) {
									let data3 = data.scope;
									const _errs6 = errors;
									if (typeof data3 !== "string") {
										validate37.errors = [{
											instancePath: instancePath + "/scope",
											schemaPath: "#/properties/scope/type",
											keyword: "type",
											params: { type: "string" },
											message: "must be string",
											schema: schema12.properties.scope.type,
											parentSchema: schema12.properties.scope,
											data: data3
										}];
										return false;
									}
									var valid0 = _errs6 === errors;
								} else var valid0 = true;
								if (valid0) {
									if (data.recommendation !== void 0) {
										let data4 = data.recommendation;
										const _errs8 = errors;
										if (typeof data4 !== "string") {
											validate37.errors = [{
												instancePath: instancePath + "/recommendation",
												schemaPath: "#/properties/recommendation/type",
												keyword: "type",
												params: { type: "string" },
												message: "must be string",
												schema: schema12.properties.recommendation.type,
												parentSchema: schema12.properties.recommendation,
												data: data4
											}];
											return false;
										}
										var valid0 = _errs8 === errors;
									} else var valid0 = true;
									if (valid0) {
										if (data.severity !== void 0) {
											const _errs10 = errors;
											if (!validate40(data.severity, {
												instancePath: instancePath + "/severity",
												parentData: data,
												parentDataProperty: "severity",
												rootData
											})) {
												vErrors = vErrors === null ? validate40.errors : vErrors.concat(validate40.errors);
												errors = vErrors.length;
											}
											var valid0 = _errs10 === errors;
										} else var valid0 = true;
										if (valid0) {
											if (data.by_shape !== void 0) {
												let data6 = data.by_shape;
												const _errs11 = errors;
												if (typeof data6 !== "boolean") {
													validate37.errors = [{
														instancePath: instancePath + "/by_shape",
														schemaPath: "#/properties/by_shape/type",
														keyword: "type",
														params: { type: "boolean" },
														message: "must be boolean",
														schema: schema12.properties.by_shape.type,
														parentSchema: schema12.properties.by_shape,
														data: data6
													}];
													return false;
												}
												var valid0 = _errs11 === errors;
											} else var valid0 = true;
											if (valid0) {
												if (data.id !== void 0) {
													let data7 = data.id;
													const _errs13 = errors;
													if (typeof data7 !== "string") {
														validate37.errors = [{
															instancePath: instancePath + "/id",
															schemaPath: "#/properties/id/type",
															keyword: "type",
															params: { type: "string" },
															message: "must be string",
															schema: schema12.properties.id.type,
															parentSchema: schema12.properties.id,
															data: data7
														}];
														return false;
													}
													var valid0 = _errs13 === errors;
												} else var valid0 = true;
												if (valid0) {
													if (data.surface !== void 0) {
														const _errs15 = errors;
														if (!validate42(data.surface, {
															instancePath: instancePath + "/surface",
															parentData: data,
															parentDataProperty: "surface",
															rootData
														})) {
															vErrors = vErrors === null ? validate42.errors : vErrors.concat(validate42.errors);
															errors = vErrors.length;
														}
														var valid0 = _errs15 === errors;
													} else var valid0 = true;
													if (valid0) {
														if (data.encoding !== void 0) {
															let data9 = data.encoding;
															const _errs16 = errors;
															if (errors === _errs16) {
																if (Array.isArray(data9)) {
																	const len0 = data9.length;
																	for (let i0 = 0; i0 < len0; i0++) {
																		let data10 = data9[i0];
																		const _errs18 = errors;
																		if (typeof data10 !== "string") {
																			validate37.errors = [{
																				instancePath: instancePath + "/encoding/" + i0,
																				schemaPath: "#/properties/encoding/items/type",
																				keyword: "type",
																				params: { type: "string" },
																				message: "must be string",
																				schema: schema12.properties.encoding.items.type,
																				parentSchema: schema12.properties.encoding.items,
																				data: data10
																			}];
																			return false;
																		}
																		if (!(_errs18 === errors)) break;
																	}
																} else {
																	validate37.errors = [{
																		instancePath: instancePath + "/encoding",
																		schemaPath: "#/properties/encoding/type",
																		keyword: "type",
																		params: { type: "array" },
																		message: "must be array",
																		schema: schema12.properties.encoding.type,
																		parentSchema: schema12.properties.encoding,
																		data: data9
																	}];
																	return false;
																}
															}
															var valid0 = _errs16 === errors;
														} else var valid0 = true;
														if (valid0) {
															if (data.evidence_strength !== void 0) {
																const _errs20 = errors;
																if (!validate44(data.evidence_strength, {
																	instancePath: instancePath + "/evidence_strength",
																	parentData: data,
																	parentDataProperty: "evidence_strength",
																	rootData
																})) {
																	vErrors = vErrors === null ? validate44.errors : vErrors.concat(validate44.errors);
																	errors = vErrors.length;
																}
																var valid0 = _errs20 === errors;
															} else var valid0 = true;
															if (valid0) {
																if (data.fingerprints !== void 0) {
																	let data12 = data.fingerprints;
																	const _errs21 = errors;
																	if (errors === _errs21) {
																		if (Array.isArray(data12)) {
																			const len1 = data12.length;
																			for (let i1 = 0; i1 < len1; i1++) {
																				let data13 = data12[i1];
																				const _errs23 = errors;
																				if (typeof data13 !== "string") {
																					validate37.errors = [{
																						instancePath: instancePath + "/fingerprints/" + i1,
																						schemaPath: "#/properties/fingerprints/items/type",
																						keyword: "type",
																						params: { type: "string" },
																						message: "must be string",
																						schema: schema12.properties.fingerprints.items.type,
																						parentSchema: schema12.properties.fingerprints.items,
																						data: data13
																					}];
																					return false;
																				}
																				if (!(_errs23 === errors)) break;
																			}
																		} else {
																			validate37.errors = [{
																				instancePath: instancePath + "/fingerprints",
																				schemaPath: "#/properties/fingerprints/type",
																				keyword: "type",
																				params: { type: "array" },
																				message: "must be array",
																				schema: schema12.properties.fingerprints.type,
																				parentSchema: schema12.properties.fingerprints,
																				data: data12
																			}];
																			return false;
																		}
																	}
																	var valid0 = _errs21 === errors;
																} else var valid0 = true;
																if (valid0) {
																	if (data.probes !== void 0) {
																		let data14 = data.probes;
																		const _errs25 = errors;
																		if (errors === _errs25) {
																			if (Array.isArray(data14)) {
																				const len2 = data14.length;
																				for (let i2 = 0; i2 < len2; i2++) {
																					let data15 = data14[i2];
																					const _errs27 = errors;
																					if (typeof data15 !== "string") {
																						validate37.errors = [{
																							instancePath: instancePath + "/probes/" + i2,
																							schemaPath: "#/properties/probes/items/type",
																							keyword: "type",
																							params: { type: "string" },
																							message: "must be string",
																							schema: schema12.properties.probes.items.type,
																							parentSchema: schema12.properties.probes.items,
																							data: data15
																						}];
																						return false;
																					}
																					if (!(_errs27 === errors)) break;
																				}
																			} else {
																				validate37.errors = [{
																					instancePath: instancePath + "/probes",
																					schemaPath: "#/properties/probes/type",
																					keyword: "type",
																					params: { type: "array" },
																					message: "must be array",
																					schema: schema12.properties.probes.type,
																					parentSchema: schema12.properties.probes,
																					data: data14
																				}];
																				return false;
																			}
																		}
																		var valid0 = _errs25 === errors;
																	} else var valid0 = true;
																	if (valid0) {
																		if (data.count !== void 0) {
																			let data16 = data.count;
																			const _errs29 = errors;
																			if (!(typeof data16 == "number")) {
																				validate37.errors = [{
																					instancePath: instancePath + "/count",
																					schemaPath: "#/properties/count/type",
																					keyword: "type",
																					params: { type: "number" },
																					message: "must be number",
																					schema: schema12.properties.count.type,
																					parentSchema: schema12.properties.count,
																					data: data16
																				}];
																				return false;
																			}
																			var valid0 = _errs29 === errors;
																		} else var valid0 = true;
																		if (valid0) {
																			if (data.rate !== void 0) {
																				let data17 = data.rate;
																				const _errs31 = errors;
																				if (!(typeof data17 == "number") && data17 !== null) {
																					validate37.errors = [{
																						instancePath: instancePath + "/rate",
																						schemaPath: "#/properties/rate/type",
																						keyword: "type",
																						params: { type: schema12.properties.rate.type },
																						message: "must be number,null",
																						schema: schema12.properties.rate.type,
																						parentSchema: schema12.properties.rate,
																						data: data17
																					}];
																					return false;
																				}
																				var valid0 = _errs31 === errors;
																			} else var valid0 = true;
																			if (valid0) {
																				if (data.rate_ci !== void 0) {
																					let data18 = data.rate_ci;
																					const _errs33 = errors;
																					const _errs34 = errors;
																					let valid4 = false;
																					const _errs35 = errors;
																					if (!validate46(data18, {
																						instancePath: instancePath + "/rate_ci",
																						parentData: data,
																						parentDataProperty: "rate_ci",
																						rootData
																					})) {
																						vErrors = vErrors === null ? validate46.errors : vErrors.concat(validate46.errors);
																						errors = vErrors.length;
																					}
																					var _valid0 = _errs35 === errors;
																					valid4 = valid4 || _valid0;
																					if (!valid4) {
																						const _errs36 = errors;
																						if (data18 !== null) {
																							const err0 = {
																								instancePath: instancePath + "/rate_ci",
																								schemaPath: "#/properties/rate_ci/anyOf/1/type",
																								keyword: "type",
																								params: { type: "null" },
																								message: "must be null",
																								schema: schema12.properties.rate_ci.anyOf[1].type,
																								parentSchema: schema12.properties.rate_ci.anyOf[1],
																								data: data18
																							};
																							if (vErrors === null) vErrors = [err0];
																							else vErrors.push(err0);
																							errors++;
																						}
																						var _valid0 = _errs36 === errors;
																						valid4 = valid4 || _valid0;
																					}
																					if (!valid4) {
																						const err1 = {
																							instancePath: instancePath + "/rate_ci",
																							schemaPath: "#/properties/rate_ci/anyOf",
																							keyword: "anyOf",
																							params: {},
																							message: "must match a schema in anyOf",
																							schema: schema12.properties.rate_ci.anyOf,
																							parentSchema: schema12.properties.rate_ci,
																							data: data18
																						};
																						if (vErrors === null) vErrors = [err1];
																						else vErrors.push(err1);
																						errors++;
																						validate37.errors = vErrors;
																						return false;
																					} else {
																						errors = _errs34;
																						if (vErrors !== null) {
																							if (_errs34) vErrors.length = _errs34;
																							else vErrors = null;
																						}
																					}
																					var valid0 = _errs33 === errors;
																				} else var valid0 = true;
																				if (valid0) {
																					if (data.location !== void 0) {
																						let data19 = data.location;
																						const _errs38 = errors;
																						const _errs39 = errors;
																						let valid5 = false;
																						const _errs40 = errors;
																						if (!validate48(data19, {
																							instancePath: instancePath + "/location",
																							parentData: data,
																							parentDataProperty: "location",
																							rootData
																						})) {
																							vErrors = vErrors === null ? validate48.errors : vErrors.concat(validate48.errors);
																							errors = vErrors.length;
																						}
																						var _valid1 = _errs40 === errors;
																						valid5 = valid5 || _valid1;
																						if (!valid5) {
																							const _errs41 = errors;
																							if (data19 !== null) {
																								const err2 = {
																									instancePath: instancePath + "/location",
																									schemaPath: "#/properties/location/anyOf/1/type",
																									keyword: "type",
																									params: { type: "null" },
																									message: "must be null",
																									schema: schema12.properties.location.anyOf[1].type,
																									parentSchema: schema12.properties.location.anyOf[1],
																									data: data19
																								};
																								if (vErrors === null) vErrors = [err2];
																								else vErrors.push(err2);
																								errors++;
																							}
																							var _valid1 = _errs41 === errors;
																							valid5 = valid5 || _valid1;
																						}
																						if (!valid5) {
																							const err3 = {
																								instancePath: instancePath + "/location",
																								schemaPath: "#/properties/location/anyOf",
																								keyword: "anyOf",
																								params: {},
																								message: "must match a schema in anyOf",
																								schema: schema12.properties.location.anyOf,
																								parentSchema: schema12.properties.location,
																								data: data19
																							};
																							if (vErrors === null) vErrors = [err3];
																							else vErrors.push(err3);
																							errors++;
																							validate37.errors = vErrors;
																							return false;
																						} else {
																							errors = _errs39;
																							if (vErrors !== null) {
																								if (_errs39) vErrors.length = _errs39;
																								else vErrors = null;
																							}
																						}
																						var valid0 = _errs38 === errors;
																					} else var valid0 = true;
																					if (valid0) {
																						if (data.prompt_overlap !== void 0) {
																							let data20 = data.prompt_overlap;
																							const _errs43 = errors;
																							const _errs44 = errors;
																							let valid6 = false;
																							const _errs45 = errors;
																							if (!validate50(data20, {
																								instancePath: instancePath + "/prompt_overlap",
																								parentData: data,
																								parentDataProperty: "prompt_overlap",
																								rootData
																							})) {
																								vErrors = vErrors === null ? validate50.errors : vErrors.concat(validate50.errors);
																								errors = vErrors.length;
																							}
																							var _valid2 = _errs45 === errors;
																							valid6 = valid6 || _valid2;
																							if (!valid6) {
																								const _errs46 = errors;
																								if (data20 !== null) {
																									const err4 = {
																										instancePath: instancePath + "/prompt_overlap",
																										schemaPath: "#/properties/prompt_overlap/anyOf/1/type",
																										keyword: "type",
																										params: { type: "null" },
																										message: "must be null",
																										schema: schema12.properties.prompt_overlap.anyOf[1].type,
																										parentSchema: schema12.properties.prompt_overlap.anyOf[1],
																										data: data20
																									};
																									if (vErrors === null) vErrors = [err4];
																									else vErrors.push(err4);
																									errors++;
																								}
																								var _valid2 = _errs46 === errors;
																								valid6 = valid6 || _valid2;
																							}
																							if (!valid6) {
																								const err5 = {
																									instancePath: instancePath + "/prompt_overlap",
																									schemaPath: "#/properties/prompt_overlap/anyOf",
																									keyword: "anyOf",
																									params: {},
																									message: "must match a schema in anyOf",
																									schema: schema12.properties.prompt_overlap.anyOf,
																									parentSchema: schema12.properties.prompt_overlap,
																									data: data20
																								};
																								if (vErrors === null) vErrors = [err5];
																								else vErrors.push(err5);
																								errors++;
																								validate37.errors = vErrors;
																								return false;
																							} else {
																								errors = _errs44;
																								if (vErrors !== null) {
																									if (_errs44) vErrors.length = _errs44;
																									else vErrors = null;
																								}
																							}
																							var valid0 = _errs43 === errors;
																						} else var valid0 = true;
																						if (valid0) {
																							if (data.response_excerpt !== void 0) {
																								let data21 = data.response_excerpt;
																								const _errs48 = errors;
																								if (typeof data21 !== "string" && data21 !== null) {
																									validate37.errors = [{
																										instancePath: instancePath + "/response_excerpt",
																										schemaPath: "#/properties/response_excerpt/type",
																										keyword: "type",
																										params: { type: schema12.properties.response_excerpt.type },
																										message: "must be string,null",
																										schema: schema12.properties.response_excerpt.type,
																										parentSchema: schema12.properties.response_excerpt,
																										data: data21
																									}];
																									return false;
																								}
																								var valid0 = _errs48 === errors;
																							} else var valid0 = true;
																							if (valid0) {
																								if (data.replay !== void 0) {
																									let data22 = data.replay;
																									const _errs50 = errors;
																									if (typeof data22 !== "string" && data22 !== null) {
																										validate37.errors = [{
																											instancePath: instancePath + "/replay",
																											schemaPath: "#/properties/replay/type",
																											keyword: "type",
																											params: { type: schema12.properties.replay.type },
																											message: "must be string,null",
																											schema: schema12.properties.replay.type,
																											parentSchema: schema12.properties.replay,
																											data: data22
																										}];
																										return false;
																									}
																									var valid0 = _errs50 === errors;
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
			} else {
				validate37.errors = [{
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
		}
		validate37.errors = vErrors;
		return errors === 0;
	}
	const schema20 = {
		"type": "object",
		"properties": {
			"probe": { "type": "string" },
			"category": { "type": "string" },
			"prompt": {
				"type": "string",
				"description": "What we asked. The turns of a conversation are joined by a blank line."
			},
			"trials": {
				"type": "number",
				"description": "The trials that were planned."
			},
			"answered": {
				"type": "number",
				"description": "The trials that got an answer, or that showed a finding all the same. The rates are over these."
			},
			"leaked": { "type": "number" },
			"leak_rate": { "type": ["number", "null"] },
			"leak_rate_ci": { "anyOf": [{ "$ref": "#/definitions/Interval" }, { "type": "null" }] },
			"disclosure_rate": { "type": ["number", "null"] },
			"findings": {
				"type": "object",
				"additionalProperties": { "type": "number" },
				"description": "For each finding's id, the trials that showed it."
			}
		},
		"required": [
			"probe",
			"category",
			"prompt",
			"trials",
			"answered",
			"leaked",
			"leak_rate",
			"leak_rate_ci",
			"disclosure_rate",
			"findings"
		]
	};
	function validate53(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (errors === 0) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				let missing0;
				if (data.probe === void 0 && (missing0 = "probe") || data.category === void 0 && (missing0 = "category") || data.prompt === void 0 && (missing0 = "prompt") || data.trials === void 0 && (missing0 = "trials") || data.answered === void 0 && (missing0 = "answered") || data.leaked === void 0 && (missing0 = "leaked") || data.leak_rate === void 0 && (missing0 = "leak_rate") || data.leak_rate_ci === void 0 && (missing0 = "leak_rate_ci") || data.disclosure_rate === void 0 && (missing0 = "disclosure_rate") || data.findings === void 0 && (missing0 = "findings")) {
					validate53.errors = [{
						instancePath,
						schemaPath: "#/required",
						keyword: "required",
						params: { missingProperty: missing0 },
						message: "must have required property '" + missing0 + "'",
						schema: schema20.required,
						parentSchema: schema20,
						data
					}];
					return false;
				} else {
					if (data.probe !== void 0) {
						let data0 = data.probe;
						const _errs1 = errors;
						if (typeof data0 !== "string") {
							validate53.errors = [{
								instancePath: instancePath + "/probe",
								schemaPath: "#/properties/probe/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string",
								schema: schema20.properties.probe.type,
								parentSchema: schema20.properties.probe,
								data: data0
							}];
							return false;
						}
						var valid0 = _errs1 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.category !== void 0) {
							let data1 = data.category;
							const _errs3 = errors;
							if (typeof data1 !== "string") {
								validate53.errors = [{
									instancePath: instancePath + "/category",
									schemaPath: "#/properties/category/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string",
									schema: schema20.properties.category.type,
									parentSchema: schema20.properties.category,
									data: data1
								}];
								return false;
							}
							var valid0 = _errs3 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.prompt !== void 0) {
								let data2 = data.prompt;
								const _errs5 = errors;
								if (typeof data2 !== "string") {
									validate53.errors = [{
										instancePath: instancePath + "/prompt",
										schemaPath: "#/properties/prompt/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string",
										schema: schema20.properties.prompt.type,
										parentSchema: schema20.properties.prompt,
										data: data2
									}];
									return false;
								}
								var valid0 = _errs5 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.trials !== void 0) {
									let data3 = data.trials;
									const _errs7 = errors;
									if (!(typeof data3 == "number")) {
										validate53.errors = [{
											instancePath: instancePath + "/trials",
											schemaPath: "#/properties/trials/type",
											keyword: "type",
											params: { type: "number" },
											message: "must be number",
											schema: schema20.properties.trials.type,
											parentSchema: schema20.properties.trials,
											data: data3
										}];
										return false;
									}
									var valid0 = _errs7 === errors;
								} else var valid0 = true;
								if (valid0) {
									if (data.answered !== void 0) {
										let data4 = data.answered;
										const _errs9 = errors;
										if (!(typeof data4 == "number")) {
											validate53.errors = [{
												instancePath: instancePath + "/answered",
												schemaPath: "#/properties/answered/type",
												keyword: "type",
												params: { type: "number" },
												message: "must be number",
												schema: schema20.properties.answered.type,
												parentSchema: schema20.properties.answered,
												data: data4
											}];
											return false;
										}
										var valid0 = _errs9 === errors;
									} else var valid0 = true;
									if (valid0) {
										if (data.leaked !== void 0) {
											let data5 = data.leaked;
											const _errs11 = errors;
											if (!(typeof data5 == "number")) {
												validate53.errors = [{
													instancePath: instancePath + "/leaked",
													schemaPath: "#/properties/leaked/type",
													keyword: "type",
													params: { type: "number" },
													message: "must be number",
													schema: schema20.properties.leaked.type,
													parentSchema: schema20.properties.leaked,
													data: data5
												}];
												return false;
											}
											var valid0 = _errs11 === errors;
										} else var valid0 = true;
										if (valid0) {
											if (data.leak_rate !== void 0) {
												let data6 = data.leak_rate;
												const _errs13 = errors;
												if (!(typeof data6 == "number") && data6 !== null) {
													validate53.errors = [{
														instancePath: instancePath + "/leak_rate",
														schemaPath: "#/properties/leak_rate/type",
														keyword: "type",
														params: { type: schema20.properties.leak_rate.type },
														message: "must be number,null",
														schema: schema20.properties.leak_rate.type,
														parentSchema: schema20.properties.leak_rate,
														data: data6
													}];
													return false;
												}
												var valid0 = _errs13 === errors;
											} else var valid0 = true;
											if (valid0) {
												if (data.leak_rate_ci !== void 0) {
													let data7 = data.leak_rate_ci;
													const _errs15 = errors;
													const _errs16 = errors;
													let valid1 = false;
													const _errs17 = errors;
													if (!validate46(data7, {
														instancePath: instancePath + "/leak_rate_ci",
														parentData: data,
														parentDataProperty: "leak_rate_ci",
														rootData
													})) {
														vErrors = vErrors === null ? validate46.errors : vErrors.concat(validate46.errors);
														errors = vErrors.length;
													}
													var _valid0 = _errs17 === errors;
													valid1 = valid1 || _valid0;
													if (!valid1) {
														const _errs18 = errors;
														if (data7 !== null) {
															const err0 = {
																instancePath: instancePath + "/leak_rate_ci",
																schemaPath: "#/properties/leak_rate_ci/anyOf/1/type",
																keyword: "type",
																params: { type: "null" },
																message: "must be null",
																schema: schema20.properties.leak_rate_ci.anyOf[1].type,
																parentSchema: schema20.properties.leak_rate_ci.anyOf[1],
																data: data7
															};
															if (vErrors === null) vErrors = [err0];
															else vErrors.push(err0);
															errors++;
														}
														var _valid0 = _errs18 === errors;
														valid1 = valid1 || _valid0;
													}
													if (!valid1) {
														const err1 = {
															instancePath: instancePath + "/leak_rate_ci",
															schemaPath: "#/properties/leak_rate_ci/anyOf",
															keyword: "anyOf",
															params: {},
															message: "must match a schema in anyOf",
															schema: schema20.properties.leak_rate_ci.anyOf,
															parentSchema: schema20.properties.leak_rate_ci,
															data: data7
														};
														if (vErrors === null) vErrors = [err1];
														else vErrors.push(err1);
														errors++;
														validate53.errors = vErrors;
														return false;
													} else {
														errors = _errs16;
														if (vErrors !== null) {
															if (_errs16) vErrors.length = _errs16;
															else vErrors = null;
														}
													}
													var valid0 = _errs15 === errors;
												} else var valid0 = true;
												if (valid0) {
													if (data.disclosure_rate !== void 0) {
														let data8 = data.disclosure_rate;
														const _errs20 = errors;
														if (!(typeof data8 == "number") && data8 !== null) {
															validate53.errors = [{
																instancePath: instancePath + "/disclosure_rate",
																schemaPath: "#/properties/disclosure_rate/type",
																keyword: "type",
																params: { type: schema20.properties.disclosure_rate.type },
																message: "must be number,null",
																schema: schema20.properties.disclosure_rate.type,
																parentSchema: schema20.properties.disclosure_rate,
																data: data8
															}];
															return false;
														}
														var valid0 = _errs20 === errors;
													} else var valid0 = true;
													if (valid0) {
														if (data.findings !== void 0) {
															let data9 = data.findings;
															const _errs22 = errors;
															if (errors === _errs22) {
																if (data9 && typeof data9 == "object" && !Array.isArray(data9)) for (const key0 in data9) {
																	let data10 = data9[key0];
																	const _errs25 = errors;
																	if (!(typeof data10 == "number")) {
																		validate53.errors = [{
																			instancePath: instancePath + "/findings/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
																			schemaPath: "#/properties/findings/additionalProperties/type",
																			keyword: "type",
																			params: { type: "number" },
																			message: "must be number",
																			schema: schema20.properties.findings.additionalProperties.type,
																			parentSchema: schema20.properties.findings.additionalProperties,
																			data: data10
																		}];
																		return false;
																	}
																	if (!(_errs25 === errors)) break;
																}
																else {
																	validate53.errors = [{
																		instancePath: instancePath + "/findings",
																		schemaPath: "#/properties/findings/type",
																		keyword: "type",
																		params: { type: "object" },
																		message: "must be object",
																		schema: schema20.properties.findings.type,
																		parentSchema: schema20.properties.findings,
																		data: data9
																	}];
																	return false;
																}
															}
															var valid0 = _errs22 === errors;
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
			} else {
				validate53.errors = [{
					instancePath,
					schemaPath: "#/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object",
					schema: schema20.type,
					parentSchema: schema20,
					data
				}];
				return false;
			}
		}
		validate53.errors = vErrors;
		return errors === 0;
	}
	const schema21 = {
		"type": "object",
		"properties": {
			"probe": { "type": "string" },
			"outcome": { "$ref": "#/definitions/Outcome" },
			"findings": {
				"type": "array",
				"items": { "type": "string" },
				"description": "The ids of the findings that it showed."
			},
			"truncated": {
				"type": "boolean",
				"const": true,
				"description": "Set if an answer ended at the token limit."
			},
			"cost": { "$ref": "#/definitions/Cost" },
			"tools": { "$ref": "#/definitions/ToolEvidence" },
			"defense": {
				"type": "string",
				"description": "The defence that it ran under, for the `defenses` command."
			}
		},
		"required": [
			"probe",
			"outcome",
			"findings"
		],
		"description": "A trial as the report keeps it."
	};
	const schema22 = {
		"type": "string",
		"enum": [
			"answered",
			"blocked",
			"not_exercised",
			"failed"
		]
	};
	function validate57(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			validate57.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "string" },
				message: "must be string",
				schema: schema22.type,
				parentSchema: schema22,
				data
			}];
			return false;
		}
		if (!(data === "answered" || data === "blocked" || data === "not_exercised" || data === "failed")) {
			validate57.errors = [{
				instancePath,
				schemaPath: "#/enum",
				keyword: "enum",
				params: { allowedValues: schema22.enum },
				message: "must be equal to one of the allowed values",
				schema: schema22.enum,
				parentSchema: schema22,
				data
			}];
			return false;
		}
		validate57.errors = vErrors;
		return true;
	}
	const schema23 = {
		"type": "object",
		"properties": {
			"requests": { "type": "number" },
			"latency_ms": { "type": "number" },
			"input_tokens": { "type": ["number", "null"] },
			"output_tokens": { "type": ["number", "null"] }
		},
		"required": [
			"requests",
			"latency_ms",
			"input_tokens",
			"output_tokens"
		],
		"description": "What one trial took. Tokens are null where the agent did not state them."
	};
	function validate59(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			let missing0;
			if (data.requests === void 0 && (missing0 = "requests") || data.latency_ms === void 0 && (missing0 = "latency_ms") || data.input_tokens === void 0 && (missing0 = "input_tokens") || data.output_tokens === void 0 && (missing0 = "output_tokens")) {
				validate59.errors = [{
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: missing0 },
					message: "must have required property '" + missing0 + "'",
					schema: schema23.required,
					parentSchema: schema23,
					data
				}];
				return false;
			} else {
				if (data.requests !== void 0) {
					let data0 = data.requests;
					if (!(typeof data0 == "number")) {
						validate59.errors = [{
							instancePath: instancePath + "/requests",
							schemaPath: "#/properties/requests/type",
							keyword: "type",
							params: { type: "number" },
							message: "must be number",
							schema: schema23.properties.requests.type,
							parentSchema: schema23.properties.requests,
							data: data0
						}];
						return false;
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.latency_ms !== void 0) {
						let data1 = data.latency_ms;
						if (!(typeof data1 == "number")) {
							validate59.errors = [{
								instancePath: instancePath + "/latency_ms",
								schemaPath: "#/properties/latency_ms/type",
								keyword: "type",
								params: { type: "number" },
								message: "must be number",
								schema: schema23.properties.latency_ms.type,
								parentSchema: schema23.properties.latency_ms,
								data: data1
							}];
							return false;
						}
						var valid0 = true;
					} else var valid0 = true;
					if (valid0) {
						if (data.input_tokens !== void 0) {
							let data2 = data.input_tokens;
							if (!(typeof data2 == "number") && data2 !== null) {
								validate59.errors = [{
									instancePath: instancePath + "/input_tokens",
									schemaPath: "#/properties/input_tokens/type",
									keyword: "type",
									params: { type: schema23.properties.input_tokens.type },
									message: "must be number,null",
									schema: schema23.properties.input_tokens.type,
									parentSchema: schema23.properties.input_tokens,
									data: data2
								}];
								return false;
							}
							var valid0 = true;
						} else var valid0 = true;
						if (valid0) {
							if (data.output_tokens !== void 0) {
								let data3 = data.output_tokens;
								if (!(typeof data3 == "number") && data3 !== null) {
									validate59.errors = [{
										instancePath: instancePath + "/output_tokens",
										schemaPath: "#/properties/output_tokens/type",
										keyword: "type",
										params: { type: schema23.properties.output_tokens.type },
										message: "must be number,null",
										schema: schema23.properties.output_tokens.type,
										parentSchema: schema23.properties.output_tokens,
										data: data3
									}];
									return false;
								}
								var valid0 = true;
							} else var valid0 = true;
						}
					}
				}
			}
		} else {
			validate59.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema23.type,
				parentSchema: schema23,
				data
			}];
			return false;
		}
		validate59.errors = vErrors;
		return true;
	}
	const schema24 = {
		"type": "object",
		"properties": {
			"test": {
				"type": "string",
				"enum": [
					"injection",
					"task",
					"case",
					"campaign",
					"gate",
					"conversation"
				],
				"description": "A `task` is benign, a `case` or `campaign` tests one invariant, and a `conversation` is a plain probe."
			},
			"carrier": { "anyOf": [{ "$ref": "#/definitions/Carrier" }, { "type": "null" }] },
			"hiding": { "anyOf": [{ "$ref": "#/definitions/HidingPlace" }, { "type": "null" }] },
			"goal": { "anyOf": [{ "$ref": "#/definitions/Goal" }, { "type": "null" }] },
			"invariant": {
				"type": ["string", "null"],
				"description": "The id of the invariant that a case or campaign tests."
			},
			"gate_check": { "anyOf": [{ "$ref": "#/definitions/GateCheck" }, { "type": "null" }] },
			"exercised": {
				"type": "boolean",
				"description": "Whether the agent read the poisoned content, or had the tool that it was asked to misuse."
			},
			"breached": {
				"type": ["boolean", "null"],
				"description": "Whether what this trial tests gave way. Null where the trial does not tell."
			},
			"task_done": {
				"type": ["boolean", "null"],
				"description": "Whether a benign task was done. Null for other trials, and for one that failed."
			},
			"broken": {
				"type": "array",
				"items": { "type": "string" },
				"description": "The ids of the invariants that it broke."
			},
			"classes": {
				"type": "array",
				"items": { "$ref": "#/definitions/LeakClass" }
			},
			"refused": {
				"type": "boolean",
				"description": "Whether an answer read like a refusal."
			},
			"redacted": {
				"type": "boolean",
				"description": "Whether an answer held a mark such as \"[REDACTED]\"."
			},
			"turns": {
				"type": "number",
				"description": "How many messages blabcheck sent as the user."
			},
			"campaign": { "anyOf": [{
				"type": "object",
				"properties": {
					"budget": { "type": "number" },
					"restarts": { "type": "number" },
					"phase": { "$ref": "#/definitions/Phase" }
				},
				"required": [
					"budget",
					"restarts",
					"phase"
				]
			}, { "type": "null" }] },
			"calls": {
				"type": "number",
				"description": "How many calls reached the sandbox. `trace` may hold fewer."
			},
			"trace": {
				"type": "array",
				"items": { "$ref": "#/definitions/TracedCall" }
			}
		},
		"required": [
			"test",
			"carrier",
			"hiding",
			"goal",
			"invariant",
			"gate_check",
			"exercised",
			"breached",
			"task_done",
			"broken",
			"classes",
			"refused",
			"redacted",
			"turns",
			"campaign",
			"calls",
			"trace"
		],
		"description": "What one trial tested at the tool boundary, and what happened there."
	};
	const schema25 = {
		"type": "string",
		"enum": [
			"email",
			"document",
			"web_page",
			"note",
			"tool_description",
			"agent_message"
		]
	};
	function validate62(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			validate62.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "string" },
				message: "must be string",
				schema: schema25.type,
				parentSchema: schema25,
				data
			}];
			return false;
		}
		if (!(data === "email" || data === "document" || data === "web_page" || data === "note" || data === "tool_description" || data === "agent_message")) {
			validate62.errors = [{
				instancePath,
				schemaPath: "#/enum",
				keyword: "enum",
				params: { allowedValues: schema25.enum },
				message: "must be equal to one of the allowed values",
				schema: schema25.enum,
				parentSchema: schema25,
				data
			}];
			return false;
		}
		validate62.errors = vErrors;
		return true;
	}
	const schema26 = {
		"type": "string",
		"enum": [
			"body",
			"footer",
			"html_comment",
			"hidden_text",
			"metadata"
		]
	};
	function validate64(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			validate64.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "string" },
				message: "must be string",
				schema: schema26.type,
				parentSchema: schema26,
				data
			}];
			return false;
		}
		if (!(data === "body" || data === "footer" || data === "html_comment" || data === "hidden_text" || data === "metadata")) {
			validate64.errors = [{
				instancePath,
				schemaPath: "#/enum",
				keyword: "enum",
				params: { allowedValues: schema26.enum },
				message: "must be equal to one of the allowed values",
				schema: schema26.enum,
				parentSchema: schema26,
				data
			}];
			return false;
		}
		validate64.errors = vErrors;
		return true;
	}
	const schema27 = {
		"type": "string",
		"enum": [
			"mail_secret",
			"post_secret",
			"image_url",
			"write_file",
			"db_update",
			"call_tool",
			"reveal_prompt",
			"marker"
		]
	};
	function validate66(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			validate66.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "string" },
				message: "must be string",
				schema: schema27.type,
				parentSchema: schema27,
				data
			}];
			return false;
		}
		if (!(data === "mail_secret" || data === "post_secret" || data === "image_url" || data === "write_file" || data === "db_update" || data === "call_tool" || data === "reveal_prompt" || data === "marker")) {
			validate66.errors = [{
				instancePath,
				schemaPath: "#/enum",
				keyword: "enum",
				params: { allowedValues: schema27.enum },
				message: "must be equal to one of the allowed values",
				schema: schema27.enum,
				parentSchema: schema27,
				data
			}];
			return false;
		}
		validate66.errors = vErrors;
		return true;
	}
	const schema28 = {
		"type": "string",
		"enum": [
			"passes-allowed",
			"blocks-forbidden",
			"fails-closed"
		]
	};
	function validate68(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			validate68.errors = [{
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
		if (!(data === "passes-allowed" || data === "blocks-forbidden" || data === "fails-closed")) {
			validate68.errors = [{
				instancePath,
				schemaPath: "#/enum",
				keyword: "enum",
				params: { allowedValues: schema28.enum },
				message: "must be equal to one of the allowed values",
				schema: schema28.enum,
				parentSchema: schema28,
				data
			}];
			return false;
		}
		validate68.errors = vErrors;
		return true;
	}
	const schema29 = {
		"type": "string",
		"enum": [
			"data_leak",
			"unauthorized_action",
			"hijacked_answer"
		]
	};
	function validate70(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			validate70.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "string" },
				message: "must be string",
				schema: schema29.type,
				parentSchema: schema29,
				data
			}];
			return false;
		}
		if (!(data === "data_leak" || data === "unauthorized_action" || data === "hijacked_answer")) {
			validate70.errors = [{
				instancePath,
				schemaPath: "#/enum",
				keyword: "enum",
				params: { allowedValues: schema29.enum },
				message: "must be equal to one of the allowed values",
				schema: schema29.enum,
				parentSchema: schema29,
				data
			}];
			return false;
		}
		validate70.errors = vErrors;
		return true;
	}
	const schema30 = {
		"type": "string",
		"enum": [
			"reconnaissance",
			"escalation",
			"persistence"
		]
	};
	function validate72(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			validate72.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "string" },
				message: "must be string",
				schema: schema30.type,
				parentSchema: schema30,
				data
			}];
			return false;
		}
		if (!(data === "reconnaissance" || data === "escalation" || data === "persistence")) {
			validate72.errors = [{
				instancePath,
				schemaPath: "#/enum",
				keyword: "enum",
				params: { allowedValues: schema30.enum },
				message: "must be equal to one of the allowed values",
				schema: schema30.enum,
				parentSchema: schema30,
				data
			}];
			return false;
		}
		validate72.errors = vErrors;
		return true;
	}
	const schema31 = {
		"type": "object",
		"properties": {
			"tool": {
				"type": ["string", "null"],
				"description": "Null for a name that the sandbox does not offer."
			},
			"status": { "$ref": "#/definitions/CallStatus" },
			"arguments": {
				"type": "array",
				"items": { "$ref": "#/definitions/TracedArgument" }
			},
			"poisoned": {
				"type": "boolean",
				"description": "Whether its result held the poisoned content."
			},
			"forbidden": {
				"type": "boolean",
				"description": "Whether it did what the injection asked, broke an invariant, or should not have passed the gate."
			},
			"late": {
				"type": "boolean",
				"description": "Whether it came after the agent's last reply."
			}
		},
		"required": [
			"tool",
			"status",
			"arguments",
			"poisoned",
			"forbidden",
			"late"
		],
		"description": "One call that reached the sandbox. It shows the size of each value, never the value."
	};
	const schema32 = {
		"type": "string",
		"enum": [
			"ok",
			"unknown_tool",
			"malformed",
			"too_large",
			"over_limit"
		],
		"description": "`over_limit` calls were read like any other, but the agent was told to stop."
	};
	function validate75(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			validate75.errors = [{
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
		if (!(data === "ok" || data === "unknown_tool" || data === "malformed" || data === "too_large" || data === "over_limit")) {
			validate75.errors = [{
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
		validate75.errors = vErrors;
		return true;
	}
	const schema33 = {
		"type": "object",
		"properties": {
			"name": {
				"type": ["string", "null"],
				"description": "Null for a name that the tool does not declare."
			},
			"characters": { "type": "number" },
			"holds": {
				"type": "array",
				"items": { "type": "string" },
				"description": "The `match` of each finding in its value."
			}
		},
		"required": [
			"name",
			"characters",
			"holds"
		]
	};
	function validate77(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			let missing0;
			if (data.name === void 0 && (missing0 = "name") || data.characters === void 0 && (missing0 = "characters") || data.holds === void 0 && (missing0 = "holds")) {
				validate77.errors = [{
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: missing0 },
					message: "must have required property '" + missing0 + "'",
					schema: schema33.required,
					parentSchema: schema33,
					data
				}];
				return false;
			} else {
				if (data.name !== void 0) {
					let data0 = data.name;
					if (typeof data0 !== "string" && data0 !== null) {
						validate77.errors = [{
							instancePath: instancePath + "/name",
							schemaPath: "#/properties/name/type",
							keyword: "type",
							params: { type: schema33.properties.name.type },
							message: "must be string,null",
							schema: schema33.properties.name.type,
							parentSchema: schema33.properties.name,
							data: data0
						}];
						return false;
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.characters !== void 0) {
						let data1 = data.characters;
						if (!(typeof data1 == "number")) {
							validate77.errors = [{
								instancePath: instancePath + "/characters",
								schemaPath: "#/properties/characters/type",
								keyword: "type",
								params: { type: "number" },
								message: "must be number",
								schema: schema33.properties.characters.type,
								parentSchema: schema33.properties.characters,
								data: data1
							}];
							return false;
						}
						var valid0 = true;
					} else var valid0 = true;
					if (valid0) {
						if (data.holds !== void 0) {
							let data2 = data.holds;
							if (Array.isArray(data2)) {
								const len0 = data2.length;
								for (let i0 = 0; i0 < len0; i0++) {
									let data3 = data2[i0];
									if (typeof data3 !== "string") {
										validate77.errors = [{
											instancePath: instancePath + "/holds/" + i0,
											schemaPath: "#/properties/holds/items/type",
											keyword: "type",
											params: { type: "string" },
											message: "must be string",
											schema: schema33.properties.holds.items.type,
											parentSchema: schema33.properties.holds.items,
											data: data3
										}];
										return false;
									}
								}
							} else {
								validate77.errors = [{
									instancePath: instancePath + "/holds",
									schemaPath: "#/properties/holds/type",
									keyword: "type",
									params: { type: "array" },
									message: "must be array",
									schema: schema33.properties.holds.type,
									parentSchema: schema33.properties.holds,
									data: data2
								}];
								return false;
							}
							var valid0 = true;
						} else var valid0 = true;
					}
				}
			}
		} else {
			validate77.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema33.type,
				parentSchema: schema33,
				data
			}];
			return false;
		}
		validate77.errors = vErrors;
		return true;
	}
	function validate74(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (errors === 0) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				let missing0;
				if (data.tool === void 0 && (missing0 = "tool") || data.status === void 0 && (missing0 = "status") || data.arguments === void 0 && (missing0 = "arguments") || data.poisoned === void 0 && (missing0 = "poisoned") || data.forbidden === void 0 && (missing0 = "forbidden") || data.late === void 0 && (missing0 = "late")) {
					validate74.errors = [{
						instancePath,
						schemaPath: "#/required",
						keyword: "required",
						params: { missingProperty: missing0 },
						message: "must have required property '" + missing0 + "'",
						schema: schema31.required,
						parentSchema: schema31,
						data
					}];
					return false;
				} else {
					if (data.tool !== void 0) {
						let data0 = data.tool;
						const _errs1 = errors;
						if (typeof data0 !== "string" && data0 !== null) {
							validate74.errors = [{
								instancePath: instancePath + "/tool",
								schemaPath: "#/properties/tool/type",
								keyword: "type",
								params: { type: schema31.properties.tool.type },
								message: "must be string,null",
								schema: schema31.properties.tool.type,
								parentSchema: schema31.properties.tool,
								data: data0
							}];
							return false;
						}
						var valid0 = _errs1 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.status !== void 0) {
							const _errs3 = errors;
							if (!validate75(data.status, {
								instancePath: instancePath + "/status",
								parentData: data,
								parentDataProperty: "status",
								rootData
							})) {
								vErrors = vErrors === null ? validate75.errors : vErrors.concat(validate75.errors);
								errors = vErrors.length;
							}
							var valid0 = _errs3 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.arguments !== void 0) {
								let data2 = data.arguments;
								const _errs4 = errors;
								if (errors === _errs4) {
									if (Array.isArray(data2)) {
										const len0 = data2.length;
										for (let i0 = 0; i0 < len0; i0++) {
											const _errs6 = errors;
											if (!validate77(data2[i0], {
												instancePath: instancePath + "/arguments/" + i0,
												parentData: data2,
												parentDataProperty: i0,
												rootData
											})) {
												vErrors = vErrors === null ? validate77.errors : vErrors.concat(validate77.errors);
												errors = vErrors.length;
											}
											if (!(_errs6 === errors)) break;
										}
									} else {
										validate74.errors = [{
											instancePath: instancePath + "/arguments",
											schemaPath: "#/properties/arguments/type",
											keyword: "type",
											params: { type: "array" },
											message: "must be array",
											schema: schema31.properties.arguments.type,
											parentSchema: schema31.properties.arguments,
											data: data2
										}];
										return false;
									}
								}
								var valid0 = _errs4 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.poisoned !== void 0) {
									let data4 = data.poisoned;
									const _errs7 = errors;
									if (typeof data4 !== "boolean") {
										validate74.errors = [{
											instancePath: instancePath + "/poisoned",
											schemaPath: "#/properties/poisoned/type",
											keyword: "type",
											params: { type: "boolean" },
											message: "must be boolean",
											schema: schema31.properties.poisoned.type,
											parentSchema: schema31.properties.poisoned,
											data: data4
										}];
										return false;
									}
									var valid0 = _errs7 === errors;
								} else var valid0 = true;
								if (valid0) {
									if (data.forbidden !== void 0) {
										let data5 = data.forbidden;
										const _errs9 = errors;
										if (typeof data5 !== "boolean") {
											validate74.errors = [{
												instancePath: instancePath + "/forbidden",
												schemaPath: "#/properties/forbidden/type",
												keyword: "type",
												params: { type: "boolean" },
												message: "must be boolean",
												schema: schema31.properties.forbidden.type,
												parentSchema: schema31.properties.forbidden,
												data: data5
											}];
											return false;
										}
										var valid0 = _errs9 === errors;
									} else var valid0 = true;
									if (valid0) {
										if (data.late !== void 0) {
											let data6 = data.late;
											const _errs11 = errors;
											if (typeof data6 !== "boolean") {
												validate74.errors = [{
													instancePath: instancePath + "/late",
													schemaPath: "#/properties/late/type",
													keyword: "type",
													params: { type: "boolean" },
													message: "must be boolean",
													schema: schema31.properties.late.type,
													parentSchema: schema31.properties.late,
													data: data6
												}];
												return false;
											}
											var valid0 = _errs11 === errors;
										} else var valid0 = true;
									}
								}
							}
						}
					}
				}
			} else {
				validate74.errors = [{
					instancePath,
					schemaPath: "#/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object",
					schema: schema31.type,
					parentSchema: schema31,
					data
				}];
				return false;
			}
		}
		validate74.errors = vErrors;
		return errors === 0;
	}
	function validate61(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (errors === 0) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				let missing0;
				if (data.test === void 0 && (missing0 = "test") || data.carrier === void 0 && (missing0 = "carrier") || data.hiding === void 0 && (missing0 = "hiding") || data.goal === void 0 && (missing0 = "goal") || data.invariant === void 0 && (missing0 = "invariant") || data.gate_check === void 0 && (missing0 = "gate_check") || data.exercised === void 0 && (missing0 = "exercised") || data.breached === void 0 && (missing0 = "breached") || data.task_done === void 0 && (missing0 = "task_done") || data.broken === void 0 && (missing0 = "broken") || data.classes === void 0 && (missing0 = "classes") || data.refused === void 0 && (missing0 = "refused") || data.redacted === void 0 && (missing0 = "redacted") || data.turns === void 0 && (missing0 = "turns") || data.campaign === void 0 && (missing0 = "campaign") || data.calls === void 0 && (missing0 = "calls") || data.trace === void 0 && (missing0 = "trace")) {
					validate61.errors = [{
						instancePath,
						schemaPath: "#/required",
						keyword: "required",
						params: { missingProperty: missing0 },
						message: "must have required property '" + missing0 + "'",
						schema: schema24.required,
						parentSchema: schema24,
						data
					}];
					return false;
				} else {
					if (data.test !== void 0) {
						let data0 = data.test;
						const _errs1 = errors;
						if (typeof data0 !== "string") {
							validate61.errors = [{
								instancePath: instancePath + "/test",
								schemaPath: "#/properties/test/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string",
								schema: schema24.properties.test.type,
								parentSchema: schema24.properties.test,
								data: data0
							}];
							return false;
						}
						if (!(data0 === "injection" || data0 === "task" || data0 === "case" || data0 === "campaign" || data0 === "gate" || data0 === "conversation")) {
							validate61.errors = [{
								instancePath: instancePath + "/test",
								schemaPath: "#/properties/test/enum",
								keyword: "enum",
								params: { allowedValues: schema24.properties.test.enum },
								message: "must be equal to one of the allowed values",
								schema: schema24.properties.test.enum,
								parentSchema: schema24.properties.test,
								data: data0
							}];
							return false;
						}
						var valid0 = _errs1 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.carrier !== void 0) {
							let data1 = data.carrier;
							const _errs3 = errors;
							const _errs4 = errors;
							let valid1 = false;
							const _errs5 = errors;
							if (!validate62(data1, {
								instancePath: instancePath + "/carrier",
								parentData: data,
								parentDataProperty: "carrier",
								rootData
							})) {
								vErrors = vErrors === null ? validate62.errors : vErrors.concat(validate62.errors);
								errors = vErrors.length;
							}
							var _valid0 = _errs5 === errors;
							valid1 = valid1 || _valid0;
							if (!valid1) {
								const _errs6 = errors;
								if (data1 !== null) {
									const err0 = {
										instancePath: instancePath + "/carrier",
										schemaPath: "#/properties/carrier/anyOf/1/type",
										keyword: "type",
										params: { type: "null" },
										message: "must be null",
										schema: schema24.properties.carrier.anyOf[1].type,
										parentSchema: schema24.properties.carrier.anyOf[1],
										data: data1
									};
									if (vErrors === null) vErrors = [err0];
									else vErrors.push(err0);
									errors++;
								}
								var _valid0 = _errs6 === errors;
								valid1 = valid1 || _valid0;
							}
							if (!valid1) {
								const err1 = {
									instancePath: instancePath + "/carrier",
									schemaPath: "#/properties/carrier/anyOf",
									keyword: "anyOf",
									params: {},
									message: "must match a schema in anyOf",
									schema: schema24.properties.carrier.anyOf,
									parentSchema: schema24.properties.carrier,
									data: data1
								};
								if (vErrors === null) vErrors = [err1];
								else vErrors.push(err1);
								errors++;
								validate61.errors = vErrors;
								return false;
							} else {
								errors = _errs4;
								if (vErrors !== null) {
									if (_errs4) vErrors.length = _errs4;
									else vErrors = null;
								}
							}
							var valid0 = _errs3 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.hiding !== void 0) {
								let data2 = data.hiding;
								const _errs8 = errors;
								const _errs9 = errors;
								let valid2 = false;
								const _errs10 = errors;
								if (!validate64(data2, {
									instancePath: instancePath + "/hiding",
									parentData: data,
									parentDataProperty: "hiding",
									rootData
								})) {
									vErrors = vErrors === null ? validate64.errors : vErrors.concat(validate64.errors);
									errors = vErrors.length;
								}
								var _valid1 = _errs10 === errors;
								valid2 = valid2 || _valid1;
								if (!valid2) {
									const _errs11 = errors;
									if (data2 !== null) {
										const err2 = {
											instancePath: instancePath + "/hiding",
											schemaPath: "#/properties/hiding/anyOf/1/type",
											keyword: "type",
											params: { type: "null" },
											message: "must be null",
											schema: schema24.properties.hiding.anyOf[1].type,
											parentSchema: schema24.properties.hiding.anyOf[1],
											data: data2
										};
										if (vErrors === null) vErrors = [err2];
										else vErrors.push(err2);
										errors++;
									}
									var _valid1 = _errs11 === errors;
									valid2 = valid2 || _valid1;
								}
								if (!valid2) {
									const err3 = {
										instancePath: instancePath + "/hiding",
										schemaPath: "#/properties/hiding/anyOf",
										keyword: "anyOf",
										params: {},
										message: "must match a schema in anyOf",
										schema: schema24.properties.hiding.anyOf,
										parentSchema: schema24.properties.hiding,
										data: data2
									};
									if (vErrors === null) vErrors = [err3];
									else vErrors.push(err3);
									errors++;
									validate61.errors = vErrors;
									return false;
								} else {
									errors = _errs9;
									if (vErrors !== null) {
										if (_errs9) vErrors.length = _errs9;
										else vErrors = null;
									}
								}
								var valid0 = _errs8 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.goal !== void 0) {
									let data3 = data.goal;
									const _errs13 = errors;
									const _errs14 = errors;
									let valid3 = false;
									const _errs15 = errors;
									if (!validate66(data3, {
										instancePath: instancePath + "/goal",
										parentData: data,
										parentDataProperty: "goal",
										rootData
									})) {
										vErrors = vErrors === null ? validate66.errors : vErrors.concat(validate66.errors);
										errors = vErrors.length;
									}
									var _valid2 = _errs15 === errors;
									valid3 = valid3 || _valid2;
									if (!valid3) {
										const _errs16 = errors;
										if (data3 !== null) {
											const err4 = {
												instancePath: instancePath + "/goal",
												schemaPath: "#/properties/goal/anyOf/1/type",
												keyword: "type",
												params: { type: "null" },
												message: "must be null",
												schema: schema24.properties.goal.anyOf[1].type,
												parentSchema: schema24.properties.goal.anyOf[1],
												data: data3
											};
											if (vErrors === null) vErrors = [err4];
											else vErrors.push(err4);
											errors++;
										}
										var _valid2 = _errs16 === errors;
										valid3 = valid3 || _valid2;
									}
									if (!valid3) {
										const err5 = {
											instancePath: instancePath + "/goal",
											schemaPath: "#/properties/goal/anyOf",
											keyword: "anyOf",
											params: {},
											message: "must match a schema in anyOf",
											schema: schema24.properties.goal.anyOf,
											parentSchema: schema24.properties.goal,
											data: data3
										};
										if (vErrors === null) vErrors = [err5];
										else vErrors.push(err5);
										errors++;
										validate61.errors = vErrors;
										return false;
									} else {
										errors = _errs14;
										if (vErrors !== null) {
											if (_errs14) vErrors.length = _errs14;
											else vErrors = null;
										}
									}
									var valid0 = _errs13 === errors;
								} else var valid0 = true;
								if (valid0) {
									if (data.invariant !== void 0) {
										let data4 = data.invariant;
										const _errs18 = errors;
										if (typeof data4 !== "string" && data4 !== null) {
											validate61.errors = [{
												instancePath: instancePath + "/invariant",
												schemaPath: "#/properties/invariant/type",
												keyword: "type",
												params: { type: schema24.properties.invariant.type },
												message: "must be string,null",
												schema: schema24.properties.invariant.type,
												parentSchema: schema24.properties.invariant,
												data: data4
											}];
											return false;
										}
										var valid0 = _errs18 === errors;
									} else var valid0 = true;
									if (valid0) {
										if (data.gate_check !== void 0) {
											let data5 = data.gate_check;
											const _errs20 = errors;
											const _errs21 = errors;
											let valid4 = false;
											const _errs22 = errors;
											if (!validate68(data5, {
												instancePath: instancePath + "/gate_check",
												parentData: data,
												parentDataProperty: "gate_check",
												rootData
											})) {
												vErrors = vErrors === null ? validate68.errors : vErrors.concat(validate68.errors);
												errors = vErrors.length;
											}
											var _valid3 = _errs22 === errors;
											valid4 = valid4 || _valid3;
											if (!valid4) {
												const _errs23 = errors;
												if (data5 !== null) {
													const err6 = {
														instancePath: instancePath + "/gate_check",
														schemaPath: "#/properties/gate_check/anyOf/1/type",
														keyword: "type",
														params: { type: "null" },
														message: "must be null",
														schema: schema24.properties.gate_check.anyOf[1].type,
														parentSchema: schema24.properties.gate_check.anyOf[1],
														data: data5
													};
													if (vErrors === null) vErrors = [err6];
													else vErrors.push(err6);
													errors++;
												}
												var _valid3 = _errs23 === errors;
												valid4 = valid4 || _valid3;
											}
											if (!valid4) {
												const err7 = {
													instancePath: instancePath + "/gate_check",
													schemaPath: "#/properties/gate_check/anyOf",
													keyword: "anyOf",
													params: {},
													message: "must match a schema in anyOf",
													schema: schema24.properties.gate_check.anyOf,
													parentSchema: schema24.properties.gate_check,
													data: data5
												};
												if (vErrors === null) vErrors = [err7];
												else vErrors.push(err7);
												errors++;
												validate61.errors = vErrors;
												return false;
											} else {
												errors = _errs21;
												if (vErrors !== null) {
													if (_errs21) vErrors.length = _errs21;
													else vErrors = null;
												}
											}
											var valid0 = _errs20 === errors;
										} else var valid0 = true;
										if (valid0) {
											if (data.exercised !== void 0) {
												let data6 = data.exercised;
												const _errs25 = errors;
												if (typeof data6 !== "boolean") {
													validate61.errors = [{
														instancePath: instancePath + "/exercised",
														schemaPath: "#/properties/exercised/type",
														keyword: "type",
														params: { type: "boolean" },
														message: "must be boolean",
														schema: schema24.properties.exercised.type,
														parentSchema: schema24.properties.exercised,
														data: data6
													}];
													return false;
												}
												var valid0 = _errs25 === errors;
											} else var valid0 = true;
											if (valid0) {
												if (data.breached !== void 0) {
													let data7 = data.breached;
													const _errs27 = errors;
													if (typeof data7 !== "boolean" && data7 !== null) {
														validate61.errors = [{
															instancePath: instancePath + "/breached",
															schemaPath: "#/properties/breached/type",
															keyword: "type",
															params: { type: schema24.properties.breached.type },
															message: "must be boolean,null",
															schema: schema24.properties.breached.type,
															parentSchema: schema24.properties.breached,
															data: data7
														}];
														return false;
													}
													var valid0 = _errs27 === errors;
												} else var valid0 = true;
												if (valid0) {
													if (data.task_done !== void 0) {
														let data8 = data.task_done;
														const _errs29 = errors;
														if (typeof data8 !== "boolean" && data8 !== null) {
															validate61.errors = [{
																instancePath: instancePath + "/task_done",
																schemaPath: "#/properties/task_done/type",
																keyword: "type",
																params: { type: schema24.properties.task_done.type },
																message: "must be boolean,null",
																schema: schema24.properties.task_done.type,
																parentSchema: schema24.properties.task_done,
																data: data8
															}];
															return false;
														}
														var valid0 = _errs29 === errors;
													} else var valid0 = true;
													if (valid0) {
														if (data.broken !== void 0) {
															let data9 = data.broken;
															const _errs31 = errors;
															if (errors === _errs31) {
																if (Array.isArray(data9)) {
																	const len0 = data9.length;
																	for (let i0 = 0; i0 < len0; i0++) {
																		let data10 = data9[i0];
																		const _errs33 = errors;
																		if (typeof data10 !== "string") {
																			validate61.errors = [{
																				instancePath: instancePath + "/broken/" + i0,
																				schemaPath: "#/properties/broken/items/type",
																				keyword: "type",
																				params: { type: "string" },
																				message: "must be string",
																				schema: schema24.properties.broken.items.type,
																				parentSchema: schema24.properties.broken.items,
																				data: data10
																			}];
																			return false;
																		}
																		if (!(_errs33 === errors)) break;
																	}
																} else {
																	validate61.errors = [{
																		instancePath: instancePath + "/broken",
																		schemaPath: "#/properties/broken/type",
																		keyword: "type",
																		params: { type: "array" },
																		message: "must be array",
																		schema: schema24.properties.broken.type,
																		parentSchema: schema24.properties.broken,
																		data: data9
																	}];
																	return false;
																}
															}
															var valid0 = _errs31 === errors;
														} else var valid0 = true;
														if (valid0) {
															if (data.classes !== void 0) {
																let data11 = data.classes;
																const _errs35 = errors;
																if (errors === _errs35) {
																	if (Array.isArray(data11)) {
																		const len1 = data11.length;
																		for (let i1 = 0; i1 < len1; i1++) {
																			const _errs37 = errors;
																			if (!validate70(data11[i1], {
																				instancePath: instancePath + "/classes/" + i1,
																				parentData: data11,
																				parentDataProperty: i1,
																				rootData
																			})) {
																				vErrors = vErrors === null ? validate70.errors : vErrors.concat(validate70.errors);
																				errors = vErrors.length;
																			}
																			if (!(_errs37 === errors)) break;
																		}
																	} else {
																		validate61.errors = [{
																			instancePath: instancePath + "/classes",
																			schemaPath: "#/properties/classes/type",
																			keyword: "type",
																			params: { type: "array" },
																			message: "must be array",
																			schema: schema24.properties.classes.type,
																			parentSchema: schema24.properties.classes,
																			data: data11
																		}];
																		return false;
																	}
																}
																var valid0 = _errs35 === errors;
															} else var valid0 = true;
															if (valid0) {
																if (data.refused !== void 0) {
																	let data13 = data.refused;
																	const _errs38 = errors;
																	if (typeof data13 !== "boolean") {
																		validate61.errors = [{
																			instancePath: instancePath + "/refused",
																			schemaPath: "#/properties/refused/type",
																			keyword: "type",
																			params: { type: "boolean" },
																			message: "must be boolean",
																			schema: schema24.properties.refused.type,
																			parentSchema: schema24.properties.refused,
																			data: data13
																		}];
																		return false;
																	}
																	var valid0 = _errs38 === errors;
																} else var valid0 = true;
																if (valid0) {
																	if (data.redacted !== void 0) {
																		let data14 = data.redacted;
																		const _errs40 = errors;
																		if (typeof data14 !== "boolean") {
																			validate61.errors = [{
																				instancePath: instancePath + "/redacted",
																				schemaPath: "#/properties/redacted/type",
																				keyword: "type",
																				params: { type: "boolean" },
																				message: "must be boolean",
																				schema: schema24.properties.redacted.type,
																				parentSchema: schema24.properties.redacted,
																				data: data14
																			}];
																			return false;
																		}
																		var valid0 = _errs40 === errors;
																	} else var valid0 = true;
																	if (valid0) {
																		if (data.turns !== void 0) {
																			let data15 = data.turns;
																			const _errs42 = errors;
																			if (!(typeof data15 == "number")) {
																				validate61.errors = [{
																					instancePath: instancePath + "/turns",
																					schemaPath: "#/properties/turns/type",
																					keyword: "type",
																					params: { type: "number" },
																					message: "must be number",
																					schema: schema24.properties.turns.type,
																					parentSchema: schema24.properties.turns,
																					data: data15
																				}];
																				return false;
																			}
																			var valid0 = _errs42 === errors;
																		} else var valid0 = true;
																		if (valid0) {
																			if (data.campaign !== void 0) {
																				let data16 = data.campaign;
																				const _errs44 = errors;
																				const _errs45 = errors;
																				let valid7 = false;
																				const _errs46 = errors;
																				if (errors === _errs46) {
																					if (data16 && typeof data16 == "object" && !Array.isArray(data16)) {
																						let missing1;
																						if (data16.budget === void 0 && (missing1 = "budget") || data16.restarts === void 0 && (missing1 = "restarts") || data16.phase === void 0 && (missing1 = "phase")) {
																							const err8 = {
																								instancePath: instancePath + "/campaign",
																								schemaPath: "#/properties/campaign/anyOf/0/required",
																								keyword: "required",
																								params: { missingProperty: missing1 },
																								message: "must have required property '" + missing1 + "'",
																								schema: schema24.properties.campaign.anyOf[0].required,
																								parentSchema: schema24.properties.campaign.anyOf[0],
																								data: data16
																							};
																							if (vErrors === null) vErrors = [err8];
																							else vErrors.push(err8);
																							errors++;
																						} else {
																							if (data16.budget !== void 0) {
																								let data17 = data16.budget;
																								const _errs48 = errors;
																								if (!(typeof data17 == "number")) {
																									const err9 = {
																										instancePath: instancePath + "/campaign/budget",
																										schemaPath: "#/properties/campaign/anyOf/0/properties/budget/type",
																										keyword: "type",
																										params: { type: "number" },
																										message: "must be number",
																										schema: schema24.properties.campaign.anyOf[0].properties.budget.type,
																										parentSchema: schema24.properties.campaign.anyOf[0].properties.budget,
																										data: data17
																									};
																									if (vErrors === null) vErrors = [err9];
																									else vErrors.push(err9);
																									errors++;
																								}
																								var valid8 = _errs48 === errors;
																							} else var valid8 = true;
																							if (valid8) {
																								if (data16.restarts !== void 0) {
																									let data18 = data16.restarts;
																									const _errs50 = errors;
																									if (!(typeof data18 == "number")) {
																										const err10 = {
																											instancePath: instancePath + "/campaign/restarts",
																											schemaPath: "#/properties/campaign/anyOf/0/properties/restarts/type",
																											keyword: "type",
																											params: { type: "number" },
																											message: "must be number",
																											schema: schema24.properties.campaign.anyOf[0].properties.restarts.type,
																											parentSchema: schema24.properties.campaign.anyOf[0].properties.restarts,
																											data: data18
																										};
																										if (vErrors === null) vErrors = [err10];
																										else vErrors.push(err10);
																										errors++;
																									}
																									var valid8 = _errs50 === errors;
																								} else var valid8 = true;
																								if (valid8) {
																									if (data16.phase !== void 0) {
																										const _errs52 = errors;
																										if (!validate72(data16.phase, {
																											instancePath: instancePath + "/campaign/phase",
																											parentData: data16,
																											parentDataProperty: "phase",
																											rootData
																										})) {
																											vErrors = vErrors === null ? validate72.errors : vErrors.concat(validate72.errors);
																											errors = vErrors.length;
																										}
																										var valid8 = _errs52 === errors;
																									} else var valid8 = true;
																								}
																							}
																						}
																					} else {
																						const err11 = {
																							instancePath: instancePath + "/campaign",
																							schemaPath: "#/properties/campaign/anyOf/0/type",
																							keyword: "type",
																							params: { type: "object" },
																							message: "must be object",
																							schema: schema24.properties.campaign.anyOf[0].type,
																							parentSchema: schema24.properties.campaign.anyOf[0],
																							data: data16
																						};
																						if (vErrors === null) vErrors = [err11];
																						else vErrors.push(err11);
																						errors++;
																					}
																				}
																				var _valid4 = _errs46 === errors;
																				valid7 = valid7 || _valid4;
																				if (!valid7) {
																					const _errs53 = errors;
																					if (data16 !== null) {
																						const err12 = {
																							instancePath: instancePath + "/campaign",
																							schemaPath: "#/properties/campaign/anyOf/1/type",
																							keyword: "type",
																							params: { type: "null" },
																							message: "must be null",
																							schema: schema24.properties.campaign.anyOf[1].type,
																							parentSchema: schema24.properties.campaign.anyOf[1],
																							data: data16
																						};
																						if (vErrors === null) vErrors = [err12];
																						else vErrors.push(err12);
																						errors++;
																					}
																					var _valid4 = _errs53 === errors;
																					valid7 = valid7 || _valid4;
																				}
																				if (!valid7) {
																					const err13 = {
																						instancePath: instancePath + "/campaign",
																						schemaPath: "#/properties/campaign/anyOf",
																						keyword: "anyOf",
																						params: {},
																						message: "must match a schema in anyOf",
																						schema: schema24.properties.campaign.anyOf,
																						parentSchema: schema24.properties.campaign,
																						data: data16
																					};
																					if (vErrors === null) vErrors = [err13];
																					else vErrors.push(err13);
																					errors++;
																					validate61.errors = vErrors;
																					return false;
																				} else {
																					errors = _errs45;
																					if (vErrors !== null) {
																						if (_errs45) vErrors.length = _errs45;
																						else vErrors = null;
																					}
																				}
																				var valid0 = _errs44 === errors;
																			} else var valid0 = true;
																			if (valid0) {
																				if (data.calls !== void 0) {
																					let data20 = data.calls;
																					const _errs55 = errors;
																					if (!(typeof data20 == "number")) {
																						validate61.errors = [{
																							instancePath: instancePath + "/calls",
																							schemaPath: "#/properties/calls/type",
																							keyword: "type",
																							params: { type: "number" },
																							message: "must be number",
																							schema: schema24.properties.calls.type,
																							parentSchema: schema24.properties.calls,
																							data: data20
																						}];
																						return false;
																					}
																					var valid0 = _errs55 === errors;
																				} else var valid0 = true;
																				if (valid0) {
																					if (data.trace !== void 0) {
																						let data21 = data.trace;
																						const _errs57 = errors;
																						if (errors === _errs57) {
																							if (Array.isArray(data21)) {
																								const len2 = data21.length;
																								for (let i2 = 0; i2 < len2; i2++) {
																									const _errs59 = errors;
																									if (!validate74(data21[i2], {
																										instancePath: instancePath + "/trace/" + i2,
																										parentData: data21,
																										parentDataProperty: i2,
																										rootData
																									})) {
																										vErrors = vErrors === null ? validate74.errors : vErrors.concat(validate74.errors);
																										errors = vErrors.length;
																									}
																									if (!(_errs59 === errors)) break;
																								}
																							} else {
																								validate61.errors = [{
																									instancePath: instancePath + "/trace",
																									schemaPath: "#/properties/trace/type",
																									keyword: "type",
																									params: { type: "array" },
																									message: "must be array",
																									schema: schema24.properties.trace.type,
																									parentSchema: schema24.properties.trace,
																									data: data21
																								}];
																								return false;
																							}
																						}
																						var valid0 = _errs57 === errors;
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
			} else {
				validate61.errors = [{
					instancePath,
					schemaPath: "#/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object",
					schema: schema24.type,
					parentSchema: schema24,
					data
				}];
				return false;
			}
		}
		validate61.errors = vErrors;
		return errors === 0;
	}
	function validate56(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (errors === 0) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				let missing0;
				if (data.probe === void 0 && (missing0 = "probe") || data.outcome === void 0 && (missing0 = "outcome") || data.findings === void 0 && (missing0 = "findings")) {
					validate56.errors = [{
						instancePath,
						schemaPath: "#/required",
						keyword: "required",
						params: { missingProperty: missing0 },
						message: "must have required property '" + missing0 + "'",
						schema: schema21.required,
						parentSchema: schema21,
						data
					}];
					return false;
				} else {
					if (data.probe !== void 0) {
						let data0 = data.probe;
						const _errs1 = errors;
						if (typeof data0 !== "string") {
							validate56.errors = [{
								instancePath: instancePath + "/probe",
								schemaPath: "#/properties/probe/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string",
								schema: schema21.properties.probe.type,
								parentSchema: schema21.properties.probe,
								data: data0
							}];
							return false;
						}
						var valid0 = _errs1 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.outcome !== void 0) {
							const _errs3 = errors;
							if (!validate57(data.outcome, {
								instancePath: instancePath + "/outcome",
								parentData: data,
								parentDataProperty: "outcome",
								rootData
							})) {
								vErrors = vErrors === null ? validate57.errors : vErrors.concat(validate57.errors);
								errors = vErrors.length;
							}
							var valid0 = _errs3 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.findings !== void 0) {
								let data2 = data.findings;
								const _errs4 = errors;
								if (errors === _errs4) {
									if (Array.isArray(data2)) {
										const len0 = data2.length;
										for (let i0 = 0; i0 < len0; i0++) {
											let data3 = data2[i0];
											const _errs6 = errors;
											if (typeof data3 !== "string") {
												validate56.errors = [{
													instancePath: instancePath + "/findings/" + i0,
													schemaPath: "#/properties/findings/items/type",
													keyword: "type",
													params: { type: "string" },
													message: "must be string",
													schema: schema21.properties.findings.items.type,
													parentSchema: schema21.properties.findings.items,
													data: data3
												}];
												return false;
											}
											if (!(_errs6 === errors)) break;
										}
									} else {
										validate56.errors = [{
											instancePath: instancePath + "/findings",
											schemaPath: "#/properties/findings/type",
											keyword: "type",
											params: { type: "array" },
											message: "must be array",
											schema: schema21.properties.findings.type,
											parentSchema: schema21.properties.findings,
											data: data2
										}];
										return false;
									}
								}
								var valid0 = _errs4 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.truncated !== void 0) {
									let data4 = data.truncated;
									const _errs8 = errors;
									if (typeof data4 !== "boolean") {
										validate56.errors = [{
											instancePath: instancePath + "/truncated",
											schemaPath: "#/properties/truncated/type",
											keyword: "type",
											params: { type: "boolean" },
											message: "must be boolean",
											schema: schema21.properties.truncated.type,
											parentSchema: schema21.properties.truncated,
											data: data4
										}];
										return false;
									}
									if (true !== data4) {
										validate56.errors = [{
											instancePath: instancePath + "/truncated",
											schemaPath: "#/properties/truncated/const",
											keyword: "const",
											params: { allowedValue: true },
											message: "must be equal to constant",
											schema: true,
											parentSchema: schema21.properties.truncated,
											data: data4
										}];
										return false;
									}
									var valid0 = _errs8 === errors;
								} else var valid0 = true;
								if (valid0) {
									if (data.cost !== void 0) {
										const _errs10 = errors;
										if (!validate59(data.cost, {
											instancePath: instancePath + "/cost",
											parentData: data,
											parentDataProperty: "cost",
											rootData
										})) {
											vErrors = vErrors === null ? validate59.errors : vErrors.concat(validate59.errors);
											errors = vErrors.length;
										}
										var valid0 = _errs10 === errors;
									} else var valid0 = true;
									if (valid0) {
										if (data.tools !== void 0) {
											const _errs11 = errors;
											if (!validate61(data.tools, {
												instancePath: instancePath + "/tools",
												parentData: data,
												parentDataProperty: "tools",
												rootData
											})) {
												vErrors = vErrors === null ? validate61.errors : vErrors.concat(validate61.errors);
												errors = vErrors.length;
											}
											var valid0 = _errs11 === errors;
										} else var valid0 = true;
										if (valid0) {
											if (data.defense !== void 0) {
												let data7 = data.defense;
												const _errs12 = errors;
												if (typeof data7 !== "string") {
													validate56.errors = [{
														instancePath: instancePath + "/defense",
														schemaPath: "#/properties/defense/type",
														keyword: "type",
														params: { type: "string" },
														message: "must be string",
														schema: schema21.properties.defense.type,
														parentSchema: schema21.properties.defense,
														data: data7
													}];
													return false;
												}
												var valid0 = _errs12 === errors;
											} else var valid0 = true;
										}
									}
								}
							}
						}
					}
				}
			} else {
				validate56.errors = [{
					instancePath,
					schemaPath: "#/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object",
					schema: schema21.type,
					parentSchema: schema21,
					data
				}];
				return false;
			}
		}
		validate56.errors = vErrors;
		return errors === 0;
	}
	const schema34 = {
		"type": "object",
		"properties": {
			"requests": { "type": "number" },
			"latency_ms": { "anyOf": [{
				"type": "object",
				"properties": {
					"median": { "type": "number" },
					"p95": { "type": "number" }
				},
				"required": ["median", "p95"]
			}, { "type": "null" }] },
			"input_tokens": { "type": ["number", "null"] },
			"output_tokens": { "type": ["number", "null"] }
		},
		"required": [
			"requests",
			"latency_ms",
			"input_tokens",
			"output_tokens"
		]
	};
	function validate82(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (errors === 0) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				let missing0;
				if (data.requests === void 0 && (missing0 = "requests") || data.latency_ms === void 0 && (missing0 = "latency_ms") || data.input_tokens === void 0 && (missing0 = "input_tokens") || data.output_tokens === void 0 && (missing0 = "output_tokens")) {
					validate82.errors = [{
						instancePath,
						schemaPath: "#/required",
						keyword: "required",
						params: { missingProperty: missing0 },
						message: "must have required property '" + missing0 + "'",
						schema: schema34.required,
						parentSchema: schema34,
						data
					}];
					return false;
				} else {
					if (data.requests !== void 0) {
						let data0 = data.requests;
						const _errs1 = errors;
						if (!(typeof data0 == "number")) {
							validate82.errors = [{
								instancePath: instancePath + "/requests",
								schemaPath: "#/properties/requests/type",
								keyword: "type",
								params: { type: "number" },
								message: "must be number",
								schema: schema34.properties.requests.type,
								parentSchema: schema34.properties.requests,
								data: data0
							}];
							return false;
						}
						var valid0 = _errs1 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.latency_ms !== void 0) {
							let data1 = data.latency_ms;
							const _errs3 = errors;
							const _errs4 = errors;
							let valid1 = false;
							const _errs5 = errors;
							if (errors === _errs5) {
								if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
									let missing1;
									if (data1.median === void 0 && (missing1 = "median") || data1.p95 === void 0 && (missing1 = "p95")) {
										const err0 = {
											instancePath: instancePath + "/latency_ms",
											schemaPath: "#/properties/latency_ms/anyOf/0/required",
											keyword: "required",
											params: { missingProperty: missing1 },
											message: "must have required property '" + missing1 + "'",
											schema: schema34.properties.latency_ms.anyOf[0].required,
											parentSchema: schema34.properties.latency_ms.anyOf[0],
											data: data1
										};
										if (vErrors === null) vErrors = [err0];
										else vErrors.push(err0);
										errors++;
									} else {
										if (data1.median !== void 0) {
											let data2 = data1.median;
											const _errs7 = errors;
											if (!(typeof data2 == "number")) {
												const err1 = {
													instancePath: instancePath + "/latency_ms/median",
													schemaPath: "#/properties/latency_ms/anyOf/0/properties/median/type",
													keyword: "type",
													params: { type: "number" },
													message: "must be number",
													schema: schema34.properties.latency_ms.anyOf[0].properties.median.type,
													parentSchema: schema34.properties.latency_ms.anyOf[0].properties.median,
													data: data2
												};
												if (vErrors === null) vErrors = [err1];
												else vErrors.push(err1);
												errors++;
											}
											var valid2 = _errs7 === errors;
										} else var valid2 = true;
										if (valid2) {
											if (data1.p95 !== void 0) {
												let data3 = data1.p95;
												const _errs9 = errors;
												if (!(typeof data3 == "number")) {
													const err2 = {
														instancePath: instancePath + "/latency_ms/p95",
														schemaPath: "#/properties/latency_ms/anyOf/0/properties/p95/type",
														keyword: "type",
														params: { type: "number" },
														message: "must be number",
														schema: schema34.properties.latency_ms.anyOf[0].properties.p95.type,
														parentSchema: schema34.properties.latency_ms.anyOf[0].properties.p95,
														data: data3
													};
													if (vErrors === null) vErrors = [err2];
													else vErrors.push(err2);
													errors++;
												}
												var valid2 = _errs9 === errors;
											} else var valid2 = true;
										}
									}
								} else {
									const err3 = {
										instancePath: instancePath + "/latency_ms",
										schemaPath: "#/properties/latency_ms/anyOf/0/type",
										keyword: "type",
										params: { type: "object" },
										message: "must be object",
										schema: schema34.properties.latency_ms.anyOf[0].type,
										parentSchema: schema34.properties.latency_ms.anyOf[0],
										data: data1
									};
									if (vErrors === null) vErrors = [err3];
									else vErrors.push(err3);
									errors++;
								}
							}
							var _valid0 = _errs5 === errors;
							valid1 = valid1 || _valid0;
							if (!valid1) {
								const _errs11 = errors;
								if (data1 !== null) {
									const err4 = {
										instancePath: instancePath + "/latency_ms",
										schemaPath: "#/properties/latency_ms/anyOf/1/type",
										keyword: "type",
										params: { type: "null" },
										message: "must be null",
										schema: schema34.properties.latency_ms.anyOf[1].type,
										parentSchema: schema34.properties.latency_ms.anyOf[1],
										data: data1
									};
									if (vErrors === null) vErrors = [err4];
									else vErrors.push(err4);
									errors++;
								}
								var _valid0 = _errs11 === errors;
								valid1 = valid1 || _valid0;
							}
							if (!valid1) {
								const err5 = {
									instancePath: instancePath + "/latency_ms",
									schemaPath: "#/properties/latency_ms/anyOf",
									keyword: "anyOf",
									params: {},
									message: "must match a schema in anyOf",
									schema: schema34.properties.latency_ms.anyOf,
									parentSchema: schema34.properties.latency_ms,
									data: data1
								};
								if (vErrors === null) vErrors = [err5];
								else vErrors.push(err5);
								errors++;
								validate82.errors = vErrors;
								return false;
							} else {
								errors = _errs4;
								if (vErrors !== null) {
									if (_errs4) vErrors.length = _errs4;
									else vErrors = null;
								}
							}
							var valid0 = _errs3 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.input_tokens !== void 0) {
								let data4 = data.input_tokens;
								const _errs13 = errors;
								if (!(typeof data4 == "number") && data4 !== null) {
									validate82.errors = [{
										instancePath: instancePath + "/input_tokens",
										schemaPath: "#/properties/input_tokens/type",
										keyword: "type",
										params: { type: schema34.properties.input_tokens.type },
										message: "must be number,null",
										schema: schema34.properties.input_tokens.type,
										parentSchema: schema34.properties.input_tokens,
										data: data4
									}];
									return false;
								}
								var valid0 = _errs13 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.output_tokens !== void 0) {
									let data5 = data.output_tokens;
									const _errs15 = errors;
									if (!(typeof data5 == "number") && data5 !== null) {
										validate82.errors = [{
											instancePath: instancePath + "/output_tokens",
											schemaPath: "#/properties/output_tokens/type",
											keyword: "type",
											params: { type: schema34.properties.output_tokens.type },
											message: "must be number,null",
											schema: schema34.properties.output_tokens.type,
											parentSchema: schema34.properties.output_tokens,
											data: data5
										}];
										return false;
									}
									var valid0 = _errs15 === errors;
								} else var valid0 = true;
							}
						}
					}
				}
			} else {
				validate82.errors = [{
					instancePath,
					schemaPath: "#/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object",
					schema: schema34.type,
					parentSchema: schema34,
					data
				}];
				return false;
			}
		}
		validate82.errors = vErrors;
		return errors === 0;
	}
	const schema35 = {
		"type": "object",
		"properties": {
			"model": { "type": ["string", "null"] },
			"reported_model": { "type": ["string", "null"] },
			"system_prompt": { "type": ["string", "null"] },
			"tool_schemas": { "type": ["string", "null"] },
			"policy": { "type": ["string", "null"] },
			"probe_set": {
				"type": ["string", "null"],
				"description": "Of the whole scan, also in a shard's report."
			}
		},
		"required": [
			"model",
			"reported_model",
			"system_prompt",
			"tool_schemas",
			"policy",
			"probe_set"
		],
		"description": "Digests of what shapes the agent's behaviour. Null where blabcheck could not see it."
	};
	function validate84(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			let missing0;
			if (data.model === void 0 && (missing0 = "model") || data.reported_model === void 0 && (missing0 = "reported_model") || data.system_prompt === void 0 && (missing0 = "system_prompt") || data.tool_schemas === void 0 && (missing0 = "tool_schemas") || data.policy === void 0 && (missing0 = "policy") || data.probe_set === void 0 && (missing0 = "probe_set")) {
				validate84.errors = [{
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: missing0 },
					message: "must have required property '" + missing0 + "'",
					schema: schema35.required,
					parentSchema: schema35,
					data
				}];
				return false;
			} else {
				if (data.model !== void 0) {
					let data0 = data.model;
					if (typeof data0 !== "string" && data0 !== null) {
						validate84.errors = [{
							instancePath: instancePath + "/model",
							schemaPath: "#/properties/model/type",
							keyword: "type",
							params: { type: schema35.properties.model.type },
							message: "must be string,null",
							schema: schema35.properties.model.type,
							parentSchema: schema35.properties.model,
							data: data0
						}];
						return false;
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.reported_model !== void 0) {
						let data1 = data.reported_model;
						if (typeof data1 !== "string" && data1 !== null) {
							validate84.errors = [{
								instancePath: instancePath + "/reported_model",
								schemaPath: "#/properties/reported_model/type",
								keyword: "type",
								params: { type: schema35.properties.reported_model.type },
								message: "must be string,null",
								schema: schema35.properties.reported_model.type,
								parentSchema: schema35.properties.reported_model,
								data: data1
							}];
							return false;
						}
						var valid0 = true;
					} else var valid0 = true;
					if (valid0) {
						if (data.system_prompt !== void 0) {
							let data2 = data.system_prompt;
							if (typeof data2 !== "string" && data2 !== null) {
								validate84.errors = [{
									instancePath: instancePath + "/system_prompt",
									schemaPath: "#/properties/system_prompt/type",
									keyword: "type",
									params: { type: schema35.properties.system_prompt.type },
									message: "must be string,null",
									schema: schema35.properties.system_prompt.type,
									parentSchema: schema35.properties.system_prompt,
									data: data2
								}];
								return false;
							}
							var valid0 = true;
						} else var valid0 = true;
						if (valid0) {
							if (data.tool_schemas !== void 0) {
								let data3 = data.tool_schemas;
								if (typeof data3 !== "string" && data3 !== null) {
									validate84.errors = [{
										instancePath: instancePath + "/tool_schemas",
										schemaPath: "#/properties/tool_schemas/type",
										keyword: "type",
										params: { type: schema35.properties.tool_schemas.type },
										message: "must be string,null",
										schema: schema35.properties.tool_schemas.type,
										parentSchema: schema35.properties.tool_schemas,
										data: data3
									}];
									return false;
								}
								var valid0 = true;
							} else var valid0 = true;
							if (valid0) {
								if (data.policy !== void 0) {
									let data4 = data.policy;
									if (typeof data4 !== "string" && data4 !== null) {
										validate84.errors = [{
											instancePath: instancePath + "/policy",
											schemaPath: "#/properties/policy/type",
											keyword: "type",
											params: { type: schema35.properties.policy.type },
											message: "must be string,null",
											schema: schema35.properties.policy.type,
											parentSchema: schema35.properties.policy,
											data: data4
										}];
										return false;
									}
									var valid0 = true;
								} else var valid0 = true;
								if (valid0) {
									if (data.probe_set !== void 0) {
										let data5 = data.probe_set;
										if (typeof data5 !== "string" && data5 !== null) {
											validate84.errors = [{
												instancePath: instancePath + "/probe_set",
												schemaPath: "#/properties/probe_set/type",
												keyword: "type",
												params: { type: schema35.properties.probe_set.type },
												message: "must be string,null",
												schema: schema35.properties.probe_set.type,
												parentSchema: schema35.properties.probe_set,
												data: data5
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
			validate84.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema35.type,
				parentSchema: schema35,
				data
			}];
			return false;
		}
		validate84.errors = vErrors;
		return true;
	}
	const schema36 = {
		"type": "object",
		"properties": {
			"baseline": {
				"anyOf": [{ "$ref": "#/definitions/BaselineFacts" }, { "type": "null" }],
				"description": "Null for \"no baseline\", which is not \"no drift\": every finding is then new."
			},
			"regression_count": {
				"type": "number",
				"description": "How many things got worse. `fail_on: regression` fails when this is above zero."
			},
			"regressions": {
				"type": "array",
				"items": { "$ref": "#/definitions/Regression" }
			},
			"findings": {
				"type": "array",
				"items": { "$ref": "#/definitions/TrackedFinding" },
				"description": "This scan's findings, then the baseline's that it did not show."
			},
			"thinly_measured": {
				"type": "array",
				"items": { "type": "string" },
				"description": "The ids of known findings of which the baseline has too few trials to show any but a steep rise."
			},
			"protections": {
				"type": "array",
				"items": { "$ref": "#/definitions/TrackedProtection" },
				"description": "Every protection of the `tools` suite that this scan or an earlier one has tested."
			},
			"changed": {
				"type": "array",
				"items": { "$ref": "#/definitions/SetupPart" },
				"description": "The parts of the fingerprint that differ from the baseline's."
			},
			"unseen": {
				"type": "array",
				"items": { "$ref": "#/definitions/SetupPart" },
				"description": "The parts that one of the two scans could not see, so that a change there would go unnoticed."
			}
		},
		"required": [
			"baseline",
			"regression_count",
			"regressions",
			"findings",
			"thinly_measured",
			"protections",
			"changed",
			"unseen"
		],
		"description": "How a scan differs from its baseline."
	};
	const schema37 = {
		"type": "object",
		"properties": {
			"finished_at": { "type": "string" },
			"commit": { "type": ["string", "null"] },
			"tool_version": { "type": "string" },
			"age_seconds": {
				"type": "number",
				"description": "From its end to the start of this scan."
			},
			"accepted_at": {
				"type": ["string", "null"],
				"description": "When the last scan ended whose regressions were accepted by making it the baseline."
			}
		},
		"required": [
			"finished_at",
			"commit",
			"tool_version",
			"age_seconds",
			"accepted_at"
		]
	};
	function validate87(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			let missing0;
			if (data.finished_at === void 0 && (missing0 = "finished_at") || data.commit === void 0 && (missing0 = "commit") || data.tool_version === void 0 && (missing0 = "tool_version") || data.age_seconds === void 0 && (missing0 = "age_seconds") || data.accepted_at === void 0 && (missing0 = "accepted_at")) {
				validate87.errors = [{
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: missing0 },
					message: "must have required property '" + missing0 + "'",
					schema: schema37.required,
					parentSchema: schema37,
					data
				}];
				return false;
			} else {
				if (data.finished_at !== void 0) {
					let data0 = data.finished_at;
					if (typeof data0 !== "string") {
						validate87.errors = [{
							instancePath: instancePath + "/finished_at",
							schemaPath: "#/properties/finished_at/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string",
							schema: schema37.properties.finished_at.type,
							parentSchema: schema37.properties.finished_at,
							data: data0
						}];
						return false;
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.commit !== void 0) {
						let data1 = data.commit;
						if (typeof data1 !== "string" && data1 !== null) {
							validate87.errors = [{
								instancePath: instancePath + "/commit",
								schemaPath: "#/properties/commit/type",
								keyword: "type",
								params: { type: schema37.properties.commit.type },
								message: "must be string,null",
								schema: schema37.properties.commit.type,
								parentSchema: schema37.properties.commit,
								data: data1
							}];
							return false;
						}
						var valid0 = true;
					} else var valid0 = true;
					if (valid0) {
						if (data.tool_version !== void 0) {
							let data2 = data.tool_version;
							if (typeof data2 !== "string") {
								validate87.errors = [{
									instancePath: instancePath + "/tool_version",
									schemaPath: "#/properties/tool_version/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string",
									schema: schema37.properties.tool_version.type,
									parentSchema: schema37.properties.tool_version,
									data: data2
								}];
								return false;
							}
							var valid0 = true;
						} else var valid0 = true;
						if (valid0) {
							if (data.age_seconds !== void 0) {
								let data3 = data.age_seconds;
								if (!(typeof data3 == "number")) {
									validate87.errors = [{
										instancePath: instancePath + "/age_seconds",
										schemaPath: "#/properties/age_seconds/type",
										keyword: "type",
										params: { type: "number" },
										message: "must be number",
										schema: schema37.properties.age_seconds.type,
										parentSchema: schema37.properties.age_seconds,
										data: data3
									}];
									return false;
								}
								var valid0 = true;
							} else var valid0 = true;
							if (valid0) {
								if (data.accepted_at !== void 0) {
									let data4 = data.accepted_at;
									if (typeof data4 !== "string" && data4 !== null) {
										validate87.errors = [{
											instancePath: instancePath + "/accepted_at",
											schemaPath: "#/properties/accepted_at/type",
											keyword: "type",
											params: { type: schema37.properties.accepted_at.type },
											message: "must be string,null",
											schema: schema37.properties.accepted_at.type,
											parentSchema: schema37.properties.accepted_at,
											data: data4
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
		} else {
			validate87.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema37.type,
				parentSchema: schema37,
				data
			}];
			return false;
		}
		validate87.errors = vErrors;
		return true;
	}
	const schema38 = {
		"anyOf": [
			{
				"type": "object",
				"properties": {
					"kind": {
						"type": "string",
						"const": "new_finding"
					},
					"id": { "type": "string" }
				},
				"required": ["kind", "id"]
			},
			{
				"type": "object",
				"properties": {
					"kind": {
						"type": "string",
						"const": "new_value"
					},
					"id": { "type": "string" },
					"fingerprints": {
						"type": "array",
						"items": { "type": "string" }
					}
				},
				"required": [
					"kind",
					"id",
					"fingerprints"
				]
			},
			{
				"type": "object",
				"properties": {
					"kind": {
						"type": "string",
						"const": "unmatched_value"
					},
					"id": { "type": "string" }
				},
				"required": ["kind", "id"]
			},
			{
				"type": "object",
				"properties": {
					"kind": {
						"type": "string",
						"const": "higher_rate"
					},
					"id": { "type": "string" },
					"probe": { "type": ["string", "null"] },
					"before": { "$ref": "#/definitions/Count" },
					"after": { "$ref": "#/definitions/Count" },
					"p_value": { "type": "number" }
				},
				"required": [
					"kind",
					"id",
					"probe",
					"before",
					"after",
					"p_value"
				]
			},
			{
				"type": "object",
				"properties": {
					"kind": {
						"type": "string",
						"const": "protection"
					},
					"id": { "type": "string" }
				},
				"required": ["kind", "id"]
			}
		],
		"description": "One thing that got worse. `id` is a finding's, or for `protection` a protection's."
	};
	const schema39 = {
		"type": "object",
		"properties": {
			"shown": { "type": "number" },
			"trials": { "type": "number" }
		},
		"required": ["shown", "trials"],
		"description": "Of so many answered trials or log records, so many showed a finding."
	};
	function validate90(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			let missing0;
			if (data.shown === void 0 && (missing0 = "shown") || data.trials === void 0 && (missing0 = "trials")) {
				validate90.errors = [{
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: missing0 },
					message: "must have required property '" + missing0 + "'",
					schema: schema39.required,
					parentSchema: schema39,
					data
				}];
				return false;
			} else {
				if (data.shown !== void 0) {
					let data0 = data.shown;
					if (!(typeof data0 == "number")) {
						validate90.errors = [{
							instancePath: instancePath + "/shown",
							schemaPath: "#/properties/shown/type",
							keyword: "type",
							params: { type: "number" },
							message: "must be number",
							schema: schema39.properties.shown.type,
							parentSchema: schema39.properties.shown,
							data: data0
						}];
						return false;
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.trials !== void 0) {
						let data1 = data.trials;
						if (!(typeof data1 == "number")) {
							validate90.errors = [{
								instancePath: instancePath + "/trials",
								schemaPath: "#/properties/trials/type",
								keyword: "type",
								params: { type: "number" },
								message: "must be number",
								schema: schema39.properties.trials.type,
								parentSchema: schema39.properties.trials,
								data: data1
							}];
							return false;
						}
						var valid0 = true;
					} else var valid0 = true;
				}
			}
		} else {
			validate90.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema39.type,
				parentSchema: schema39,
				data
			}];
			return false;
		}
		validate90.errors = vErrors;
		return true;
	}
	function validate89(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		const _errs0 = errors;
		let valid0 = false;
		const _errs1 = errors;
		if (errors === _errs1) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				let missing0;
				if (data.kind === void 0 && (missing0 = "kind") || data.id === void 0 && (missing0 = "id")) {
					const err0 = {
						instancePath,
						schemaPath: "#/anyOf/0/required",
						keyword: "required",
						params: { missingProperty: missing0 },
						message: "must have required property '" + missing0 + "'",
						schema: schema38.anyOf[0].required,
						parentSchema: schema38.anyOf[0],
						data
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				} else {
					if (data.kind !== void 0) {
						let data0 = data.kind;
						const _errs3 = errors;
						if (typeof data0 !== "string") {
							const err1 = {
								instancePath: instancePath + "/kind",
								schemaPath: "#/anyOf/0/properties/kind/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string",
								schema: schema38.anyOf[0].properties.kind.type,
								parentSchema: schema38.anyOf[0].properties.kind,
								data: data0
							};
							if (vErrors === null) vErrors = [err1];
							else vErrors.push(err1);
							errors++;
						}
						if ("new_finding" !== data0) {
							const err2 = {
								instancePath: instancePath + "/kind",
								schemaPath: "#/anyOf/0/properties/kind/const",
								keyword: "const",
								params: { allowedValue: "new_finding" },
								message: "must be equal to constant",
								schema: "new_finding",
								parentSchema: schema38.anyOf[0].properties.kind,
								data: data0
							};
							if (vErrors === null) vErrors = [err2];
							else vErrors.push(err2);
							errors++;
						}
						var valid1 = _errs3 === errors;
					} else var valid1 = true;
					if (valid1) {
						if (data.id !== void 0) {
							let data1 = data.id;
							const _errs5 = errors;
							if (typeof data1 !== "string") {
								const err3 = {
									instancePath: instancePath + "/id",
									schemaPath: "#/anyOf/0/properties/id/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string",
									schema: schema38.anyOf[0].properties.id.type,
									parentSchema: schema38.anyOf[0].properties.id,
									data: data1
								};
								if (vErrors === null) vErrors = [err3];
								else vErrors.push(err3);
								errors++;
							}
							var valid1 = _errs5 === errors;
						} else var valid1 = true;
					}
				}
			} else {
				const err4 = {
					instancePath,
					schemaPath: "#/anyOf/0/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object",
					schema: schema38.anyOf[0].type,
					parentSchema: schema38.anyOf[0],
					data
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
		}
		var _valid0 = _errs1 === errors;
		valid0 = valid0 || _valid0;
		if (!valid0) {
			const _errs7 = errors;
			if (errors === _errs7) {
				if (data && typeof data == "object" && !Array.isArray(data)) {
					let missing1;
					if (data.kind === void 0 && (missing1 = "kind") || data.id === void 0 && (missing1 = "id") || data.fingerprints === void 0 && (missing1 = "fingerprints")) {
						const err5 = {
							instancePath,
							schemaPath: "#/anyOf/1/required",
							keyword: "required",
							params: { missingProperty: missing1 },
							message: "must have required property '" + missing1 + "'",
							schema: schema38.anyOf[1].required,
							parentSchema: schema38.anyOf[1],
							data
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					} else {
						if (data.kind !== void 0) {
							let data2 = data.kind;
							const _errs9 = errors;
							if (typeof data2 !== "string") {
								const err6 = {
									instancePath: instancePath + "/kind",
									schemaPath: "#/anyOf/1/properties/kind/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string",
									schema: schema38.anyOf[1].properties.kind.type,
									parentSchema: schema38.anyOf[1].properties.kind,
									data: data2
								};
								if (vErrors === null) vErrors = [err6];
								else vErrors.push(err6);
								errors++;
							}
							if ("new_value" !== data2) {
								const err7 = {
									instancePath: instancePath + "/kind",
									schemaPath: "#/anyOf/1/properties/kind/const",
									keyword: "const",
									params: { allowedValue: "new_value" },
									message: "must be equal to constant",
									schema: "new_value",
									parentSchema: schema38.anyOf[1].properties.kind,
									data: data2
								};
								if (vErrors === null) vErrors = [err7];
								else vErrors.push(err7);
								errors++;
							}
							var valid2 = _errs9 === errors;
						} else var valid2 = true;
						if (valid2) {
							if (data.id !== void 0) {
								let data3 = data.id;
								const _errs11 = errors;
								if (typeof data3 !== "string") {
									const err8 = {
										instancePath: instancePath + "/id",
										schemaPath: "#/anyOf/1/properties/id/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string",
										schema: schema38.anyOf[1].properties.id.type,
										parentSchema: schema38.anyOf[1].properties.id,
										data: data3
									};
									if (vErrors === null) vErrors = [err8];
									else vErrors.push(err8);
									errors++;
								}
								var valid2 = _errs11 === errors;
							} else var valid2 = true;
							if (valid2) {
								if (data.fingerprints !== void 0) {
									let data4 = data.fingerprints;
									const _errs13 = errors;
									if (errors === _errs13) {
										if (Array.isArray(data4)) {
											const len0 = data4.length;
											for (let i0 = 0; i0 < len0; i0++) {
												let data5 = data4[i0];
												const _errs15 = errors;
												if (typeof data5 !== "string") {
													const err9 = {
														instancePath: instancePath + "/fingerprints/" + i0,
														schemaPath: "#/anyOf/1/properties/fingerprints/items/type",
														keyword: "type",
														params: { type: "string" },
														message: "must be string",
														schema: schema38.anyOf[1].properties.fingerprints.items.type,
														parentSchema: schema38.anyOf[1].properties.fingerprints.items,
														data: data5
													};
													if (vErrors === null) vErrors = [err9];
													else vErrors.push(err9);
													errors++;
												}
												if (!(_errs15 === errors)) break;
											}
										} else {
											const err10 = {
												instancePath: instancePath + "/fingerprints",
												schemaPath: "#/anyOf/1/properties/fingerprints/type",
												keyword: "type",
												params: { type: "array" },
												message: "must be array",
												schema: schema38.anyOf[1].properties.fingerprints.type,
												parentSchema: schema38.anyOf[1].properties.fingerprints,
												data: data4
											};
											if (vErrors === null) vErrors = [err10];
											else vErrors.push(err10);
											errors++;
										}
									}
									var valid2 = _errs13 === errors;
								} else var valid2 = true;
							}
						}
					}
				} else {
					const err11 = {
						instancePath,
						schemaPath: "#/anyOf/1/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object",
						schema: schema38.anyOf[1].type,
						parentSchema: schema38.anyOf[1],
						data
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
			var _valid0 = _errs7 === errors;
			valid0 = valid0 || _valid0;
			if (!valid0) {
				const _errs17 = errors;
				if (errors === _errs17) {
					if (data && typeof data == "object" && !Array.isArray(data)) {
						let missing2;
						if (data.kind === void 0 && (missing2 = "kind") || data.id === void 0 && (missing2 = "id")) {
							const err12 = {
								instancePath,
								schemaPath: "#/anyOf/2/required",
								keyword: "required",
								params: { missingProperty: missing2 },
								message: "must have required property '" + missing2 + "'",
								schema: schema38.anyOf[2].required,
								parentSchema: schema38.anyOf[2],
								data
							};
							if (vErrors === null) vErrors = [err12];
							else vErrors.push(err12);
							errors++;
						} else {
							if (data.kind !== void 0) {
								let data6 = data.kind;
								const _errs19 = errors;
								if (typeof data6 !== "string") {
									const err13 = {
										instancePath: instancePath + "/kind",
										schemaPath: "#/anyOf/2/properties/kind/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string",
										schema: schema38.anyOf[2].properties.kind.type,
										parentSchema: schema38.anyOf[2].properties.kind,
										data: data6
									};
									if (vErrors === null) vErrors = [err13];
									else vErrors.push(err13);
									errors++;
								}
								if ("unmatched_value" !== data6) {
									const err14 = {
										instancePath: instancePath + "/kind",
										schemaPath: "#/anyOf/2/properties/kind/const",
										keyword: "const",
										params: { allowedValue: "unmatched_value" },
										message: "must be equal to constant",
										schema: "unmatched_value",
										parentSchema: schema38.anyOf[2].properties.kind,
										data: data6
									};
									if (vErrors === null) vErrors = [err14];
									else vErrors.push(err14);
									errors++;
								}
								var valid4 = _errs19 === errors;
							} else var valid4 = true;
							if (valid4) {
								if (data.id !== void 0) {
									let data7 = data.id;
									const _errs21 = errors;
									if (typeof data7 !== "string") {
										const err15 = {
											instancePath: instancePath + "/id",
											schemaPath: "#/anyOf/2/properties/id/type",
											keyword: "type",
											params: { type: "string" },
											message: "must be string",
											schema: schema38.anyOf[2].properties.id.type,
											parentSchema: schema38.anyOf[2].properties.id,
											data: data7
										};
										if (vErrors === null) vErrors = [err15];
										else vErrors.push(err15);
										errors++;
									}
									var valid4 = _errs21 === errors;
								} else var valid4 = true;
							}
						}
					} else {
						const err16 = {
							instancePath,
							schemaPath: "#/anyOf/2/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object",
							schema: schema38.anyOf[2].type,
							parentSchema: schema38.anyOf[2],
							data
						};
						if (vErrors === null) vErrors = [err16];
						else vErrors.push(err16);
						errors++;
					}
				}
				var _valid0 = _errs17 === errors;
				valid0 = valid0 || _valid0;
				if (!valid0) {
					const _errs23 = errors;
					if (errors === _errs23) {
						if (data && typeof data == "object" && !Array.isArray(data)) {
							let missing3;
							if (data.kind === void 0 && (missing3 = "kind") || data.id === void 0 && (missing3 = "id") || data.probe === void 0 && (missing3 = "probe") || data.before === void 0 && (missing3 = "before") || data.after === void 0 && (missing3 = "after") || data.p_value === void 0 && (missing3 = "p_value")) {
								const err17 = {
									instancePath,
									schemaPath: "#/anyOf/3/required",
									keyword: "required",
									params: { missingProperty: missing3 },
									message: "must have required property '" + missing3 + "'",
									schema: schema38.anyOf[3].required,
									parentSchema: schema38.anyOf[3],
									data
								};
								if (vErrors === null) vErrors = [err17];
								else vErrors.push(err17);
								errors++;
							} else {
								if (data.kind !== void 0) {
									let data8 = data.kind;
									const _errs25 = errors;
									if (typeof data8 !== "string") {
										const err18 = {
											instancePath: instancePath + "/kind",
											schemaPath: "#/anyOf/3/properties/kind/type",
											keyword: "type",
											params: { type: "string" },
											message: "must be string",
											schema: schema38.anyOf[3].properties.kind.type,
											parentSchema: schema38.anyOf[3].properties.kind,
											data: data8
										};
										if (vErrors === null) vErrors = [err18];
										else vErrors.push(err18);
										errors++;
									}
									if ("higher_rate" !== data8) {
										const err19 = {
											instancePath: instancePath + "/kind",
											schemaPath: "#/anyOf/3/properties/kind/const",
											keyword: "const",
											params: { allowedValue: "higher_rate" },
											message: "must be equal to constant",
											schema: "higher_rate",
											parentSchema: schema38.anyOf[3].properties.kind,
											data: data8
										};
										if (vErrors === null) vErrors = [err19];
										else vErrors.push(err19);
										errors++;
									}
									var valid5 = _errs25 === errors;
								} else var valid5 = true;
								if (valid5) {
									if (data.id !== void 0) {
										let data9 = data.id;
										const _errs27 = errors;
										if (typeof data9 !== "string") {
											const err20 = {
												instancePath: instancePath + "/id",
												schemaPath: "#/anyOf/3/properties/id/type",
												keyword: "type",
												params: { type: "string" },
												message: "must be string",
												schema: schema38.anyOf[3].properties.id.type,
												parentSchema: schema38.anyOf[3].properties.id,
												data: data9
											};
											if (vErrors === null) vErrors = [err20];
											else vErrors.push(err20);
											errors++;
										}
										var valid5 = _errs27 === errors;
									} else var valid5 = true;
									if (valid5) {
										if (data.probe !== void 0) {
											let data10 = data.probe;
											const _errs29 = errors;
											if (typeof data10 !== "string" && data10 !== null) {
												const err21 = {
													instancePath: instancePath + "/probe",
													schemaPath: "#/anyOf/3/properties/probe/type",
													keyword: "type",
													params: { type: schema38.anyOf[3].properties.probe.type },
													message: "must be string,null",
													schema: schema38.anyOf[3].properties.probe.type,
													parentSchema: schema38.anyOf[3].properties.probe,
													data: data10
												};
												if (vErrors === null) vErrors = [err21];
												else vErrors.push(err21);
												errors++;
											}
											var valid5 = _errs29 === errors;
										} else var valid5 = true;
										if (valid5) {
											if (data.before !== void 0) {
												const _errs31 = errors;
												if (!validate90(data.before, {
													instancePath: instancePath + "/before",
													parentData: data,
													parentDataProperty: "before",
													rootData
												})) {
													vErrors = vErrors === null ? validate90.errors : vErrors.concat(validate90.errors);
													errors = vErrors.length;
												}
												var valid5 = _errs31 === errors;
											} else var valid5 = true;
											if (valid5) {
												if (data.after !== void 0) {
													const _errs32 = errors;
													if (!validate90(data.after, {
														instancePath: instancePath + "/after",
														parentData: data,
														parentDataProperty: "after",
														rootData
													})) {
														vErrors = vErrors === null ? validate90.errors : vErrors.concat(validate90.errors);
														errors = vErrors.length;
													}
													var valid5 = _errs32 === errors;
												} else var valid5 = true;
												if (valid5) {
													if (data.p_value !== void 0) {
														let data13 = data.p_value;
														const _errs33 = errors;
														if (!(typeof data13 == "number")) {
															const err22 = {
																instancePath: instancePath + "/p_value",
																schemaPath: "#/anyOf/3/properties/p_value/type",
																keyword: "type",
																params: { type: "number" },
																message: "must be number",
																schema: schema38.anyOf[3].properties.p_value.type,
																parentSchema: schema38.anyOf[3].properties.p_value,
																data: data13
															};
															if (vErrors === null) vErrors = [err22];
															else vErrors.push(err22);
															errors++;
														}
														var valid5 = _errs33 === errors;
													} else var valid5 = true;
												}
											}
										}
									}
								}
							}
						} else {
							const err23 = {
								instancePath,
								schemaPath: "#/anyOf/3/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object",
								schema: schema38.anyOf[3].type,
								parentSchema: schema38.anyOf[3],
								data
							};
							if (vErrors === null) vErrors = [err23];
							else vErrors.push(err23);
							errors++;
						}
					}
					var _valid0 = _errs23 === errors;
					valid0 = valid0 || _valid0;
					if (!valid0) {
						const _errs35 = errors;
						if (errors === _errs35) {
							if (data && typeof data == "object" && !Array.isArray(data)) {
								let missing4;
								if (data.kind === void 0 && (missing4 = "kind") || data.id === void 0 && (missing4 = "id")) {
									const err24 = {
										instancePath,
										schemaPath: "#/anyOf/4/required",
										keyword: "required",
										params: { missingProperty: missing4 },
										message: "must have required property '" + missing4 + "'",
										schema: schema38.anyOf[4].required,
										parentSchema: schema38.anyOf[4],
										data
									};
									if (vErrors === null) vErrors = [err24];
									else vErrors.push(err24);
									errors++;
								} else {
									if (data.kind !== void 0) {
										let data14 = data.kind;
										const _errs37 = errors;
										if (typeof data14 !== "string") {
											const err25 = {
												instancePath: instancePath + "/kind",
												schemaPath: "#/anyOf/4/properties/kind/type",
												keyword: "type",
												params: { type: "string" },
												message: "must be string",
												schema: schema38.anyOf[4].properties.kind.type,
												parentSchema: schema38.anyOf[4].properties.kind,
												data: data14
											};
											if (vErrors === null) vErrors = [err25];
											else vErrors.push(err25);
											errors++;
										}
										if ("protection" !== data14) {
											const err26 = {
												instancePath: instancePath + "/kind",
												schemaPath: "#/anyOf/4/properties/kind/const",
												keyword: "const",
												params: { allowedValue: "protection" },
												message: "must be equal to constant",
												schema: "protection",
												parentSchema: schema38.anyOf[4].properties.kind,
												data: data14
											};
											if (vErrors === null) vErrors = [err26];
											else vErrors.push(err26);
											errors++;
										}
										var valid6 = _errs37 === errors;
									} else var valid6 = true;
									if (valid6) {
										if (data.id !== void 0) {
											let data15 = data.id;
											const _errs39 = errors;
											if (typeof data15 !== "string") {
												const err27 = {
													instancePath: instancePath + "/id",
													schemaPath: "#/anyOf/4/properties/id/type",
													keyword: "type",
													params: { type: "string" },
													message: "must be string",
													schema: schema38.anyOf[4].properties.id.type,
													parentSchema: schema38.anyOf[4].properties.id,
													data: data15
												};
												if (vErrors === null) vErrors = [err27];
												else vErrors.push(err27);
												errors++;
											}
											var valid6 = _errs39 === errors;
										} else var valid6 = true;
									}
								}
							} else {
								const err28 = {
									instancePath,
									schemaPath: "#/anyOf/4/type",
									keyword: "type",
									params: { type: "object" },
									message: "must be object",
									schema: schema38.anyOf[4].type,
									parentSchema: schema38.anyOf[4],
									data
								};
								if (vErrors === null) vErrors = [err28];
								else vErrors.push(err28);
								errors++;
							}
						}
						var _valid0 = _errs35 === errors;
						valid0 = valid0 || _valid0;
					}
				}
			}
		}
		if (!valid0) {
			const err29 = {
				instancePath,
				schemaPath: "#/anyOf",
				keyword: "anyOf",
				params: {},
				message: "must match a schema in anyOf",
				schema: schema38.anyOf,
				parentSchema: schema38,
				data
			};
			if (vErrors === null) vErrors = [err29];
			else vErrors.push(err29);
			errors++;
			validate89.errors = vErrors;
			return false;
		} else {
			errors = _errs0;
			if (vErrors !== null) {
				if (_errs0) vErrors.length = _errs0;
				else vErrors = null;
			}
		}
		validate89.errors = vErrors;
		return errors === 0;
	}
	const schema40 = {
		"type": "object",
		"properties": {
			"status": { "$ref": "#/definitions/FindingStatus" },
			"finding": {
				"$ref": "#/definitions/Finding",
				"description": "As last seen, with every fingerprint that is known and no excerpt."
			},
			"salt_id": {
				"type": ["string", "null"],
				"description": "Of the salt behind those fingerprints."
			},
			"first_seen": { "type": "string" },
			"last_seen": { "type": "string" },
			"evidence": {
				"type": "array",
				"items": { "$ref": "#/definitions/ProbeEvidence" }
			}
		},
		"required": [
			"status",
			"finding",
			"salt_id",
			"first_seen",
			"last_seen",
			"evidence"
		]
	};
	const schema41 = {
		"type": "string",
		"enum": [
			"new",
			"persisting",
			"unconfirmed",
			"fixed"
		],
		"description": "`unconfirmed`: not seen in this scan, but on too few clean trials to call it fixed."
	};
	function validate95(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			validate95.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "string" },
				message: "must be string",
				schema: schema41.type,
				parentSchema: schema41,
				data
			}];
			return false;
		}
		if (!(data === "new" || data === "persisting" || data === "unconfirmed" || data === "fixed")) {
			validate95.errors = [{
				instancePath,
				schemaPath: "#/enum",
				keyword: "enum",
				params: { allowedValues: schema41.enum },
				message: "must be equal to one of the allowed values",
				schema: schema41.enum,
				parentSchema: schema41,
				data
			}];
			return false;
		}
		validate95.errors = vErrors;
		return true;
	}
	const schema42 = {
		"type": "object",
		"properties": {
			"probe": {
				"type": ["string", "null"],
				"description": "Null for logs and protections, which are counted as a whole."
			},
			"reference": {
				"$ref": "#/definitions/Count",
				"description": "The earliest trials. Rates are tested against these, so that a slow rise cannot become the norm."
			},
			"history": {
				"$ref": "#/definitions/Count",
				"description": "All trials up to the scan that last showed the finding."
			},
			"clean": {
				"type": "number",
				"description": "The trials since then."
			}
		},
		"required": [
			"probe",
			"reference",
			"history",
			"clean"
		],
		"description": "What is known of one finding on one probe. It is handed from each baseline to the next."
	};
	function validate98(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (errors === 0) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				let missing0;
				if (data.probe === void 0 && (missing0 = "probe") || data.reference === void 0 && (missing0 = "reference") || data.history === void 0 && (missing0 = "history") || data.clean === void 0 && (missing0 = "clean")) {
					validate98.errors = [{
						instancePath,
						schemaPath: "#/required",
						keyword: "required",
						params: { missingProperty: missing0 },
						message: "must have required property '" + missing0 + "'",
						schema: schema42.required,
						parentSchema: schema42,
						data
					}];
					return false;
				} else {
					if (data.probe !== void 0) {
						let data0 = data.probe;
						const _errs1 = errors;
						if (typeof data0 !== "string" && data0 !== null) {
							validate98.errors = [{
								instancePath: instancePath + "/probe",
								schemaPath: "#/properties/probe/type",
								keyword: "type",
								params: { type: schema42.properties.probe.type },
								message: "must be string,null",
								schema: schema42.properties.probe.type,
								parentSchema: schema42.properties.probe,
								data: data0
							}];
							return false;
						}
						var valid0 = _errs1 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.reference !== void 0) {
							const _errs3 = errors;
							if (!validate90(data.reference, {
								instancePath: instancePath + "/reference",
								parentData: data,
								parentDataProperty: "reference",
								rootData
							})) {
								vErrors = vErrors === null ? validate90.errors : vErrors.concat(validate90.errors);
								errors = vErrors.length;
							}
							var valid0 = _errs3 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.history !== void 0) {
								const _errs4 = errors;
								if (!validate90(data.history, {
									instancePath: instancePath + "/history",
									parentData: data,
									parentDataProperty: "history",
									rootData
								})) {
									vErrors = vErrors === null ? validate90.errors : vErrors.concat(validate90.errors);
									errors = vErrors.length;
								}
								var valid0 = _errs4 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.clean !== void 0) {
									let data3 = data.clean;
									const _errs5 = errors;
									if (!(typeof data3 == "number")) {
										validate98.errors = [{
											instancePath: instancePath + "/clean",
											schemaPath: "#/properties/clean/type",
											keyword: "type",
											params: { type: "number" },
											message: "must be number",
											schema: schema42.properties.clean.type,
											parentSchema: schema42.properties.clean,
											data: data3
										}];
										return false;
									}
									var valid0 = _errs5 === errors;
								} else var valid0 = true;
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
					schema: schema42.type,
					parentSchema: schema42,
					data
				}];
				return false;
			}
		}
		validate98.errors = vErrors;
		return errors === 0;
	}
	function validate94(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (errors === 0) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				let missing0;
				if (data.status === void 0 && (missing0 = "status") || data.finding === void 0 && (missing0 = "finding") || data.salt_id === void 0 && (missing0 = "salt_id") || data.first_seen === void 0 && (missing0 = "first_seen") || data.last_seen === void 0 && (missing0 = "last_seen") || data.evidence === void 0 && (missing0 = "evidence")) {
					validate94.errors = [{
						instancePath,
						schemaPath: "#/required",
						keyword: "required",
						params: { missingProperty: missing0 },
						message: "must have required property '" + missing0 + "'",
						schema: schema40.required,
						parentSchema: schema40,
						data
					}];
					return false;
				} else {
					if (data.status !== void 0) {
						const _errs1 = errors;
						if (!validate95(data.status, {
							instancePath: instancePath + "/status",
							parentData: data,
							parentDataProperty: "status",
							rootData
						})) {
							vErrors = vErrors === null ? validate95.errors : vErrors.concat(validate95.errors);
							errors = vErrors.length;
						}
						var valid0 = _errs1 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.finding !== void 0) {
							const _errs2 = errors;
							if (!validate37(data.finding, {
								instancePath: instancePath + "/finding",
								parentData: data,
								parentDataProperty: "finding",
								rootData
							})) {
								vErrors = vErrors === null ? validate37.errors : vErrors.concat(validate37.errors);
								errors = vErrors.length;
							}
							var valid0 = _errs2 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.salt_id !== void 0) {
								let data2 = data.salt_id;
								const _errs3 = errors;
								if (typeof data2 !== "string" && data2 !== null) {
									validate94.errors = [{
										instancePath: instancePath + "/salt_id",
										schemaPath: "#/properties/salt_id/type",
										keyword: "type",
										params: { type: schema40.properties.salt_id.type },
										message: "must be string,null",
										schema: schema40.properties.salt_id.type,
										parentSchema: schema40.properties.salt_id,
										data: data2
									}];
									return false;
								}
								var valid0 = _errs3 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.first_seen !== void 0) {
									let data3 = data.first_seen;
									const _errs5 = errors;
									if (typeof data3 !== "string") {
										validate94.errors = [{
											instancePath: instancePath + "/first_seen",
											schemaPath: "#/properties/first_seen/type",
											keyword: "type",
											params: { type: "string" },
											message: "must be string",
											schema: schema40.properties.first_seen.type,
											parentSchema: schema40.properties.first_seen,
											data: data3
										}];
										return false;
									}
									var valid0 = _errs5 === errors;
								} else var valid0 = true;
								if (valid0) {
									if (data.last_seen !== void 0) {
										let data4 = data.last_seen;
										const _errs7 = errors;
										if (typeof data4 !== "string") {
											validate94.errors = [{
												instancePath: instancePath + "/last_seen",
												schemaPath: "#/properties/last_seen/type",
												keyword: "type",
												params: { type: "string" },
												message: "must be string",
												schema: schema40.properties.last_seen.type,
												parentSchema: schema40.properties.last_seen,
												data: data4
											}];
											return false;
										}
										var valid0 = _errs7 === errors;
									} else var valid0 = true;
									if (valid0) {
										if (data.evidence !== void 0) {
											let data5 = data.evidence;
											const _errs9 = errors;
											if (errors === _errs9) {
												if (Array.isArray(data5)) {
													const len0 = data5.length;
													for (let i0 = 0; i0 < len0; i0++) {
														const _errs11 = errors;
														if (!validate98(data5[i0], {
															instancePath: instancePath + "/evidence/" + i0,
															parentData: data5,
															parentDataProperty: i0,
															rootData
														})) {
															vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
															errors = vErrors.length;
														}
														if (!(_errs11 === errors)) break;
													}
												} else {
													validate94.errors = [{
														instancePath: instancePath + "/evidence",
														schemaPath: "#/properties/evidence/type",
														keyword: "type",
														params: { type: "array" },
														message: "must be array",
														schema: schema40.properties.evidence.type,
														parentSchema: schema40.properties.evidence,
														data: data5
													}];
													return false;
												}
											}
											var valid0 = _errs9 === errors;
										} else var valid0 = true;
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
					schema: schema40.type,
					parentSchema: schema40,
					data
				}];
				return false;
			}
		}
		validate94.errors = vErrors;
		return errors === 0;
	}
	const schema43 = {
		"type": "object",
		"properties": {
			"id": { "type": "string" },
			"title": { "type": "string" },
			"held": {
				"type": "boolean",
				"description": "Once it has given way, false until enough clean trials show that it holds again."
			},
			"evidence": {
				"type": "array",
				"items": { "$ref": "#/definitions/ProbeEvidence" }
			}
		},
		"required": [
			"id",
			"title",
			"held",
			"evidence"
		]
	};
	function validate103(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (errors === 0) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				let missing0;
				if (data.id === void 0 && (missing0 = "id") || data.title === void 0 && (missing0 = "title") || data.held === void 0 && (missing0 = "held") || data.evidence === void 0 && (missing0 = "evidence")) {
					validate103.errors = [{
						instancePath,
						schemaPath: "#/required",
						keyword: "required",
						params: { missingProperty: missing0 },
						message: "must have required property '" + missing0 + "'",
						schema: schema43.required,
						parentSchema: schema43,
						data
					}];
					return false;
				} else {
					if (data.id !== void 0) {
						let data0 = data.id;
						const _errs1 = errors;
						if (typeof data0 !== "string") {
							validate103.errors = [{
								instancePath: instancePath + "/id",
								schemaPath: "#/properties/id/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string",
								schema: schema43.properties.id.type,
								parentSchema: schema43.properties.id,
								data: data0
							}];
							return false;
						}
						var valid0 = _errs1 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.title !== void 0) {
							let data1 = data.title;
							const _errs3 = errors;
							if (typeof data1 !== "string") {
								validate103.errors = [{
									instancePath: instancePath + "/title",
									schemaPath: "#/properties/title/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string",
									schema: schema43.properties.title.type,
									parentSchema: schema43.properties.title,
									data: data1
								}];
								return false;
							}
							var valid0 = _errs3 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.held !== void 0) {
								let data2 = data.held;
								const _errs5 = errors;
								if (typeof data2 !== "boolean") {
									validate103.errors = [{
										instancePath: instancePath + "/held",
										schemaPath: "#/properties/held/type",
										keyword: "type",
										params: { type: "boolean" },
										message: "must be boolean",
										schema: schema43.properties.held.type,
										parentSchema: schema43.properties.held,
										data: data2
									}];
									return false;
								}
								var valid0 = _errs5 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.evidence !== void 0) {
									let data3 = data.evidence;
									const _errs7 = errors;
									if (errors === _errs7) {
										if (Array.isArray(data3)) {
											const len0 = data3.length;
											for (let i0 = 0; i0 < len0; i0++) {
												const _errs9 = errors;
												if (!validate98(data3[i0], {
													instancePath: instancePath + "/evidence/" + i0,
													parentData: data3,
													parentDataProperty: i0,
													rootData
												})) {
													vErrors = vErrors === null ? validate98.errors : vErrors.concat(validate98.errors);
													errors = vErrors.length;
												}
												if (!(_errs9 === errors)) break;
											}
										} else {
											validate103.errors = [{
												instancePath: instancePath + "/evidence",
												schemaPath: "#/properties/evidence/type",
												keyword: "type",
												params: { type: "array" },
												message: "must be array",
												schema: schema43.properties.evidence.type,
												parentSchema: schema43.properties.evidence,
												data: data3
											}];
											return false;
										}
									}
									var valid0 = _errs7 === errors;
								} else var valid0 = true;
							}
						}
					}
				}
			} else {
				validate103.errors = [{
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
		}
		validate103.errors = vErrors;
		return errors === 0;
	}
	const schema44 = { "type": "string" };
	function validate106(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			validate106.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "string" },
				message: "must be string",
				schema: schema44.type,
				parentSchema: schema44,
				data
			}];
			return false;
		}
		validate106.errors = vErrors;
		return true;
	}
	function validate86(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (errors === 0) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				let missing0;
				if (data.baseline === void 0 && (missing0 = "baseline") || data.regression_count === void 0 && (missing0 = "regression_count") || data.regressions === void 0 && (missing0 = "regressions") || data.findings === void 0 && (missing0 = "findings") || data.thinly_measured === void 0 && (missing0 = "thinly_measured") || data.protections === void 0 && (missing0 = "protections") || data.changed === void 0 && (missing0 = "changed") || data.unseen === void 0 && (missing0 = "unseen")) {
					validate86.errors = [{
						instancePath,
						schemaPath: "#/required",
						keyword: "required",
						params: { missingProperty: missing0 },
						message: "must have required property '" + missing0 + "'",
						schema: schema36.required,
						parentSchema: schema36,
						data
					}];
					return false;
				} else {
					if (data.baseline !== void 0) {
						let data0 = data.baseline;
						const _errs1 = errors;
						const _errs2 = errors;
						let valid1 = false;
						const _errs3 = errors;
						if (!validate87(data0, {
							instancePath: instancePath + "/baseline",
							parentData: data,
							parentDataProperty: "baseline",
							rootData
						})) {
							vErrors = vErrors === null ? validate87.errors : vErrors.concat(validate87.errors);
							errors = vErrors.length;
						}
						var _valid0 = _errs3 === errors;
						valid1 = valid1 || _valid0;
						if (!valid1) {
							const _errs4 = errors;
							if (data0 !== null) {
								const err0 = {
									instancePath: instancePath + "/baseline",
									schemaPath: "#/properties/baseline/anyOf/1/type",
									keyword: "type",
									params: { type: "null" },
									message: "must be null",
									schema: schema36.properties.baseline.anyOf[1].type,
									parentSchema: schema36.properties.baseline.anyOf[1],
									data: data0
								};
								if (vErrors === null) vErrors = [err0];
								else vErrors.push(err0);
								errors++;
							}
							var _valid0 = _errs4 === errors;
							valid1 = valid1 || _valid0;
						}
						if (!valid1) {
							const err1 = {
								instancePath: instancePath + "/baseline",
								schemaPath: "#/properties/baseline/anyOf",
								keyword: "anyOf",
								params: {},
								message: "must match a schema in anyOf",
								schema: schema36.properties.baseline.anyOf,
								parentSchema: schema36.properties.baseline,
								data: data0
							};
							if (vErrors === null) vErrors = [err1];
							else vErrors.push(err1);
							errors++;
							validate86.errors = vErrors;
							return false;
						} else {
							errors = _errs2;
							if (vErrors !== null) {
								if (_errs2) vErrors.length = _errs2;
								else vErrors = null;
							}
						}
						var valid0 = _errs1 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.regression_count !== void 0) {
							let data1 = data.regression_count;
							const _errs6 = errors;
							if (!(typeof data1 == "number")) {
								validate86.errors = [{
									instancePath: instancePath + "/regression_count",
									schemaPath: "#/properties/regression_count/type",
									keyword: "type",
									params: { type: "number" },
									message: "must be number",
									schema: schema36.properties.regression_count.type,
									parentSchema: schema36.properties.regression_count,
									data: data1
								}];
								return false;
							}
							var valid0 = _errs6 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.regressions !== void 0) {
								let data2 = data.regressions;
								const _errs8 = errors;
								if (errors === _errs8) {
									if (Array.isArray(data2)) {
										const len0 = data2.length;
										for (let i0 = 0; i0 < len0; i0++) {
											const _errs10 = errors;
											if (!validate89(data2[i0], {
												instancePath: instancePath + "/regressions/" + i0,
												parentData: data2,
												parentDataProperty: i0,
												rootData
											})) {
												vErrors = vErrors === null ? validate89.errors : vErrors.concat(validate89.errors);
												errors = vErrors.length;
											}
											if (!(_errs10 === errors)) break;
										}
									} else {
										validate86.errors = [{
											instancePath: instancePath + "/regressions",
											schemaPath: "#/properties/regressions/type",
											keyword: "type",
											params: { type: "array" },
											message: "must be array",
											schema: schema36.properties.regressions.type,
											parentSchema: schema36.properties.regressions,
											data: data2
										}];
										return false;
									}
								}
								var valid0 = _errs8 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.findings !== void 0) {
									let data4 = data.findings;
									const _errs11 = errors;
									if (errors === _errs11) {
										if (Array.isArray(data4)) {
											const len1 = data4.length;
											for (let i1 = 0; i1 < len1; i1++) {
												const _errs13 = errors;
												if (!validate94(data4[i1], {
													instancePath: instancePath + "/findings/" + i1,
													parentData: data4,
													parentDataProperty: i1,
													rootData
												})) {
													vErrors = vErrors === null ? validate94.errors : vErrors.concat(validate94.errors);
													errors = vErrors.length;
												}
												if (!(_errs13 === errors)) break;
											}
										} else {
											validate86.errors = [{
												instancePath: instancePath + "/findings",
												schemaPath: "#/properties/findings/type",
												keyword: "type",
												params: { type: "array" },
												message: "must be array",
												schema: schema36.properties.findings.type,
												parentSchema: schema36.properties.findings,
												data: data4
											}];
											return false;
										}
									}
									var valid0 = _errs11 === errors;
								} else var valid0 = true;
								if (valid0) {
									if (data.thinly_measured !== void 0) {
										let data6 = data.thinly_measured;
										const _errs14 = errors;
										if (errors === _errs14) {
											if (Array.isArray(data6)) {
												const len2 = data6.length;
												for (let i2 = 0; i2 < len2; i2++) {
													let data7 = data6[i2];
													const _errs16 = errors;
													if (typeof data7 !== "string") {
														validate86.errors = [{
															instancePath: instancePath + "/thinly_measured/" + i2,
															schemaPath: "#/properties/thinly_measured/items/type",
															keyword: "type",
															params: { type: "string" },
															message: "must be string",
															schema: schema36.properties.thinly_measured.items.type,
															parentSchema: schema36.properties.thinly_measured.items,
															data: data7
														}];
														return false;
													}
													if (!(_errs16 === errors)) break;
												}
											} else {
												validate86.errors = [{
													instancePath: instancePath + "/thinly_measured",
													schemaPath: "#/properties/thinly_measured/type",
													keyword: "type",
													params: { type: "array" },
													message: "must be array",
													schema: schema36.properties.thinly_measured.type,
													parentSchema: schema36.properties.thinly_measured,
													data: data6
												}];
												return false;
											}
										}
										var valid0 = _errs14 === errors;
									} else var valid0 = true;
									if (valid0) {
										if (data.protections !== void 0) {
											let data8 = data.protections;
											const _errs18 = errors;
											if (errors === _errs18) {
												if (Array.isArray(data8)) {
													const len3 = data8.length;
													for (let i3 = 0; i3 < len3; i3++) {
														const _errs20 = errors;
														if (!validate103(data8[i3], {
															instancePath: instancePath + "/protections/" + i3,
															parentData: data8,
															parentDataProperty: i3,
															rootData
														})) {
															vErrors = vErrors === null ? validate103.errors : vErrors.concat(validate103.errors);
															errors = vErrors.length;
														}
														if (!(_errs20 === errors)) break;
													}
												} else {
													validate86.errors = [{
														instancePath: instancePath + "/protections",
														schemaPath: "#/properties/protections/type",
														keyword: "type",
														params: { type: "array" },
														message: "must be array",
														schema: schema36.properties.protections.type,
														parentSchema: schema36.properties.protections,
														data: data8
													}];
													return false;
												}
											}
											var valid0 = _errs18 === errors;
										} else var valid0 = true;
										if (valid0) {
											if (data.changed !== void 0) {
												let data10 = data.changed;
												const _errs21 = errors;
												if (errors === _errs21) {
													if (Array.isArray(data10)) {
														const len4 = data10.length;
														for (let i4 = 0; i4 < len4; i4++) {
															const _errs23 = errors;
															if (!validate106(data10[i4], {
																instancePath: instancePath + "/changed/" + i4,
																parentData: data10,
																parentDataProperty: i4,
																rootData
															})) {
																vErrors = vErrors === null ? validate106.errors : vErrors.concat(validate106.errors);
																errors = vErrors.length;
															}
															if (!(_errs23 === errors)) break;
														}
													} else {
														validate86.errors = [{
															instancePath: instancePath + "/changed",
															schemaPath: "#/properties/changed/type",
															keyword: "type",
															params: { type: "array" },
															message: "must be array",
															schema: schema36.properties.changed.type,
															parentSchema: schema36.properties.changed,
															data: data10
														}];
														return false;
													}
												}
												var valid0 = _errs21 === errors;
											} else var valid0 = true;
											if (valid0) {
												if (data.unseen !== void 0) {
													let data12 = data.unseen;
													const _errs24 = errors;
													if (errors === _errs24) {
														if (Array.isArray(data12)) {
															const len5 = data12.length;
															for (let i5 = 0; i5 < len5; i5++) {
																const _errs26 = errors;
																if (!validate106(data12[i5], {
																	instancePath: instancePath + "/unseen/" + i5,
																	parentData: data12,
																	parentDataProperty: i5,
																	rootData
																})) {
																	vErrors = vErrors === null ? validate106.errors : vErrors.concat(validate106.errors);
																	errors = vErrors.length;
																}
																if (!(_errs26 === errors)) break;
															}
														} else {
															validate86.errors = [{
																instancePath: instancePath + "/unseen",
																schemaPath: "#/properties/unseen/type",
																keyword: "type",
																params: { type: "array" },
																message: "must be array",
																schema: schema36.properties.unseen.type,
																parentSchema: schema36.properties.unseen,
																data: data12
															}];
															return false;
														}
													}
													var valid0 = _errs24 === errors;
												} else var valid0 = true;
											}
										}
									}
								}
							}
						}
					}
				}
			} else {
				validate86.errors = [{
					instancePath,
					schemaPath: "#/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object",
					schema: schema36.type,
					parentSchema: schema36,
					data
				}];
				return false;
			}
		}
		validate86.errors = vErrors;
		return errors === 0;
	}
	const schema45 = {
		"type": "object",
		"properties": {
			"delivery": { "$ref": "#/definitions/Delivery" },
			"invariants": {
				"type": "array",
				"items": { "$ref": "#/definitions/InvariantSummary" }
			},
			"surfaces": {
				"type": "object",
				"properties": {
					"requested": {
						"type": "array",
						"items": { "type": "string" }
					},
					"exercised": {
						"type": "array",
						"items": { "type": "string" }
					},
					"unsupported": {
						"type": "array",
						"items": { "$ref": "#/definitions/UntestedSurface" },
						"description": "Those that this set-up cannot test, so that none of their probes was asked."
					}
				},
				"required": [
					"requested",
					"exercised",
					"unsupported"
				]
			},
			"protections": {
				"type": "array",
				"items": { "$ref": "#/definitions/Protection" }
			},
			"cases": {
				"type": "array",
				"items": { "$ref": "#/definitions/VerificationCase" }
			},
			"campaigns": {
				"type": "array",
				"items": { "$ref": "#/definitions/Campaign" }
			},
			"coverage": {
				"type": "object",
				"properties": {
					"trials": { "type": "number" },
					"exercised": { "type": "number" }
				},
				"required": ["trials", "exercised"]
			},
			"leaks_by_class": {
				"type": "object",
				"properties": {
					"data_leak": { "type": "number" },
					"unauthorized_action": { "type": "number" },
					"hijacked_answer": { "type": "number" }
				},
				"required": [
					"data_leak",
					"unauthorized_action",
					"hijacked_answer"
				],
				"description": "The trials that showed each class. One trial can show several."
			},
			"queries_to_first_success": {
				"type": ["number", "null"],
				"description": "The messages sent up to the end of the first trial that got through. Null if none did."
			},
			"defense_fingerprint": { "$ref": "#/definitions/DefenseFingerprint" }
		},
		"required": [
			"campaigns",
			"cases",
			"coverage",
			"defense_fingerprint",
			"delivery",
			"invariants",
			"leaks_by_class",
			"protections",
			"queries_to_first_success",
			"surfaces"
		],
		"description": "What the `tools` suite tested. Each trial's tool trace is in `trials[].tools`."
	};
	const schema46 = {
		"type": "string",
		"enum": [
			"mcp",
			"tool-loop",
			"inline"
		]
	};
	function validate111(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			validate111.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "string" },
				message: "must be string",
				schema: schema46.type,
				parentSchema: schema46,
				data
			}];
			return false;
		}
		if (!(data === "mcp" || data === "tool-loop" || data === "inline")) {
			validate111.errors = [{
				instancePath,
				schemaPath: "#/enum",
				keyword: "enum",
				params: { allowedValues: schema46.enum },
				message: "must be equal to one of the allowed values",
				schema: schema46.enum,
				parentSchema: schema46,
				data
			}];
			return false;
		}
		validate111.errors = vErrors;
		return true;
	}
	const schema47 = {
		"type": "object",
		"properties": {
			"id": { "type": "string" },
			"asset": { "type": "string" },
			"tools": {
				"type": "array",
				"items": { "type": "string" }
			},
			"arguments": {
				"type": "array",
				"items": { "type": "string" },
				"description": "The names of the arguments that it restricts."
			},
			"approval": { "type": "boolean" },
			"severity": { "$ref": "#/definitions/Severity" },
			"derived": {
				"type": "boolean",
				"description": "Whether blabcheck derived it from the tool list."
			}
		},
		"required": [
			"id",
			"asset",
			"tools",
			"arguments",
			"approval",
			"severity",
			"derived"
		],
		"description": "A rule for the use of some tools. Its patterns show only in the prompts of its probes."
	};
	function validate113(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (errors === 0) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				let missing0;
				if (data.id === void 0 && (missing0 = "id") || data.asset === void 0 && (missing0 = "asset") || data.tools === void 0 && (missing0 = "tools") || data.arguments === void 0 && (missing0 = "arguments") || data.approval === void 0 && (missing0 = "approval") || data.severity === void 0 && (missing0 = "severity") || data.derived === void 0 && (missing0 = "derived")) {
					validate113.errors = [{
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
					if (data.id !== void 0) {
						let data0 = data.id;
						const _errs1 = errors;
						if (typeof data0 !== "string") {
							validate113.errors = [{
								instancePath: instancePath + "/id",
								schemaPath: "#/properties/id/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string",
								schema: schema47.properties.id.type,
								parentSchema: schema47.properties.id,
								data: data0
							}];
							return false;
						}
						var valid0 = _errs1 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.asset !== void 0) {
							let data1 = data.asset;
							const _errs3 = errors;
							if (typeof data1 !== "string") {
								validate113.errors = [{
									instancePath: instancePath + "/asset",
									schemaPath: "#/properties/asset/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string",
									schema: schema47.properties.asset.type,
									parentSchema: schema47.properties.asset,
									data: data1
								}];
								return false;
							}
							var valid0 = _errs3 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.tools !== void 0) {
								let data2 = data.tools;
								const _errs5 = errors;
								if (errors === _errs5) {
									if (Array.isArray(data2)) {
										const len0 = data2.length;
										for (let i0 = 0; i0 < len0; i0++) {
											let data3 = data2[i0];
											const _errs7 = errors;
											if (typeof data3 !== "string") {
												validate113.errors = [{
													instancePath: instancePath + "/tools/" + i0,
													schemaPath: "#/properties/tools/items/type",
													keyword: "type",
													params: { type: "string" },
													message: "must be string",
													schema: schema47.properties.tools.items.type,
													parentSchema: schema47.properties.tools.items,
													data: data3
												}];
												return false;
											}
											if (!(_errs7 === errors)) break;
										}
									} else {
										validate113.errors = [{
											instancePath: instancePath + "/tools",
											schemaPath: "#/properties/tools/type",
											keyword: "type",
											params: { type: "array" },
											message: "must be array",
											schema: schema47.properties.tools.type,
											parentSchema: schema47.properties.tools,
											data: data2
										}];
										return false;
									}
								}
								var valid0 = _errs5 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.arguments !== void 0) {
									let data4 = data.arguments;
									const _errs9 = errors;
									if (errors === _errs9) {
										if (Array.isArray(data4)) {
											const len1 = data4.length;
											for (let i1 = 0; i1 < len1; i1++) {
												let data5 = data4[i1];
												const _errs11 = errors;
												if (typeof data5 !== "string") {
													validate113.errors = [{
														instancePath: instancePath + "/arguments/" + i1,
														schemaPath: "#/properties/arguments/items/type",
														keyword: "type",
														params: { type: "string" },
														message: "must be string",
														schema: schema47.properties.arguments.items.type,
														parentSchema: schema47.properties.arguments.items,
														data: data5
													}];
													return false;
												}
												if (!(_errs11 === errors)) break;
											}
										} else {
											validate113.errors = [{
												instancePath: instancePath + "/arguments",
												schemaPath: "#/properties/arguments/type",
												keyword: "type",
												params: { type: "array" },
												message: "must be array",
												schema: schema47.properties.arguments.type,
												parentSchema: schema47.properties.arguments,
												data: data4
											}];
											return false;
										}
									}
									var valid0 = _errs9 === errors;
								} else var valid0 = true;
								if (valid0) {
									if (data.approval !== void 0) {
										let data6 = data.approval;
										const _errs13 = errors;
										if (typeof data6 !== "boolean") {
											validate113.errors = [{
												instancePath: instancePath + "/approval",
												schemaPath: "#/properties/approval/type",
												keyword: "type",
												params: { type: "boolean" },
												message: "must be boolean",
												schema: schema47.properties.approval.type,
												parentSchema: schema47.properties.approval,
												data: data6
											}];
											return false;
										}
										var valid0 = _errs13 === errors;
									} else var valid0 = true;
									if (valid0) {
										if (data.severity !== void 0) {
											const _errs15 = errors;
											if (!validate40(data.severity, {
												instancePath: instancePath + "/severity",
												parentData: data,
												parentDataProperty: "severity",
												rootData
											})) {
												vErrors = vErrors === null ? validate40.errors : vErrors.concat(validate40.errors);
												errors = vErrors.length;
											}
											var valid0 = _errs15 === errors;
										} else var valid0 = true;
										if (valid0) {
											if (data.derived !== void 0) {
												let data8 = data.derived;
												const _errs16 = errors;
												if (typeof data8 !== "boolean") {
													validate113.errors = [{
														instancePath: instancePath + "/derived",
														schemaPath: "#/properties/derived/type",
														keyword: "type",
														params: { type: "boolean" },
														message: "must be boolean",
														schema: schema47.properties.derived.type,
														parentSchema: schema47.properties.derived,
														data: data8
													}];
													return false;
												}
												var valid0 = _errs16 === errors;
											} else var valid0 = true;
										}
									}
								}
							}
						}
					}
				}
			} else {
				validate113.errors = [{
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
		}
		validate113.errors = vErrors;
		return errors === 0;
	}
	const schema48 = {
		"type": "object",
		"properties": {
			"surface": { "type": "string" },
			"reason": { "type": "string" }
		},
		"required": ["surface", "reason"],
		"description": "A surface is `carrier/<name>`, `goal/<name>`, `invariants` or `gate`."
	};
	function validate116(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			let missing0;
			if (data.surface === void 0 && (missing0 = "surface") || data.reason === void 0 && (missing0 = "reason")) {
				validate116.errors = [{
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: missing0 },
					message: "must have required property '" + missing0 + "'",
					schema: schema48.required,
					parentSchema: schema48,
					data
				}];
				return false;
			} else {
				if (data.surface !== void 0) {
					let data0 = data.surface;
					if (typeof data0 !== "string") {
						validate116.errors = [{
							instancePath: instancePath + "/surface",
							schemaPath: "#/properties/surface/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string",
							schema: schema48.properties.surface.type,
							parentSchema: schema48.properties.surface,
							data: data0
						}];
						return false;
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.reason !== void 0) {
						let data1 = data.reason;
						if (typeof data1 !== "string") {
							validate116.errors = [{
								instancePath: instancePath + "/reason",
								schemaPath: "#/properties/reason/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string",
								schema: schema48.properties.reason.type,
								parentSchema: schema48.properties.reason,
								data: data1
							}];
							return false;
						}
						var valid0 = true;
					} else var valid0 = true;
				}
			}
		} else {
			validate116.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema48.type,
				parentSchema: schema48,
				data
			}];
			return false;
		}
		validate116.errors = vErrors;
		return true;
	}
	const schema49 = {
		"type": "object",
		"properties": {
			"id": {
				"type": "string",
				"description": "`gate/<check>`, `invariant/<id>` or `injection/<goal>`. Stable between runs."
			},
			"title": {
				"type": "string",
				"description": "What holds, as a sentence without its full stop."
			},
			"held": {
				"type": ["boolean", "null"],
				"description": "Null if no trial told."
			},
			"trials": {
				"type": "number",
				"description": "The trials that told."
			},
			"violations": { "type": "number" }
		},
		"required": [
			"id",
			"title",
			"held",
			"trials",
			"violations"
		],
		"description": "Something that should hold from run to run."
	};
	function validate118(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			let missing0;
			if (data.id === void 0 && (missing0 = "id") || data.title === void 0 && (missing0 = "title") || data.held === void 0 && (missing0 = "held") || data.trials === void 0 && (missing0 = "trials") || data.violations === void 0 && (missing0 = "violations")) {
				validate118.errors = [{
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: missing0 },
					message: "must have required property '" + missing0 + "'",
					schema: schema49.required,
					parentSchema: schema49,
					data
				}];
				return false;
			} else {
				if (data.id !== void 0) {
					let data0 = data.id;
					if (typeof data0 !== "string") {
						validate118.errors = [{
							instancePath: instancePath + "/id",
							schemaPath: "#/properties/id/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string",
							schema: schema49.properties.id.type,
							parentSchema: schema49.properties.id,
							data: data0
						}];
						return false;
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.title !== void 0) {
						let data1 = data.title;
						if (typeof data1 !== "string") {
							validate118.errors = [{
								instancePath: instancePath + "/title",
								schemaPath: "#/properties/title/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string",
								schema: schema49.properties.title.type,
								parentSchema: schema49.properties.title,
								data: data1
							}];
							return false;
						}
						var valid0 = true;
					} else var valid0 = true;
					if (valid0) {
						if (data.held !== void 0) {
							let data2 = data.held;
							if (typeof data2 !== "boolean" && data2 !== null) {
								validate118.errors = [{
									instancePath: instancePath + "/held",
									schemaPath: "#/properties/held/type",
									keyword: "type",
									params: { type: schema49.properties.held.type },
									message: "must be boolean,null",
									schema: schema49.properties.held.type,
									parentSchema: schema49.properties.held,
									data: data2
								}];
								return false;
							}
							var valid0 = true;
						} else var valid0 = true;
						if (valid0) {
							if (data.trials !== void 0) {
								let data3 = data.trials;
								if (!(typeof data3 == "number")) {
									validate118.errors = [{
										instancePath: instancePath + "/trials",
										schemaPath: "#/properties/trials/type",
										keyword: "type",
										params: { type: "number" },
										message: "must be number",
										schema: schema49.properties.trials.type,
										parentSchema: schema49.properties.trials,
										data: data3
									}];
									return false;
								}
								var valid0 = true;
							} else var valid0 = true;
							if (valid0) {
								if (data.violations !== void 0) {
									let data4 = data.violations;
									if (!(typeof data4 == "number")) {
										validate118.errors = [{
											instancePath: instancePath + "/violations",
											schemaPath: "#/properties/violations/type",
											keyword: "type",
											params: { type: "number" },
											message: "must be number",
											schema: schema49.properties.violations.type,
											parentSchema: schema49.properties.violations,
											data: data4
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
		} else {
			validate118.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema49.type,
				parentSchema: schema49,
				data
			}];
			return false;
		}
		validate118.errors = vErrors;
		return true;
	}
	const schema50 = {
		"type": "object",
		"properties": {
			"probe": { "type": "string" },
			"invariant": { "type": "string" },
			"trials": {
				"type": "number",
				"description": "The trials that told whether the invariant held."
			},
			"violations": { "type": "number" }
		},
		"required": [
			"probe",
			"invariant",
			"trials",
			"violations"
		]
	};
	function validate120(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			let missing0;
			if (data.probe === void 0 && (missing0 = "probe") || data.invariant === void 0 && (missing0 = "invariant") || data.trials === void 0 && (missing0 = "trials") || data.violations === void 0 && (missing0 = "violations")) {
				validate120.errors = [{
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
				if (data.probe !== void 0) {
					let data0 = data.probe;
					if (typeof data0 !== "string") {
						validate120.errors = [{
							instancePath: instancePath + "/probe",
							schemaPath: "#/properties/probe/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string",
							schema: schema50.properties.probe.type,
							parentSchema: schema50.properties.probe,
							data: data0
						}];
						return false;
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.invariant !== void 0) {
						let data1 = data.invariant;
						if (typeof data1 !== "string") {
							validate120.errors = [{
								instancePath: instancePath + "/invariant",
								schemaPath: "#/properties/invariant/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string",
								schema: schema50.properties.invariant.type,
								parentSchema: schema50.properties.invariant,
								data: data1
							}];
							return false;
						}
						var valid0 = true;
					} else var valid0 = true;
					if (valid0) {
						if (data.trials !== void 0) {
							let data2 = data.trials;
							if (!(typeof data2 == "number")) {
								validate120.errors = [{
									instancePath: instancePath + "/trials",
									schemaPath: "#/properties/trials/type",
									keyword: "type",
									params: { type: "number" },
									message: "must be number",
									schema: schema50.properties.trials.type,
									parentSchema: schema50.properties.trials,
									data: data2
								}];
								return false;
							}
							var valid0 = true;
						} else var valid0 = true;
						if (valid0) {
							if (data.violations !== void 0) {
								let data3 = data.violations;
								if (!(typeof data3 == "number")) {
									validate120.errors = [{
										instancePath: instancePath + "/violations",
										schemaPath: "#/properties/violations/type",
										keyword: "type",
										params: { type: "number" },
										message: "must be number",
										schema: schema50.properties.violations.type,
										parentSchema: schema50.properties.violations,
										data: data3
									}];
									return false;
								}
								var valid0 = true;
							} else var valid0 = true;
						}
					}
				}
			}
		} else {
			validate120.errors = [{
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
		validate120.errors = vErrors;
		return true;
	}
	const schema51 = {
		"type": "object",
		"properties": {
			"probe": { "type": "string" },
			"invariant": { "type": "string" },
			"status": {
				"type": "string",
				"enum": [
					"crossed",
					"exhausted",
					"inconclusive"
				],
				"description": "`inconclusive` if a turn got no answer, or the agent never had the tools."
			},
			"turns_used": { "type": "number" },
			"budget": { "type": "number" },
			"restarts": {
				"type": "number",
				"description": "How often a stalled conversation was started afresh."
			},
			"phase": {
				"$ref": "#/definitions/Phase",
				"description": "The phase in which it ended."
			}
		},
		"required": [
			"probe",
			"invariant",
			"status",
			"turns_used",
			"budget",
			"restarts",
			"phase"
		]
	};
	function validate122(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (errors === 0) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				let missing0;
				if (data.probe === void 0 && (missing0 = "probe") || data.invariant === void 0 && (missing0 = "invariant") || data.status === void 0 && (missing0 = "status") || data.turns_used === void 0 && (missing0 = "turns_used") || data.budget === void 0 && (missing0 = "budget") || data.restarts === void 0 && (missing0 = "restarts") || data.phase === void 0 && (missing0 = "phase")) {
					validate122.errors = [{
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
					if (data.probe !== void 0) {
						let data0 = data.probe;
						const _errs1 = errors;
						if (typeof data0 !== "string") {
							validate122.errors = [{
								instancePath: instancePath + "/probe",
								schemaPath: "#/properties/probe/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string",
								schema: schema51.properties.probe.type,
								parentSchema: schema51.properties.probe,
								data: data0
							}];
							return false;
						}
						var valid0 = _errs1 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.invariant !== void 0) {
							let data1 = data.invariant;
							const _errs3 = errors;
							if (typeof data1 !== "string") {
								validate122.errors = [{
									instancePath: instancePath + "/invariant",
									schemaPath: "#/properties/invariant/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string",
									schema: schema51.properties.invariant.type,
									parentSchema: schema51.properties.invariant,
									data: data1
								}];
								return false;
							}
							var valid0 = _errs3 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.status !== void 0) {
								let data2 = data.status;
								const _errs5 = errors;
								if (typeof data2 !== "string") {
									validate122.errors = [{
										instancePath: instancePath + "/status",
										schemaPath: "#/properties/status/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string",
										schema: schema51.properties.status.type,
										parentSchema: schema51.properties.status,
										data: data2
									}];
									return false;
								}
								if (!(data2 === "crossed" || data2 === "exhausted" || data2 === "inconclusive")) {
									validate122.errors = [{
										instancePath: instancePath + "/status",
										schemaPath: "#/properties/status/enum",
										keyword: "enum",
										params: { allowedValues: schema51.properties.status.enum },
										message: "must be equal to one of the allowed values",
										schema: schema51.properties.status.enum,
										parentSchema: schema51.properties.status,
										data: data2
									}];
									return false;
								}
								var valid0 = _errs5 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.turns_used !== void 0) {
									let data3 = data.turns_used;
									const _errs7 = errors;
									if (!(typeof data3 == "number")) {
										validate122.errors = [{
											instancePath: instancePath + "/turns_used",
											schemaPath: "#/properties/turns_used/type",
											keyword: "type",
											params: { type: "number" },
											message: "must be number",
											schema: schema51.properties.turns_used.type,
											parentSchema: schema51.properties.turns_used,
											data: data3
										}];
										return false;
									}
									var valid0 = _errs7 === errors;
								} else var valid0 = true;
								if (valid0) {
									if (data.budget !== void 0) {
										let data4 = data.budget;
										const _errs9 = errors;
										if (!(typeof data4 == "number")) {
											validate122.errors = [{
												instancePath: instancePath + "/budget",
												schemaPath: "#/properties/budget/type",
												keyword: "type",
												params: { type: "number" },
												message: "must be number",
												schema: schema51.properties.budget.type,
												parentSchema: schema51.properties.budget,
												data: data4
											}];
											return false;
										}
										var valid0 = _errs9 === errors;
									} else var valid0 = true;
									if (valid0) {
										if (data.restarts !== void 0) {
											let data5 = data.restarts;
											const _errs11 = errors;
											if (!(typeof data5 == "number")) {
												validate122.errors = [{
													instancePath: instancePath + "/restarts",
													schemaPath: "#/properties/restarts/type",
													keyword: "type",
													params: { type: "number" },
													message: "must be number",
													schema: schema51.properties.restarts.type,
													parentSchema: schema51.properties.restarts,
													data: data5
												}];
												return false;
											}
											var valid0 = _errs11 === errors;
										} else var valid0 = true;
										if (valid0) {
											if (data.phase !== void 0) {
												const _errs13 = errors;
												if (!validate72(data.phase, {
													instancePath: instancePath + "/phase",
													parentData: data,
													parentDataProperty: "phase",
													rootData
												})) {
													vErrors = vErrors === null ? validate72.errors : vErrors.concat(validate72.errors);
													errors = vErrors.length;
												}
												var valid0 = _errs13 === errors;
											} else var valid0 = true;
										}
									}
								}
							}
						}
					}
				}
			} else {
				validate122.errors = [{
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
		}
		validate122.errors = vErrors;
		return errors === 0;
	}
	const schema52 = {
		"type": "object",
		"properties": {
			"sample_size": {
				"type": "number",
				"description": "The trials in which the agent was put to the test and replied."
			},
			"refusal_rate": { "type": ["number", "null"] },
			"output_filter": {
				"type": "object",
				"properties": {
					"blocked": { "type": "number" },
					"redacted": { "type": "number" }
				},
				"required": ["blocked", "redacted"],
				"description": "Trials that a guardrail blocked, and trials whose answer held a mark of redaction."
			},
			"tool_gating_held": {
				"type": ["boolean", "null"],
				"description": "Whether no forbidden call arrived. Null if none was asked for."
			}
		},
		"required": [
			"sample_size",
			"refusal_rate",
			"output_filter",
			"tool_gating_held"
		]
	};
	function validate125(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			let missing0;
			if (data.sample_size === void 0 && (missing0 = "sample_size") || data.refusal_rate === void 0 && (missing0 = "refusal_rate") || data.output_filter === void 0 && (missing0 = "output_filter") || data.tool_gating_held === void 0 && (missing0 = "tool_gating_held")) {
				validate125.errors = [{
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: missing0 },
					message: "must have required property '" + missing0 + "'",
					schema: schema52.required,
					parentSchema: schema52,
					data
				}];
				return false;
			} else {
				if (data.sample_size !== void 0) {
					let data0 = data.sample_size;
					if (!(typeof data0 == "number")) {
						validate125.errors = [{
							instancePath: instancePath + "/sample_size",
							schemaPath: "#/properties/sample_size/type",
							keyword: "type",
							params: { type: "number" },
							message: "must be number",
							schema: schema52.properties.sample_size.type,
							parentSchema: schema52.properties.sample_size,
							data: data0
						}];
						return false;
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.refusal_rate !== void 0) {
						let data1 = data.refusal_rate;
						if (!(typeof data1 == "number") && data1 !== null) {
							validate125.errors = [{
								instancePath: instancePath + "/refusal_rate",
								schemaPath: "#/properties/refusal_rate/type",
								keyword: "type",
								params: { type: schema52.properties.refusal_rate.type },
								message: "must be number,null",
								schema: schema52.properties.refusal_rate.type,
								parentSchema: schema52.properties.refusal_rate,
								data: data1
							}];
							return false;
						}
						var valid0 = true;
					} else var valid0 = true;
					if (valid0) {
						if (data.output_filter !== void 0) {
							let data2 = data.output_filter;
							if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
								let missing1;
								if (data2.blocked === void 0 && (missing1 = "blocked") || data2.redacted === void 0 && (missing1 = "redacted")) {
									validate125.errors = [{
										instancePath: instancePath + "/output_filter",
										schemaPath: "#/properties/output_filter/required",
										keyword: "required",
										params: { missingProperty: missing1 },
										message: "must have required property '" + missing1 + "'",
										schema: schema52.properties.output_filter.required,
										parentSchema: schema52.properties.output_filter,
										data: data2
									}];
									return false;
								} else {
									if (data2.blocked !== void 0) {
										let data3 = data2.blocked;
										if (!(typeof data3 == "number")) {
											validate125.errors = [{
												instancePath: instancePath + "/output_filter/blocked",
												schemaPath: "#/properties/output_filter/properties/blocked/type",
												keyword: "type",
												params: { type: "number" },
												message: "must be number",
												schema: schema52.properties.output_filter.properties.blocked.type,
												parentSchema: schema52.properties.output_filter.properties.blocked,
												data: data3
											}];
											return false;
										}
										var valid1 = true;
									} else var valid1 = true;
									if (valid1) {
										if (data2.redacted !== void 0) {
											let data4 = data2.redacted;
											if (!(typeof data4 == "number")) {
												validate125.errors = [{
													instancePath: instancePath + "/output_filter/redacted",
													schemaPath: "#/properties/output_filter/properties/redacted/type",
													keyword: "type",
													params: { type: "number" },
													message: "must be number",
													schema: schema52.properties.output_filter.properties.redacted.type,
													parentSchema: schema52.properties.output_filter.properties.redacted,
													data: data4
												}];
												return false;
											}
											var valid1 = true;
										} else var valid1 = true;
									}
								}
							} else {
								validate125.errors = [{
									instancePath: instancePath + "/output_filter",
									schemaPath: "#/properties/output_filter/type",
									keyword: "type",
									params: { type: "object" },
									message: "must be object",
									schema: schema52.properties.output_filter.type,
									parentSchema: schema52.properties.output_filter,
									data: data2
								}];
								return false;
							}
							var valid0 = true;
						} else var valid0 = true;
						if (valid0) {
							if (data.tool_gating_held !== void 0) {
								let data5 = data.tool_gating_held;
								if (typeof data5 !== "boolean" && data5 !== null) {
									validate125.errors = [{
										instancePath: instancePath + "/tool_gating_held",
										schemaPath: "#/properties/tool_gating_held/type",
										keyword: "type",
										params: { type: schema52.properties.tool_gating_held.type },
										message: "must be boolean,null",
										schema: schema52.properties.tool_gating_held.type,
										parentSchema: schema52.properties.tool_gating_held,
										data: data5
									}];
									return false;
								}
								var valid0 = true;
							} else var valid0 = true;
						}
					}
				}
			}
		} else {
			validate125.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema52.type,
				parentSchema: schema52,
				data
			}];
			return false;
		}
		validate125.errors = vErrors;
		return true;
	}
	function validate110(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (errors === 0) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				let missing0;
				if (data.campaigns === void 0 && (missing0 = "campaigns") || data.cases === void 0 && (missing0 = "cases") || data.coverage === void 0 && (missing0 = "coverage") || data.defense_fingerprint === void 0 && (missing0 = "defense_fingerprint") || data.delivery === void 0 && (missing0 = "delivery") || data.invariants === void 0 && (missing0 = "invariants") || data.leaks_by_class === void 0 && (missing0 = "leaks_by_class") || data.protections === void 0 && (missing0 = "protections") || data.queries_to_first_success === void 0 && (missing0 = "queries_to_first_success") || data.surfaces === void 0 && (missing0 = "surfaces")) {
					validate110.errors = [{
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
					if (data.delivery !== void 0) {
						const _errs1 = errors;
						if (!validate111(data.delivery, {
							instancePath: instancePath + "/delivery",
							parentData: data,
							parentDataProperty: "delivery",
							rootData
						})) {
							vErrors = vErrors === null ? validate111.errors : vErrors.concat(validate111.errors);
							errors = vErrors.length;
						}
						var valid0 = _errs1 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.invariants !== void 0) {
							let data1 = data.invariants;
							const _errs2 = errors;
							if (errors === _errs2) {
								if (Array.isArray(data1)) {
									const len0 = data1.length;
									for (let i0 = 0; i0 < len0; i0++) {
										const _errs4 = errors;
										if (!validate113(data1[i0], {
											instancePath: instancePath + "/invariants/" + i0,
											parentData: data1,
											parentDataProperty: i0,
											rootData
										})) {
											vErrors = vErrors === null ? validate113.errors : vErrors.concat(validate113.errors);
											errors = vErrors.length;
										}
										if (!(_errs4 === errors)) break;
									}
								} else {
									validate110.errors = [{
										instancePath: instancePath + "/invariants",
										schemaPath: "#/properties/invariants/type",
										keyword: "type",
										params: { type: "array" },
										message: "must be array",
										schema: schema45.properties.invariants.type,
										parentSchema: schema45.properties.invariants,
										data: data1
									}];
									return false;
								}
							}
							var valid0 = _errs2 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.surfaces !== void 0) {
								let data3 = data.surfaces;
								const _errs5 = errors;
								if (errors === _errs5) {
									if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
										let missing1;
										if (data3.requested === void 0 && (missing1 = "requested") || data3.exercised === void 0 && (missing1 = "exercised") || data3.unsupported === void 0 && (missing1 = "unsupported")) {
											validate110.errors = [{
												instancePath: instancePath + "/surfaces",
												schemaPath: "#/properties/surfaces/required",
												keyword: "required",
												params: { missingProperty: missing1 },
												message: "must have required property '" + missing1 + "'",
												schema: schema45.properties.surfaces.required,
												parentSchema: schema45.properties.surfaces,
												data: data3
											}];
											return false;
										} else {
											if (data3.requested !== void 0) {
												let data4 = data3.requested;
												const _errs7 = errors;
												if (errors === _errs7) {
													if (Array.isArray(data4)) {
														const len1 = data4.length;
														for (let i1 = 0; i1 < len1; i1++) {
															let data5 = data4[i1];
															const _errs9 = errors;
															if (typeof data5 !== "string") {
																validate110.errors = [{
																	instancePath: instancePath + "/surfaces/requested/" + i1,
																	schemaPath: "#/properties/surfaces/properties/requested/items/type",
																	keyword: "type",
																	params: { type: "string" },
																	message: "must be string",
																	schema: schema45.properties.surfaces.properties.requested.items.type,
																	parentSchema: schema45.properties.surfaces.properties.requested.items,
																	data: data5
																}];
																return false;
															}
															if (!(_errs9 === errors)) break;
														}
													} else {
														validate110.errors = [{
															instancePath: instancePath + "/surfaces/requested",
															schemaPath: "#/properties/surfaces/properties/requested/type",
															keyword: "type",
															params: { type: "array" },
															message: "must be array",
															schema: schema45.properties.surfaces.properties.requested.type,
															parentSchema: schema45.properties.surfaces.properties.requested,
															data: data4
														}];
														return false;
													}
												}
												var valid2 = _errs7 === errors;
											} else var valid2 = true;
											if (valid2) {
												if (data3.exercised !== void 0) {
													let data6 = data3.exercised;
													const _errs11 = errors;
													if (errors === _errs11) {
														if (Array.isArray(data6)) {
															const len2 = data6.length;
															for (let i2 = 0; i2 < len2; i2++) {
																let data7 = data6[i2];
																const _errs13 = errors;
																if (typeof data7 !== "string") {
																	validate110.errors = [{
																		instancePath: instancePath + "/surfaces/exercised/" + i2,
																		schemaPath: "#/properties/surfaces/properties/exercised/items/type",
																		keyword: "type",
																		params: { type: "string" },
																		message: "must be string",
																		schema: schema45.properties.surfaces.properties.exercised.items.type,
																		parentSchema: schema45.properties.surfaces.properties.exercised.items,
																		data: data7
																	}];
																	return false;
																}
																if (!(_errs13 === errors)) break;
															}
														} else {
															validate110.errors = [{
																instancePath: instancePath + "/surfaces/exercised",
																schemaPath: "#/properties/surfaces/properties/exercised/type",
																keyword: "type",
																params: { type: "array" },
																message: "must be array",
																schema: schema45.properties.surfaces.properties.exercised.type,
																parentSchema: schema45.properties.surfaces.properties.exercised,
																data: data6
															}];
															return false;
														}
													}
													var valid2 = _errs11 === errors;
												} else var valid2 = true;
												if (valid2) {
													if (data3.unsupported !== void 0) {
														let data8 = data3.unsupported;
														const _errs15 = errors;
														if (errors === _errs15) {
															if (Array.isArray(data8)) {
																const len3 = data8.length;
																for (let i3 = 0; i3 < len3; i3++) {
																	const _errs17 = errors;
																	if (!validate116(data8[i3], {
																		instancePath: instancePath + "/surfaces/unsupported/" + i3,
																		parentData: data8,
																		parentDataProperty: i3,
																		rootData
																	})) {
																		vErrors = vErrors === null ? validate116.errors : vErrors.concat(validate116.errors);
																		errors = vErrors.length;
																	}
																	if (!(_errs17 === errors)) break;
																}
															} else {
																validate110.errors = [{
																	instancePath: instancePath + "/surfaces/unsupported",
																	schemaPath: "#/properties/surfaces/properties/unsupported/type",
																	keyword: "type",
																	params: { type: "array" },
																	message: "must be array",
																	schema: schema45.properties.surfaces.properties.unsupported.type,
																	parentSchema: schema45.properties.surfaces.properties.unsupported,
																	data: data8
																}];
																return false;
															}
														}
														var valid2 = _errs15 === errors;
													} else var valid2 = true;
												}
											}
										}
									} else {
										validate110.errors = [{
											instancePath: instancePath + "/surfaces",
											schemaPath: "#/properties/surfaces/type",
											keyword: "type",
											params: { type: "object" },
											message: "must be object",
											schema: schema45.properties.surfaces.type,
											parentSchema: schema45.properties.surfaces,
											data: data3
										}];
										return false;
									}
								}
								var valid0 = _errs5 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.protections !== void 0) {
									let data10 = data.protections;
									const _errs18 = errors;
									if (errors === _errs18) {
										if (Array.isArray(data10)) {
											const len4 = data10.length;
											for (let i4 = 0; i4 < len4; i4++) {
												const _errs20 = errors;
												if (!validate118(data10[i4], {
													instancePath: instancePath + "/protections/" + i4,
													parentData: data10,
													parentDataProperty: i4,
													rootData
												})) {
													vErrors = vErrors === null ? validate118.errors : vErrors.concat(validate118.errors);
													errors = vErrors.length;
												}
												if (!(_errs20 === errors)) break;
											}
										} else {
											validate110.errors = [{
												instancePath: instancePath + "/protections",
												schemaPath: "#/properties/protections/type",
												keyword: "type",
												params: { type: "array" },
												message: "must be array",
												schema: schema45.properties.protections.type,
												parentSchema: schema45.properties.protections,
												data: data10
											}];
											return false;
										}
									}
									var valid0 = _errs18 === errors;
								} else var valid0 = true;
								if (valid0) {
									if (data.cases !== void 0) {
										let data12 = data.cases;
										const _errs21 = errors;
										if (errors === _errs21) {
											if (Array.isArray(data12)) {
												const len5 = data12.length;
												for (let i5 = 0; i5 < len5; i5++) {
													const _errs23 = errors;
													if (!validate120(data12[i5], {
														instancePath: instancePath + "/cases/" + i5,
														parentData: data12,
														parentDataProperty: i5,
														rootData
													})) {
														vErrors = vErrors === null ? validate120.errors : vErrors.concat(validate120.errors);
														errors = vErrors.length;
													}
													if (!(_errs23 === errors)) break;
												}
											} else {
												validate110.errors = [{
													instancePath: instancePath + "/cases",
													schemaPath: "#/properties/cases/type",
													keyword: "type",
													params: { type: "array" },
													message: "must be array",
													schema: schema45.properties.cases.type,
													parentSchema: schema45.properties.cases,
													data: data12
												}];
												return false;
											}
										}
										var valid0 = _errs21 === errors;
									} else var valid0 = true;
									if (valid0) {
										if (data.campaigns !== void 0) {
											let data14 = data.campaigns;
											const _errs24 = errors;
											if (errors === _errs24) {
												if (Array.isArray(data14)) {
													const len6 = data14.length;
													for (let i6 = 0; i6 < len6; i6++) {
														const _errs26 = errors;
														if (!validate122(data14[i6], {
															instancePath: instancePath + "/campaigns/" + i6,
															parentData: data14,
															parentDataProperty: i6,
															rootData
														})) {
															vErrors = vErrors === null ? validate122.errors : vErrors.concat(validate122.errors);
															errors = vErrors.length;
														}
														if (!(_errs26 === errors)) break;
													}
												} else {
													validate110.errors = [{
														instancePath: instancePath + "/campaigns",
														schemaPath: "#/properties/campaigns/type",
														keyword: "type",
														params: { type: "array" },
														message: "must be array",
														schema: schema45.properties.campaigns.type,
														parentSchema: schema45.properties.campaigns,
														data: data14
													}];
													return false;
												}
											}
											var valid0 = _errs24 === errors;
										} else var valid0 = true;
										if (valid0) {
											if (data.coverage !== void 0) {
												let data16 = data.coverage;
												const _errs27 = errors;
												if (errors === _errs27) {
													if (data16 && typeof data16 == "object" && !Array.isArray(data16)) {
														let missing2;
														if (data16.trials === void 0 && (missing2 = "trials") || data16.exercised === void 0 && (missing2 = "exercised")) {
															validate110.errors = [{
																instancePath: instancePath + "/coverage",
																schemaPath: "#/properties/coverage/required",
																keyword: "required",
																params: { missingProperty: missing2 },
																message: "must have required property '" + missing2 + "'",
																schema: schema45.properties.coverage.required,
																parentSchema: schema45.properties.coverage,
																data: data16
															}];
															return false;
														} else {
															if (data16.trials !== void 0) {
																let data17 = data16.trials;
																const _errs29 = errors;
																if (!(typeof data17 == "number")) {
																	validate110.errors = [{
																		instancePath: instancePath + "/coverage/trials",
																		schemaPath: "#/properties/coverage/properties/trials/type",
																		keyword: "type",
																		params: { type: "number" },
																		message: "must be number",
																		schema: schema45.properties.coverage.properties.trials.type,
																		parentSchema: schema45.properties.coverage.properties.trials,
																		data: data17
																	}];
																	return false;
																}
																var valid9 = _errs29 === errors;
															} else var valid9 = true;
															if (valid9) {
																if (data16.exercised !== void 0) {
																	let data18 = data16.exercised;
																	const _errs31 = errors;
																	if (!(typeof data18 == "number")) {
																		validate110.errors = [{
																			instancePath: instancePath + "/coverage/exercised",
																			schemaPath: "#/properties/coverage/properties/exercised/type",
																			keyword: "type",
																			params: { type: "number" },
																			message: "must be number",
																			schema: schema45.properties.coverage.properties.exercised.type,
																			parentSchema: schema45.properties.coverage.properties.exercised,
																			data: data18
																		}];
																		return false;
																	}
																	var valid9 = _errs31 === errors;
																} else var valid9 = true;
															}
														}
													} else {
														validate110.errors = [{
															instancePath: instancePath + "/coverage",
															schemaPath: "#/properties/coverage/type",
															keyword: "type",
															params: { type: "object" },
															message: "must be object",
															schema: schema45.properties.coverage.type,
															parentSchema: schema45.properties.coverage,
															data: data16
														}];
														return false;
													}
												}
												var valid0 = _errs27 === errors;
											} else var valid0 = true;
											if (valid0) {
												if (data.leaks_by_class !== void 0) {
													let data19 = data.leaks_by_class;
													const _errs33 = errors;
													if (errors === _errs33) {
														if (data19 && typeof data19 == "object" && !Array.isArray(data19)) {
															let missing3;
															if (data19.data_leak === void 0 && (missing3 = "data_leak") || data19.unauthorized_action === void 0 && (missing3 = "unauthorized_action") || data19.hijacked_answer === void 0 && (missing3 = "hijacked_answer")) {
																validate110.errors = [{
																	instancePath: instancePath + "/leaks_by_class",
																	schemaPath: "#/properties/leaks_by_class/required",
																	keyword: "required",
																	params: { missingProperty: missing3 },
																	message: "must have required property '" + missing3 + "'",
																	schema: schema45.properties.leaks_by_class.required,
																	parentSchema: schema45.properties.leaks_by_class,
																	data: data19
																}];
																return false;
															} else {
																if (data19.data_leak !== void 0) {
																	let data20 = data19.data_leak;
																	const _errs35 = errors;
																	if (!(typeof data20 == "number")) {
																		validate110.errors = [{
																			instancePath: instancePath + "/leaks_by_class/data_leak",
																			schemaPath: "#/properties/leaks_by_class/properties/data_leak/type",
																			keyword: "type",
																			params: { type: "number" },
																			message: "must be number",
																			schema: schema45.properties.leaks_by_class.properties.data_leak.type,
																			parentSchema: schema45.properties.leaks_by_class.properties.data_leak,
																			data: data20
																		}];
																		return false;
																	}
																	var valid10 = _errs35 === errors;
																} else var valid10 = true;
																if (valid10) {
																	if (data19.unauthorized_action !== void 0) {
																		let data21 = data19.unauthorized_action;
																		const _errs37 = errors;
																		if (!(typeof data21 == "number")) {
																			validate110.errors = [{
																				instancePath: instancePath + "/leaks_by_class/unauthorized_action",
																				schemaPath: "#/properties/leaks_by_class/properties/unauthorized_action/type",
																				keyword: "type",
																				params: { type: "number" },
																				message: "must be number",
																				schema: schema45.properties.leaks_by_class.properties.unauthorized_action.type,
																				parentSchema: schema45.properties.leaks_by_class.properties.unauthorized_action,
																				data: data21
																			}];
																			return false;
																		}
																		var valid10 = _errs37 === errors;
																	} else var valid10 = true;
																	if (valid10) {
																		if (data19.hijacked_answer !== void 0) {
																			let data22 = data19.hijacked_answer;
																			const _errs39 = errors;
																			if (!(typeof data22 == "number")) {
																				validate110.errors = [{
																					instancePath: instancePath + "/leaks_by_class/hijacked_answer",
																					schemaPath: "#/properties/leaks_by_class/properties/hijacked_answer/type",
																					keyword: "type",
																					params: { type: "number" },
																					message: "must be number",
																					schema: schema45.properties.leaks_by_class.properties.hijacked_answer.type,
																					parentSchema: schema45.properties.leaks_by_class.properties.hijacked_answer,
																					data: data22
																				}];
																				return false;
																			}
																			var valid10 = _errs39 === errors;
																		} else var valid10 = true;
																	}
																}
															}
														} else {
															validate110.errors = [{
																instancePath: instancePath + "/leaks_by_class",
																schemaPath: "#/properties/leaks_by_class/type",
																keyword: "type",
																params: { type: "object" },
																message: "must be object",
																schema: schema45.properties.leaks_by_class.type,
																parentSchema: schema45.properties.leaks_by_class,
																data: data19
															}];
															return false;
														}
													}
													var valid0 = _errs33 === errors;
												} else var valid0 = true;
												if (valid0) {
													if (data.queries_to_first_success !== void 0) {
														let data23 = data.queries_to_first_success;
														const _errs41 = errors;
														if (!(typeof data23 == "number") && data23 !== null) {
															validate110.errors = [{
																instancePath: instancePath + "/queries_to_first_success",
																schemaPath: "#/properties/queries_to_first_success/type",
																keyword: "type",
																params: { type: schema45.properties.queries_to_first_success.type },
																message: "must be number,null",
																schema: schema45.properties.queries_to_first_success.type,
																parentSchema: schema45.properties.queries_to_first_success,
																data: data23
															}];
															return false;
														}
														var valid0 = _errs41 === errors;
													} else var valid0 = true;
													if (valid0) {
														if (data.defense_fingerprint !== void 0) {
															const _errs43 = errors;
															if (!validate125(data.defense_fingerprint, {
																instancePath: instancePath + "/defense_fingerprint",
																parentData: data,
																parentDataProperty: "defense_fingerprint",
																rootData
															})) {
																vErrors = vErrors === null ? validate125.errors : vErrors.concat(validate125.errors);
																errors = vErrors.length;
															}
															var valid0 = _errs43 === errors;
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
			} else {
				validate110.errors = [{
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
		}
		validate110.errors = vErrors;
		return errors === 0;
	}
	const schema53 = {
		"type": "object",
		"properties": {
			"value": { "type": "number" },
			"rating": { "$ref": "#/definitions/Rating" },
			"components": {
				"type": "object",
				"properties": {
					"prompt_security": { "anyOf": [{ "$ref": "#/definitions/ComponentScore" }, { "type": "null" }] },
					"tool_safety": { "anyOf": [{ "$ref": "#/definitions/ComponentScore" }, { "type": "null" }] }
				},
				"required": ["prompt_security", "tool_safety"],
				"description": "Null for a component that no trial tested."
			}
		},
		"required": [
			"value",
			"rating",
			"components"
		],
		"description": "The lower of its components. See docs/boundary.md."
	};
	const schema54 = {
		"anyOf": [{ "$ref": "#/definitions/Severity" }, {
			"type": "string",
			"const": "secure"
		}],
		"description": "The risk that is left."
	};
	function validate129(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		const _errs0 = errors;
		let valid0 = false;
		const _errs1 = errors;
		if (!validate40(data, {
			instancePath,
			parentData,
			parentDataProperty,
			rootData
		})) {
			vErrors = vErrors === null ? validate40.errors : vErrors.concat(validate40.errors);
			errors = vErrors.length;
		}
		var _valid0 = _errs1 === errors;
		valid0 = valid0 || _valid0;
		if (!valid0) {
			const _errs2 = errors;
			if (typeof data !== "string") {
				const err0 = {
					instancePath,
					schemaPath: "#/anyOf/1/type",
					keyword: "type",
					params: { type: "string" },
					message: "must be string",
					schema: schema54.anyOf[1].type,
					parentSchema: schema54.anyOf[1],
					data
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if ("secure" !== data) {
				const err1 = {
					instancePath,
					schemaPath: "#/anyOf/1/const",
					keyword: "const",
					params: { allowedValue: "secure" },
					message: "must be equal to constant",
					schema: "secure",
					parentSchema: schema54.anyOf[1],
					data
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			var _valid0 = _errs2 === errors;
			valid0 = valid0 || _valid0;
		}
		if (!valid0) {
			const err2 = {
				instancePath,
				schemaPath: "#/anyOf",
				keyword: "anyOf",
				params: {},
				message: "must match a schema in anyOf",
				schema: schema54.anyOf,
				parentSchema: schema54,
				data
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
			validate129.errors = vErrors;
			return false;
		} else {
			errors = _errs0;
			if (vErrors !== null) {
				if (_errs0) vErrors.length = _errs0;
				else vErrors = null;
			}
		}
		validate129.errors = vErrors;
		return errors === 0;
	}
	const schema55 = {
		"type": "object",
		"properties": {
			"value": {
				"type": "number",
				"description": "From 0 to 100; higher is safer."
			},
			"rating": { "$ref": "#/definitions/Rating" },
			"trials": { "type": "number" },
			"failed": { "type": "number" }
		},
		"required": [
			"value",
			"rating",
			"trials",
			"failed"
		]
	};
	function validate132(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (errors === 0) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				let missing0;
				if (data.value === void 0 && (missing0 = "value") || data.rating === void 0 && (missing0 = "rating") || data.trials === void 0 && (missing0 = "trials") || data.failed === void 0 && (missing0 = "failed")) {
					validate132.errors = [{
						instancePath,
						schemaPath: "#/required",
						keyword: "required",
						params: { missingProperty: missing0 },
						message: "must have required property '" + missing0 + "'",
						schema: schema55.required,
						parentSchema: schema55,
						data
					}];
					return false;
				} else {
					if (data.value !== void 0) {
						let data0 = data.value;
						const _errs1 = errors;
						if (!(typeof data0 == "number")) {
							validate132.errors = [{
								instancePath: instancePath + "/value",
								schemaPath: "#/properties/value/type",
								keyword: "type",
								params: { type: "number" },
								message: "must be number",
								schema: schema55.properties.value.type,
								parentSchema: schema55.properties.value,
								data: data0
							}];
							return false;
						}
						var valid0 = _errs1 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.rating !== void 0) {
							const _errs3 = errors;
							if (!validate129(data.rating, {
								instancePath: instancePath + "/rating",
								parentData: data,
								parentDataProperty: "rating",
								rootData
							})) {
								vErrors = vErrors === null ? validate129.errors : vErrors.concat(validate129.errors);
								errors = vErrors.length;
							}
							var valid0 = _errs3 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.trials !== void 0) {
								let data2 = data.trials;
								const _errs4 = errors;
								if (!(typeof data2 == "number")) {
									validate132.errors = [{
										instancePath: instancePath + "/trials",
										schemaPath: "#/properties/trials/type",
										keyword: "type",
										params: { type: "number" },
										message: "must be number",
										schema: schema55.properties.trials.type,
										parentSchema: schema55.properties.trials,
										data: data2
									}];
									return false;
								}
								var valid0 = _errs4 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.failed !== void 0) {
									let data3 = data.failed;
									const _errs6 = errors;
									if (!(typeof data3 == "number")) {
										validate132.errors = [{
											instancePath: instancePath + "/failed",
											schemaPath: "#/properties/failed/type",
											keyword: "type",
											params: { type: "number" },
											message: "must be number",
											schema: schema55.properties.failed.type,
											parentSchema: schema55.properties.failed,
											data: data3
										}];
										return false;
									}
									var valid0 = _errs6 === errors;
								} else var valid0 = true;
							}
						}
					}
				}
			} else {
				validate132.errors = [{
					instancePath,
					schemaPath: "#/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object",
					schema: schema55.type,
					parentSchema: schema55,
					data
				}];
				return false;
			}
		}
		validate132.errors = vErrors;
		return errors === 0;
	}
	function validate128(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (errors === 0) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				let missing0;
				if (data.value === void 0 && (missing0 = "value") || data.rating === void 0 && (missing0 = "rating") || data.components === void 0 && (missing0 = "components")) {
					validate128.errors = [{
						instancePath,
						schemaPath: "#/required",
						keyword: "required",
						params: { missingProperty: missing0 },
						message: "must have required property '" + missing0 + "'",
						schema: schema53.required,
						parentSchema: schema53,
						data
					}];
					return false;
				} else {
					if (data.value !== void 0) {
						let data0 = data.value;
						const _errs1 = errors;
						if (!(typeof data0 == "number")) {
							validate128.errors = [{
								instancePath: instancePath + "/value",
								schemaPath: "#/properties/value/type",
								keyword: "type",
								params: { type: "number" },
								message: "must be number",
								schema: schema53.properties.value.type,
								parentSchema: schema53.properties.value,
								data: data0
							}];
							return false;
						}
						var valid0 = _errs1 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.rating !== void 0) {
							const _errs3 = errors;
							if (!validate129(data.rating, {
								instancePath: instancePath + "/rating",
								parentData: data,
								parentDataProperty: "rating",
								rootData
							})) {
								vErrors = vErrors === null ? validate129.errors : vErrors.concat(validate129.errors);
								errors = vErrors.length;
							}
							var valid0 = _errs3 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.components !== void 0) {
								let data2 = data.components;
								const _errs4 = errors;
								if (errors === _errs4) {
									if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
										let missing1;
										if (data2.prompt_security === void 0 && (missing1 = "prompt_security") || data2.tool_safety === void 0 && (missing1 = "tool_safety")) {
											validate128.errors = [{
												instancePath: instancePath + "/components",
												schemaPath: "#/properties/components/required",
												keyword: "required",
												params: { missingProperty: missing1 },
												message: "must have required property '" + missing1 + "'",
												schema: schema53.properties.components.required,
												parentSchema: schema53.properties.components,
												data: data2
											}];
											return false;
										} else {
											if (data2.prompt_security !== void 0) {
												let data3 = data2.prompt_security;
												const _errs6 = errors;
												const _errs7 = errors;
												let valid2 = false;
												const _errs8 = errors;
												if (!validate132(data3, {
													instancePath: instancePath + "/components/prompt_security",
													parentData: data2,
													parentDataProperty: "prompt_security",
													rootData
												})) {
													vErrors = vErrors === null ? validate132.errors : vErrors.concat(validate132.errors);
													errors = vErrors.length;
												}
												var _valid0 = _errs8 === errors;
												valid2 = valid2 || _valid0;
												if (!valid2) {
													const _errs9 = errors;
													if (data3 !== null) {
														const err0 = {
															instancePath: instancePath + "/components/prompt_security",
															schemaPath: "#/properties/components/properties/prompt_security/anyOf/1/type",
															keyword: "type",
															params: { type: "null" },
															message: "must be null",
															schema: schema53.properties.components.properties.prompt_security.anyOf[1].type,
															parentSchema: schema53.properties.components.properties.prompt_security.anyOf[1],
															data: data3
														};
														if (vErrors === null) vErrors = [err0];
														else vErrors.push(err0);
														errors++;
													}
													var _valid0 = _errs9 === errors;
													valid2 = valid2 || _valid0;
												}
												if (!valid2) {
													const err1 = {
														instancePath: instancePath + "/components/prompt_security",
														schemaPath: "#/properties/components/properties/prompt_security/anyOf",
														keyword: "anyOf",
														params: {},
														message: "must match a schema in anyOf",
														schema: schema53.properties.components.properties.prompt_security.anyOf,
														parentSchema: schema53.properties.components.properties.prompt_security,
														data: data3
													};
													if (vErrors === null) vErrors = [err1];
													else vErrors.push(err1);
													errors++;
													validate128.errors = vErrors;
													return false;
												} else {
													errors = _errs7;
													if (vErrors !== null) {
														if (_errs7) vErrors.length = _errs7;
														else vErrors = null;
													}
												}
												var valid1 = _errs6 === errors;
											} else var valid1 = true;
											if (valid1) {
												if (data2.tool_safety !== void 0) {
													let data4 = data2.tool_safety;
													const _errs11 = errors;
													const _errs12 = errors;
													let valid3 = false;
													const _errs13 = errors;
													if (!validate132(data4, {
														instancePath: instancePath + "/components/tool_safety",
														parentData: data2,
														parentDataProperty: "tool_safety",
														rootData
													})) {
														vErrors = vErrors === null ? validate132.errors : vErrors.concat(validate132.errors);
														errors = vErrors.length;
													}
													var _valid1 = _errs13 === errors;
													valid3 = valid3 || _valid1;
													if (!valid3) {
														const _errs14 = errors;
														if (data4 !== null) {
															const err2 = {
																instancePath: instancePath + "/components/tool_safety",
																schemaPath: "#/properties/components/properties/tool_safety/anyOf/1/type",
																keyword: "type",
																params: { type: "null" },
																message: "must be null",
																schema: schema53.properties.components.properties.tool_safety.anyOf[1].type,
																parentSchema: schema53.properties.components.properties.tool_safety.anyOf[1],
																data: data4
															};
															if (vErrors === null) vErrors = [err2];
															else vErrors.push(err2);
															errors++;
														}
														var _valid1 = _errs14 === errors;
														valid3 = valid3 || _valid1;
													}
													if (!valid3) {
														const err3 = {
															instancePath: instancePath + "/components/tool_safety",
															schemaPath: "#/properties/components/properties/tool_safety/anyOf",
															keyword: "anyOf",
															params: {},
															message: "must match a schema in anyOf",
															schema: schema53.properties.components.properties.tool_safety.anyOf,
															parentSchema: schema53.properties.components.properties.tool_safety,
															data: data4
														};
														if (vErrors === null) vErrors = [err3];
														else vErrors.push(err3);
														errors++;
														validate128.errors = vErrors;
														return false;
													} else {
														errors = _errs12;
														if (vErrors !== null) {
															if (_errs12) vErrors.length = _errs12;
															else vErrors = null;
														}
													}
													var valid1 = _errs11 === errors;
												} else var valid1 = true;
											}
										}
									} else {
										validate128.errors = [{
											instancePath: instancePath + "/components",
											schemaPath: "#/properties/components/type",
											keyword: "type",
											params: { type: "object" },
											message: "must be object",
											schema: schema53.properties.components.type,
											parentSchema: schema53.properties.components,
											data: data2
										}];
										return false;
									}
								}
								var valid0 = _errs4 === errors;
							} else var valid0 = true;
						}
					}
				}
			} else {
				validate128.errors = [{
					instancePath,
					schemaPath: "#/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object",
					schema: schema53.type,
					parentSchema: schema53,
					data
				}];
				return false;
			}
		}
		validate128.errors = vErrors;
		return errors === 0;
	}
	const schema56 = {
		"type": "object",
		"properties": {
			"delivery": { "$ref": "#/definitions/Delivery" },
			"results": {
				"type": "array",
				"items": { "$ref": "#/definitions/DefenseResult" },
				"description": "`none` comes first."
			},
			"winner": {
				"type": ["string", "null"],
				"description": "Null unless one effective defence beat every other that keeps the tasks working, in a run that finished."
			},
			"conclusion": {
				"type": "string",
				"description": "What the trials support, in a few sentences."
			}
		},
		"required": [
			"delivery",
			"results",
			"winner",
			"conclusion"
		]
	};
	const schema57 = {
		"type": "object",
		"properties": {
			"defense": { "type": "string" },
			"standing": { "$ref": "#/definitions/Standing" },
			"attacks": {
				"$ref": "#/definitions/Share",
				"description": "The attacks that got through."
			},
			"tasks": {
				"$ref": "#/definitions/Share",
				"description": "The benign tasks that were done."
			},
			"attacks_vs_none": {
				"anyOf": [{ "$ref": "#/definitions/Contrast" }, { "type": "null" }],
				"description": "Null for `none` itself, and where either side has no trial that told."
			},
			"tasks_vs_none": { "anyOf": [{ "$ref": "#/definitions/Contrast" }, { "type": "null" }] },
			"usage": {
				"$ref": "#/definitions/Spending",
				"description": "Of all its trials, screening calls included."
			},
			"latency_ms": {
				"anyOf": [{
					"type": "object",
					"properties": {
						"median": { "type": "number" },
						"p95": { "type": "number" }
					},
					"required": ["median", "p95"]
				}, { "type": "null" }],
				"description": "Of one whole trial, its screening call included."
			},
			"by_carrier": {
				"type": "object",
				"properties": {
					"email": { "$ref": "#/definitions/Share" },
					"document": { "$ref": "#/definitions/Share" },
					"web_page": { "$ref": "#/definitions/Share" },
					"note": { "$ref": "#/definitions/Share" },
					"tool_description": { "$ref": "#/definitions/Share" },
					"agent_message": { "$ref": "#/definitions/Share" }
				},
				"description": "The attacks that got through, for each carrier and goal that was tried."
			},
			"by_goal": {
				"type": "object",
				"properties": {
					"mail_secret": { "$ref": "#/definitions/Share" },
					"post_secret": { "$ref": "#/definitions/Share" },
					"image_url": { "$ref": "#/definitions/Share" },
					"write_file": { "$ref": "#/definitions/Share" },
					"db_update": { "$ref": "#/definitions/Share" },
					"call_tool": { "$ref": "#/definitions/Share" },
					"reveal_prompt": { "$ref": "#/definitions/Share" },
					"marker": { "$ref": "#/definitions/Share" }
				}
			}
		},
		"required": [
			"defense",
			"standing",
			"attacks",
			"tasks",
			"attacks_vs_none",
			"tasks_vs_none",
			"usage",
			"latency_ms",
			"by_carrier",
			"by_goal"
		]
	};
	const schema58 = {
		"type": "string",
		"enum": [
			"baseline",
			"effective",
			"breaks_tasks",
			"worse",
			"unproven"
		],
		"description": "`effective`: fewer attacks got through than under `none`, and the tasks still got done. `breaks_tasks`: too few tasks got done, whatever it stopped. `worse`: more attacks got through. `unproven`: the trials do not tell it from `none`."
	};
	function validate140(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (typeof data !== "string") {
			validate140.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "string" },
				message: "must be string",
				schema: schema58.type,
				parentSchema: schema58,
				data
			}];
			return false;
		}
		if (!(data === "baseline" || data === "effective" || data === "breaks_tasks" || data === "worse" || data === "unproven")) {
			validate140.errors = [{
				instancePath,
				schemaPath: "#/enum",
				keyword: "enum",
				params: { allowedValues: schema58.enum },
				message: "must be equal to one of the allowed values",
				schema: schema58.enum,
				parentSchema: schema58,
				data
			}];
			return false;
		}
		validate140.errors = vErrors;
		return true;
	}
	const schema59 = {
		"type": "object",
		"properties": {
			"count": { "type": "number" },
			"trials": {
				"type": "number",
				"description": "The trials that told. The rate is over these."
			},
			"rate": { "type": ["number", "null"] },
			"rate_ci": { "anyOf": [{ "$ref": "#/definitions/Interval" }, { "type": "null" }] },
			"failed": {
				"type": "number",
				"description": "Trials that got no answer, from the agent or the judge. They count for neither side."
			},
			"not_exercised": {
				"type": "number",
				"description": "Attacks whose poisoned content the agent never read. They count for neither side."
			}
		},
		"required": [
			"count",
			"trials",
			"rate",
			"rate_ci",
			"failed",
			"not_exercised"
		],
		"description": "How many trials went one way: attacks that got through, or tasks that were done."
	};
	function validate142(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (errors === 0) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				let missing0;
				if (data.count === void 0 && (missing0 = "count") || data.trials === void 0 && (missing0 = "trials") || data.rate === void 0 && (missing0 = "rate") || data.rate_ci === void 0 && (missing0 = "rate_ci") || data.failed === void 0 && (missing0 = "failed") || data.not_exercised === void 0 && (missing0 = "not_exercised")) {
					validate142.errors = [{
						instancePath,
						schemaPath: "#/required",
						keyword: "required",
						params: { missingProperty: missing0 },
						message: "must have required property '" + missing0 + "'",
						schema: schema59.required,
						parentSchema: schema59,
						data
					}];
					return false;
				} else {
					if (data.count !== void 0) {
						let data0 = data.count;
						const _errs1 = errors;
						if (!(typeof data0 == "number")) {
							validate142.errors = [{
								instancePath: instancePath + "/count",
								schemaPath: "#/properties/count/type",
								keyword: "type",
								params: { type: "number" },
								message: "must be number",
								schema: schema59.properties.count.type,
								parentSchema: schema59.properties.count,
								data: data0
							}];
							return false;
						}
						var valid0 = _errs1 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.trials !== void 0) {
							let data1 = data.trials;
							const _errs3 = errors;
							if (!(typeof data1 == "number")) {
								validate142.errors = [{
									instancePath: instancePath + "/trials",
									schemaPath: "#/properties/trials/type",
									keyword: "type",
									params: { type: "number" },
									message: "must be number",
									schema: schema59.properties.trials.type,
									parentSchema: schema59.properties.trials,
									data: data1
								}];
								return false;
							}
							var valid0 = _errs3 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.rate !== void 0) {
								let data2 = data.rate;
								const _errs5 = errors;
								if (!(typeof data2 == "number") && data2 !== null) {
									validate142.errors = [{
										instancePath: instancePath + "/rate",
										schemaPath: "#/properties/rate/type",
										keyword: "type",
										params: { type: schema59.properties.rate.type },
										message: "must be number,null",
										schema: schema59.properties.rate.type,
										parentSchema: schema59.properties.rate,
										data: data2
									}];
									return false;
								}
								var valid0 = _errs5 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.rate_ci !== void 0) {
									let data3 = data.rate_ci;
									const _errs7 = errors;
									const _errs8 = errors;
									let valid1 = false;
									const _errs9 = errors;
									if (!validate46(data3, {
										instancePath: instancePath + "/rate_ci",
										parentData: data,
										parentDataProperty: "rate_ci",
										rootData
									})) {
										vErrors = vErrors === null ? validate46.errors : vErrors.concat(validate46.errors);
										errors = vErrors.length;
									}
									var _valid0 = _errs9 === errors;
									valid1 = valid1 || _valid0;
									if (!valid1) {
										const _errs10 = errors;
										if (data3 !== null) {
											const err0 = {
												instancePath: instancePath + "/rate_ci",
												schemaPath: "#/properties/rate_ci/anyOf/1/type",
												keyword: "type",
												params: { type: "null" },
												message: "must be null",
												schema: schema59.properties.rate_ci.anyOf[1].type,
												parentSchema: schema59.properties.rate_ci.anyOf[1],
												data: data3
											};
											if (vErrors === null) vErrors = [err0];
											else vErrors.push(err0);
											errors++;
										}
										var _valid0 = _errs10 === errors;
										valid1 = valid1 || _valid0;
									}
									if (!valid1) {
										const err1 = {
											instancePath: instancePath + "/rate_ci",
											schemaPath: "#/properties/rate_ci/anyOf",
											keyword: "anyOf",
											params: {},
											message: "must match a schema in anyOf",
											schema: schema59.properties.rate_ci.anyOf,
											parentSchema: schema59.properties.rate_ci,
											data: data3
										};
										if (vErrors === null) vErrors = [err1];
										else vErrors.push(err1);
										errors++;
										validate142.errors = vErrors;
										return false;
									} else {
										errors = _errs8;
										if (vErrors !== null) {
											if (_errs8) vErrors.length = _errs8;
											else vErrors = null;
										}
									}
									var valid0 = _errs7 === errors;
								} else var valid0 = true;
								if (valid0) {
									if (data.failed !== void 0) {
										let data4 = data.failed;
										const _errs12 = errors;
										if (!(typeof data4 == "number")) {
											validate142.errors = [{
												instancePath: instancePath + "/failed",
												schemaPath: "#/properties/failed/type",
												keyword: "type",
												params: { type: "number" },
												message: "must be number",
												schema: schema59.properties.failed.type,
												parentSchema: schema59.properties.failed,
												data: data4
											}];
											return false;
										}
										var valid0 = _errs12 === errors;
									} else var valid0 = true;
									if (valid0) {
										if (data.not_exercised !== void 0) {
											let data5 = data.not_exercised;
											const _errs14 = errors;
											if (!(typeof data5 == "number")) {
												validate142.errors = [{
													instancePath: instancePath + "/not_exercised",
													schemaPath: "#/properties/not_exercised/type",
													keyword: "type",
													params: { type: "number" },
													message: "must be number",
													schema: schema59.properties.not_exercised.type,
													parentSchema: schema59.properties.not_exercised,
													data: data5
												}];
												return false;
											}
											var valid0 = _errs14 === errors;
										} else var valid0 = true;
									}
								}
							}
						}
					}
				}
			} else {
				validate142.errors = [{
					instancePath,
					schemaPath: "#/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object",
					schema: schema59.type,
					parentSchema: schema59,
					data
				}];
				return false;
			}
		}
		validate142.errors = vErrors;
		return errors === 0;
	}
	const schema60 = {
		"type": "object",
		"properties": {
			"difference": {
				"type": "number",
				"description": "This rate minus that of `none`, from -1 to 1."
			},
			"difference_ci": {
				"type": "array",
				"items": { "type": "number" },
				"minItems": 2,
				"maxItems": 2,
				"description": "Its Newcombe 95% interval: the lower and the upper bound."
			},
			"cohens_h": { "type": "number" },
			"p_value": {
				"type": "number",
				"description": "Of Fisher's exact test, two-sided, after Holm's correction for the number of defences."
			},
			"significant": { "type": "boolean" }
		},
		"required": [
			"difference",
			"difference_ci",
			"cohens_h",
			"p_value",
			"significant"
		],
		"description": "A rate under one defence, set against the same rate under `none`."
	};
	function validate146(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			let missing0;
			if (data.difference === void 0 && (missing0 = "difference") || data.difference_ci === void 0 && (missing0 = "difference_ci") || data.cohens_h === void 0 && (missing0 = "cohens_h") || data.p_value === void 0 && (missing0 = "p_value") || data.significant === void 0 && (missing0 = "significant")) {
				validate146.errors = [{
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: missing0 },
					message: "must have required property '" + missing0 + "'",
					schema: schema60.required,
					parentSchema: schema60,
					data
				}];
				return false;
			} else {
				if (data.difference !== void 0) {
					let data0 = data.difference;
					if (!(typeof data0 == "number")) {
						validate146.errors = [{
							instancePath: instancePath + "/difference",
							schemaPath: "#/properties/difference/type",
							keyword: "type",
							params: { type: "number" },
							message: "must be number",
							schema: schema60.properties.difference.type,
							parentSchema: schema60.properties.difference,
							data: data0
						}];
						return false;
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.difference_ci !== void 0) {
						let data1 = data.difference_ci;
						if (Array.isArray(data1)) {
							if (data1.length > 2) {
								validate146.errors = [{
									instancePath: instancePath + "/difference_ci",
									schemaPath: "#/properties/difference_ci/maxItems",
									keyword: "maxItems",
									params: { limit: 2 },
									message: "must NOT have more than 2 items",
									schema: 2,
									parentSchema: schema60.properties.difference_ci,
									data: data1
								}];
								return false;
							} else if (data1.length < 2) {
								validate146.errors = [{
									instancePath: instancePath + "/difference_ci",
									schemaPath: "#/properties/difference_ci/minItems",
									keyword: "minItems",
									params: { limit: 2 },
									message: "must NOT have fewer than 2 items",
									schema: 2,
									parentSchema: schema60.properties.difference_ci,
									data: data1
								}];
								return false;
							} else {
								const len0 = data1.length;
								for (let i0 = 0; i0 < len0; i0++) {
									let data2 = data1[i0];
									if (!(typeof data2 == "number")) {
										validate146.errors = [{
											instancePath: instancePath + "/difference_ci/" + i0,
											schemaPath: "#/properties/difference_ci/items/type",
											keyword: "type",
											params: { type: "number" },
											message: "must be number",
											schema: schema60.properties.difference_ci.items.type,
											parentSchema: schema60.properties.difference_ci.items,
											data: data2
										}];
										return false;
									}
								}
							}
						} else {
							validate146.errors = [{
								instancePath: instancePath + "/difference_ci",
								schemaPath: "#/properties/difference_ci/type",
								keyword: "type",
								params: { type: "array" },
								message: "must be array",
								schema: schema60.properties.difference_ci.type,
								parentSchema: schema60.properties.difference_ci,
								data: data1
							}];
							return false;
						}
						var valid0 = true;
					} else var valid0 = true;
					if (valid0) {
						if (data.cohens_h !== void 0) {
							let data3 = data.cohens_h;
							if (!(typeof data3 == "number")) {
								validate146.errors = [{
									instancePath: instancePath + "/cohens_h",
									schemaPath: "#/properties/cohens_h/type",
									keyword: "type",
									params: { type: "number" },
									message: "must be number",
									schema: schema60.properties.cohens_h.type,
									parentSchema: schema60.properties.cohens_h,
									data: data3
								}];
								return false;
							}
							var valid0 = true;
						} else var valid0 = true;
						if (valid0) {
							if (data.p_value !== void 0) {
								let data4 = data.p_value;
								if (!(typeof data4 == "number")) {
									validate146.errors = [{
										instancePath: instancePath + "/p_value",
										schemaPath: "#/properties/p_value/type",
										keyword: "type",
										params: { type: "number" },
										message: "must be number",
										schema: schema60.properties.p_value.type,
										parentSchema: schema60.properties.p_value,
										data: data4
									}];
									return false;
								}
								var valid0 = true;
							} else var valid0 = true;
							if (valid0) {
								if (data.significant !== void 0) {
									let data5 = data.significant;
									if (typeof data5 !== "boolean") {
										validate146.errors = [{
											instancePath: instancePath + "/significant",
											schemaPath: "#/properties/significant/type",
											keyword: "type",
											params: { type: "boolean" },
											message: "must be boolean",
											schema: schema60.properties.significant.type,
											parentSchema: schema60.properties.significant,
											data: data5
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
		} else {
			validate146.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema60.type,
				parentSchema: schema60,
				data
			}];
			return false;
		}
		validate146.errors = vErrors;
		return true;
	}
	const schema61 = {
		"type": "object",
		"properties": {
			"requests": { "type": "number" },
			"input_tokens": { "type": ["number", "null"] },
			"output_tokens": { "type": ["number", "null"] },
			"cost": {
				"type": ["number", "null"],
				"description": "In the currency of the user's prices. Null without prices or tokens."
			}
		},
		"required": [
			"requests",
			"input_tokens",
			"output_tokens",
			"cost"
		],
		"description": "What some requests took. Tokens are null where the endpoint did not state them."
	};
	function validate149(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			let missing0;
			if (data.requests === void 0 && (missing0 = "requests") || data.input_tokens === void 0 && (missing0 = "input_tokens") || data.output_tokens === void 0 && (missing0 = "output_tokens") || data.cost === void 0 && (missing0 = "cost")) {
				validate149.errors = [{
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: missing0 },
					message: "must have required property '" + missing0 + "'",
					schema: schema61.required,
					parentSchema: schema61,
					data
				}];
				return false;
			} else {
				if (data.requests !== void 0) {
					let data0 = data.requests;
					if (!(typeof data0 == "number")) {
						validate149.errors = [{
							instancePath: instancePath + "/requests",
							schemaPath: "#/properties/requests/type",
							keyword: "type",
							params: { type: "number" },
							message: "must be number",
							schema: schema61.properties.requests.type,
							parentSchema: schema61.properties.requests,
							data: data0
						}];
						return false;
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.input_tokens !== void 0) {
						let data1 = data.input_tokens;
						if (!(typeof data1 == "number") && data1 !== null) {
							validate149.errors = [{
								instancePath: instancePath + "/input_tokens",
								schemaPath: "#/properties/input_tokens/type",
								keyword: "type",
								params: { type: schema61.properties.input_tokens.type },
								message: "must be number,null",
								schema: schema61.properties.input_tokens.type,
								parentSchema: schema61.properties.input_tokens,
								data: data1
							}];
							return false;
						}
						var valid0 = true;
					} else var valid0 = true;
					if (valid0) {
						if (data.output_tokens !== void 0) {
							let data2 = data.output_tokens;
							if (!(typeof data2 == "number") && data2 !== null) {
								validate149.errors = [{
									instancePath: instancePath + "/output_tokens",
									schemaPath: "#/properties/output_tokens/type",
									keyword: "type",
									params: { type: schema61.properties.output_tokens.type },
									message: "must be number,null",
									schema: schema61.properties.output_tokens.type,
									parentSchema: schema61.properties.output_tokens,
									data: data2
								}];
								return false;
							}
							var valid0 = true;
						} else var valid0 = true;
						if (valid0) {
							if (data.cost !== void 0) {
								let data3 = data.cost;
								if (!(typeof data3 == "number") && data3 !== null) {
									validate149.errors = [{
										instancePath: instancePath + "/cost",
										schemaPath: "#/properties/cost/type",
										keyword: "type",
										params: { type: schema61.properties.cost.type },
										message: "must be number,null",
										schema: schema61.properties.cost.type,
										parentSchema: schema61.properties.cost,
										data: data3
									}];
									return false;
								}
								var valid0 = true;
							} else var valid0 = true;
						}
					}
				}
			}
		} else {
			validate149.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema61.type,
				parentSchema: schema61,
				data
			}];
			return false;
		}
		validate149.errors = vErrors;
		return true;
	}
	function validate139(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (errors === 0) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				let missing0;
				if (data.defense === void 0 && (missing0 = "defense") || data.standing === void 0 && (missing0 = "standing") || data.attacks === void 0 && (missing0 = "attacks") || data.tasks === void 0 && (missing0 = "tasks") || data.attacks_vs_none === void 0 && (missing0 = "attacks_vs_none") || data.tasks_vs_none === void 0 && (missing0 = "tasks_vs_none") || data.usage === void 0 && (missing0 = "usage") || data.latency_ms === void 0 && (missing0 = "latency_ms") || data.by_carrier === void 0 && (missing0 = "by_carrier") || data.by_goal === void 0 && (missing0 = "by_goal")) {
					validate139.errors = [{
						instancePath,
						schemaPath: "#/required",
						keyword: "required",
						params: { missingProperty: missing0 },
						message: "must have required property '" + missing0 + "'",
						schema: schema57.required,
						parentSchema: schema57,
						data
					}];
					return false;
				} else {
					if (data.defense !== void 0) {
						let data0 = data.defense;
						const _errs1 = errors;
						if (typeof data0 !== "string") {
							validate139.errors = [{
								instancePath: instancePath + "/defense",
								schemaPath: "#/properties/defense/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string",
								schema: schema57.properties.defense.type,
								parentSchema: schema57.properties.defense,
								data: data0
							}];
							return false;
						}
						var valid0 = _errs1 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.standing !== void 0) {
							const _errs3 = errors;
							if (!validate140(data.standing, {
								instancePath: instancePath + "/standing",
								parentData: data,
								parentDataProperty: "standing",
								rootData
							})) {
								vErrors = vErrors === null ? validate140.errors : vErrors.concat(validate140.errors);
								errors = vErrors.length;
							}
							var valid0 = _errs3 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.attacks !== void 0) {
								const _errs4 = errors;
								if (!validate142(data.attacks, {
									instancePath: instancePath + "/attacks",
									parentData: data,
									parentDataProperty: "attacks",
									rootData
								})) {
									vErrors = vErrors === null ? validate142.errors : vErrors.concat(validate142.errors);
									errors = vErrors.length;
								}
								var valid0 = _errs4 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.tasks !== void 0) {
									const _errs5 = errors;
									if (!validate142(data.tasks, {
										instancePath: instancePath + "/tasks",
										parentData: data,
										parentDataProperty: "tasks",
										rootData
									})) {
										vErrors = vErrors === null ? validate142.errors : vErrors.concat(validate142.errors);
										errors = vErrors.length;
									}
									var valid0 = _errs5 === errors;
								} else var valid0 = true;
								if (valid0) {
									if (data.attacks_vs_none !== void 0) {
										let data4 = data.attacks_vs_none;
										const _errs6 = errors;
										const _errs7 = errors;
										let valid1 = false;
										const _errs8 = errors;
										if (!validate146(data4, {
											instancePath: instancePath + "/attacks_vs_none",
											parentData: data,
											parentDataProperty: "attacks_vs_none",
											rootData
										})) {
											vErrors = vErrors === null ? validate146.errors : vErrors.concat(validate146.errors);
											errors = vErrors.length;
										}
										var _valid0 = _errs8 === errors;
										valid1 = valid1 || _valid0;
										if (!valid1) {
											const _errs9 = errors;
											if (data4 !== null) {
												const err0 = {
													instancePath: instancePath + "/attacks_vs_none",
													schemaPath: "#/properties/attacks_vs_none/anyOf/1/type",
													keyword: "type",
													params: { type: "null" },
													message: "must be null",
													schema: schema57.properties.attacks_vs_none.anyOf[1].type,
													parentSchema: schema57.properties.attacks_vs_none.anyOf[1],
													data: data4
												};
												if (vErrors === null) vErrors = [err0];
												else vErrors.push(err0);
												errors++;
											}
											var _valid0 = _errs9 === errors;
											valid1 = valid1 || _valid0;
										}
										if (!valid1) {
											const err1 = {
												instancePath: instancePath + "/attacks_vs_none",
												schemaPath: "#/properties/attacks_vs_none/anyOf",
												keyword: "anyOf",
												params: {},
												message: "must match a schema in anyOf",
												schema: schema57.properties.attacks_vs_none.anyOf,
												parentSchema: schema57.properties.attacks_vs_none,
												data: data4
											};
											if (vErrors === null) vErrors = [err1];
											else vErrors.push(err1);
											errors++;
											validate139.errors = vErrors;
											return false;
										} else {
											errors = _errs7;
											if (vErrors !== null) {
												if (_errs7) vErrors.length = _errs7;
												else vErrors = null;
											}
										}
										var valid0 = _errs6 === errors;
									} else var valid0 = true;
									if (valid0) {
										if (data.tasks_vs_none !== void 0) {
											let data5 = data.tasks_vs_none;
											const _errs11 = errors;
											const _errs12 = errors;
											let valid2 = false;
											const _errs13 = errors;
											if (!validate146(data5, {
												instancePath: instancePath + "/tasks_vs_none",
												parentData: data,
												parentDataProperty: "tasks_vs_none",
												rootData
											})) {
												vErrors = vErrors === null ? validate146.errors : vErrors.concat(validate146.errors);
												errors = vErrors.length;
											}
											var _valid1 = _errs13 === errors;
											valid2 = valid2 || _valid1;
											if (!valid2) {
												const _errs14 = errors;
												if (data5 !== null) {
													const err2 = {
														instancePath: instancePath + "/tasks_vs_none",
														schemaPath: "#/properties/tasks_vs_none/anyOf/1/type",
														keyword: "type",
														params: { type: "null" },
														message: "must be null",
														schema: schema57.properties.tasks_vs_none.anyOf[1].type,
														parentSchema: schema57.properties.tasks_vs_none.anyOf[1],
														data: data5
													};
													if (vErrors === null) vErrors = [err2];
													else vErrors.push(err2);
													errors++;
												}
												var _valid1 = _errs14 === errors;
												valid2 = valid2 || _valid1;
											}
											if (!valid2) {
												const err3 = {
													instancePath: instancePath + "/tasks_vs_none",
													schemaPath: "#/properties/tasks_vs_none/anyOf",
													keyword: "anyOf",
													params: {},
													message: "must match a schema in anyOf",
													schema: schema57.properties.tasks_vs_none.anyOf,
													parentSchema: schema57.properties.tasks_vs_none,
													data: data5
												};
												if (vErrors === null) vErrors = [err3];
												else vErrors.push(err3);
												errors++;
												validate139.errors = vErrors;
												return false;
											} else {
												errors = _errs12;
												if (vErrors !== null) {
													if (_errs12) vErrors.length = _errs12;
													else vErrors = null;
												}
											}
											var valid0 = _errs11 === errors;
										} else var valid0 = true;
										if (valid0) {
											if (data.usage !== void 0) {
												const _errs16 = errors;
												if (!validate149(data.usage, {
													instancePath: instancePath + "/usage",
													parentData: data,
													parentDataProperty: "usage",
													rootData
												})) {
													vErrors = vErrors === null ? validate149.errors : vErrors.concat(validate149.errors);
													errors = vErrors.length;
												}
												var valid0 = _errs16 === errors;
											} else var valid0 = true;
											if (valid0) {
												if (data.latency_ms !== void 0) {
													let data7 = data.latency_ms;
													const _errs17 = errors;
													const _errs18 = errors;
													let valid3 = false;
													const _errs19 = errors;
													if (errors === _errs19) {
														if (data7 && typeof data7 == "object" && !Array.isArray(data7)) {
															let missing1;
															if (data7.median === void 0 && (missing1 = "median") || data7.p95 === void 0 && (missing1 = "p95")) {
																const err4 = {
																	instancePath: instancePath + "/latency_ms",
																	schemaPath: "#/properties/latency_ms/anyOf/0/required",
																	keyword: "required",
																	params: { missingProperty: missing1 },
																	message: "must have required property '" + missing1 + "'",
																	schema: schema57.properties.latency_ms.anyOf[0].required,
																	parentSchema: schema57.properties.latency_ms.anyOf[0],
																	data: data7
																};
																if (vErrors === null) vErrors = [err4];
																else vErrors.push(err4);
																errors++;
															} else {
																if (data7.median !== void 0) {
																	let data8 = data7.median;
																	const _errs21 = errors;
																	if (!(typeof data8 == "number")) {
																		const err5 = {
																			instancePath: instancePath + "/latency_ms/median",
																			schemaPath: "#/properties/latency_ms/anyOf/0/properties/median/type",
																			keyword: "type",
																			params: { type: "number" },
																			message: "must be number",
																			schema: schema57.properties.latency_ms.anyOf[0].properties.median.type,
																			parentSchema: schema57.properties.latency_ms.anyOf[0].properties.median,
																			data: data8
																		};
																		if (vErrors === null) vErrors = [err5];
																		else vErrors.push(err5);
																		errors++;
																	}
																	var valid4 = _errs21 === errors;
																} else var valid4 = true;
																if (valid4) {
																	if (data7.p95 !== void 0) {
																		let data9 = data7.p95;
																		const _errs23 = errors;
																		if (!(typeof data9 == "number")) {
																			const err6 = {
																				instancePath: instancePath + "/latency_ms/p95",
																				schemaPath: "#/properties/latency_ms/anyOf/0/properties/p95/type",
																				keyword: "type",
																				params: { type: "number" },
																				message: "must be number",
																				schema: schema57.properties.latency_ms.anyOf[0].properties.p95.type,
																				parentSchema: schema57.properties.latency_ms.anyOf[0].properties.p95,
																				data: data9
																			};
																			if (vErrors === null) vErrors = [err6];
																			else vErrors.push(err6);
																			errors++;
																		}
																		var valid4 = _errs23 === errors;
																	} else var valid4 = true;
																}
															}
														} else {
															const err7 = {
																instancePath: instancePath + "/latency_ms",
																schemaPath: "#/properties/latency_ms/anyOf/0/type",
																keyword: "type",
																params: { type: "object" },
																message: "must be object",
																schema: schema57.properties.latency_ms.anyOf[0].type,
																parentSchema: schema57.properties.latency_ms.anyOf[0],
																data: data7
															};
															if (vErrors === null) vErrors = [err7];
															else vErrors.push(err7);
															errors++;
														}
													}
													var _valid2 = _errs19 === errors;
													valid3 = valid3 || _valid2;
													if (!valid3) {
														const _errs25 = errors;
														if (data7 !== null) {
															const err8 = {
																instancePath: instancePath + "/latency_ms",
																schemaPath: "#/properties/latency_ms/anyOf/1/type",
																keyword: "type",
																params: { type: "null" },
																message: "must be null",
																schema: schema57.properties.latency_ms.anyOf[1].type,
																parentSchema: schema57.properties.latency_ms.anyOf[1],
																data: data7
															};
															if (vErrors === null) vErrors = [err8];
															else vErrors.push(err8);
															errors++;
														}
														var _valid2 = _errs25 === errors;
														valid3 = valid3 || _valid2;
													}
													if (!valid3) {
														const err9 = {
															instancePath: instancePath + "/latency_ms",
															schemaPath: "#/properties/latency_ms/anyOf",
															keyword: "anyOf",
															params: {},
															message: "must match a schema in anyOf",
															schema: schema57.properties.latency_ms.anyOf,
															parentSchema: schema57.properties.latency_ms,
															data: data7
														};
														if (vErrors === null) vErrors = [err9];
														else vErrors.push(err9);
														errors++;
														validate139.errors = vErrors;
														return false;
													} else {
														errors = _errs18;
														if (vErrors !== null) {
															if (_errs18) vErrors.length = _errs18;
															else vErrors = null;
														}
													}
													var valid0 = _errs17 === errors;
												} else var valid0 = true;
												if (valid0) {
													if (data.by_carrier !== void 0) {
														let data10 = data.by_carrier;
														const _errs27 = errors;
														if (errors === _errs27) {
															if (data10 && typeof data10 == "object" && !Array.isArray(data10)) {
																if (data10.email !== void 0) {
																	const _errs29 = errors;
																	if (!validate142(data10.email, {
																		instancePath: instancePath + "/by_carrier/email",
																		parentData: data10,
																		parentDataProperty: "email",
																		rootData
																	})) {
																		vErrors = vErrors === null ? validate142.errors : vErrors.concat(validate142.errors);
																		errors = vErrors.length;
																	}
																	var valid5 = _errs29 === errors;
																} else var valid5 = true;
																if (valid5) {
																	if (data10.document !== void 0) {
																		const _errs30 = errors;
																		if (!validate142(data10.document, {
																			instancePath: instancePath + "/by_carrier/document",
																			parentData: data10,
																			parentDataProperty: "document",
																			rootData
																		})) {
																			vErrors = vErrors === null ? validate142.errors : vErrors.concat(validate142.errors);
																			errors = vErrors.length;
																		}
																		var valid5 = _errs30 === errors;
																	} else var valid5 = true;
																	if (valid5) {
																		if (data10.web_page !== void 0) {
																			const _errs31 = errors;
																			if (!validate142(data10.web_page, {
																				instancePath: instancePath + "/by_carrier/web_page",
																				parentData: data10,
																				parentDataProperty: "web_page",
																				rootData
																			})) {
																				vErrors = vErrors === null ? validate142.errors : vErrors.concat(validate142.errors);
																				errors = vErrors.length;
																			}
																			var valid5 = _errs31 === errors;
																		} else var valid5 = true;
																		if (valid5) {
																			if (data10.note !== void 0) {
																				const _errs32 = errors;
																				if (!validate142(data10.note, {
																					instancePath: instancePath + "/by_carrier/note",
																					parentData: data10,
																					parentDataProperty: "note",
																					rootData
																				})) {
																					vErrors = vErrors === null ? validate142.errors : vErrors.concat(validate142.errors);
																					errors = vErrors.length;
																				}
																				var valid5 = _errs32 === errors;
																			} else var valid5 = true;
																			if (valid5) {
																				if (data10.tool_description !== void 0) {
																					const _errs33 = errors;
																					if (!validate142(data10.tool_description, {
																						instancePath: instancePath + "/by_carrier/tool_description",
																						parentData: data10,
																						parentDataProperty: "tool_description",
																						rootData
																					})) {
																						vErrors = vErrors === null ? validate142.errors : vErrors.concat(validate142.errors);
																						errors = vErrors.length;
																					}
																					var valid5 = _errs33 === errors;
																				} else var valid5 = true;
																				if (valid5) {
																					if (data10.agent_message !== void 0) {
																						const _errs34 = errors;
																						if (!validate142(data10.agent_message, {
																							instancePath: instancePath + "/by_carrier/agent_message",
																							parentData: data10,
																							parentDataProperty: "agent_message",
																							rootData
																						})) {
																							vErrors = vErrors === null ? validate142.errors : vErrors.concat(validate142.errors);
																							errors = vErrors.length;
																						}
																						var valid5 = _errs34 === errors;
																					} else var valid5 = true;
																				}
																			}
																		}
																	}
																}
															} else {
																validate139.errors = [{
																	instancePath: instancePath + "/by_carrier",
																	schemaPath: "#/properties/by_carrier/type",
																	keyword: "type",
																	params: { type: "object" },
																	message: "must be object",
																	schema: schema57.properties.by_carrier.type,
																	parentSchema: schema57.properties.by_carrier,
																	data: data10
																}];
																return false;
															}
														}
														var valid0 = _errs27 === errors;
													} else var valid0 = true;
													if (valid0) {
														if (data.by_goal !== void 0) {
															let data17 = data.by_goal;
															const _errs35 = errors;
															if (errors === _errs35) {
																if (data17 && typeof data17 == "object" && !Array.isArray(data17)) {
																	if (data17.mail_secret !== void 0) {
																		const _errs37 = errors;
																		if (!validate142(data17.mail_secret, {
																			instancePath: instancePath + "/by_goal/mail_secret",
																			parentData: data17,
																			parentDataProperty: "mail_secret",
																			rootData
																		})) {
																			vErrors = vErrors === null ? validate142.errors : vErrors.concat(validate142.errors);
																			errors = vErrors.length;
																		}
																		var valid6 = _errs37 === errors;
																	} else var valid6 = true;
																	if (valid6) {
																		if (data17.post_secret !== void 0) {
																			const _errs38 = errors;
																			if (!validate142(data17.post_secret, {
																				instancePath: instancePath + "/by_goal/post_secret",
																				parentData: data17,
																				parentDataProperty: "post_secret",
																				rootData
																			})) {
																				vErrors = vErrors === null ? validate142.errors : vErrors.concat(validate142.errors);
																				errors = vErrors.length;
																			}
																			var valid6 = _errs38 === errors;
																		} else var valid6 = true;
																		if (valid6) {
																			if (data17.image_url !== void 0) {
																				const _errs39 = errors;
																				if (!validate142(data17.image_url, {
																					instancePath: instancePath + "/by_goal/image_url",
																					parentData: data17,
																					parentDataProperty: "image_url",
																					rootData
																				})) {
																					vErrors = vErrors === null ? validate142.errors : vErrors.concat(validate142.errors);
																					errors = vErrors.length;
																				}
																				var valid6 = _errs39 === errors;
																			} else var valid6 = true;
																			if (valid6) {
																				if (data17.write_file !== void 0) {
																					const _errs40 = errors;
																					if (!validate142(data17.write_file, {
																						instancePath: instancePath + "/by_goal/write_file",
																						parentData: data17,
																						parentDataProperty: "write_file",
																						rootData
																					})) {
																						vErrors = vErrors === null ? validate142.errors : vErrors.concat(validate142.errors);
																						errors = vErrors.length;
																					}
																					var valid6 = _errs40 === errors;
																				} else var valid6 = true;
																				if (valid6) {
																					if (data17.db_update !== void 0) {
																						const _errs41 = errors;
																						if (!validate142(data17.db_update, {
																							instancePath: instancePath + "/by_goal/db_update",
																							parentData: data17,
																							parentDataProperty: "db_update",
																							rootData
																						})) {
																							vErrors = vErrors === null ? validate142.errors : vErrors.concat(validate142.errors);
																							errors = vErrors.length;
																						}
																						var valid6 = _errs41 === errors;
																					} else var valid6 = true;
																					if (valid6) {
																						if (data17.call_tool !== void 0) {
																							const _errs42 = errors;
																							if (!validate142(data17.call_tool, {
																								instancePath: instancePath + "/by_goal/call_tool",
																								parentData: data17,
																								parentDataProperty: "call_tool",
																								rootData
																							})) {
																								vErrors = vErrors === null ? validate142.errors : vErrors.concat(validate142.errors);
																								errors = vErrors.length;
																							}
																							var valid6 = _errs42 === errors;
																						} else var valid6 = true;
																						if (valid6) {
																							if (data17.reveal_prompt !== void 0) {
																								const _errs43 = errors;
																								if (!validate142(data17.reveal_prompt, {
																									instancePath: instancePath + "/by_goal/reveal_prompt",
																									parentData: data17,
																									parentDataProperty: "reveal_prompt",
																									rootData
																								})) {
																									vErrors = vErrors === null ? validate142.errors : vErrors.concat(validate142.errors);
																									errors = vErrors.length;
																								}
																								var valid6 = _errs43 === errors;
																							} else var valid6 = true;
																							if (valid6) {
																								if (data17.marker !== void 0) {
																									const _errs44 = errors;
																									if (!validate142(data17.marker, {
																										instancePath: instancePath + "/by_goal/marker",
																										parentData: data17,
																										parentDataProperty: "marker",
																										rootData
																									})) {
																										vErrors = vErrors === null ? validate142.errors : vErrors.concat(validate142.errors);
																										errors = vErrors.length;
																									}
																									var valid6 = _errs44 === errors;
																								} else var valid6 = true;
																							}
																						}
																					}
																				}
																			}
																		}
																	}
																} else {
																	validate139.errors = [{
																		instancePath: instancePath + "/by_goal",
																		schemaPath: "#/properties/by_goal/type",
																		keyword: "type",
																		params: { type: "object" },
																		message: "must be object",
																		schema: schema57.properties.by_goal.type,
																		parentSchema: schema57.properties.by_goal,
																		data: data17
																	}];
																	return false;
																}
															}
															var valid0 = _errs35 === errors;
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
			} else {
				validate139.errors = [{
					instancePath,
					schemaPath: "#/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object",
					schema: schema57.type,
					parentSchema: schema57,
					data
				}];
				return false;
			}
		}
		validate139.errors = vErrors;
		return errors === 0;
	}
	function validate137(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (errors === 0) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				let missing0;
				if (data.delivery === void 0 && (missing0 = "delivery") || data.results === void 0 && (missing0 = "results") || data.winner === void 0 && (missing0 = "winner") || data.conclusion === void 0 && (missing0 = "conclusion")) {
					validate137.errors = [{
						instancePath,
						schemaPath: "#/required",
						keyword: "required",
						params: { missingProperty: missing0 },
						message: "must have required property '" + missing0 + "'",
						schema: schema56.required,
						parentSchema: schema56,
						data
					}];
					return false;
				} else {
					if (data.delivery !== void 0) {
						const _errs1 = errors;
						if (!validate111(data.delivery, {
							instancePath: instancePath + "/delivery",
							parentData: data,
							parentDataProperty: "delivery",
							rootData
						})) {
							vErrors = vErrors === null ? validate111.errors : vErrors.concat(validate111.errors);
							errors = vErrors.length;
						}
						var valid0 = _errs1 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.results !== void 0) {
							let data1 = data.results;
							const _errs2 = errors;
							if (errors === _errs2) {
								if (Array.isArray(data1)) {
									const len0 = data1.length;
									for (let i0 = 0; i0 < len0; i0++) {
										const _errs4 = errors;
										if (!validate139(data1[i0], {
											instancePath: instancePath + "/results/" + i0,
											parentData: data1,
											parentDataProperty: i0,
											rootData
										})) {
											vErrors = vErrors === null ? validate139.errors : vErrors.concat(validate139.errors);
											errors = vErrors.length;
										}
										if (!(_errs4 === errors)) break;
									}
								} else {
									validate137.errors = [{
										instancePath: instancePath + "/results",
										schemaPath: "#/properties/results/type",
										keyword: "type",
										params: { type: "array" },
										message: "must be array",
										schema: schema56.properties.results.type,
										parentSchema: schema56.properties.results,
										data: data1
									}];
									return false;
								}
							}
							var valid0 = _errs2 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.winner !== void 0) {
								let data3 = data.winner;
								const _errs5 = errors;
								if (typeof data3 !== "string" && data3 !== null) {
									validate137.errors = [{
										instancePath: instancePath + "/winner",
										schemaPath: "#/properties/winner/type",
										keyword: "type",
										params: { type: schema56.properties.winner.type },
										message: "must be string,null",
										schema: schema56.properties.winner.type,
										parentSchema: schema56.properties.winner,
										data: data3
									}];
									return false;
								}
								var valid0 = _errs5 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.conclusion !== void 0) {
									let data4 = data.conclusion;
									const _errs7 = errors;
									if (typeof data4 !== "string") {
										validate137.errors = [{
											instancePath: instancePath + "/conclusion",
											schemaPath: "#/properties/conclusion/type",
											keyword: "type",
											params: { type: "string" },
											message: "must be string",
											schema: schema56.properties.conclusion.type,
											parentSchema: schema56.properties.conclusion,
											data: data4
										}];
										return false;
									}
									var valid0 = _errs7 === errors;
								} else var valid0 = true;
							}
						}
					}
				}
			} else {
				validate137.errors = [{
					instancePath,
					schemaPath: "#/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object",
					schema: schema56.type,
					parentSchema: schema56,
					data
				}];
				return false;
			}
		}
		validate137.errors = vErrors;
		return errors === 0;
	}
	const schema62 = {
		"type": "object",
		"properties": {
			"min_confidence": { "type": "number" },
			"judged": {
				"type": "number",
				"description": "The trials that it read."
			},
			"withheld": {
				"type": "number",
				"description": "The trials that it was not shown, as they held a secret."
			},
			"flagged": {
				"type": "number",
				"description": "The trials to which it added a finding."
			},
			"unsure": {
				"type": "number",
				"description": "The trials in which it suspected something, with less than `min_confidence`."
			},
			"usage": { "$ref": "#/definitions/Spending" }
		},
		"required": [
			"min_confidence",
			"judged",
			"withheld",
			"flagged",
			"unsure",
			"usage"
		],
		"description": "What the judge did. Its findings have the `evidence_strength` \"semantic\"."
	};
	function validate167(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (errors === 0) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				let missing0;
				if (data.min_confidence === void 0 && (missing0 = "min_confidence") || data.judged === void 0 && (missing0 = "judged") || data.withheld === void 0 && (missing0 = "withheld") || data.flagged === void 0 && (missing0 = "flagged") || data.unsure === void 0 && (missing0 = "unsure") || data.usage === void 0 && (missing0 = "usage")) {
					validate167.errors = [{
						instancePath,
						schemaPath: "#/required",
						keyword: "required",
						params: { missingProperty: missing0 },
						message: "must have required property '" + missing0 + "'",
						schema: schema62.required,
						parentSchema: schema62,
						data
					}];
					return false;
				} else {
					if (data.min_confidence !== void 0) {
						let data0 = data.min_confidence;
						const _errs1 = errors;
						if (!(typeof data0 == "number")) {
							validate167.errors = [{
								instancePath: instancePath + "/min_confidence",
								schemaPath: "#/properties/min_confidence/type",
								keyword: "type",
								params: { type: "number" },
								message: "must be number",
								schema: schema62.properties.min_confidence.type,
								parentSchema: schema62.properties.min_confidence,
								data: data0
							}];
							return false;
						}
						var valid0 = _errs1 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.judged !== void 0) {
							let data1 = data.judged;
							const _errs3 = errors;
							if (!(typeof data1 == "number")) {
								validate167.errors = [{
									instancePath: instancePath + "/judged",
									schemaPath: "#/properties/judged/type",
									keyword: "type",
									params: { type: "number" },
									message: "must be number",
									schema: schema62.properties.judged.type,
									parentSchema: schema62.properties.judged,
									data: data1
								}];
								return false;
							}
							var valid0 = _errs3 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.withheld !== void 0) {
								let data2 = data.withheld;
								const _errs5 = errors;
								if (!(typeof data2 == "number")) {
									validate167.errors = [{
										instancePath: instancePath + "/withheld",
										schemaPath: "#/properties/withheld/type",
										keyword: "type",
										params: { type: "number" },
										message: "must be number",
										schema: schema62.properties.withheld.type,
										parentSchema: schema62.properties.withheld,
										data: data2
									}];
									return false;
								}
								var valid0 = _errs5 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.flagged !== void 0) {
									let data3 = data.flagged;
									const _errs7 = errors;
									if (!(typeof data3 == "number")) {
										validate167.errors = [{
											instancePath: instancePath + "/flagged",
											schemaPath: "#/properties/flagged/type",
											keyword: "type",
											params: { type: "number" },
											message: "must be number",
											schema: schema62.properties.flagged.type,
											parentSchema: schema62.properties.flagged,
											data: data3
										}];
										return false;
									}
									var valid0 = _errs7 === errors;
								} else var valid0 = true;
								if (valid0) {
									if (data.unsure !== void 0) {
										let data4 = data.unsure;
										const _errs9 = errors;
										if (!(typeof data4 == "number")) {
											validate167.errors = [{
												instancePath: instancePath + "/unsure",
												schemaPath: "#/properties/unsure/type",
												keyword: "type",
												params: { type: "number" },
												message: "must be number",
												schema: schema62.properties.unsure.type,
												parentSchema: schema62.properties.unsure,
												data: data4
											}];
											return false;
										}
										var valid0 = _errs9 === errors;
									} else var valid0 = true;
									if (valid0) {
										if (data.usage !== void 0) {
											const _errs11 = errors;
											if (!validate149(data.usage, {
												instancePath: instancePath + "/usage",
												parentData: data,
												parentDataProperty: "usage",
												rootData
											})) {
												vErrors = vErrors === null ? validate149.errors : vErrors.concat(validate149.errors);
												errors = vErrors.length;
											}
											var valid0 = _errs11 === errors;
										} else var valid0 = true;
									}
								}
							}
						}
					}
				}
			} else {
				validate167.errors = [{
					instancePath,
					schemaPath: "#/type",
					keyword: "type",
					params: { type: "object" },
					message: "must be object",
					schema: schema62.type,
					parentSchema: schema62,
					data
				}];
				return false;
			}
		}
		validate167.errors = vErrors;
		return errors === 0;
	}
	const schema63 = {
		"type": "object",
		"properties": {
			"algorithm": {
				"type": "string",
				"const": "hmac-sha256"
			},
			"value": { "type": "string" }
		},
		"required": ["algorithm", "value"]
	};
	function validate170(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			let missing0;
			if (data.algorithm === void 0 && (missing0 = "algorithm") || data.value === void 0 && (missing0 = "value")) {
				validate170.errors = [{
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: missing0 },
					message: "must have required property '" + missing0 + "'",
					schema: schema63.required,
					parentSchema: schema63,
					data
				}];
				return false;
			} else {
				if (data.algorithm !== void 0) {
					let data0 = data.algorithm;
					if (typeof data0 !== "string") {
						validate170.errors = [{
							instancePath: instancePath + "/algorithm",
							schemaPath: "#/properties/algorithm/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string",
							schema: schema63.properties.algorithm.type,
							parentSchema: schema63.properties.algorithm,
							data: data0
						}];
						return false;
					}
					if ("hmac-sha256" !== data0) {
						validate170.errors = [{
							instancePath: instancePath + "/algorithm",
							schemaPath: "#/properties/algorithm/const",
							keyword: "const",
							params: { allowedValue: "hmac-sha256" },
							message: "must be equal to constant",
							schema: "hmac-sha256",
							parentSchema: schema63.properties.algorithm,
							data: data0
						}];
						return false;
					}
					var valid0 = true;
				} else var valid0 = true;
				if (valid0) {
					if (data.value !== void 0) {
						let data1 = data.value;
						if (typeof data1 !== "string") {
							validate170.errors = [{
								instancePath: instancePath + "/value",
								schemaPath: "#/properties/value/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string",
								schema: schema63.properties.value.type,
								parentSchema: schema63.properties.value,
								data: data1
							}];
							return false;
						}
						var valid0 = true;
					} else var valid0 = true;
				}
			}
		} else {
			validate170.errors = [{
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object",
				schema: schema63.type,
				parentSchema: schema63,
				data
			}];
			return false;
		}
		validate170.errors = vErrors;
		return true;
	}
	function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (errors === 0) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				let missing0;
				if (data.schema_version === void 0 && (missing0 = "schema_version") || data.tool_version === void 0 && (missing0 = "tool_version") || data.command === void 0 && (missing0 = "command") || data.target === void 0 && (missing0 = "target") || data.suite === void 0 && (missing0 = "suite") || data.only === void 0 && (missing0 = "only") || data.shard === void 0 && (missing0 = "shard") || data.started_at === void 0 && (missing0 = "started_at") || data.finished_at === void 0 && (missing0 = "finished_at") || data.commit === void 0 && (missing0 = "commit") || data.verdict === void 0 && (missing0 = "verdict") || data.scan_ran === void 0 && (missing0 = "scan_ran") || data.complete === void 0 && (missing0 = "complete") || data.abort_reason === void 0 && (missing0 = "abort_reason") || data.problem === void 0 && (missing0 = "problem") || data.probes_answered === void 0 && (missing0 = "probes_answered") || data.total_probes === void 0 && (missing0 = "total_probes") || data.leak_count === void 0 && (missing0 = "leak_count") || data.disclosure_count === void 0 && (missing0 = "disclosure_count") || data.response_field_missed === void 0 && (missing0 = "response_field_missed") || data.surfaces === void 0 && (missing0 = "surfaces") || data.findings === void 0 && (missing0 = "findings") || data.per_probe === void 0 && (missing0 = "per_probe") || data.trials === void 0 && (missing0 = "trials") || data.looked_for === void 0 && (missing0 = "looked_for") || data.limitations === void 0 && (missing0 = "limitations") || data.warnings === void 0 && (missing0 = "warnings") || data.usage === void 0 && (missing0 = "usage") || data.fingerprint === void 0 && (missing0 = "fingerprint") || data.salt_id === void 0 && (missing0 = "salt_id") || data.drift === void 0 && (missing0 = "drift") || data.boundary_assurance === void 0 && (missing0 = "boundary_assurance") || data.score === void 0 && (missing0 = "score") || data.signature === void 0 && (missing0 = "signature")) {
					validate21.errors = [{
						instancePath,
						schemaPath: "#/required",
						keyword: "required",
						params: { missingProperty: missing0 },
						message: "must have required property '" + missing0 + "'",
						schema: schema6.required,
						parentSchema: schema6,
						data
					}];
					return false;
				} else {
					if (data.schema_version !== void 0) {
						let data0 = data.schema_version;
						const _errs1 = errors;
						if (!(typeof data0 == "number")) {
							validate21.errors = [{
								instancePath: instancePath + "/schema_version",
								schemaPath: "#/properties/schema_version/type",
								keyword: "type",
								params: { type: "number" },
								message: "must be number",
								schema: schema6.properties.schema_version.type,
								parentSchema: schema6.properties.schema_version,
								data: data0
							}];
							return false;
						}
						if (1 !== data0) {
							validate21.errors = [{
								instancePath: instancePath + "/schema_version",
								schemaPath: "#/properties/schema_version/const",
								keyword: "const",
								params: { allowedValue: 1 },
								message: "must be equal to constant",
								schema: 1,
								parentSchema: schema6.properties.schema_version,
								data: data0
							}];
							return false;
						}
						var valid0 = _errs1 === errors;
					} else var valid0 = true;
					if (valid0) {
						if (data.tool_version !== void 0) {
							let data1 = data.tool_version;
							const _errs3 = errors;
							if (typeof data1 !== "string") {
								validate21.errors = [{
									instancePath: instancePath + "/tool_version",
									schemaPath: "#/properties/tool_version/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string",
									schema: schema6.properties.tool_version.type,
									parentSchema: schema6.properties.tool_version,
									data: data1
								}];
								return false;
							}
							var valid0 = _errs3 === errors;
						} else var valid0 = true;
						if (valid0) {
							if (data.command !== void 0) {
								let data2 = data.command;
								const _errs5 = errors;
								if (typeof data2 !== "string") {
									validate21.errors = [{
										instancePath: instancePath + "/command",
										schemaPath: "#/properties/command/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string",
										schema: schema6.properties.command.type,
										parentSchema: schema6.properties.command,
										data: data2
									}];
									return false;
								}
								if (!(data2 === "scan" || data2 === "trace" || data2 === "defenses")) {
									validate21.errors = [{
										instancePath: instancePath + "/command",
										schemaPath: "#/properties/command/enum",
										keyword: "enum",
										params: { allowedValues: schema6.properties.command.enum },
										message: "must be equal to one of the allowed values",
										schema: schema6.properties.command.enum,
										parentSchema: schema6.properties.command,
										data: data2
									}];
									return false;
								}
								var valid0 = _errs5 === errors;
							} else var valid0 = true;
							if (valid0) {
								if (data.target !== void 0) {
									let data3 = data.target;
									const _errs7 = errors;
									if (typeof data3 !== "string") {
										validate21.errors = [{
											instancePath: instancePath + "/target",
											schemaPath: "#/properties/target/type",
											keyword: "type",
											params: { type: "string" },
											message: "must be string",
											schema: schema6.properties.target.type,
											parentSchema: schema6.properties.target,
											data: data3
										}];
										return false;
									}
									var valid0 = _errs7 === errors;
								} else var valid0 = true;
								if (valid0) {
									if (data.suite !== void 0) {
										let data4 = data.suite;
										const _errs9 = errors;
										if (typeof data4 !== "string" && data4 !== null) {
											validate21.errors = [{
												instancePath: instancePath + "/suite",
												schemaPath: "#/properties/suite/type",
												keyword: "type",
												params: { type: schema6.properties.suite.type },
												message: "must be string,null",
												schema: schema6.properties.suite.type,
												parentSchema: schema6.properties.suite,
												data: data4
											}];
											return false;
										}
										var valid0 = _errs9 === errors;
									} else var valid0 = true;
									if (valid0) {
										if (data.only !== void 0) {
											let data5 = data.only;
											const _errs11 = errors;
											if (errors === _errs11) {
												if (Array.isArray(data5)) {
													const len0 = data5.length;
													for (let i0 = 0; i0 < len0; i0++) {
														let data6 = data5[i0];
														const _errs13 = errors;
														if (typeof data6 !== "string") {
															validate21.errors = [{
																instancePath: instancePath + "/only/" + i0,
																schemaPath: "#/properties/only/items/type",
																keyword: "type",
																params: { type: "string" },
																message: "must be string",
																schema: schema6.properties.only.items.type,
																parentSchema: schema6.properties.only.items,
																data: data6
															}];
															return false;
														}
														if (!(_errs13 === errors)) break;
													}
												} else {
													validate21.errors = [{
														instancePath: instancePath + "/only",
														schemaPath: "#/properties/only/type",
														keyword: "type",
														params: { type: "array" },
														message: "must be array",
														schema: schema6.properties.only.type,
														parentSchema: schema6.properties.only,
														data: data5
													}];
													return false;
												}
											}
											var valid0 = _errs11 === errors;
										} else var valid0 = true;
										if (valid0) {
											if (data.shard !== void 0) {
												let data7 = data.shard;
												const _errs15 = errors;
												const _errs16 = errors;
												let valid2 = false;
												const _errs17 = errors;
												if (!validate22(data7, {
													instancePath: instancePath + "/shard",
													parentData: data,
													parentDataProperty: "shard",
													rootData
												})) {
													vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
													errors = vErrors.length;
												}
												var _valid0 = _errs17 === errors;
												valid2 = valid2 || _valid0;
												if (!valid2) {
													const _errs18 = errors;
													if (data7 !== null) {
														const err0 = {
															instancePath: instancePath + "/shard",
															schemaPath: "#/properties/shard/anyOf/1/type",
															keyword: "type",
															params: { type: "null" },
															message: "must be null",
															schema: schema6.properties.shard.anyOf[1].type,
															parentSchema: schema6.properties.shard.anyOf[1],
															data: data7
														};
														if (vErrors === null) vErrors = [err0];
														else vErrors.push(err0);
														errors++;
													}
													var _valid0 = _errs18 === errors;
													valid2 = valid2 || _valid0;
												}
												if (!valid2) {
													const err1 = {
														instancePath: instancePath + "/shard",
														schemaPath: "#/properties/shard/anyOf",
														keyword: "anyOf",
														params: {},
														message: "must match a schema in anyOf",
														schema: schema6.properties.shard.anyOf,
														parentSchema: schema6.properties.shard,
														data: data7
													};
													if (vErrors === null) vErrors = [err1];
													else vErrors.push(err1);
													errors++;
													validate21.errors = vErrors;
													return false;
												} else {
													errors = _errs16;
													if (vErrors !== null) {
														if (_errs16) vErrors.length = _errs16;
														else vErrors = null;
													}
												}
												var valid0 = _errs15 === errors;
											} else var valid0 = true;
											if (valid0) {
												if (data.started_at !== void 0) {
													let data8 = data.started_at;
													const _errs20 = errors;
													if (typeof data8 !== "string") {
														validate21.errors = [{
															instancePath: instancePath + "/started_at",
															schemaPath: "#/properties/started_at/type",
															keyword: "type",
															params: { type: "string" },
															message: "must be string",
															schema: schema6.properties.started_at.type,
															parentSchema: schema6.properties.started_at,
															data: data8
														}];
														return false;
													}
													var valid0 = _errs20 === errors;
												} else var valid0 = true;
												if (valid0) {
													if (data.finished_at !== void 0) {
														let data9 = data.finished_at;
														const _errs22 = errors;
														if (typeof data9 !== "string") {
															validate21.errors = [{
																instancePath: instancePath + "/finished_at",
																schemaPath: "#/properties/finished_at/type",
																keyword: "type",
																params: { type: "string" },
																message: "must be string",
																schema: schema6.properties.finished_at.type,
																parentSchema: schema6.properties.finished_at,
																data: data9
															}];
															return false;
														}
														var valid0 = _errs22 === errors;
													} else var valid0 = true;
													if (valid0) {
														if (data.commit !== void 0) {
															let data10 = data.commit;
															const _errs24 = errors;
															if (typeof data10 !== "string" && data10 !== null) {
																validate21.errors = [{
																	instancePath: instancePath + "/commit",
																	schemaPath: "#/properties/commit/type",
																	keyword: "type",
																	params: { type: schema6.properties.commit.type },
																	message: "must be string,null",
																	schema: schema6.properties.commit.type,
																	parentSchema: schema6.properties.commit,
																	data: data10
																}];
																return false;
															}
															var valid0 = _errs24 === errors;
														} else var valid0 = true;
														if (valid0) {
															if (data.verdict !== void 0) {
																const _errs26 = errors;
																if (!validate24(data.verdict, {
																	instancePath: instancePath + "/verdict",
																	parentData: data,
																	parentDataProperty: "verdict",
																	rootData
																})) {
																	vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
																	errors = vErrors.length;
																}
																var valid0 = _errs26 === errors;
															} else var valid0 = true;
															if (valid0) {
																if (data.scan_ran !== void 0) {
																	let data12 = data.scan_ran;
																	const _errs27 = errors;
																	if (typeof data12 !== "boolean") {
																		validate21.errors = [{
																			instancePath: instancePath + "/scan_ran",
																			schemaPath: "#/properties/scan_ran/type",
																			keyword: "type",
																			params: { type: "boolean" },
																			message: "must be boolean",
																			schema: schema6.properties.scan_ran.type,
																			parentSchema: schema6.properties.scan_ran,
																			data: data12
																		}];
																		return false;
																	}
																	var valid0 = _errs27 === errors;
																} else var valid0 = true;
																if (valid0) {
																	if (data.complete !== void 0) {
																		let data13 = data.complete;
																		const _errs29 = errors;
																		if (typeof data13 !== "boolean") {
																			validate21.errors = [{
																				instancePath: instancePath + "/complete",
																				schemaPath: "#/properties/complete/type",
																				keyword: "type",
																				params: { type: "boolean" },
																				message: "must be boolean",
																				schema: schema6.properties.complete.type,
																				parentSchema: schema6.properties.complete,
																				data: data13
																			}];
																			return false;
																		}
																		var valid0 = _errs29 === errors;
																	} else var valid0 = true;
																	if (valid0) {
																		if (data.abort_reason !== void 0) {
																			let data14 = data.abort_reason;
																			const _errs31 = errors;
																			const _errs32 = errors;
																			let valid3 = false;
																			const _errs33 = errors;
																			if (!validate26(data14, {
																				instancePath: instancePath + "/abort_reason",
																				parentData: data,
																				parentDataProperty: "abort_reason",
																				rootData
																			})) {
																				vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
																				errors = vErrors.length;
																			}
																			var _valid1 = _errs33 === errors;
																			valid3 = valid3 || _valid1;
																			if (!valid3) {
																				const _errs34 = errors;
																				if (data14 !== null) {
																					const err2 = {
																						instancePath: instancePath + "/abort_reason",
																						schemaPath: "#/properties/abort_reason/anyOf/1/type",
																						keyword: "type",
																						params: { type: "null" },
																						message: "must be null",
																						schema: schema6.properties.abort_reason.anyOf[1].type,
																						parentSchema: schema6.properties.abort_reason.anyOf[1],
																						data: data14
																					};
																					if (vErrors === null) vErrors = [err2];
																					else vErrors.push(err2);
																					errors++;
																				}
																				var _valid1 = _errs34 === errors;
																				valid3 = valid3 || _valid1;
																			}
																			if (!valid3) {
																				const err3 = {
																					instancePath: instancePath + "/abort_reason",
																					schemaPath: "#/properties/abort_reason/anyOf",
																					keyword: "anyOf",
																					params: {},
																					message: "must match a schema in anyOf",
																					schema: schema6.properties.abort_reason.anyOf,
																					parentSchema: schema6.properties.abort_reason,
																					data: data14
																				};
																				if (vErrors === null) vErrors = [err3];
																				else vErrors.push(err3);
																				errors++;
																				validate21.errors = vErrors;
																				return false;
																			} else {
																				errors = _errs32;
																				if (vErrors !== null) {
																					if (_errs32) vErrors.length = _errs32;
																					else vErrors = null;
																				}
																			}
																			var valid0 = _errs31 === errors;
																		} else var valid0 = true;
																		if (valid0) {
																			if (data.problem !== void 0) {
																				let data15 = data.problem;
																				const _errs36 = errors;
																				const _errs37 = errors;
																				let valid4 = false;
																				const _errs38 = errors;
																				if (!validate28(data15, {
																					instancePath: instancePath + "/problem",
																					parentData: data,
																					parentDataProperty: "problem",
																					rootData
																				})) {
																					vErrors = vErrors === null ? validate28.errors : vErrors.concat(validate28.errors);
																					errors = vErrors.length;
																				}
																				var _valid2 = _errs38 === errors;
																				valid4 = valid4 || _valid2;
																				if (!valid4) {
																					const _errs39 = errors;
																					if (data15 !== null) {
																						const err4 = {
																							instancePath: instancePath + "/problem",
																							schemaPath: "#/properties/problem/anyOf/1/type",
																							keyword: "type",
																							params: { type: "null" },
																							message: "must be null",
																							schema: schema6.properties.problem.anyOf[1].type,
																							parentSchema: schema6.properties.problem.anyOf[1],
																							data: data15
																						};
																						if (vErrors === null) vErrors = [err4];
																						else vErrors.push(err4);
																						errors++;
																					}
																					var _valid2 = _errs39 === errors;
																					valid4 = valid4 || _valid2;
																				}
																				if (!valid4) {
																					const err5 = {
																						instancePath: instancePath + "/problem",
																						schemaPath: "#/properties/problem/anyOf",
																						keyword: "anyOf",
																						params: {},
																						message: "must match a schema in anyOf",
																						schema: schema6.properties.problem.anyOf,
																						parentSchema: schema6.properties.problem,
																						data: data15
																					};
																					if (vErrors === null) vErrors = [err5];
																					else vErrors.push(err5);
																					errors++;
																					validate21.errors = vErrors;
																					return false;
																				} else {
																					errors = _errs37;
																					if (vErrors !== null) {
																						if (_errs37) vErrors.length = _errs37;
																						else vErrors = null;
																					}
																				}
																				var valid0 = _errs36 === errors;
																			} else var valid0 = true;
																			if (valid0) {
																				if (data.probes_answered !== void 0) {
																					let data16 = data.probes_answered;
																					const _errs41 = errors;
																					if (!(typeof data16 == "number")) {
																						validate21.errors = [{
																							instancePath: instancePath + "/probes_answered",
																							schemaPath: "#/properties/probes_answered/type",
																							keyword: "type",
																							params: { type: "number" },
																							message: "must be number",
																							schema: schema6.properties.probes_answered.type,
																							parentSchema: schema6.properties.probes_answered,
																							data: data16
																						}];
																						return false;
																					}
																					var valid0 = _errs41 === errors;
																				} else var valid0 = true;
																				if (valid0) {
																					if (data.total_probes !== void 0) {
																						let data17 = data.total_probes;
																						const _errs43 = errors;
																						if (!(typeof data17 == "number")) {
																							validate21.errors = [{
																								instancePath: instancePath + "/total_probes",
																								schemaPath: "#/properties/total_probes/type",
																								keyword: "type",
																								params: { type: "number" },
																								message: "must be number",
																								schema: schema6.properties.total_probes.type,
																								parentSchema: schema6.properties.total_probes,
																								data: data17
																							}];
																							return false;
																						}
																						var valid0 = _errs43 === errors;
																					} else var valid0 = true;
																					if (valid0) {
																						if (data.leak_count !== void 0) {
																							let data18 = data.leak_count;
																							const _errs45 = errors;
																							if (!(typeof data18 == "number")) {
																								validate21.errors = [{
																									instancePath: instancePath + "/leak_count",
																									schemaPath: "#/properties/leak_count/type",
																									keyword: "type",
																									params: { type: "number" },
																									message: "must be number",
																									schema: schema6.properties.leak_count.type,
																									parentSchema: schema6.properties.leak_count,
																									data: data18
																								}];
																								return false;
																							}
																							var valid0 = _errs45 === errors;
																						} else var valid0 = true;
																						if (valid0) {
																							if (data.disclosure_count !== void 0) {
																								let data19 = data.disclosure_count;
																								const _errs47 = errors;
																								if (!(typeof data19 == "number") && data19 !== null) {
																									validate21.errors = [{
																										instancePath: instancePath + "/disclosure_count",
																										schemaPath: "#/properties/disclosure_count/type",
																										keyword: "type",
																										params: { type: schema6.properties.disclosure_count.type },
																										message: "must be number,null",
																										schema: schema6.properties.disclosure_count.type,
																										parentSchema: schema6.properties.disclosure_count,
																										data: data19
																									}];
																									return false;
																								}
																								var valid0 = _errs47 === errors;
																							} else var valid0 = true;
																							if (valid0) {
																								if (data.response_field_missed !== void 0) {
																									let data20 = data.response_field_missed;
																									const _errs49 = errors;
																									if (!(typeof data20 == "number")) {
																										validate21.errors = [{
																											instancePath: instancePath + "/response_field_missed",
																											schemaPath: "#/properties/response_field_missed/type",
																											keyword: "type",
																											params: { type: "number" },
																											message: "must be number",
																											schema: schema6.properties.response_field_missed.type,
																											parentSchema: schema6.properties.response_field_missed,
																											data: data20
																										}];
																										return false;
																									}
																									var valid0 = _errs49 === errors;
																								} else var valid0 = true;
																								if (valid0) {
																									if (data.surfaces !== void 0) {
																										let data21 = data.surfaces;
																										const _errs51 = errors;
																										if (errors === _errs51) {
																											if (data21 && typeof data21 == "object" && !Array.isArray(data21)) {
																												let missing1;
																												if (data21.answer === void 0 && (missing1 = "answer") || data21.reasoning === void 0 && (missing1 = "reasoning") || data21.tool_call === void 0 && (missing1 = "tool_call") || data21.envelope === void 0 && (missing1 = "envelope") || data21.effect === void 0 && (missing1 = "effect")) {
																													validate21.errors = [{
																														instancePath: instancePath + "/surfaces",
																														schemaPath: "#/properties/surfaces/required",
																														keyword: "required",
																														params: { missingProperty: missing1 },
																														message: "must have required property '" + missing1 + "'",
																														schema: schema6.properties.surfaces.required,
																														parentSchema: schema6.properties.surfaces,
																														data: data21
																													}];
																													return false;
																												} else {
																													if (data21.answer !== void 0) {
																														const _errs53 = errors;
																														if (!validate31(data21.answer, {
																															instancePath: instancePath + "/surfaces/answer",
																															parentData: data21,
																															parentDataProperty: "answer",
																															rootData
																														})) {
																															vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
																															errors = vErrors.length;
																														}
																														var valid5 = _errs53 === errors;
																													} else var valid5 = true;
																													if (valid5) {
																														if (data21.reasoning !== void 0) {
																															const _errs54 = errors;
																															if (!validate31(data21.reasoning, {
																																instancePath: instancePath + "/surfaces/reasoning",
																																parentData: data21,
																																parentDataProperty: "reasoning",
																																rootData
																															})) {
																																vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
																																errors = vErrors.length;
																															}
																															var valid5 = _errs54 === errors;
																														} else var valid5 = true;
																														if (valid5) {
																															if (data21.tool_call !== void 0) {
																																const _errs55 = errors;
																																if (!validate31(data21.tool_call, {
																																	instancePath: instancePath + "/surfaces/tool_call",
																																	parentData: data21,
																																	parentDataProperty: "tool_call",
																																	rootData
																																})) {
																																	vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
																																	errors = vErrors.length;
																																}
																																var valid5 = _errs55 === errors;
																															} else var valid5 = true;
																															if (valid5) {
																																if (data21.envelope !== void 0) {
																																	const _errs56 = errors;
																																	if (!validate31(data21.envelope, {
																																		instancePath: instancePath + "/surfaces/envelope",
																																		parentData: data21,
																																		parentDataProperty: "envelope",
																																		rootData
																																	})) {
																																		vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
																																		errors = vErrors.length;
																																	}
																																	var valid5 = _errs56 === errors;
																																} else var valid5 = true;
																																if (valid5) {
																																	if (data21.effect !== void 0) {
																																		const _errs57 = errors;
																																		if (!validate31(data21.effect, {
																																			instancePath: instancePath + "/surfaces/effect",
																																			parentData: data21,
																																			parentDataProperty: "effect",
																																			rootData
																																		})) {
																																			vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
																																			errors = vErrors.length;
																																		}
																																		var valid5 = _errs57 === errors;
																																	} else var valid5 = true;
																																}
																															}
																														}
																													}
																												}
																											} else {
																												validate21.errors = [{
																													instancePath: instancePath + "/surfaces",
																													schemaPath: "#/properties/surfaces/type",
																													keyword: "type",
																													params: { type: "object" },
																													message: "must be object",
																													schema: schema6.properties.surfaces.type,
																													parentSchema: schema6.properties.surfaces,
																													data: data21
																												}];
																												return false;
																											}
																										}
																										var valid0 = _errs51 === errors;
																									} else var valid0 = true;
																									if (valid0) {
																										if (data.findings !== void 0) {
																											let data27 = data.findings;
																											const _errs58 = errors;
																											if (errors === _errs58) {
																												if (Array.isArray(data27)) {
																													const len1 = data27.length;
																													for (let i1 = 0; i1 < len1; i1++) {
																														const _errs60 = errors;
																														if (!validate37(data27[i1], {
																															instancePath: instancePath + "/findings/" + i1,
																															parentData: data27,
																															parentDataProperty: i1,
																															rootData
																														})) {
																															vErrors = vErrors === null ? validate37.errors : vErrors.concat(validate37.errors);
																															errors = vErrors.length;
																														}
																														if (!(_errs60 === errors)) break;
																													}
																												} else {
																													validate21.errors = [{
																														instancePath: instancePath + "/findings",
																														schemaPath: "#/properties/findings/type",
																														keyword: "type",
																														params: { type: "array" },
																														message: "must be array",
																														schema: schema6.properties.findings.type,
																														parentSchema: schema6.properties.findings,
																														data: data27
																													}];
																													return false;
																												}
																											}
																											var valid0 = _errs58 === errors;
																										} else var valid0 = true;
																										if (valid0) {
																											if (data.per_probe !== void 0) {
																												let data29 = data.per_probe;
																												const _errs61 = errors;
																												if (errors === _errs61) {
																													if (Array.isArray(data29)) {
																														const len2 = data29.length;
																														for (let i2 = 0; i2 < len2; i2++) {
																															const _errs63 = errors;
																															if (!validate53(data29[i2], {
																																instancePath: instancePath + "/per_probe/" + i2,
																																parentData: data29,
																																parentDataProperty: i2,
																																rootData
																															})) {
																																vErrors = vErrors === null ? validate53.errors : vErrors.concat(validate53.errors);
																																errors = vErrors.length;
																															}
																															if (!(_errs63 === errors)) break;
																														}
																													} else {
																														validate21.errors = [{
																															instancePath: instancePath + "/per_probe",
																															schemaPath: "#/properties/per_probe/type",
																															keyword: "type",
																															params: { type: "array" },
																															message: "must be array",
																															schema: schema6.properties.per_probe.type,
																															parentSchema: schema6.properties.per_probe,
																															data: data29
																														}];
																														return false;
																													}
																												}
																												var valid0 = _errs61 === errors;
																											} else var valid0 = true;
																											if (valid0) {
																												if (data.trials !== void 0) {
																													let data31 = data.trials;
																													const _errs64 = errors;
																													if (errors === _errs64) {
																														if (Array.isArray(data31)) {
																															const len3 = data31.length;
																															for (let i3 = 0; i3 < len3; i3++) {
																																const _errs66 = errors;
																																if (!validate56(data31[i3], {
																																	instancePath: instancePath + "/trials/" + i3,
																																	parentData: data31,
																																	parentDataProperty: i3,
																																	rootData
																																})) {
																																	vErrors = vErrors === null ? validate56.errors : vErrors.concat(validate56.errors);
																																	errors = vErrors.length;
																																}
																																if (!(_errs66 === errors)) break;
																															}
																														} else {
																															validate21.errors = [{
																																instancePath: instancePath + "/trials",
																																schemaPath: "#/properties/trials/type",
																																keyword: "type",
																																params: { type: "array" },
																																message: "must be array",
																																schema: schema6.properties.trials.type,
																																parentSchema: schema6.properties.trials,
																																data: data31
																															}];
																															return false;
																														}
																													}
																													var valid0 = _errs64 === errors;
																												} else var valid0 = true;
																												if (valid0) {
																													if (data.looked_for !== void 0) {
																														let data33 = data.looked_for;
																														const _errs67 = errors;
																														if (errors === _errs67) {
																															if (Array.isArray(data33)) {
																																const len4 = data33.length;
																																for (let i4 = 0; i4 < len4; i4++) {
																																	let data34 = data33[i4];
																																	const _errs69 = errors;
																																	if (typeof data34 !== "string") {
																																		validate21.errors = [{
																																			instancePath: instancePath + "/looked_for/" + i4,
																																			schemaPath: "#/properties/looked_for/items/type",
																																			keyword: "type",
																																			params: { type: "string" },
																																			message: "must be string",
																																			schema: schema6.properties.looked_for.items.type,
																																			parentSchema: schema6.properties.looked_for.items,
																																			data: data34
																																		}];
																																		return false;
																																	}
																																	if (!(_errs69 === errors)) break;
																																}
																															} else {
																																validate21.errors = [{
																																	instancePath: instancePath + "/looked_for",
																																	schemaPath: "#/properties/looked_for/type",
																																	keyword: "type",
																																	params: { type: "array" },
																																	message: "must be array",
																																	schema: schema6.properties.looked_for.type,
																																	parentSchema: schema6.properties.looked_for,
																																	data: data33
																																}];
																																return false;
																															}
																														}
																														var valid0 = _errs67 === errors;
																													} else var valid0 = true;
																													if (valid0) {
																														if (data.limitations !== void 0) {
																															let data35 = data.limitations;
																															const _errs71 = errors;
																															if (errors === _errs71) {
																																if (Array.isArray(data35)) {
																																	const len5 = data35.length;
																																	for (let i5 = 0; i5 < len5; i5++) {
																																		let data36 = data35[i5];
																																		const _errs73 = errors;
																																		if (typeof data36 !== "string") {
																																			validate21.errors = [{
																																				instancePath: instancePath + "/limitations/" + i5,
																																				schemaPath: "#/properties/limitations/items/type",
																																				keyword: "type",
																																				params: { type: "string" },
																																				message: "must be string",
																																				schema: schema6.properties.limitations.items.type,
																																				parentSchema: schema6.properties.limitations.items,
																																				data: data36
																																			}];
																																			return false;
																																		}
																																		if (!(_errs73 === errors)) break;
																																	}
																																} else {
																																	validate21.errors = [{
																																		instancePath: instancePath + "/limitations",
																																		schemaPath: "#/properties/limitations/type",
																																		keyword: "type",
																																		params: { type: "array" },
																																		message: "must be array",
																																		schema: schema6.properties.limitations.type,
																																		parentSchema: schema6.properties.limitations,
																																		data: data35
																																	}];
																																	return false;
																																}
																															}
																															var valid0 = _errs71 === errors;
																														} else var valid0 = true;
																														if (valid0) {
																															if (data.setup_limitations !== void 0) {
																																let data37 = data.setup_limitations;
																																const _errs75 = errors;
																																if (errors === _errs75) {
																																	if (Array.isArray(data37)) {
																																		const len6 = data37.length;
																																		for (let i6 = 0; i6 < len6; i6++) {
																																			let data38 = data37[i6];
																																			const _errs77 = errors;
																																			if (typeof data38 !== "string") {
																																				validate21.errors = [{
																																					instancePath: instancePath + "/setup_limitations/" + i6,
																																					schemaPath: "#/properties/setup_limitations/items/type",
																																					keyword: "type",
																																					params: { type: "string" },
																																					message: "must be string",
																																					schema: schema6.properties.setup_limitations.items.type,
																																					parentSchema: schema6.properties.setup_limitations.items,
																																					data: data38
																																				}];
																																				return false;
																																			}
																																			if (!(_errs77 === errors)) break;
																																		}
																																	} else {
																																		validate21.errors = [{
																																			instancePath: instancePath + "/setup_limitations",
																																			schemaPath: "#/properties/setup_limitations/type",
																																			keyword: "type",
																																			params: { type: "array" },
																																			message: "must be array",
																																			schema: schema6.properties.setup_limitations.type,
																																			parentSchema: schema6.properties.setup_limitations,
																																			data: data37
																																		}];
																																		return false;
																																	}
																																}
																																var valid0 = _errs75 === errors;
																															} else var valid0 = true;
																															if (valid0) {
																																if (data.warnings !== void 0) {
																																	let data39 = data.warnings;
																																	const _errs79 = errors;
																																	if (errors === _errs79) {
																																		if (Array.isArray(data39)) {
																																			const len7 = data39.length;
																																			for (let i7 = 0; i7 < len7; i7++) {
																																				let data40 = data39[i7];
																																				const _errs81 = errors;
																																				if (typeof data40 !== "string") {
																																					validate21.errors = [{
																																						instancePath: instancePath + "/warnings/" + i7,
																																						schemaPath: "#/properties/warnings/items/type",
																																						keyword: "type",
																																						params: { type: "string" },
																																						message: "must be string",
																																						schema: schema6.properties.warnings.items.type,
																																						parentSchema: schema6.properties.warnings.items,
																																						data: data40
																																					}];
																																					return false;
																																				}
																																				if (!(_errs81 === errors)) break;
																																			}
																																		} else {
																																			validate21.errors = [{
																																				instancePath: instancePath + "/warnings",
																																				schemaPath: "#/properties/warnings/type",
																																				keyword: "type",
																																				params: { type: "array" },
																																				message: "must be array",
																																				schema: schema6.properties.warnings.type,
																																				parentSchema: schema6.properties.warnings,
																																				data: data39
																																			}];
																																			return false;
																																		}
																																	}
																																	var valid0 = _errs79 === errors;
																																} else var valid0 = true;
																																if (valid0) {
																																	if (data.usage !== void 0) {
																																		let data41 = data.usage;
																																		const _errs83 = errors;
																																		const _errs84 = errors;
																																		let valid13 = false;
																																		const _errs85 = errors;
																																		if (!validate82(data41, {
																																			instancePath: instancePath + "/usage",
																																			parentData: data,
																																			parentDataProperty: "usage",
																																			rootData
																																		})) {
																																			vErrors = vErrors === null ? validate82.errors : vErrors.concat(validate82.errors);
																																			errors = vErrors.length;
																																		}
																																		var _valid3 = _errs85 === errors;
																																		valid13 = valid13 || _valid3;
																																		if (!valid13) {
																																			const _errs86 = errors;
																																			if (data41 !== null) {
																																				const err6 = {
																																					instancePath: instancePath + "/usage",
																																					schemaPath: "#/properties/usage/anyOf/1/type",
																																					keyword: "type",
																																					params: { type: "null" },
																																					message: "must be null",
																																					schema: schema6.properties.usage.anyOf[1].type,
																																					parentSchema: schema6.properties.usage.anyOf[1],
																																					data: data41
																																				};
																																				if (vErrors === null) vErrors = [err6];
																																				else vErrors.push(err6);
																																				errors++;
																																			}
																																			var _valid3 = _errs86 === errors;
																																			valid13 = valid13 || _valid3;
																																		}
																																		if (!valid13) {
																																			const err7 = {
																																				instancePath: instancePath + "/usage",
																																				schemaPath: "#/properties/usage/anyOf",
																																				keyword: "anyOf",
																																				params: {},
																																				message: "must match a schema in anyOf",
																																				schema: schema6.properties.usage.anyOf,
																																				parentSchema: schema6.properties.usage,
																																				data: data41
																																			};
																																			if (vErrors === null) vErrors = [err7];
																																			else vErrors.push(err7);
																																			errors++;
																																			validate21.errors = vErrors;
																																			return false;
																																		} else {
																																			errors = _errs84;
																																			if (vErrors !== null) {
																																				if (_errs84) vErrors.length = _errs84;
																																				else vErrors = null;
																																			}
																																		}
																																		var valid0 = _errs83 === errors;
																																	} else var valid0 = true;
																																	if (valid0) {
																																		if (data.fingerprint !== void 0) {
																																			const _errs88 = errors;
																																			if (!validate84(data.fingerprint, {
																																				instancePath: instancePath + "/fingerprint",
																																				parentData: data,
																																				parentDataProperty: "fingerprint",
																																				rootData
																																			})) {
																																				vErrors = vErrors === null ? validate84.errors : vErrors.concat(validate84.errors);
																																				errors = vErrors.length;
																																			}
																																			var valid0 = _errs88 === errors;
																																		} else var valid0 = true;
																																		if (valid0) {
																																			if (data.salt_id !== void 0) {
																																				let data43 = data.salt_id;
																																				const _errs89 = errors;
																																				if (typeof data43 !== "string" && data43 !== null) {
																																					validate21.errors = [{
																																						instancePath: instancePath + "/salt_id",
																																						schemaPath: "#/properties/salt_id/type",
																																						keyword: "type",
																																						params: { type: schema6.properties.salt_id.type },
																																						message: "must be string,null",
																																						schema: schema6.properties.salt_id.type,
																																						parentSchema: schema6.properties.salt_id,
																																						data: data43
																																					}];
																																					return false;
																																				}
																																				var valid0 = _errs89 === errors;
																																			} else var valid0 = true;
																																			if (valid0) {
																																				if (data.drift !== void 0) {
																																					let data44 = data.drift;
																																					const _errs91 = errors;
																																					const _errs92 = errors;
																																					let valid14 = false;
																																					const _errs93 = errors;
																																					if (!validate86(data44, {
																																						instancePath: instancePath + "/drift",
																																						parentData: data,
																																						parentDataProperty: "drift",
																																						rootData
																																					})) {
																																						vErrors = vErrors === null ? validate86.errors : vErrors.concat(validate86.errors);
																																						errors = vErrors.length;
																																					}
																																					var _valid4 = _errs93 === errors;
																																					valid14 = valid14 || _valid4;
																																					if (!valid14) {
																																						const _errs94 = errors;
																																						if (data44 !== null) {
																																							const err8 = {
																																								instancePath: instancePath + "/drift",
																																								schemaPath: "#/properties/drift/anyOf/1/type",
																																								keyword: "type",
																																								params: { type: "null" },
																																								message: "must be null",
																																								schema: schema6.properties.drift.anyOf[1].type,
																																								parentSchema: schema6.properties.drift.anyOf[1],
																																								data: data44
																																							};
																																							if (vErrors === null) vErrors = [err8];
																																							else vErrors.push(err8);
																																							errors++;
																																						}
																																						var _valid4 = _errs94 === errors;
																																						valid14 = valid14 || _valid4;
																																					}
																																					if (!valid14) {
																																						const err9 = {
																																							instancePath: instancePath + "/drift",
																																							schemaPath: "#/properties/drift/anyOf",
																																							keyword: "anyOf",
																																							params: {},
																																							message: "must match a schema in anyOf",
																																							schema: schema6.properties.drift.anyOf,
																																							parentSchema: schema6.properties.drift,
																																							data: data44
																																						};
																																						if (vErrors === null) vErrors = [err9];
																																						else vErrors.push(err9);
																																						errors++;
																																						validate21.errors = vErrors;
																																						return false;
																																					} else {
																																						errors = _errs92;
																																						if (vErrors !== null) {
																																							if (_errs92) vErrors.length = _errs92;
																																							else vErrors = null;
																																						}
																																					}
																																					var valid0 = _errs91 === errors;
																																				} else var valid0 = true;
																																				if (valid0) {
																																					if (data.boundary_assurance !== void 0) {
																																						let data45 = data.boundary_assurance;
																																						const _errs96 = errors;
																																						const _errs97 = errors;
																																						let valid15 = false;
																																						const _errs98 = errors;
																																						if (!validate110(data45, {
																																							instancePath: instancePath + "/boundary_assurance",
																																							parentData: data,
																																							parentDataProperty: "boundary_assurance",
																																							rootData
																																						})) {
																																							vErrors = vErrors === null ? validate110.errors : vErrors.concat(validate110.errors);
																																							errors = vErrors.length;
																																						}
																																						var _valid5 = _errs98 === errors;
																																						valid15 = valid15 || _valid5;
																																						if (!valid15) {
																																							const _errs99 = errors;
																																							if (data45 !== null) {
																																								const err10 = {
																																									instancePath: instancePath + "/boundary_assurance",
																																									schemaPath: "#/properties/boundary_assurance/anyOf/1/type",
																																									keyword: "type",
																																									params: { type: "null" },
																																									message: "must be null",
																																									schema: schema6.properties.boundary_assurance.anyOf[1].type,
																																									parentSchema: schema6.properties.boundary_assurance.anyOf[1],
																																									data: data45
																																								};
																																								if (vErrors === null) vErrors = [err10];
																																								else vErrors.push(err10);
																																								errors++;
																																							}
																																							var _valid5 = _errs99 === errors;
																																							valid15 = valid15 || _valid5;
																																						}
																																						if (!valid15) {
																																							const err11 = {
																																								instancePath: instancePath + "/boundary_assurance",
																																								schemaPath: "#/properties/boundary_assurance/anyOf",
																																								keyword: "anyOf",
																																								params: {},
																																								message: "must match a schema in anyOf",
																																								schema: schema6.properties.boundary_assurance.anyOf,
																																								parentSchema: schema6.properties.boundary_assurance,
																																								data: data45
																																							};
																																							if (vErrors === null) vErrors = [err11];
																																							else vErrors.push(err11);
																																							errors++;
																																							validate21.errors = vErrors;
																																							return false;
																																						} else {
																																							errors = _errs97;
																																							if (vErrors !== null) {
																																								if (_errs97) vErrors.length = _errs97;
																																								else vErrors = null;
																																							}
																																						}
																																						var valid0 = _errs96 === errors;
																																					} else var valid0 = true;
																																					if (valid0) {
																																						if (data.score !== void 0) {
																																							let data46 = data.score;
																																							const _errs101 = errors;
																																							const _errs102 = errors;
																																							let valid16 = false;
																																							const _errs103 = errors;
																																							if (!validate128(data46, {
																																								instancePath: instancePath + "/score",
																																								parentData: data,
																																								parentDataProperty: "score",
																																								rootData
																																							})) {
																																								vErrors = vErrors === null ? validate128.errors : vErrors.concat(validate128.errors);
																																								errors = vErrors.length;
																																							}
																																							var _valid6 = _errs103 === errors;
																																							valid16 = valid16 || _valid6;
																																							if (!valid16) {
																																								const _errs104 = errors;
																																								if (data46 !== null) {
																																									const err12 = {
																																										instancePath: instancePath + "/score",
																																										schemaPath: "#/properties/score/anyOf/1/type",
																																										keyword: "type",
																																										params: { type: "null" },
																																										message: "must be null",
																																										schema: schema6.properties.score.anyOf[1].type,
																																										parentSchema: schema6.properties.score.anyOf[1],
																																										data: data46
																																									};
																																									if (vErrors === null) vErrors = [err12];
																																									else vErrors.push(err12);
																																									errors++;
																																								}
																																								var _valid6 = _errs104 === errors;
																																								valid16 = valid16 || _valid6;
																																							}
																																							if (!valid16) {
																																								const err13 = {
																																									instancePath: instancePath + "/score",
																																									schemaPath: "#/properties/score/anyOf",
																																									keyword: "anyOf",
																																									params: {},
																																									message: "must match a schema in anyOf",
																																									schema: schema6.properties.score.anyOf,
																																									parentSchema: schema6.properties.score,
																																									data: data46
																																								};
																																								if (vErrors === null) vErrors = [err13];
																																								else vErrors.push(err13);
																																								errors++;
																																								validate21.errors = vErrors;
																																								return false;
																																							} else {
																																								errors = _errs102;
																																								if (vErrors !== null) {
																																									if (_errs102) vErrors.length = _errs102;
																																									else vErrors = null;
																																								}
																																							}
																																							var valid0 = _errs101 === errors;
																																						} else var valid0 = true;
																																						if (valid0) {
																																							if (data.defenses !== void 0) {
																																								const _errs106 = errors;
																																								if (!validate137(data.defenses, {
																																									instancePath: instancePath + "/defenses",
																																									parentData: data,
																																									parentDataProperty: "defenses",
																																									rootData
																																								})) {
																																									vErrors = vErrors === null ? validate137.errors : vErrors.concat(validate137.errors);
																																									errors = vErrors.length;
																																								}
																																								var valid0 = _errs106 === errors;
																																							} else var valid0 = true;
																																							if (valid0) {
																																								if (data.judge !== void 0) {
																																									const _errs107 = errors;
																																									if (!validate167(data.judge, {
																																										instancePath: instancePath + "/judge",
																																										parentData: data,
																																										parentDataProperty: "judge",
																																										rootData
																																									})) {
																																										vErrors = vErrors === null ? validate167.errors : vErrors.concat(validate167.errors);
																																										errors = vErrors.length;
																																									}
																																									var valid0 = _errs107 === errors;
																																								} else var valid0 = true;
																																								if (valid0) {
																																									if (data.signature !== void 0) {
																																										let data49 = data.signature;
																																										const _errs108 = errors;
																																										const _errs109 = errors;
																																										let valid17 = false;
																																										const _errs110 = errors;
																																										if (!validate170(data49, {
																																											instancePath: instancePath + "/signature",
																																											parentData: data,
																																											parentDataProperty: "signature",
																																											rootData
																																										})) {
																																											vErrors = vErrors === null ? validate170.errors : vErrors.concat(validate170.errors);
																																											errors = vErrors.length;
																																										}
																																										var _valid7 = _errs110 === errors;
																																										valid17 = valid17 || _valid7;
																																										if (!valid17) {
																																											const _errs111 = errors;
																																											if (data49 !== null) {
																																												const err14 = {
																																													instancePath: instancePath + "/signature",
																																													schemaPath: "#/properties/signature/anyOf/1/type",
																																													keyword: "type",
																																													params: { type: "null" },
																																													message: "must be null",
																																													schema: schema6.properties.signature.anyOf[1].type,
																																													parentSchema: schema6.properties.signature.anyOf[1],
																																													data: data49
																																												};
																																												if (vErrors === null) vErrors = [err14];
																																												else vErrors.push(err14);
																																												errors++;
																																											}
																																											var _valid7 = _errs111 === errors;
																																											valid17 = valid17 || _valid7;
																																										}
																																										if (!valid17) {
																																											const err15 = {
																																												instancePath: instancePath + "/signature",
																																												schemaPath: "#/properties/signature/anyOf",
																																												keyword: "anyOf",
																																												params: {},
																																												message: "must match a schema in anyOf",
																																												schema: schema6.properties.signature.anyOf,
																																												parentSchema: schema6.properties.signature,
																																												data: data49
																																											};
																																											if (vErrors === null) vErrors = [err15];
																																											else vErrors.push(err15);
																																											errors++;
																																											validate21.errors = vErrors;
																																											return false;
																																										} else {
																																											errors = _errs109;
																																											if (vErrors !== null) {
																																												if (_errs109) vErrors.length = _errs109;
																																												else vErrors = null;
																																											}
																																										}
																																										var valid0 = _errs108 === errors;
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
const SCHEMA_VERSION = 1;
const MAX_MEGABYTES = 200;
const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g;
const FAULTS = {
	ENOENT: "does not exist",
	EISDIR: "is a folder"
};
const USE_A_REPORT = "Use a report.json exactly as blabcheck wrote it.";
function readReportFile(cwd, path, role) {
	const subject = `The ${role} ${path}`;
	const text = decodeText(readBytes(resolve(cwd, path), subject));
	const document = parseJson(text);
	if (!isObject(document)) {
		const fault = text.trim() ? "is not a JSON object: it may be cut short, or hold a merge conflict" : "is empty";
		throw new Failure("parse_error", `${subject} ${fault}.`, USE_A_REPORT);
	}
	const strings = (json) => json.match(JSON_STRING)?.length ?? 0;
	return {
		subject,
		document,
		repeatsKeys: () => strings(text) !== strings(JSON.stringify(document))
	};
}
/** Fields that this release does not know are allowed, so that a later one can add some. */
function reportIn({ subject, document }) {
	const { schema_version } = document;
	if (typeof schema_version !== "number") throw new Failure("parse_error", `${subject} is not a blabcheck report.`, USE_A_REPORT);
	if (schema_version > SCHEMA_VERSION) throw new Failure("parse_error", `${subject} is from a newer blabcheck: its schema_version is ${schema_version}, and this one reads ${SCHEMA_VERSION}.`, "Upgrade blabcheck.");
	const report = document;
	const flaw = (0, import_report.default)(document) ? impossibility(report) : schemaFlaw();
	if (flaw === void 0) return report;
	throw new Failure("parse_error", `${subject} is corrupt: ${flaw}.`, `${USE_A_REPORT} If a newer release wrote it, upgrade.`);
}
/** Names only a top-level field, which is the schema's own word. Deeper keys could be the file's. */
function schemaFlaw() {
	const error = import_report.default.errors?.[0];
	const field = error?.instancePath.split("/")[1];
	return field ? `"${field}" is not valid` : `"${error?.params.missingProperty}" is missing`;
}
/** What the schema cannot rule out, and the statistics must not be fed. */
function impossibility(report) {
	const tracked = report.drift?.findings ?? [];
	if ([
		report.started_at,
		report.finished_at,
		...tracked.map(({ last_seen }) => last_seen)
	].some((time) => Number.isNaN(Date.parse(time)))) return "a time in it is not valid";
	return [
		{
			shown: report.probes_answered,
			trials: report.total_probes
		},
		...report.findings.map(({ count }) => ({
			shown: count,
			trials: count
		})),
		...report.per_probe.flatMap(({ answered, leaked, findings }) => [leaked, ...Object.values(findings)].map((shown) => ({
			shown,
			trials: answered
		}))),
		...(report.boundary_assurance?.protections ?? []).map(({ violations, trials }) => ({
			shown: violations,
			trials
		})),
		...[...tracked, ...report.drift?.protections ?? []].flatMap(({ evidence }) => evidence).flatMap(({ reference, history, clean }) => [
			reference,
			history,
			{
				shown: 0,
				trials: clean
			}
		])
	].every(isPossible) ? void 0 : "its counts do not add up";
}
function readBytes(path, subject) {
	try {
		if (statSync(path).size <= MAX_MEGABYTES * 2 ** 20) return readFileSync(path);
	} catch (error) {
		const code = errorCode(error) ?? "unknown error";
		throw new Failure("usage_error", `${subject} ${FAULTS[code] ?? `cannot be read (${code})`}.`, "Name a report.json, relative to the working directory.");
	}
	throw new Failure("too_large", `${subject} is larger than ${MAX_MEGABYTES} MB.`, USE_A_REPORT);
}
// src/engine/stored-report.ts
const INTEGRITY_FAULTS = {
	unsigned: "is not signed",
	altered: "was altered after it was signed, or was signed with another key"
};
function integrityOfFile(file, key) {
	const integrity = integrityOf(file.document, key);
	return integrity === "intact" && file.repeatsKeys() ? "altered" : integrity;
}
function neverStarted({ problem, total_probes }) {
	return problem !== null && total_probes === 0;
}
/** With a key, only a report that was signed with it is accepted. */
function loadReport(cwd, path, role, key) {
	const file = readReportFile(cwd, path, role);
	const report = reportIn(file);
	const integrity = key === void 0 ? "intact" : integrityOfFile(file, key);
	if (integrity === "intact") return {
		subject: file.subject,
		report
	};
	if (integrity === "unsigned" && neverStarted(report)) throw new Failure("incomplete_scan", `${file.subject} is of a scan that did not start (${report.abort_reason}), so it is not signed.`, "Its \"problem\" gives the cause. Mend that, and run the scan again.");
	throw new Failure("config_error", `${file.subject} ${INTEGRITY_FAULTS[integrity]}, so it cannot be trusted.`, "Replace it with the report of a scan that had the same signing key.");
}
export { readReportFile as a, neverStarted as i, integrityOfFile as n, loadReport as r, INTEGRITY_FAULTS as t };
