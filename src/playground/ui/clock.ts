/** Pausing, stepping and rewinding. */
import { formatHash } from '../play/scenario.js';
import type { Session } from '../session.js';
import { choiceIn, element, on, setText } from './page.js';

export function pauseAt(session: Session, tick: number): void {
    session.paused = true;
    session.seek(tick);
}

export function wireClock(session: Session): void {
    const jumps: Record<string, () => number> = {
        rewind: () => 0,
        back: () => (session.target ?? session.play.tick) - 1,
        step: () => (session.target ?? session.play.tick) + 1,
    };
    for (const [id, tick] of Object.entries(jumps)) {
        on(id, 'click', () => {
            pauseAt(session, tick());
        });
    }
    on('timeline', 'input', () => {
        pauseAt(session, element('timeline', HTMLInputElement).valueAsNumber);
    });
    on('pause', 'click', () => {
        session.paused = !session.paused;
    });
    on('speed', 'change', () => {
        session.speed = Number(choiceIn('speed'));
    });
}

export function showClock({ play, paused, target, world }: Session): void {
    const timeline = element('timeline', HTMLInputElement);
    timeline.max = String(Math.max(play.end, 1));
    timeline.valueAsNumber = target ?? play.tick;
    element('pause', HTMLElement).ariaLabel = paused ? 'Play' : 'Pause';
    setText('tick', String(play.tick));
    setText('hash', formatHash(world.getHash()));
}
