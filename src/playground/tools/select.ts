/** Selecting units, and giving them orders. */
import { circleArea, rectArea, type Rect } from 'wc3loco';

import { toPair } from '../play/scenario.js';
import type { Session } from '../session.js';
import { obstacleAt, unitAt, type Aim, type Tool } from './tool.js';

const ELEVATOR_LEVELS = 3;

function select(session: Session, names: string[], adding: boolean): void {
    session.selection = adding ? [...new Set([...session.selection, ...names])] : names;
}

export function selectBox(session: Session, box: Rect, adding: boolean): void {
    const units = session.world.findUnits(rectArea(box), { byBody: true });
    select(
        session,
        units.flatMap((unit) => session.entityOf(unit)?.name ?? []),
        adding,
    );
}

/** An approach if there is something under the pointer, and else a move. */
export function giveOrder(session: Session, aim: Aim): void {
    const units = session.selected.map(({ name }) => name);
    if (units.length === 0) throw new Error('Select a unit first: click it, or drag a box round several.');
    const unit = unitAt(session, aim);
    const target = unit && !units.includes(unit.name) ? unit : obstacleAt(session, aim);
    const order = { units, queue: aim.shift || undefined };
    session.act(
        target ? { do: 'approach', ...order, target: target.name } : { do: 'move', ...order, to: toPair(aim.point) },
    );
}

function rideElevator(session: Session, { point }: Aim): boolean {
    const { world } = session;
    const deck = world.findDecks(circleArea(point, 0)).find((id) => world.getDeck(id).elevator);
    const name = deck && session.entityOf(deck, 'deck')?.name;
    if (deck && name) session.act({ do: 'elevator', name, level: (world.getDeck(deck).level % ELEVATOR_LEVELS) + 1 });
    return Boolean(name);
}

export const selectTool: Tool = {
    hint({ selected }) {
        if (matchMedia('(pointer: coarse)').matches) return 'Tap a unit, then tap where it should go.';
        return selected.length
            ? 'Right-click to send the selected units there; hold Shift to queue. Drag a box to select others.'
            : 'Drag a box round some units, then right-click to send them.';
    },
    click(session, aim) {
        const unit = unitAt(session, aim);
        if (unit || !rideElevator(session, aim)) select(session, unit ? [unit.name] : [], aim.shift);
    },
};
