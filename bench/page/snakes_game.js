// Decodes a SNAKGAME replay: its cells, its regions at every turn, and the deaths of its ends.
"use strict";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const LONE_STEPS = "!#$%()*+";
const NEVER = 2 ** 30; // the turn of a cell that stays empty
const COLOURS = {
  empty: "#0d111c",
  blocked: "#68728a",
  judge: "#2f3e62",
  liveJudge: "#6fb1ff",
  others: "#2dbeaa",
  death: "#ff5468",
  region: "#7fd0a0",
  longest: ["#ffe882", "#ffa642", "#fa5c6c", "#be60f0"],
  cutOff: ["#123a2c", "#35300f", "#3a1626", "#0f3640", "#2c1a42", "#243a12", "#3e2412"],
};

const channelsOf = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
const pack = (channels) => new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
const pixelOf = (colour) => pack(channelsOf(colour));
const SHADES = Array.from({ length: 256 }, (_, shade) => {
  const place = (shade / 256) * (COLOURS.longest.length - 1),
    stop = Math.floor(place);
  const [from, to] = COLOURS.longest.slice(stop, stop + 2).map(channelsOf);
  return pack(from.map((value, channel) => value + (to[channel] - value) * (place - stop)));
});

// Decodes one side's moves. Cells are numbered row * stride + column, inside a border.
function readSide(text, stride) {
  const offsets = [-stride, 1, stride, -1];
  const side = { to: [0], from: [0], otherEnd: [0], snakeAt: [null], snakes: [], overruled: [] };
  let snake = null;
  const addTurn = (from, to, otherEnd) => {
    side.from.push(from);
    side.to.push(to);
    side.otherEnd.push(otherEnd);
    side.snakeAt.push(snake);
    if (to) snake.last = side.to.length - 1;
  };
  const addStep = (step) => {
    const end = step >> 2,
      from = snake.ends[end];
    addTurn(from, (snake.ends[end] += offsets[step & 3]), snake.ends[1 - end]);
  };
  const digit = (at) => DIGITS.indexOf(text[at]);
  const coordinate = (at) => digit(at) * 64 + digit(at + 1) + 1;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "@") {
      const cell = coordinate(at + 1) * stride + coordinate(at + 3);
      snake = { number: side.snakes.length + 1, first: side.to.length, ends: [cell, cell] };
      side.snakes.push(snake);
      addTurn(cell, cell, cell);
      at += 4;
    } else if (text[at] === "~") addTurn(0, 0, 0);
    else if (text[at] === "^") side.overruled.push(side.to.length);
    else if (digit(at) < 0) addStep(LONE_STEPS.indexOf(text[at]));
    else [digit(at) >> 3, digit(at) & 7].forEach(addStep);
  }
  return side;
}

// For each cell: the turn that fills it, the cell that it grew from, and its colour from then on.
function readGame(replay) {
  const { rows, columns } = replay,
    stride = columns + 2,
    size = (rows + 2) * stride;
  const [ours, judges, blocked] = [replay.moves, replay.judge, replay.blocked].map((text) =>
    readSide(text, stride),
  );
  const lengthOf = (snake) => snake.last - snake.first + 1;
  const longest = ours.snakes.reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a), ours.snakes[0]);
  const when = new Int32Array(size),
    from = new Int32Array(size);
  const colour = new Uint32Array(size).fill(pixelOf(COLOURS.blocked));
  for (let row = 1; row <= rows; row++)
    when.fill(NEVER, row * stride + 1, row * stride + columns + 1);
  for (const cell of blocked.to) when[cell] = 0;

  const turns = ours.to.length - 1,
    order = [],
    score = new Float64Array(turns + 1);
  const [othersPixel, judgePixel] = [COLOURS.others, COLOURS.judge].map(pixelOf);
  const fill = (side, turn, pixel) => {
    const cell = side.to[turn];
    if (!cell) return;
    [when[cell], from[cell], colour[cell]] = [turn, side.from[turn], pixel];
    order.push(cell);
  };
  for (let turn = 1; turn <= turns; turn++) {
    const snake = ours.snakeAt[turn],
      grown = turn - snake.first;
    const shade = SHADES[Math.floor((grown * SHADES.length) / lengthOf(snake))];
    fill(ours, turn, snake === longest ? shade : othersPixel);
    fill(judges, turn, judgePixel);
    score[turn] = score[snake.first - 1] + grown * Math.floor(Math.sqrt(grown + 1));
  }
  when.forEach((turn, cell) => turn === NEVER && order.push(cell));
  return {
    rows,
    columns,
    stride,
    size,
    ours,
    judges,
    longest,
    lengthOf,
    turns,
    when,
    from,
    colour,
    order: Int32Array.from(order),
    score,
  };
}

