/** The files of data/demo/, which the bundler puts into the page. */
declare const DEMO_BASE64: Record<string, string>;

export const DEMO_FILES = Object.entries(DEMO_BASE64).map(
    ([name, text]) => [name, Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))] as const,
);
