// Joins the page's buttons, devices and timers to a session, and starts the run that the query asks for.
import { pollControllers } from "./controllers.js";
import { showCover } from "./cover.js";
import { download, element, embedded, showNotice } from "./document.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { Session } from "./session.js";
import { serverAddress } from "./socket.js";
import { detectTouch } from "./touch.js";

const timerMilliseconds = 10; // Sound and the network go on while the display's frames don't.
const replayLimit = 64 << 20; // bytes
const pakName = element("pak").dataset.name || "";
const gameName = pakName.replace(/\.PAK$/, "").toLowerCase();

/** `?mode=solo&fast` is `--mode=solo --fast`. With no slash, a link can't name a stored file. */
function queryOptions() {
    const query = new URLSearchParams(location.search);
    if (query.has("players") && !query.has("join") && serverAddress())
        query.set("join", serverAddress());
    return [...query].map(([name, value]) => `--${name}${value && "="}${value}`.replace(/\//g, "_"));
}

/** @param {unknown} error */
function cannotRun(error) {
    showCover("", `This browser cannot run the game: ${error}`);
}

function toggleFullScreen() {
    if (document.fullscreenElement)
        document.exitFullscreen();
    else if (document.fullscreenEnabled)
        document.documentElement.requestFullscreen().catch(() => showNotice("The browser refuses full screen."));
}

/** @param {Session} session */
function wireTools(session) {
    // A button that was clicked gives the keys back to the game.
    element("tools").onmousedown = event => event.preventDefault();
    element("full-screen").hidden = !document.fullscreenEnabled;
    element("full-screen").onclick = toggleFullScreen;
    element("stop").onclick = () => session.input.send(exports => exports.send_quit());
    element("screenshot").onclick = () => session.picture.toPng(png => png && download(`${gameName}.png`, png));
    element("mute").onclick = () => {
        session.sound.setOn(!session.sound.isOn);
        element("mute").setAttribute("aria-pressed", String(session.sound.isOn));
    };
}

/**
 * @param {Session} session
 * @param {string[]} options The query's, unless the game has refused them.
 */
function wireCover(session, options) {
    /** @type {(options: string[], files?: Map<string, Uint8Array>) => Promise<void>} */
    const run = (chosen, files) => session.prepare(chosen, files).then(() => session.play(), cannotRun);
    const play = () => session.ready ? session.play() : run(options);
    const watch = async (/** @type {FileList | null} */ files, option = "replay") => {
        const file = files && files[0];
        const bytes = file && file.size <= replayLimit && await file.arrayBuffer().catch(() => undefined);
        // A blob is the player's own table, such as a map.
        const isBlob = bytes && new TextDecoder().decode(bytes.slice(0, 4)) === "DBLB";
        if (file && bytes)
            await run([`--${isBlob ? "table" : option}=${file.name}`], new Map([[file.name, new Uint8Array(bytes)]]));
        else if (file)
            showNotice(`${file.name}: error: expected a replay, in a readable file of at most ${replayLimit >> 20} MB`);
    };
    const chooser = /** @type {HTMLInputElement} */ (element("replay"));
    element("cover").onclick = ({ target }) => {
        const isElsewhere = target instanceof Element && target.closest("#more, #report, #replay");
        if (target === element("play") || (session.ready && !isElsewhere))
            play();
    };
    element("record").onclick = () => run([...options, `--record=${gameName}.rep`]);
    for (const [button, option] of [["watch", "replay"], ["resume", "resume"]])
        element(button).onclick = () => {
            chooser.name = option;
            chooser.click();
        };
    chooser.onchange = () => watch(chooser.files, chooser.name || "replay").then(() => { chooser.value = ""; });
    addEventListener("keydown", event => {
        const chooses = /Enter|Space/.test(event.code);
        if (chooses && event.repeat) {
            event.preventDefault(); // The key that chose Quit may still be down.
        } else if (chooses && session.ready && event.target === document.body) {
            event.preventDefault();
            play();
        }
    });
    addEventListener("dragover", event => event.preventDefault());
    addEventListener("drop", event => {
        event.preventDefault();
        watch(event.dataTransfer && event.dataTransfer.files);
    });
}

/** @param {Session} session */
function wireDevices(session) {
    listenToKeyboard(session.input, toggleFullScreen);
    listenToPointer(session.input, session.picture);
    for (const gesture of ["pointerdown", "pointerup", "keydown"])
        addEventListener(gesture, () => session.sound.wake(), { capture: true });
    addEventListener("pointerdown", () => window.focus());
    addEventListener("blur", () => session.input.loseFocus());
    document.addEventListener("visibilitychange", () => {
        if (document.hidden)
            session.input.loseFocus();
        session.advance();
    });
    // The cover takes a controller's press once it has ended, and only if it began there.
    /** @type {boolean[]} */
    let presses = [];
    const onFrame = () => {
        requestAnimationFrame(onFrame);
        session.paint();
        const isPressed = !session.input.program && pollControllers(session.input);
        if (session.input.program)
            presses = [];
        else if (isPressed !== presses[0])
            presses = [isPressed, ...presses.slice(0, 2)];
        if (String(presses) === "false,true,false") {
            presses = [];
            element("play").click();
        }
    };
    requestAnimationFrame(onFrame);
    setInterval(() => session.advance(), timerMilliseconds);
}

async function main() {
    detectTouch();
    const module = await WebAssembly.compile(embedded("program"));
    const session = new Session(module, new Map([[pakName, embedded("pak")]]));
    const options = queryOptions();
    wireTools(session);
    wireDevices(session);
    await session.prepare(options);
    wireCover(session, session.ready ? options : []);
    if (session.ready && session.ready.isFast) {
        session.play();
    } else if (session.ready) {
        showCover("Play");
        await session.showPoster();
    }
}

main().catch(cannotRun);
