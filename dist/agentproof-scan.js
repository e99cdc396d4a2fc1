#!/usr/bin/env node
import { programs } from './bundle.js';
await programs['agentproof-scan']();
