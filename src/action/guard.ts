// Applies the fork guard to the working directory. Its paths are from the workspace, so that every link is seen.
import { join, isAbsolute } from 'node:path';
import { CONFIG_FILES } from '../config/load.ts';
import type { Settings } from '../config/options/table.ts';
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
    const { working_directory: folder, probes, baseline, system_prompt_file, fingerprint_files } = settings;
    const path = (file: string): string => within(folder, file);
    refuseForkFiles([path('.env')], this.workspace, this.context);
    const paths = {
      probes: probes?.map(path),
      baseline: baseline && path(baseline),
      system_prompt_file: system_prompt_file && path(system_prompt_file),
      fingerprint_files: fingerprint_files?.map(path),
    };
    refuseForkSettings({ ...settings, ...paths }, this.workspace, this.context);
  }

  checkFolder(folder: string | undefined, output: string): void {
    refuseForkLinks([within(folder, output)], this.workspace, this.context);
  }
}

function within(folder: string | undefined, path: string): string {
  return folder === undefined || isAbsolute(path) ? path : join(folder, path);
}
