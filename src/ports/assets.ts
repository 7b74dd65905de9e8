/** The engine's asset cache, by alias. */
export interface AssetsPort {
  has(alias: string): boolean;
  /** `undefined`, with no warning, for an alias that is not there. */
  get(alias: string): unknown;
  set(alias: string, value: unknown): void;
  delete(alias: string): void;
}
