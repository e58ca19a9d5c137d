// The view of a SNAKGAME replay. page.js says what a view holds.
"use strict";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const LONE_STEPS = "!#$%()*+";
const NEVER = 2 ** 30; // the turn of a cell that stays empty
const COLOURS = {
  empty: "#0d111c", blocked: "#68728a", judge: "#2f3e62", liveJudge: "#6fb1ff", others: "#2dbeaa",
  death: "#ff5468", region: "#7fd0a0", longest: ["#ffe882", "#ffa642", "#fa5c6c", "#be60f0"],
  cutOff: ["#123a2c", "#35300f", "#3a1626", "#0f3640", "#2c1a42", "#243a12", "#3e2412"],
};

const channelsOf = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
const pack = (channels) => new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
const pixelOf = (colour) => pack(channelsOf(colour));
const SHADES = Array.from({ length: 256 }, (_, shade) => {
  const place = (shade / 256) * (COLOURS.longest.length - 1), stop = Math.floor(place);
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
    const end = step >> 2, from = snake.ends[end];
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
  const { rows, columns } = replay, stride = columns + 2, size = (rows + 2) * stride;
  const [ours, judges, blocked] = [replay.moves, replay.judge, replay.blocked].map((text) =>
    readSide(text, stride));
  const lengthOf = (snake) => snake.last - snake.first + 1;
  const longest = ours.snakes.reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a), ours.snakes[0]);
  const when = new Int32Array(size), from = new Int32Array(size);
  const colour = new Uint32Array(size).fill(pixelOf(COLOURS.blocked));
  for (let row = 1; row <= rows; row++)
    when.fill(NEVER, row * stride + 1, row * stride + columns + 1);
  for (const cell of blocked.to) when[cell] = 0;

  const turns = ours.to.length - 1, order = [], score = new Float64Array(turns + 1);
  const [othersPixel, judgePixel] = [COLOURS.others, COLOURS.judge].map(pixelOf);
  const fill = (side, turn, pixel) => {
    const cell = side.to[turn];
    if (!cell) return;
    [when[cell], from[cell], colour[cell]] = [turn, side.from[turn], pixel];
    order.push(cell);
  };
  for (let turn = 1; turn <= turns; turn++) {
    const snake = ours.snakeAt[turn], grown = turn - snake.first;
    const shade = SHADES[Math.floor((grown * SHADES.length) / lengthOf(snake))];
    fill(ours, turn, snake === longest ? shade : othersPixel);
    fill(judges, turn, judgePixel);
    score[turn] = score[snake.first - 1] + grown * Math.floor(Math.sqrt(grown + 1));
  }
  when.forEach((turn, cell) => turn === NEVER && order.push(cell));
  return { rows, columns, stride, size, ours, judges, longest, lengthOf, turns, when, from, colour,
           order: Int32Array.from(order), score };
}

