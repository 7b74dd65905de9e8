export type Warn = (message: string) => void;

export const warnInConsole: Warn = (message) => console.warn(message);
