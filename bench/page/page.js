// The page that both games share: time, camera, keys and the side panel.
//
// A game's script gives createViews(replay), a list with one view for each game in the replay:
//   title, subtitle, tab, players, fault   text, which is only ever set as textContent
//   width, height                          the board, in the units of every x and y here
//   turns, overruled                       the last turn, and the turns that search changed
//   moments                                [{turn, x, y, symbol, colour, label}], in order
//   series                                 [{label, colour, values by turn, top, filled}]
//   legend                                 [{label, colour, symbol, layer}]; a layer can be hidden
//   figures(turn), focus(turn), describe(x, y, turn), draw(pen, camera, turn, hiddenLayers)

const element = (id) => document.getElementById(id);
const views = createViews(JSON.parse(element("replay").textContent));
const camera = { x: 0, y: 0, scale: 1, width: 0, height: 0 }; // x, y: the board's point at centre
const state = { view: views[0], time: 0, playing: false, following: false, pointer: null };
const hiddenLayers = new Set();
const SPEEDS = [1, 3, 10, 30, 100, 300, 1000, 3000, 10000, 30000];
const PLAY_SECONDS = 30,
  CLOSE_UP = 12,
  LARGEST_SCALE = 60,
  ZOOM_STEP = 1.5,
  MARGIN = 20;

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const currentTurn = () => Math.floor(state.time);

