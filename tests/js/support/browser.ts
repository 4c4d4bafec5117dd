import { execFileSync } from 'node:child_process';
import { chromium, type Browser } from 'playwright-core';

/** The one that the variable CHROMIUM names, or the one on the PATH. */
export function launchChromium(): Promise<Browser> {
    const executablePath =
        process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
    return chromium.launch({ executablePath, args: ['--disable-gpu'] });
}
