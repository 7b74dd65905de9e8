export interface TextPort {
  readonly capabilities: { justify: boolean };
}
