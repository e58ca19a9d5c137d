// The views of a Dots and Boxes replay, one for each seat. page.js says what a view holds.
"use strict";

const US = 0,
  THEM = 1,
  OPENING = 2;
const ROLE_COLOURS = ["#ffb454", "#5aa9ff", "#7d89a5"],
  ROLE_NAMES = ["Player", "Opponent", "Opening"];
const CHAIN_COLOUR = "#7fd0a0",
  BORDER = 0.45;

// Cells are those of the statement's matrix, in which a box is two wide.
const keyOf = ({ row, column }) => row * 16 + column;
const centreOf = ({ row, column }) => ({ x: BORDER + column / 2, y: BORDER + row / 2 });
const around = ({ row, column }) =>
  [
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
  ].map(([down, right]) => ({ row: row + down, column: column + right }));

function readGame(replay, game) {
  const drawnAt = new Map(),
    boxes = [],
    scores = [[0], [0]];
  for (let row = 1; row < 2 * replay.rows; row += 2)
    for (let column = 1; column < 2 * replay.columns; column += 2) boxes.push({ row, column });
  const openSides = (box, turn) =>
    around(box).filter((side) => !(drawnAt.get(keyOf(side)) <= turn));
  let mover = game.seat === 1 ? US : THEM;
  const lines = (game.lines.match(/\S+/g) ?? []).map((word, index) => {
    const [row, column] = [...word.slice(-2)].map((digit) => parseInt(digit, 16)),
      turn = index + 1;
    const line = { row, column, turn, overruled: word[0] === "^" };
    line.role = index < replay.opening ? OPENING : mover;
    drawnAt.set(keyOf(line), turn);
    const closed = boxes.filter((box) => !box.turn && openSides(box, turn).length === 0);
    for (const box of closed) Object.assign(box, { turn, role: mover });
    scores.forEach((score, role) =>
      score.push(score.at(-1) + (role === mover ? closed.length : 0)),
    );
    if (closed.length === 0) mover = 1 - mover;
    return line;
  });
  const outlook = [
    null,
    ...lines.map((_, index) => game.outlook?.[index - replay.opening] ?? null),
  ];
  return { lines, boxes, scores, outlook, openSides };
}

function findMoments({ lines, boxes, scores }) {
  const moment = (turn, role, symbol, label) =>
    turn > 0
      ? [{ turn, ...centreOf(lines[turn - 1]), symbol, colour: ROLE_COLOURS[role], label }]
      : [];
  return [US, THEM]
    .flatMap((role) => [
      ...moment(
        scores[role].findIndex((score) => score > 0),
        role,
        "\u25a0",
        `${ROLE_NAMES[role]}'s first box`,
      ),
      ...moment(
        scores[role].findIndex((score) => 2 * score > boxes.length),
        role,
        "\u2605",
        `${ROLE_NAMES[role]} has won`,
      ),
    ])
    .sort((a, b) => a.turn - b.turn);
}

function drawGame(pen, replay, game, turn, hidden) {
  const segment = (from, to, colour, width) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round" });
    pen.beginPath();
    for (const { x, y } of [from, to].map(centreOf)) pen.lineTo(x, y);
    pen.stroke();
  };
  const dot = (cell, colour, size) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.arc(centreOf(cell).x, centreOf(cell).y, size / 2, 0, 2 * Math.PI);
    pen.fill();
  };
  const drawLine = ({ row, column }, colour, width) =>
    segment(
      { row: row - (row % 2), column: column - (column % 2) },
      { row: row + (row % 2), column: column + (column % 2) },
      colour,
      width,
    );

  for (const box of game.boxes) {
    const { x, y } = centreOf(box),
      owned = box.turn <= turn,
      open = game.openSides(box, turn);
    pen.fillStyle = owned ? `${ROLE_COLOURS[box.role]}b8` : "#101624";
    pen.beginPath();
    pen.roundRect(x - 0.4, y - 0.4, 0.8, 0.8, 0.09);
    pen.fill();
    // A box with at most two open sides is part of a chain or a loop.
    if (open.length <= 2 && !hidden.has("chains"))
      for (const side of open) segment(box, side, CHAIN_COLOUR, 0.018);
  }
  if (turn > 0) drawLine(game.lines[turn - 1], "#ffffff38", 0.19);
  for (const line of game.lines.slice(0, turn)) {
    drawLine(line, ROLE_COLOURS[line.role], 0.065);
    if (!line.overruled || hidden.has("overruled")) continue;
    dot(line, "#080b13", 0.14);
    dot(line, "#ffffff", 0.085);
  }
  for (let row = 0; row <= 2 * replay.rows; row += 2)
    for (let column = 0; column <= 2 * replay.columns; column += 2)
      dot({ row, column }, "#c9d2e6", 0.13);
}

function createView(replay, saved) {
  const game = readGame(replay, saved),
    { lines, scores, outlook } = game;
  const overruled = lines.filter((line) => line.overruled).map((line) => line.turn);

  function describe(x, y, turn) {
    const [row, column] = [y, x].map((place) => Math.round(2 * (place - BORDER)));
    const found = [...lines, ...game.boxes].find(
      (cell) => cell.row === row && cell.column === column,
    );
    if (!(found?.turn <= turn)) return "";
    return `Row ${row}, column ${column}: ${ROLE_NAMES[found.role].toLowerCase()}, turn ${found.turn}`;
  }

  function figures(turn) {
    const chances = outlook.slice(0, turn + 1).findLast(Number.isFinite);
    return {
      Player: scores[US][turn],
      Opponent: scores[THEM][turn],
      "Last line": turn ? `${lines[turn - 1].row} ${lines[turn - 1].column}` : "\u2013",
      Chances: chances === undefined ? "\u2013" : `${chances}%`,
    };
  }

  return {
    title: "Dots and Boxes",
    subtitle: `Seed ${replay.seed}, ${replay.rows} \u00d7 ${replay.columns}`,
    tab: `Seat ${saved.seat}: ${scores[US].at(-1)}\u2013${scores[THEM].at(-1)}`,
    players: `Player:   ${replay.player}\nOpponent: ${replay.opponent}`,
    fault: saved.fault,
    width: replay.columns + 2 * BORDER,
    height: replay.rows + 2 * BORDER,
    turns: lines.length,
    overruled,
    moments: findMoments(game),
    describe,
    figures,
    draw: (pen, camera, turn, hidden) => drawGame(pen, replay, game, turn, hidden),
    focus: (turn) => (turn ? centreOf(lines[turn - 1]) : {}),
    series: [
      ...[US, THEM].map((role) => ({
        label: `${ROLE_NAMES[role]}'s boxes`,
        colour: ROLE_COLOURS[role],
        values: scores[role],
        top: game.boxes.length,
        filled: true,
      })),
      {
        label: "Player's chances, as search saw them",
        colour: CHAIN_COLOUR,
        values: outlook,
        top: 100,
      },
    ],
    legend: [
      ...ROLE_NAMES.map((label, role) => ({ label, colour: ROLE_COLOURS[role] })),
      { label: "Chains and loops", colour: CHAIN_COLOUR, symbol: "\u2500", layer: "chains" },
      {
        label: `Search overruled (${overruled.length})`,
        colour: "#ffffff",
        symbol: "\u25cf",
        layer: "overruled",
      },
    ],
  };
}

const createViews = (replay) => replay.games.map((saved) => createView(replay, saved));
