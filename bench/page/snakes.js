// The view of a SNAKGAME replay. page.js says what a view holds.

// Paints the visible cells into a bitmap: a pixel each from afar, and else with gaps and links.
function createPainter(game, regions) {
  const { size, stride, order, when, from, judges } = game,
    DETAIL = 4,
    DETAIL_SCALE = 2.6;
  const [emptyPixel, livePixel] = [COLOURS.empty, COLOURS.liveJudge].map(pixelOf);
  const pixels = new Uint32Array(size),
    regionOf = new Int32Array(order.length);
  const sheet = document.createElement("canvas");
  let image, paintedKey;

  function colourCells(turn, hidden) {
    const { parent, tint } = regions,
      first = regions.firstEmpty[turn];
    const tinted = !hidden.has("regions");
    pixels.set(game.colour);
    for (let place = first; place < order.length; place++) {
      const root = (regionOf[place] = parent[place] >= first ? regionOf[parent[place]] : place);
      pixels[order[place]] = tinted ? tint[root] : emptyPixel;
    }
    for (let past = hidden.has("judge") ? 1 : judges.snakeAt[turn]?.first; past <= turn; past++)
      if (judges.to[past])
        pixels[judges.to[past]] =
          judges.snakeAt[past] === judges.snakeAt[turn] ? livePixel : emptyPixel;
  }

  function paintDetail(target, width, at, cell, turn) {
    const pixel = pixels[cell],
      filled = when[cell] <= turn;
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
      Math.min(limit, Math.ceil(centre + pixelCount / 2 / camera.scale)),
    ];
    const [left, right] = span(camera.x, camera.width, game.columns);
    const [top, bottom] = span(camera.y, camera.height, game.rows);
    const detail = camera.scale >= DETAIL_SCALE ? DETAIL : 1;
    const width = (right - left) * detail,
      height = (bottom - top) * detail;
    if (width <= 0 || height <= 0) return;
    if (image?.width !== width || image.height !== height)
      image = new ImageData((sheet.width = width), (sheet.height = height));
    const target = new Uint32Array(image.data.buffer);
    for (let row = top; row < bottom; row++) {
      const first = (row + 1) * stride + left + 1,
        at = (row - top) * detail * width;
      if (detail === 1) target.set(pixels.subarray(first, first + width), at);
      else
        for (let column = 0; column < right - left; column++)
          paintDetail(target, width, at + column * DETAIL, first + column, turn);
    }
    sheet.getContext("2d").putImageData(image, 0, 0);
    pen.imageSmoothingEnabled = (camera.scale * devicePixelRatio) / detail < 1.8;
    const inset = detail === 1 ? 0 : 0.5 / DETAIL; // centres a body, whose gap is on one side
    pen.drawImage(sheet, left + inset, top + inset, right - left, bottom - top);
  }
  return { paint, regionSize: (cell) => regions.area[regionOf[regions.placeOf[cell]]] };
}

function drawMarks(pen, scale, { overruled, deaths, ends }) {
  const stroke = (colour, pixelWidth) => {
    for (const [style, extra] of [
      ["#080b13", 2.5],
      [colour, 0],
    ]) {
      pen.strokeStyle = style;
      pen.lineWidth = (pixelWidth + extra) / scale;
      pen.stroke();
    }
  };
  const dot = Math.max(0.4, 2 / scale),
    reach = Math.max(0.45, 5 / scale);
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
  const game = readGame(replay),
    { ours, judges, stride, when, rows, columns, turns } = game;
  const regions = buildRegions(game),
    painter = createPainter(game, regions);
  const centreOf = (cell) => ({ x: (cell % stride) - 0.5, y: Math.floor(cell / stride) - 0.5 });
  const deaths = findDeaths(game, centreOf),
    free = game.order.length;
  const overruled = ours.overruled.map((turn) => ({ turn, ...centreOf(ours.to[turn]) }));

  function draw(pen, camera, turn, hidden) {
    painter.paint(pen, camera, turn, hidden);
    pen.strokeStyle = "#39456a";
    pen.lineWidth = 1 / camera.scale;
    pen.strokeRect(0, 0, columns, rows);
    const past = (marks, layer) => marks.filter((mark) => !hidden.has(layer) && mark.turn <= turn);
    drawMarks(pen, camera.scale, {
      overruled: past(overruled, "overruled"),
      deaths: past(deaths, "deaths"),
      ends: turn ? [ours.to[turn], ours.otherEnd[turn]].map(centreOf) : [],
    });
  }

  function describe(x, y, turn) {
    if (x < 0 || y < 0 || x >= columns || y >= rows) return "";
    const row = Math.floor(y) + 1,
      column = Math.floor(x) + 1,
      cell = row * stride + column;
    const at = when[cell],
      side = ours.to[at] === cell ? ours : judges;
    const place = `Row ${row}, column ${column}`,
      owner = side === ours ? "our" : "the judge's";
    if (at === 0) return `${place}: blocked`;
    if (at > turn) return `${place}: in a region of ${formatCount(painter.regionSize(cell))} cells`;
    return `${place}: ${owner} snake ${side.snakeAt[at].number}, turn ${formatCount(at)}`;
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

  return [
    {
      title: "SNAKGAME",
      subtitle: `Seed ${replay.seed}, ${rows} \u00d7 ${columns}`,
      players: replay.player,
      fault: replay.fault,
      width: columns,
      height: rows,
      turns,
      overruled: ours.overruled,
      moments: deaths,
      draw,
      describe,
      figures,
      focus: (turn) => (turns ? centreOf(ours.to[turn || 1]) : {}),
      series: [
        {
          label: "Score",
          colour: "#ffb454",
          values: game.score,
          top: game.score[turns],
          filled: true,
        },
        { label: "Largest region", colour: COLOURS.region, values: regions.largest, top: free },
      ],
      legend: [
        {
          label: "Our longest snake, by age",
          colour: `linear-gradient(90deg, ${COLOURS.longest})`,
        },
        { label: "Our other snakes", colour: COLOURS.others },
        { label: "The judge's live snake", colour: COLOURS.liveJudge },
        { label: "Its dead snakes", colour: COLOURS.judge, layer: "judge" },
        {
          label: "Regions cut off",
          colour: `linear-gradient(90deg, ${COLOURS.cutOff})`,
          layer: "regions",
        },
        {
          label: `Search overruled (${formatCount(overruled.length)})`,
          colour: "#ffffff",
          symbol: "\u25aa",
          layer: "overruled",
        },
        { label: "An end died", colour: COLOURS.death, symbol: "\u2715", layer: "deaths" },
      ],
    },
  ];
}
