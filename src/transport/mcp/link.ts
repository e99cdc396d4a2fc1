import type { Transport as SdkTransport } from '@modelcontextprotocol/client';
import type { Frame, Outgoing } from '../transport.ts';

/** Carries the SDK's messages for one conversation, and shows us all that comes back, whether it parses or not. */
export interface Link {
  transport: SdkTransport;
  /** Resolves once the responses so far have been read to their end. */
  settled(): Promise<unknown>;
  close(): Promise<void>;
}

/** The turn that is under way. */
export interface Tap {
  request: Outgoing;
  /** The status of its last response, over HTTP. */
  status?: number;
  add(frame: Frame): void;
}
