#!/usr/bin/env node
import { n as runProgram, t as main } from "./q-main-DaRt4HV1.js";
// src/bin/cli.ts
await runProgram(() => main(process.argv.slice(2)));
export {};
