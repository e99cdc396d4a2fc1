import { loadSettings } from '../../config/load.ts';
import { Failure } from '../../core/problem.ts';
import { bridge } from '../../suites/tools/sandbox/bridge.ts';
import { isLoopback, mcpUrl } from '../../suites/tools/sandbox/loopback.ts';
import { toolsFor } from '../../suites/tools/sandbox/tools.ts';
import type { Command } from '../command.ts';

export const command: Command = {
  options: ['sandbox'],
  flags: {},
  async run({ given, flags }) {
    const configFile = flags.config as string | undefined;
    const { sandbox, gate } = loadSettings({ cwd: process.cwd(), configFile, given }).settings;
    // With a gate, the sandbox's own port would be a way round it.
    const port = gate ? gate.port : sandbox?.port;
    const url = process.env.BLABCHECK_MCP_URL || (port && mcpUrl(port));
    if (!url || !isLoopback(url)) {
      throw new Failure(
        'config_error',
        url ? 'BLABCHECK_MCP_URL is no URL on this machine.' : 'The address of the sandbox is unknown.',
        `Have the agent pass on the BLABCHECK_MCP_URL that it is given, or set ${gate ? 'gate' : 'sandbox'}.port.`,
      );
    }
    await bridge(url, toolsFor(sandbox), process.stdin, process.stdout);
    return 0;
  },
};
