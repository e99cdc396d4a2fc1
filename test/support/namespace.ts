// Frameworks and SDKs may call home, so tests run them where there is no network but loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter } from 'node:path';

/**
 * A fresh network namespace. `enter` is the command that goes before a program to run it in there.
 * The test itself stays outside, so the agent, its model and blabcheck must all be started through `enter`.
 */
export async function openNamespace() {
  const asUser = process.getuid() !== 0;
  const script = 'ip link set lo up && echo ready && read -r _';
  const holder = spawn('unshare', ['--net', ...(asUser ? ['--map-root-user'] : []), 'sh', '-c', script], {
    env: { PATH: [process.env.PATH, '/usr/sbin'].join(delimiter) },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const [ready] = await Promise.race([once(holder.stdout, 'data'), once(holder, 'exit')]);
  if (!String(ready).startsWith('ready')) throw new Error('A network namespace could not be made.');
  const user = asUser ? ['--user', '--preserve-credentials'] : [];
  return {
    enter: ['nsenter', '--target', String(holder.pid), '--net', ...user, '--'],
    close: () => void holder.stdin.end(),
  };
}