// Played backwards, regions only merge. That gives a tree in which the cell of a region that is
// filled first is the root of the rest, so that one pass labels the regions at any turn. Cells go
// by their place in the order of filling here, which makes that pass walk straight through memory.
function buildRegions({ size, stride, order, when, turns }) {
  const [parent, leader, area, heir] = [0, 1, 2, 3].map(() =>
    new Int32Array(order.length).fill(-1),
  );
  const placeOf = new Int32Array(size).fill(-1),
    neighbours = [-stride, 1, stride, -1];
  const largest = new Float64Array(turns + 1);
  const firstEmpty = new Int32Array(turns + 1).fill(order.length);
  const rootOf = (place) => {
    while (leader[place] !== place) place = leader[place] = leader[leader[place]];
    return place;
  };
  for (let place = order.length - 1, most = 0; place >= 0; place--) {
    const cell = order[place],
      lastEmptyTurn = Math.min(when[cell] - 1, turns);
    placeOf[cell] = leader[place] = heir[place] = place;
    area[place] = 1;
    let heirArea = 0; // the largest piece keeps the region's colour after a split
    for (const offset of neighbours) {
      const root = placeOf[cell + offset] < 0 ? place : rootOf(placeOf[cell + offset]);
      if (root === place) continue;
      parent[root] = leader[root] = place;
      area[place] += area[root];
      if (area[root] > heirArea) [heirArea, heir[place]] = [area[root], heir[root]];
    }
    largest[lastEmptyTurn] = most = Math.max(most, area[place]);
    firstEmpty[lastEmptyTurn] = place;
  }
  const mainland = heir[area.indexOf(largest[0])],
    tints = COLOURS.cutOff.map(pixelOf);
  const emptyPixel = pixelOf(COLOURS.empty);
  const tint = new Uint32Array(order.length).map((_, place) =>
    heir[place] === mainland ? emptyPixel : tints[heir[place] % tints.length],
  );
  return { parent, area, tint, largest, firstEmpty, placeOf };
}

// An end dies when its last neighbour is filled. Snakes too short to matter are left out.
function findDeaths(game, centreOf) {
  const { ours, when, stride, lengthOf } = game,
    NOTABLE = 0.05,
    MOST = 12;
  const notable = ours.snakes
    .filter((snake) => lengthOf(snake) > Math.max(1, NOTABLE * lengthOf(game.longest)))
    .sort((a, b) => lengthOf(b) - lengthOf(a))
    .slice(0, MOST);
  return notable
    .flatMap((snake) =>
      snake.ends
        .map((end) => [
          end,
          Math.max(...[0, -stride, 1, stride, -1].map((step) => when[end + step])),
        ])
        .sort((a, b) => a[1] - b[1])
        .map(([end, turn], rank) => ({
          ...centreOf(end),
          turn: Math.min(turn, snake.last),
          symbol: "\u2715",
          colour: COLOURS.death,
          label:
            `Snake ${snake.number}: ${["first", "last"][rank]} end ` +
            (turn > snake.last ? "is left" : "dies"),
        })),
    )
    .sort((a, b) => a.turn - b.turn);
}
