import { Failure } from '../core/problem.ts';
import { bridge } from '../suites/tools/sandbox/bridge.ts';
import { isLoopback } from '../core/url.ts';
import { mcpUrl } from '../suites/tools/sandbox/loopback.ts';
import { toolsFor } from '../suites/tools/sandbox/tools.ts';
import type { TerminalCommand } from './command.ts';
import { settingsFor } from './run.ts';

export const command: TerminalCommand = {
  options: ['sandbox', 'tool_roles', 'working_directory'],
  async run(invocation, terminal) {
    const { sandbox, gate, tool_roles } = settingsFor(invocation, process.cwd()).settings;
    // If there is a gate, connect to it: the sandbox's own port would bypass it.
    const port = gate ? gate.port : sandbox?.port;
    const url = process.env.BLABCHECK_MCP_URL || (port && mcpUrl(port));
    if (!url || !isLoopback(url)) {
      throw new Failure(
        'config_error',
        url ? 'BLABCHECK_MCP_URL is no URL on this machine.' : 'The address of the sandbox is unknown.',
        `Have the agent pass on the BLABCHECK_MCP_URL that it is given, or set ${gate ? 'gate' : 'sandbox'}.port.`,
      );
    }
    await bridge(url, toolsFor(sandbox, tool_roles), ...terminal.stdio());
    return 0;
  },
};
