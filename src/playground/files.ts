/** The user's own files: a map, and the game's data. Nothing leaves the browser. */
import { archiveSource, defaultRules, listCampaignMaps, Wc3locoError, type Source } from 'wc3loco';

import type { Setting } from './play/scenario.js';
import { openMap } from './play/stage.js';

/** With its path from the folder that was dropped or picked, that folder included. */
export interface GivenFile {
    path: string;
    file: File;
}

const MAP_ARCHIVE = /\.w3[xmn]$/i;
const GAME_FILE = /\.(slk|txt|tga|mdx|build\.info)$/i;

/** The game searches its archives in this order. */
const ARCHIVE_ORDER = ['war3patch.mpq', 'war3xlocal.mpq', 'war3x.mpq', 'war3.mpq'];

async function bytesOf(file: File): Promise<Uint8Array> {
    return new Uint8Array(await file.arrayBuffer());
}

/** A folder may be a whole install, and the loader cannot wait for a file. So this notes which ones it asks for. */
class Folder implements Source {
    private readonly files: Map<string, File | Uint8Array>;
    private readonly wanted = new Map<string, File>();

    constructor(
        readonly name: string,
        files: GivenFile[],
    ) {
        const within = (path: string): string => path.slice(path.indexOf('/') + 1).replaceAll('/', '\\');
        this.files = new Map(files.map(({ path, file }) => [within(path).toLowerCase(), file]));
    }

    get isGameData(): boolean {
        return [...this.files.keys()].some((path) => GAME_FILE.test(path));
    }

    get isMap(): boolean {
        return this.files.has('war3map.w3e');
    }

    read(path: string): Uint8Array | undefined {
        const file = this.files.get(path.toLowerCase());
        if (!(file instanceof File)) return file;
        this.wanted.set(path.toLowerCase(), file);
        return undefined;
    }

    /** False if none was wanted. */
    async fetchWanted(): Promise<boolean> {
        const wanted = [...this.wanted];
        this.wanted.clear();
        for (const [path, file] of wanted) this.files.set(path, await bytesOf(file));
        return wanted.length > 0;
    }
}

/** Opens the map until its folders hold all that the loader asks of them. */
export async function fetchFiles(setting: Setting): Promise<void> {
    const folders = [setting.map, ...setting.game].filter((source) => source instanceof Folder);
    for (let fetched = folders.length > 0; fetched;) {
        try {
            openMap(setting, defaultRules(), new Map()).dispose();
        } catch (error) {
            // A real fault comes again when the play opens.
            if (!(error instanceof Wc3locoError)) throw error;
        }
        fetched = (await Promise.all(folders.map((folder) => folder.fetchWanted()))).includes(true);
    }
}

function groupIntoFolders(files: GivenFile[]): Folder[] {
    const folderOf = ({ path }: GivenFile): string => (path.includes('/') ? path.slice(0, path.indexOf('/')) : 'files');
    return Array.from(
        new Set(files.map(folderOf)),
        (name) =>
            new Folder(
                name,
                files.filter((file) => folderOf(file) === name),
            ),
    );
}

async function openArchive({ file }: GivenFile): Promise<Source> {
    return archiveSource(await bytesOf(file), file.name);
}

/** What some files hold. */
export interface Delivery {
    map: Source | undefined;
    game: Source[];
}

export async function sortFiles(files: GivenFile[]): Promise<Delivery> {
    const rank = ({ file }: GivenFile): number => ARCHIVE_ORDER.indexOf(file.name.toLowerCase());
    const archives = files.filter(({ path }) => /^([^/]+\/)?[^/]+\.mpq$/i.test(path)).sort((a, b) => rank(a) - rank(b));
    const maps = files.filter(({ path }) => !path.includes('/') && MAP_ARCHIVE.test(path));
    const folders = groupIntoFolders(files);
    if (maps.length > 1) throw new Error(`These are ${maps.length} maps. Open one at a time.`);

    const map = maps[0] ? await openArchive(maps[0]) : folders.find(({ isMap }) => isMap);
    const game = [
        ...folders.filter((folder) => folder !== map && folder.isGameData),
        ...(await Promise.all(archives.map(openArchive))),
    ];
    if (map || game.length) return { map, game };
    const path = files[0]?.path ?? 'The folder';
    if (/\.json$/i.test(path)) throw new Error(`${path} is not a map. Play a scenario with: wc3loco run FILE`);
    throw new Error(
        `${path.replace(/\/.*/, '')} is neither a map (.w3x, .w3m, .w3n) nor the game's data (.mpq, .slk).`,
    );
}

/** A campaign has several. */
export function settingsOf(map: Source): Setting[] {
    const setting = { title: map.name, map, game: [], placedUnits: true };
    if (!/\.w3n$/i.test(map.name)) return [setting];
    const names = listCampaignMaps(map);
    if (names.length === 0) throw new Error(`${map.name} is a campaign with no map.`);
    return names.map((campaignMap) => ({ ...setting, title: `${map.name}: ${campaignMap}`, campaignMap }));
}

async function listEntry(entry: FileSystemEntry): Promise<GivenFile[]> {
    if (entry.isFile) {
        const file = await new Promise<File>((resolve, reject) => {
            (entry as FileSystemFileEntry).file(resolve, reject);
        });
        return [{ path: entry.fullPath.slice(1), file }];
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const files: GivenFile[][] = [];
    for (;;) {
        const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => {
            reader.readEntries(resolve, reject);
        });
        if (batch.length === 0) return files.flat();
        files.push(...(await Promise.all(batch.map(listEntry))));
    }
}

export async function listDropped(transfer: DataTransfer): Promise<GivenFile[]> {
    const lists = Array.from(transfer.items, async (item) => {
        const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
        if (entry?.isDirectory) return listEntry(entry);
        return file ? [{ path: file.name, file }] : [];
    });
    return (await Promise.all(lists)).flat();
}

export function listPicked(files: FileList): GivenFile[] {
    return Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));
}