// Played backwards, regions only merge. That gives a tree in which the cell of a region that is
// filled first is the root of the rest, so that one pass labels the regions at any turn. Cells go
// by their place in the order of filling here, which makes that pass walk straight through memory.
function buildRegions({ size, stride, order, when, turns }) {
  const [parent, leader, area, heir] = [0, 1, 2, 3].map(() => new Int32Array(order.length).fill(-1));
  const placeOf = new Int32Array(size).fill(-1), neighbours = [-stride, 1, stride, -1];
  const largest = new Float64Array(turns + 1);
  const firstEmpty = new Int32Array(turns + 1).fill(order.length);
  const rootOf = (place) => {
    while (leader[place] !== place) place = leader[place] = leader[leader[place]];
    return place;
  };
  for (let place = order.length - 1, most = 0; place >= 0; place--) {
    const cell = order[place], lastEmptyTurn = Math.min(when[cell] - 1, turns);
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
  const mainland = heir[area.indexOf(largest[0])], tints = COLOURS.cutOff.map(pixelOf);
  const emptyPixel = pixelOf(COLOURS.empty);
  const tint = new Uint32Array(order.length).map((_, place) =>
    heir[place] === mainland ? emptyPixel : tints[heir[place] % tints.length]);
  return { parent, area, tint, largest, firstEmpty, placeOf };
}

// An end dies when its last neighbour is filled. Snakes too short to matter are left out.
function findDeaths(game, centreOf) {
  const { ours, when, stride, lengthOf } = game, NOTABLE = 0.05, MOST = 12;
  const notable = ours.snakes
    .filter((snake) => lengthOf(snake) > Math.max(1, NOTABLE * lengthOf(game.longest)))
    .sort((a, b) => lengthOf(b) - lengthOf(a))
    .slice(0, MOST);
  return notable.flatMap((snake) =>
    snake.ends
      .map((end) => [end, Math.max(...[0, -stride, 1, stride, -1].map((step) => when[end + step]))])
      .sort((a, b) => a[1] - b[1])
      .map(([end, turn], rank) => ({
        ...centreOf(end), turn: Math.min(turn, snake.last), symbol: "\u2715", colour: COLOURS.death,
        label: `Snake ${snake.number}: ${["first", "last"][rank]} end ` +
          (turn > snake.last ? "is left" : "dies"),
      }))).sort((a, b) => a.turn - b.turn);
}

// Paints the visible cells into a bitmap: a pixel each from afar, and else with gaps and links.
function createPainter(game, regions) {
  const { size, stride, order, when, from, judges } = game, DETAIL = 4, DETAIL_SCALE = 2.6;
  const [emptyPixel, livePixel] = [COLOURS.empty, COLOURS.liveJudge].map(pixelOf);
  const pixels = new Uint32Array(size), regionOf = new Int32Array(order.length);
  const sheet = document.createElement("canvas");
  let image, paintedKey;

  function colourCells(turn, hidden) {
    const { parent, tint } = regions, first = regions.firstEmpty[turn];
    const tinted = !hidden.has("regions");
    pixels.set(game.colour);
    for (let place = first; place < order.length; place++) {
      const root = (regionOf[place] = parent[place] >= first ? regionOf[parent[place]] : place);
      pixels[order[place]] = tinted ? tint[root] : emptyPixel;
    }
    for (let past = hidden.has("judge") ? 1 : judges.snakeAt[turn]?.first; past <= turn; past++)
      if (judges.to[past])
        pixels[judges.to[past]] = judges.snakeAt[past] === judges.snakeAt[turn] ? livePixel : emptyPixel;
  }

  function paintDetail(target, width, at, cell, turn) {
    const pixel = pixels[cell], filled = when[cell] <= turn;
    const joins = (other) =>
      when[other] <= turn ? from[cell] === other || from[other] === cell : !filled;
    const right = joins(cell + 1) ? pixel : emptyPixel;
    const below = joins(cell + stride) ? pixel : emptyPixel;
    for (let line = 1; line < DETAIL; line++, at += width) {
      target[at] = target[at + 1] = target[at + 2] = pixel;
      target[at + 3] = right;
    }
    target[at] = target[at + 1] = target[at + 2] = below;
    target[at + 3] = !filled && right === below && joins(cell + stride + 1) ? right : emptyPixel;
  }

  function paint(pen, camera, turn, hidden) {
    const key = `${turn} ${[...hidden]}`;
    if (key !== paintedKey) colourCells(turn, hidden);
    paintedKey = key;
    const span = (centre, pixelCount, limit) => [
      Math.max(0, Math.floor(centre - pixelCount / 2 / camera.scale)),
      Math.min(limit, Math.ceil(centre + pixelCount / 2 / camera.scale))];
    const [left, right] = span(camera.x, camera.width, game.columns);
    const [top, bottom] = span(camera.y, camera.height, game.rows);
    const detail = camera.scale >= DETAIL_SCALE ? DETAIL : 1;
    const width = (right - left) * detail, height = (bottom - top) * detail;
    if (width <= 0 || height <= 0) return;
    if (image?.width !== width || image.height !== height)
      image = new ImageData((sheet.width = width), (sheet.height = height));
    const target = new Uint32Array(image.data.buffer);
    for (let row = top; row < bottom; row++) {
      const first = (row + 1) * stride + left + 1, at = (row - top) * detail * width;
      if (detail === 1) target.set(pixels.subarray(first, first + width), at);
      else for (let column = 0; column < right - left; column++)
        paintDetail(target, width, at + column * DETAIL, first + column, turn);
    }
    sheet.getContext("2d").putImageData(image, 0, 0);
    pen.imageSmoothingEnabled = (camera.scale * devicePixelRatio) / detail < 1.8;
    const inset = detail === 1 ? 0 : 0.5 / DETAIL; // centres each body, which has its gap on one side
    pen.drawImage(sheet, left + inset, top + inset, right - left, bottom - top);
  }
  return { paint, regionSize: (cell) => regions.area[regionOf[regions.placeOf[cell]]] };
}

function drawMarks(pen, scale, { overruled, deaths, ends }) {
  const stroke = (colour, pixelWidth) => {
    for (const [style, extra] of [["#080b13", 2.5], [colour, 0]]) {
      pen.strokeStyle = style;
      pen.lineWidth = (pixelWidth + extra) / scale;
      pen.stroke();
    }
  };
  const dot = Math.max(0.4, 2 / scale), reach = Math.max(0.45, 5 / scale);
  pen.fillStyle = "#ffffff";
  for (const { x, y } of overruled) pen.fillRect(x - dot / 2, y - dot / 2, dot, dot);
  pen.lineCap = "round";
  pen.beginPath();
  for (const { x, y } of deaths)
    for (const slant of [-reach, reach]) {
      pen.moveTo(x - reach, y - slant);
      pen.lineTo(x + reach, y + slant);
    }
  stroke(COLOURS.death, 2.5);
  for (const { x, y } of ends) {
    pen.beginPath();
    pen.arc(x, y, 1.7 * reach, 0, 2 * Math.PI);
    stroke("#ffffff", 1.5);
  }
}

function createViews(replay) {
  const game = readGame(replay), { ours, judges, stride, when, rows, columns, turns } = game;
  const regions = buildRegions(game), painter = createPainter(game, regions);
  const centreOf = (cell) => ({ x: (cell % stride) - 0.5, y: Math.floor(cell / stride) - 0.5 });
  const deaths = findDeaths(game, centreOf), free = game.order.length;
  const overruled = ours.overruled.map((turn) => ({ turn, ...centreOf(ours.to[turn]) }));

  function draw(pen, camera, turn, hidden) {
    painter.paint(pen, camera, turn, hidden);
    pen.strokeStyle = "#39456a";
    pen.lineWidth = 1 / camera.scale;
    pen.strokeRect(0, 0, columns, rows);
    const past = (marks, layer) => marks.filter((mark) => !hidden.has(layer) && mark.turn <= turn);
    drawMarks(pen, camera.scale, {
      overruled: past(overruled, "overruled"), deaths: past(deaths, "deaths"),
      ends: turn ? [ours.to[turn], ours.otherEnd[turn]].map(centreOf) : [],
    });
  }

  function describe(x, y, turn) {
    if (x < 0 || y < 0 || x >= columns || y >= rows) return "";
    const row = Math.floor(y) + 1, column = Math.floor(x) + 1, cell = row * stride + column;
    const at = when[cell], side = ours.to[at] === cell ? ours : judges;
    const content = at === 0 ? "blocked"
      : at > turn ? `empty, in a region of ${formatCount(painter.regionSize(cell))}`
      : `${side === ours ? "our" : "the judge's"} snake ${side.snakeAt[at].number}, turn ${formatCount(at)}`;
    return `Row ${row}, column ${column}: ${content}`;
  }

  function figures(turn) {
    const snake = ours.snakeAt[turn];
    return {
      Score: formatCount(game.score[turn]),
      Norm: (game.score[turn] / (free ** 1.5 || 1)).toFixed(4),
      [`Snake ${snake?.number ?? 1}`]: formatCount(snake ? turn - snake.first + 1 : 0),
      "Top region": formatCount(regions.largest[turn]),
    };
  }

  return [{
    title: "SNAKGAME", subtitle: `Seed ${replay.seed}, ${rows} \u00d7 ${columns}`,
    players: replay.player, fault: replay.fault, width: columns, height: rows, turns,
    overruled: ours.overruled, moments: deaths, draw, describe, figures,
    focus: (turn) => (turns ? centreOf(ours.to[turn || 1]) : {}),
    series: [
      { label: "Score", colour: "#ffb454", values: game.score, top: game.score[turns], filled: true },
      { label: "Largest region", colour: COLOURS.region, values: regions.largest, top: free },
    ],
    legend: [
      { label: "Our longest snake, by age", colour: `linear-gradient(90deg, ${COLOURS.longest})` },
      { label: "Our other snakes", colour: COLOURS.others },
      { label: "The judge's live snake", colour: COLOURS.liveJudge },
      { label: "Its dead snakes", colour: COLOURS.judge, layer: "judge" },
      { label: "Regions cut off", colour: `linear-gradient(90deg, ${COLOURS.cutOff})`, layer: "regions" },
      { label: `Search overruled (${formatCount(overruled.length)})`, colour: "#ffffff",
        symbol: "\u25aa", layer: "overruled" },
      { label: "An end died", colour: COLOURS.death, symbol: "\u2715", layer: "deaths" },
    ],
  }];
}
