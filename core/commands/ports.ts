import type { Atlas } from '../atlas/atlas';
import type { LonLat, Size } from '../atlas/mercator';
import type { Documents, OutputFile } from '../documents/documents';
import type { Report } from '../portal/report';

/** All that a command can reach beyond the state. A port resolves to false or nothing where the browser refuses. */
export interface Ports {
  readonly atlas: Atlas;
  readonly documents: Documents;
  /** The portal's own origin, for links. */
  readonly origin: string;
  readonly mapSize: () => Size;
  readonly download: (file: OutputFile) => Promise<boolean>;
  readonly copy: (text: string) => Promise<boolean>;
  /** Opens the device's share sheet. */
  readonly share: (link: string) => Promise<boolean>;
  readonly locate: () => Promise<LonLat | undefined>;
  readonly sendReport: (report: Report) => Promise<'sent' | 'rate-limited' | 'failed'>;
}