function make(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// Drawing.

let pendingFrame = 0,
  lastFrameTime = 0;

function requestFrame() {
  pendingFrame ||= requestAnimationFrame((now) => {
    pendingFrame = 0;
    if (state.playing) advance(clamp((now - lastFrameTime) / 1000, 0, 0.25));
    lastFrameTime = now;
    render();
  });
}

function render() {
  const { view, pointer } = state,
    turn = currentTurn();
  const { pen, width, height } = prepareCanvas(element("board"));
  Object.assign(camera, { width, height }, state.following ? view.focus(turn) : {});
  pen.save();
  pen.translate(width / 2, height / 2);
  pen.scale(camera.scale, camera.scale);
  pen.translate(-camera.x, -camera.y);
  view.draw(pen, camera, turn, hiddenLayers);
  pen.restore();

  element("slider").value = turn;
  element("turn").textContent = `${formatCount(turn)} of ${formatCount(view.turns)}`;
  element("play").textContent = state.playing ? "Pause" : "Play";
  element("follow").ariaPressed = state.following;
  element("pointer").textContent = pointer ? view.describe(...boardPoint(pointer), turn) : "";
  element("figures").replaceChildren(
    ...Object.entries(view.figures(turn)).map(([name, value]) =>
      make("div", {}, make("dt", {}, name), make("dd", {}, value)),
    ),
  );
}

// Time.

function seek(turn) {
  state.time = clamp(turn, 0, state.view.turns);
  requestFrame();
}

function advance(seconds) {
  seek(state.time + seconds * element("speed").value);
  state.playing = state.time < state.view.turns;
}

function togglePlay() {
  state.playing = !state.playing;
  lastFrameTime = performance.now();
  seek(state.playing && state.time >= state.view.turns ? 0 : state.time);
}

function pauseAt(turn) {
  state.playing = false;
  seek(turn);
}

function step(direction, leap) {
  pauseAt(currentTurn() + direction * (leap ? Math.ceil(state.view.turns / 100) : 1));
}

function changeSpeed(direction) {
  const menu = element("speed");
  menu.selectedIndex = clamp(menu.selectedIndex + direction, 0, menu.length - 1);
}

function visit({ turn, x, y }) {
  pauseAt(turn);
  state.following = false;
  if (fittingScale() < CLOSE_UP)
    Object.assign(camera, { x, y, scale: Math.max(camera.scale, CLOSE_UP) });
}

function visitNearest(places, direction) {
  const beyond = (place) => (place.turn - currentTurn()) * direction > 0;
  const place = direction > 0 ? places.find(beyond) : places.findLast(beyond);
  if (place) visit(place);
}

const overrules = () => state.view.overruled.map((turn) => ({ turn, ...state.view.focus(turn) }));

// The camera.

function fittingScale() {
  const { clientWidth, clientHeight } = element("board"),
    { width, height } = state.view;
  const room = (side) => Math.max(side - 2 * MARGIN, MARGIN);
  return Math.min(room(clientWidth) / width, room(clientHeight) / height);
}

function fit() {
  const { width, height } = state.view;
  Object.assign(camera, { x: width / 2, y: height / 2, scale: fittingScale() });
  state.following = false;
  requestFrame();
}

const boardPoint = ([x, y]) => [
  camera.x + (x - camera.width / 2) / camera.scale,
  camera.y + (y - camera.height / 2) / camera.scale,
];

function pan(x, y) {
  camera.x = clamp(camera.x + x, 0, state.view.width);
  camera.y = clamp(camera.y + y, 0, state.view.height);
  requestFrame();
}

// The board's point under `pixel` stays where it is.
function zoom(factor, pixel = [camera.width / 2, camera.height / 2]) {
  const before = boardPoint(pixel),
    fitting = fittingScale();
  camera.scale = clamp(camera.scale * factor, fitting / 2, Math.max(LARGEST_SCALE, 3 * fitting));
  const after = boardPoint(pixel);
  pan(before[0] - after[0], before[1] - after[1]);
}

function toggleFollow() {
  state.following = !state.following;
  if (state.following) camera.scale = Math.max(camera.scale, CLOSE_UP);
  requestFrame();
}

// The side panel.

function swatch({ colour, symbol }) {
  const node = make("span", { className: "swatch" }, symbol ?? "");
  node.style[symbol ? "color" : "background"] = colour;
  return node;
}

function legendRow(entry) {
  const onchange = (event) => {
    hiddenLayers[event.target.checked ? "delete" : "add"](entry.layer);
    requestFrame();
  };
  const box = make("input", {
    type: "checkbox",
    checked: !hiddenLayers.has(entry.layer),
    onchange,
  });
  return make("label", {}, swatch(entry), entry.label, entry.layer ? box : "");
}

function momentRow(moment) {
  return make(
    "button",
    { onclick: () => visit(moment) },
    swatch(moment),
    moment.label,
    make("span", { className: "when" }, formatCount(moment.turn)),
  );
}

function show(view) {
  state.view = view;
  document.title = `${view.title}, ${view.subtitle}`;
  element("title").textContent = view.title;
  element("subtitle").textContent = view.subtitle;
  element("player").textContent = view.players;
  element("fault").textContent = view.fault;
  element("games").replaceChildren(
    ...(views.length > 1 ? views : []).map((other) =>
      make("button", { ariaPressed: other === view, onclick: () => show(other) }, other.tab),
    ),
  );
  element("legend").replaceChildren(...view.legend.map(legendRow));
  element("moments").replaceChildren(...view.moments.map(momentRow));
  const speeds = SPEEDS.filter((speed) => speed <= Math.max(view.turns, SPEEDS[2]));
  element("speed").replaceChildren(
    ...speeds.map((speed) => new Option(`${formatCount(speed)} / s`, speed)),
  );
  element("speed").value =
    speeds.find((speed) => speed * PLAY_SECONDS >= view.turns) ?? speeds.at(-1);
  element("slider").max = view.turns;
  pauseAt(view.turns);
  fit();
  drawChart(element("chart"), view);
}

// Input.

const keys = {
  " ": togglePlay,
  arrowleft: (event) => step(-1, event.shiftKey),
  arrowright: (event) => step(1, event.shiftKey),
  arrowup: () => changeSpeed(1),
  arrowdown: () => changeSpeed(-1),
  home: () => pauseAt(0),
  end: () => pauseAt(state.view.turns),
  p: () => visitNearest(state.view.moments, -1),
  n: () => visitNearest(state.view.moments, 1),
  "[": () => visitNearest(overrules(), -1),
  "]": () => visitNearest(overrules(), 1),
  "+": () => zoom(ZOOM_STEP),
  "=": () => zoom(ZOOM_STEP),
  "-": () => zoom(1 / ZOOM_STEP),
  0: fit,
  f: toggleFollow,
};

addEventListener("keydown", (event) => {
  const action = keys[event.key.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action(event);
});

// Some browsers press the focused button when Space comes up.
addEventListener("keyup", (event) => event.key === " " && event.preventDefault());

const board = element("board");
board.onpointerdown = (event) => board.setPointerCapture(event.pointerId);
board.onpointermove = (event) => {
  const pointer = [event.offsetX, event.offsetY];
  if (event.buttons && state.pointer && event.isPrimary) {
    state.following = false;
    pan(...pointer.map((place, axis) => (state.pointer[axis] - place) / camera.scale));
  }
  if (event.isPrimary) state.pointer = pointer;
  requestFrame();
};
board.onpointerleave = () => {
  state.pointer = null;
  requestFrame();
};
board.onwheel = (event) => {
  event.preventDefault();
  zoom(ZOOM_STEP ** (-event.deltaY / 120), [event.offsetX, event.offsetY]);
};
element("slider").oninput = (event) => pauseAt(event.target.valueAsNumber);
element("play").onclick = togglePlay;
element("zoom-in").onclick = keys["+"];
element("zoom-out").onclick = keys["-"];
element("fit").onclick = fit;
element("follow").onclick = toggleFollow;
onresize = () => {
  fit();
  drawChart(element("chart"), state.view);
};

show(views[0]);
// "#1234" in the address opens the page at that turn.
if (/^#\d+$/.test(location.hash)) pauseAt(Number(location.hash.slice(1)));
render();
