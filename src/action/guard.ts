// Applies the fork guard to the working directory. Its paths are from the workspace, so that every link is seen.
import { CONFIG_FILES } from '../config/load.ts';
import type { Settings } from '../config/options/table.ts';
import { namesMany } from '../config/probe-paths.ts';
import { pathsWithin, within } from '../config/working-directory.ts';
import { Failure } from '../core/problem.ts';
import type { RunContext } from '../github/context.ts';
import { refuseForkFiles, refuseForkLinks, refuseForkSettings } from '../github/trust.ts';

export class ForkGuard {
  private readonly workspace: string;
  private readonly context: RunContext;

  constructor(workspace: string, context: RunContext) {
    this.workspace = workspace;
    this.context = context;
  }

  /** Both usual names are guarded, since deleting one brings the other into use. */
  checkConfig(folder: string | undefined, named: string | undefined): void {
    const files = (named ? [named] : CONFIG_FILES).map((file) => within(folder, file));
    refuseForkFiles(files, this.workspace, this.context);
  }

  trustsConfig(folder: string | undefined, named: string | undefined): boolean {
    try {
      this.checkConfig(folder, named);
      return true;
    } catch {
      return false;
    }
  }

  checkSettings(settings: Settings): void {
    const { working_directory: folder } = settings;
    const files = ['.env', ...(settings.protect ?? []).flatMap(({ file }) => file ?? [])];
    refuseForkFiles(
      files.map((file) => within(folder, file)),
      this.workspace,
      this.context,
    );
    const moved = pathsWithin(folder, settings);
    refuseForkSettings(moved, this.workspace, this.context);
    const { privileged, fromFork, event } = this.context;
    if (!privileged || !fromFork || !moved.probes?.some((path) => namesMany(path, this.workspace))) return;
    throw new Failure(
      'config_error',
      `"probes" names a folder or a pattern, and under ${event} a fork could change which files that stands for.`,
      'Name each probe file.',
    );
  }

  checkFolder(folder: string | undefined, output: string): void {
    refuseForkLinks([within(folder, output)], this.workspace, this.context);
  }
}
